"""Changing the rules in a lobby, and calling a game's players back to a new one."""

from collections.abc import Sequence

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.seats import open_table
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.lobby import rule_box, rules_page
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store.games import games
from bot.store.people import people
from bot.words.language import Words
from bot.words.table import rule_changes
from bot.words.table.lobby import REMATCH
from bot.words.typed import option_in_english
from engine.game import commands, lobby
from engine.game.state import Game
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules
from engine.rules.options import OPTION_NAMED

_MOST_CALLED = 50  # a long cash game can have seen more people than a message can mention


async def open_rules(interaction: Interaction, table: ChannelTable) -> None:
    await interaction.reply(
        rules_page(interaction.lang, table.key.id, _rules(interaction, table.game), table.game.code)
    )


async def rule(
    app: App, interaction: Interaction, table: ChannelTable, clicked: ids.AboutRule, typed: str
) -> None:
    game, rules = table.game, _rules(interaction, table.game)
    if (option := OPTION_NAMED.get(clicked.option)) is None:
        raise Refusal(BotReason.OLD_BUTTON)
    if isinstance(clicked, ids.AskRule):
        return await interaction.open_modal(rule_box(interaction.lang, table.key.id, rules, option))
    if isinstance(clicked, ids.ShowRule):
        return await interaction.turn_page(
            rules_page(interaction.lang, table.key.id, rules, game.code, option)
        )
    given = (
        clicked.given if isinstance(clicked, ids.SetRule) else option_in_english(option.name, typed)
    )
    changed = await _change(app, interaction, table, option.name, given)
    rules = lobby.open_rules(changed)
    await interaction.turn_page(
        rules_page(interaction.lang, table.key.id, rules, game.code, option)
    )
    return await _tell_the_others(interaction, game, changed)


async def rematch(app: App, interaction: Interaction, game_id: str) -> None:
    guild_id = interaction.guild_id
    rules, players = await app.database.read(games.past_game, guild_id, game_id)
    if rules.private and interaction.user.id not in players:
        raise Refusal(BotReason.REMATCH_PRIVATE)
    called = [player for player in players if player != interaction.user.id][:_MOST_CALLED]
    wishes = await app.database.read(people.preferences, guild_id, called)
    await open_table(app, interaction, rules, players if rules.private else ())
    if called:
        text = _addressed(interaction, REMATCH, called)
        await interaction.announce(
            Message(text, pings=[who for who in called if wishes[who].turn_pings])
        )


def _rules(interaction: Interaction, game: Game) -> Rules:
    if interaction.user.id != game.host and not interaction.is_manager:
        raise Refusal(Reason.NOT_HOST)
    return lobby.open_rules(game)


async def _change(
    app: App, interaction: Interaction, table: ChannelTable, name: str, given: str | None
) -> Game:
    defaults = (await app.settings.of(interaction.guild_id)).rules
    try:
        return await table.submit(
            commands.ChangeRule(interaction.user.id, interaction.is_manager, name, given, defaults)
        )
    except games.CannotAfford as short:
        if short.player == interaction.user.id:
            raise
        facts = {"player": str(short.player), "chips": short.facts["chips"]}
        raise Refusal(BotReason.OTHER_CANNOT_AFFORD_CHANGE, **facts) from None


async def _tell_the_others(interaction: Interaction, before: Game, game: Game) -> None:
    """The lobby shows every change. One that moves people's chips also notifies them."""
    others = [player.id for player in game.humans if player.id != interaction.user.id]
    rules, has_moved = game.rules, game.staked != before.staked
    if others and (has_moved or (game.practice and rules.chips != before.rules.price)):
        costs = rule_changes.COSTS_IN_RANGE if rules.has_buy_in_range else rule_changes.COSTS
        words = rule_changes.IS_PRACTICE if game.practice else costs
        chips = rules.chips if game.practice else rules.price
        text = _addressed(interaction, words, others, chips=chips, least=rules.least_chips)
        await interaction.announce(Message(text, pings=() if game.practice else others))
    if game.rules.private and not before.rules.private and game.host != interaction.user.id:
        await interaction.announce(_addressed(interaction, rule_changes.IS_PRIVATE, [game.host]))


def _addressed(
    interaction: Interaction, words: Words, user_ids: Sequence[int], **facts: object
) -> str:
    players = interaction.public_lang.listed([f"<@{user_id}>" for user_id in user_ids])
    return interaction.say_in_public(words, players=players, **facts)
