"""Moves, the private panel and shown cards."""

from collections.abc import Callable
from contextlib import suppress

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.night import nights
from bot.chat.handlers.playing.seats import confirm
from bot.chat.interaction import Interaction
from bot.chat.message import Modal
from bot.chat.pages.lobby import lobby_more_message
from bot.chat.pages.panel import watcher_message
from bot.chat.table.screen import ChannelTable
from bot.store.games import hands
from bot.tables.table import frozen
from bot.words import replies
from bot.words.coach.hints import advice, reason
from bot.words.language import Language, Words
from bot.words.reasons.refusals import explain
from bot.words.table import buttons as labels
from bot.words.table import extras
from engine.cards.card import Cards, cards_text
from engine.coach.hint import Hint
from engine.game import commands
from engine.game.player import EarlyChoice
from engine.game.state import Phase
from engine.game.turns import check_turn
from engine.hand.amounts import parse_raise
from engine.hand.betting import Betting, legal_moves, raise_range
from engine.hand.moves import Move, Street
from engine.refusal import Reason, Refusal


async def move(
    interaction: Interaction, table: ChannelTable, decision: int, made: Move | str
) -> None:
    await seat_command(interaction, table, commands.Act(interaction.user.id, decision, made))


async def ask_amount(interaction: Interaction, table: ChannelTable, decision: int) -> None:
    if table.is_frozen:
        raise frozen(table.game)
    betting = check_turn(table.game, interaction.user.id, decision)
    await open_amount_box(interaction, table.key.id, decision, betting)


async def open_amount_box(
    interaction: Interaction, game_id: str, decision: int, betting: Betting
) -> None:
    modal = Modal(
        title=interaction.say(labels.RAISE if betting.bet else labels.BET),
        id=ids.TypedAmount(game_id, decision),
        label=interaction.say(replies.RAISE_BOX if betting.bet else replies.BET_BOX),
        hint=explain(interaction.lang, raise_range(betting)),
        placeholder=_examples(interaction, betting),
        longest=30,
    )
    await interaction.open_modal(modal)


def _examples(interaction: Interaction, betting: Betting) -> str:
    """Only amounts that would be taken."""
    legal = legal_moves(betting)
    allowed = [interaction.lang.number(legal.min_to)]
    for typed, shown in replies.AMOUNT_EXAMPLES.items():
        with suppress(Refusal):
            if legal.min_to <= parse_raise(typed, betting) <= legal.max_to:
                allowed.append(interaction.say(shown))
    return interaction.lang.series(allowed)


async def my_cards(app: App, interaction: Interaction, table: ChannelTable) -> None:
    if table.game.phase is Phase.OVER:
        raise Refusal(Reason.GAME_OVER)
    if interaction.user.id not in table.game.dealt:
        if night := app.night_of(table):
            return await nights.my_table(app, interaction, night)
        table.game.at_table(interaction.user.id)
    return table.screen.panels.answer(interaction)


async def more(interaction: Interaction, table: ChannelTable) -> None:
    game = table.game
    lang = interaction.lang
    player = game.find(interaction.user.id)
    if game.phase is Phase.LOBBY:
        await interaction.reply(lobby_more_message(lang, table.key.id, game.rules))
    elif player and player.seated and not player.leaving:
        table.screen.panels.answer(interaction, more=True)
    else:
        may_host = interaction.user.id == game.host or (interaction.is_manager and game.host > 0)
        await interaction.reply(watcher_message(lang, table.key.id, table.view, may_host))


async def choose_early(interaction: Interaction, table: ChannelTable, clicked: ids.Early) -> None:
    choice = None
    if clicked.move:
        street = clicked.street or Street.PREFLOP
        choice = EarlyChoice(clicked.move, clicked.hand_number or 0, street, clicked.bet or 0)
    await seat_command(interaction, table, commands.ChooseEarly(interaction.user.id, choice))


async def seat_command(
    interaction: Interaction, table: ChannelTable, command: commands.Command
) -> None:
    await table.submit(command)
    table.screen.carry(interaction)


async def hint(app: App, interaction: Interaction, table: ChannelTable) -> None:
    game = table.game
    given = await app.services.hint(game, interaction.user.id)
    table.screen.panels.hint(interaction, game.decision, hint_text(interaction.lang, given))


def hint_text(lang: Language, given: Hint) -> str:
    return f"💡 **{advice(lang, given)}** {reason(lang, given)}"


async def next_hand(interaction: Interaction, table: ChannelTable, after: int) -> None:
    """The button is also under the coach's review, which stays as it is."""
    await table.deal_for(interaction.user.id, after)
    if interaction.origin.is_ephemeral and not table.screen.panels.was_clicked(interaction):
        await interaction.acknowledge()
    else:
        table.screen.carry(interaction)


async def skip(interaction: Interaction, table: ChannelTable) -> None:
    table.skip(interaction.user.id)
    await interaction.acknowledge()


async def choose(interaction: Interaction, table: ChannelTable, command: commands.Command) -> None:
    """A switch under More, which stays open to show it."""
    await table.submit(command)
    table.screen.panels.answer(interaction, more=True)


async def show(app: App, interaction: Interaction, game_id: str, hand_number: int) -> None:
    if not await _add_to_result(
        app, interaction, game_id, commands.Show(interaction.user.id, hand_number)
    ):
        await _turn_late(app, interaction, game_id, hand_number, hands.show, replies.SHOWS)


async def rabbit(app: App, interaction: Interaction, game_id: str, hand_number: int) -> None:
    if not await _add_to_result(
        app, interaction, game_id, commands.HuntRabbit(interaction.user.id, hand_number)
    ):
        await _turn_late(
            app, interaction, game_id, hand_number, hands.hunt_rabbit, extras.LATE_RABBIT
        )


async def _add_to_result(
    app: App, interaction: Interaction, game_id: str, command: commands.Show | commands.HuntRabbit
) -> bool:
    """A result takes more cards while it is still the live message. After that they get a line."""
    table, number = app.room.find(game_id), command.hand_number
    if not table or table.game.phase is not Phase.BETWEEN or table.game.hand_number != number:
        return False
    try:
        await table.submit(command)
    except Refusal:
        if table.game.phase is Phase.BETWEEN:
            raise
        return False
    told = replies.FACE_UP if isinstance(command, commands.Show) else extras.RABBIT_TURNED
    await confirm(interaction, table, interaction.say(told))
    return True


async def _turn_late(
    app: App,
    interaction: Interaction,
    game_id: str,
    number: int,
    turn: Callable[..., Cards],
    words: Words,
) -> None:
    cards = await app.database.write(
        turn, interaction.guild_id, game_id, number, interaction.user.id
    )
    await interaction.reply(
        interaction.say_in_public(words, cards=cards_text(cards), n=number), public=True
    )
