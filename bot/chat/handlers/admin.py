"""`/holdem-admin`. A server can show it to anyone, so each handler checks for itself."""

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.escaping import escaped
from bot.chat.handlers.personal import question
from bot.chat.handlers.records import holdings_text
from bot.chat.message import Message, custom_id
from bot.chat.pages.standings import season_end_text
from bot.store import bankrolls, people, scores, servers
from bot.store.servers import ServerSettings
from bot.wording import counted, dotted, game_name, lines, listed, rules_text
from engine.game.state import User
from engine.refusal import Refusal
from engine.rules.options import Options, merged_options, parse_rules


async def change(app: App, ask: Ask, /, **changes: object) -> None:
    """With nothing to change, this only shows the settings."""
    _check(ask)
    given = {name: value for name, value in changes.items() if value is not None}
    changed = await app.database.write(servers.change_settings, ask.origin.guild_id, **given)
    await _adopt(app, ask, changed)


async def allow_channel(app: App, ask: Ask, channel_id: int, allowed: bool) -> None:
    _check(ask)
    guild_id = ask.origin.guild_id
    if not allowed and set((await app.settings.of(guild_id)).channels) <= {channel_id}:
        raise Refusal("Allow poker in another channel first. It is then kept to those you allow.")
    changed = await app.database.write(servers.allow_channel, guild_id, channel_id, allowed)
    await _adopt(app, ask, changed)


async def set_rules(app: App, ask: Ask, options: Options) -> None:
    _check(ask)
    before = (await app.settings.of(ask.origin.guild_id)).rules
    rules = merged_options(options, before)
    parse_rules(rules)
    await change(app, ask, rules=rules)


async def ask_to_reset_rules(app: App, ask: Ask) -> None:
    _check(ask)
    text = "Drop this server's default table rules, and go back to the standard ones?"
    await ask.reply(question(text, "Yes, reset them", custom_id("reset-rules")))


async def reset_rules(app: App, ask: Ask) -> None:
    await change(app, ask, rules={})


async def grant(app: App, ask: Ask, who: User, is_bot: bool, chips: int) -> None:
    _check(ask, is_bot)
    held = await app.database.write(
        bankrolls.adjust, ask.origin.guild_id, who, chips, ask.user, str(ask.id)
    )
    await ask.reply(lines(f"Granted {chips:,} chips to {escaped(who.name)}.", holdings_text(held)))


async def ask_to_take(app: App, ask: Ask, who: User, is_bot: bool, chips: int) -> None:
    _check(ask, is_bot)
    held = await app.database.read(bankrolls.holdings, ask.origin.guild_id, who.id)
    bankrolls.check_can_take(held, chips)
    person = await app.database.write(people.register, ask.origin.guild_id, who)
    text = f"Take {chips:,} chips from {escaped(who.name)}? The ledger will record that you did."
    await ask.reply(question(text, "Yes, take them", custom_id("take", person, chips, ask.id)))


async def take(app: App, ask: Ask, person: str, chips: str, key: str) -> None:
    _check(ask)
    guild_id = ask.origin.guild_id
    who = (await app.database.read(people.identify, guild_id, [int(person)])).get(int(person))
    if who is None:
        raise Refusal("That person has been forgotten, so they have no chips to take.")
    held = await app.database.write(bankrolls.adjust, guild_id, who, -int(chips), ask.user, key)
    text = lines(f"Took {int(chips):,} chips from {escaped(who.name)}.", holdings_text(held))
    await ask.turn_page(Message(text))


async def ask_to_close(app: App, ask: Ask, channel_id: int) -> None:
    _check(ask)
    if (table := app.room.in_channel(channel_id)) is None:
        raise Refusal(f"There's no game in <#{channel_id}>.")
    text = (
        f"Close the game in <#{channel_id}> now? A hand in progress is void, and everyone gets "
        "back the stack that they began it with. `/holdem stop` lets the hand finish first."
    )
    await ask.reply(question(text, "Yes, close it", custom_id("close", table.key.id)))


async def close(app: App, ask: Ask, table: ChannelTable) -> None:
    _check(ask)
    await table.close()
    await ask.turn_page(Message("The game is closed, and its chips are back."))


async def ask_to_end_season(app: App, ask: Ask) -> None:
    _check(ask)
    season = await app.database.read(scores.season, ask.origin.guild_id)
    text = (
        f"End season {season}? Its champion is named, its standings are kept, and everyone's "
        "season winnings start again from zero. Bankrolls stay. It can't be undone."
    )
    await ask.reply(question(text, "Yes, end the season", custom_id("season", season)))


async def end_season(app: App, ask: Ask, season: str) -> None:
    _check(ask)
    final = await app.database.write(scores.end_season, ask.origin.guild_id, int(season))
    await ask.turn_page(Message(f"Season {final.season} has ended."))
    await ask.announce(season_end_text(final))


def _check(ask: Ask, is_bot: bool = False) -> None:
    if not ask.origin.is_manager:
        raise Refusal("That is for people with the Manage Server permission.")
    if is_bot:
        raise Refusal("Bots have no bankroll. Choose a person.")


async def _adopt(app: App, ask: Ask, settings: ServerSettings) -> None:
    app.settings.changed(ask.origin.guild_id, settings)
    channels = listed([f"<#{channel_id}>" for channel_id in settings.channels])
    rules = parse_rules(settings.rules)
    computers = counted(rules.computers, f"{rules.difficulty.title()} computer player")
    text = lines(
        "### This server's poker settings",
        f"Starting bankroll: {settings.starting_bankroll:,}",
        f"Daily top-up: {f'to {settings.daily:,}' if settings.daily else 'off'}",
        f"Pictures: {'on' if settings.pictures else 'off'}",
        dotted(
            f"\n**Default table:** {game_name(rules)}",
            f"{rules.seats} seats",
            computers if rules.computers else None,
            "private" if rules.private else None,
        ),
        rules_text(rules),
        f"\nGames can start in {channels or 'any channel'}.",
    )
    await ask.turn_page(Message(text))
