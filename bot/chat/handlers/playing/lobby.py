"""What a host does in a lobby, and calling a game's players back to a new one."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.finding.opening import greet_host, open_table
from bot.chat.handlers.playing.buy_ins import addressed, announce_price
from bot.chat.handlers.playing.seats import confirm, join
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.lobby import rule_box, rules_page
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store.games import games
from bot.store.people import people
from bot.words import replies
from bot.words.table import hosting, rule_changes
from bot.words.table.lobby import REMATCH
from bot.words.typed import option_in_english
from engine.game import commands, lobby
from engine.game.price import is_risky, least_price, yet_to_agree
from engine.game.state import Game
from engine.refusal import Reason, Refusal
from engine.rules.house import Difficulty, Rules
from engine.rules.options import OPTION_NAMED, Option
from engine.rules.presets import Preset

_MOST_CALLED = 50  # a long cash game can have seen more people than a message can mention


async def open_rules(interaction: Interaction, table: ChannelTable) -> None:
    await interaction.reply(
        rules_page(
            interaction.lang, table.key.id, _rules(interaction, table.game), table.game.access.code
        )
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
            rules_page(interaction.lang, table.key.id, rules, game.access.code, option)
        )
    given = (
        clicked.given if isinstance(clicked, ids.SetRule) else option_in_english(option.name, typed)
    )
    defaults = (await app.settings.of(interaction.guild_id)).rules
    by = interaction.user.id
    deck = app.services.new_deck() if option.name == "game" else None
    changed = await table.submit(
        commands.ChangeRule(by, interaction.is_manager, option.name, given, defaults, deck)
    )
    return await _show_change(interaction, table, game, changed, option)


async def use_preset(interaction: Interaction, table: ChannelTable, preset: Preset) -> None:
    before = table.game
    command = commands.UsePreset(interaction.user.id, interaction.is_manager, preset)
    await _show_change(interaction, table, before, await table.submit(command), None)


async def _show_change(
    interaction: Interaction, table: ChannelTable, before: Game, game: Game, option: Option | None
) -> None:
    rules = lobby.open_rules(game)
    await interaction.turn_page(
        rules_page(interaction.lang, table.key.id, rules, game.access.code, option)
    )
    await announce_price(interaction, table.key.id, before, game)
    await _tell_the_others(interaction, before, game)


async def add_computer(
    interaction: Interaction, table: ChannelTable, difficulty: Difficulty
) -> None:
    await table.submit(
        commands.AddComputer(interaction.user.id, interaction.is_manager, difficulty)
    )
    await confirm(interaction, table, interaction.say(replies.COMPUTER_JOINED))


async def remove_computer(interaction: Interaction, table: ChannelTable) -> None:
    before = table.game
    game = await table.submit(commands.RemoveComputer(interaction.user.id, interaction.is_manager))
    await confirm(interaction, table, interaction.say(replies.COMPUTER_LEFT))
    await announce_price(interaction, table.key.id, before, game)


async def deal(app: App, interaction: Interaction, table: ChannelTable) -> None:
    before = table.game
    command = commands.Start(interaction.user.id, interaction.is_manager, app.services.shuffled())
    await app.room.start(table, command)
    await confirm(interaction, table, interaction.say(replies.STARTED))
    if interaction.user.id != before.host and not interaction.is_manager:
        text = interaction.say_in_public(hosting.DEALT_FOR_HOST, host=f"<@{before.host}>")
        await interaction.announce(Message(text, pings=[before.host]))
    if dropped := [p.id for p in yet_to_agree(before) if not table.game.find(p.id)]:
        text = addressed(interaction, hosting.NOT_DEALT_IN, dropped)
        await interaction.announce(Message(text, pings=dropped))


async def rematch(app: App, interaction: Interaction, game_id: str) -> None:
    """The first tap opens it, and later ones join it, at no more than the old game's price."""
    guild_id = interaction.guild_id
    rules, players = await app.database.read(games.past_game, guild_id, game_id)
    if rules.private and interaction.user.id not in players:
        raise Refusal(BotReason.REMATCH_PRIVATE)
    called = [player for player in players if player != interaction.user.id][:_MOST_CALLED]
    wishes = await app.database.read(people.preferences, guild_id, called)
    invited = players if rules.private else ()
    async with app.opening(guild_id):
        tables = app.room.in_server(guild_id)
        again = next((t for t in tables if t.game.access.rematch_of == game_id), None)
        if again is None or again.game.ending:
            again = None
            table = await open_table(app, interaction, rules, invited, rematch_of=game_id)
    if again:
        price = least_price(rules, is_practice=rules.computers > 0)
        await join(app, interaction, again, price_seen=price, is_risk_seen=is_risky(rules))
        return
    await greet_host(app, interaction, table)
    if called and game_id not in app.rematches_called:
        app.rematches_called[game_id] = True
        text = addressed(interaction, REMATCH, called)
        await interaction.announce(
            Message(text, pings=[who for who in called if wishes[who].turn_pings])
        )


def _rules(interaction: Interaction, game: Game) -> Rules:
    if interaction.user.id != game.host and not interaction.is_manager:
        raise Refusal(Reason.NOT_HOST)
    return lobby.open_rules(game)


async def _tell_the_others(interaction: Interaction, before: Game, game: Game) -> None:
    """The lobby shows every change. One that moves people's chips also notifies them."""
    rules = game.rules
    others = [p.id for p in game.humans if p.stack and p.id != interaction.user.id]
    has_moved = any(game.staked.get(who) != before.staked.get(who) for who in others)
    if others and (has_moved or (game.practice and rules.chips != before.rules.price)):
        costs = rule_changes.COSTS_IN_RANGE if rules.has_buy_in_range else rule_changes.COSTS
        words = rule_changes.IS_PRACTICE if game.practice else costs
        chips = rules.chips if game.practice else rules.price
        text = addressed(interaction, words, others, chips=chips, least=rules.least_chips)
        await interaction.announce(Message(text, pings=() if game.practice else others))
    if game.rules.private and not before.rules.private and game.host != interaction.user.id:
        await interaction.announce(addressed(interaction, rule_changes.IS_PRIVATE, [game.host]))
