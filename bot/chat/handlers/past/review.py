"""Review hand: what the whole table saw of a hand, for anyone who asks. Whoever played it in
practice is also told their costliest decisions."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain

from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.handlers.past.records import tell_story
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, in_messages
from bot.chat.pages import buttons
from bot.chat.pages.coach import review_message
from bot.refusal import BotReason
from bot.store.games import hands
from bot.tables.reviews import review_for
from bot.words.poker import FORMER_PLAYER
from bot.words.records.review import review_lines
from engine.game import commands
from engine.game.state import Phase
from engine.history.story import story_of, story_so_far
from engine.refusal import Refusal


async def review(
    app: App, interaction: Interaction, game_id: str, number: int, way_on: Button | None = None
) -> None:
    """`way_on` leads back to a private game."""
    table, guild_id = app.room.find(game_id), interaction.guild_id
    game = table.game if table and table.key.guild_id == guild_id else None
    if game and game.hand and game.phase is Phase.PLAYING and game.hand_number == number:
        names = tuple(game.player(who).name for who in game.dealt)
        story = story_so_far(game.hand, names, game.is_button_dead)
    else:
        await _wait_for_reader(app, interaction, game_id)
        former = interaction.say(FORMER_PLAYER)
        story = story_of(
            await app.database.read(hands.find, guild_id, game_id, number, former), None
        )
    story = replace(story, names=tuple(escaped(interaction.lang, name) for name in story.names))
    texts = in_messages(review_lines(interaction.lang, story, number))
    if story.result:
        await tell_story(app, interaction, texts, game_id, number)
    else:
        for text in texts:
            await interaction.reply(text)
    if found := await review_for(app.services, guild_id, game_id, interaction.user.id, number):
        message = review_message(interaction.lang, game_id, found, number)
        await interaction.reply(_with_way_on(app, interaction, game_id, message, way_on))


async def review_game(
    app: App, interaction: Interaction, game_id: str, way_on: Button | None = None
) -> None:
    await _wait_for_reader(app, interaction, game_id)
    found = await review_for(app.services, interaction.guild_id, game_id, interaction.user.id, None)
    if found is None:
        raise Refusal(BotReason.NOTHING_TO_REVIEW)
    message = review_message(interaction.lang, game_id, found, None)
    await interaction.reply(_with_way_on(app, interaction, game_id, message, way_on))


async def _wait_for_reader(app: App, interaction: Interaction, game_id: str) -> None:
    """With nobody else at the table, the game waits, so that it does not sweep the review away."""
    table = app.room.find(game_id)
    if table and table.game.has_lone_player and not table.game.is_reading:
        with suppress(Refusal):  # they are only watching
            await table.submit(commands.Read(interaction.user.id))


def _with_way_on(
    app: App, interaction: Interaction, game_id: str, message: Message, way_on: Button | None
) -> Message:
    table = app.room.find(game_id)
    if table and table.game.waits_for_player:
        way_on = buttons.next_hand(interaction.lang, game_id, table.game.hand_number)
    return replace(message, rows=[[*chain(*message.rows), way_on]]) if way_on else message
