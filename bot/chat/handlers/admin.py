"""`/holdem-admin`. A server can show it to anyone, so each handler checks for itself."""

from functools import partial

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.escaping import escaped
from bot.chat.handlers.access import check_is_person, check_manager
from bot.chat.handlers.personal import question
from bot.chat.handlers.records import holdings_text
from bot.chat.message import Message
from bot.refusal import BotReason
from bot.store import bankrolls, people, scores, servers
from bot.store.servers import ServerSettings
from bot.words import admin as words
from bot.words.catalogues import language
from bot.words.choices import AUTOMATIC
from bot.words.layout import lines
from bot.words.standings import season_end_text
from engine.game.state import User
from engine.refusal import Refusal
from engine.rules.options import Options, merged_options, parse_rules


async def change(app: App, ask: Ask, /, **changes: object) -> None:
    """With nothing to change, this only shows the settings."""
    check_manager(ask)
    given: dict[str, object] = {name: value for name, value in changes.items() if value is not None}
    if given.get("language") == AUTOMATIC:
        given["language"] = None
    await _adopt(app, ask, await app.settings.change(ask.origin.guild_id, **given))


async def choose_organisers(app: App, ask: Ask, role_id: int | None) -> None:
    check_manager(ask)
    await _adopt(app, ask, await app.settings.change(ask.origin.guild_id, organiser_role=role_id))


async def allow_channel(app: App, ask: Ask, channel_id: int, allowed: bool) -> None:
    check_manager(ask)
    guild_id = ask.origin.guild_id
    if not allowed and set((await app.settings.of(guild_id)).channels) <= {channel_id}:
        raise Refusal(BotReason.LAST_CHANNEL)
    changed = await app.database.write(servers.allow_channel, guild_id, channel_id, allowed)
    app.settings.changed(guild_id, changed)
    await _adopt(app, ask, changed)


async def set_rules(app: App, ask: Ask, options: Options) -> None:
    check_manager(ask)
    before = (await app.settings.of(ask.origin.guild_id)).rules
    rules = merged_options(options, before)
    parse_rules(rules)
    await change(app, ask, rules=rules)


async def ask_to_reset_rules(app: App, ask: Ask) -> None:
    check_manager(ask)
    await ask.reply(question(ask, ask.say(words.RESET_QUESTION), words.RESET_YES, ids.ResetRules()))


async def grant(app: App, ask: Ask, who: User, is_bot: bool, chips: int) -> None:
    check_manager(ask)
    check_is_person(is_bot)
    held = await app.database.write(
        bankrolls.adjust, ask.origin.guild_id, who, chips, ask.user, str(ask.id)
    )
    granted = ask.say(words.GRANTED, chips=chips, name=escaped(ask.lang, who.name))
    await ask.reply(lines(granted, holdings_text(ask.lang, held)))


async def ask_to_take(app: App, ask: Ask, who: User, is_bot: bool, chips: int) -> None:
    check_manager(ask)
    check_is_person(is_bot)
    held = await app.database.read(bankrolls.holdings, ask.origin.guild_id, who.id)
    bankrolls.check_can_take(held, chips)
    person, key = await app.database.read(people.number, ask.origin.guild_id, who.id), str(ask.id)
    yes = (
        ids.Take(person, chips, key)
        if person
        else ids.TakeFromStranger(who.id, chips, key, who.name)
    )
    text = ask.say(words.TAKE_QUESTION, chips=chips, name=escaped(ask.lang, who.name))
    await ask.reply(question(ask, text, words.TAKE_YES, yes))


async def take(app: App, ask: Ask, whom: int | User, chips: int, key: str) -> None:
    check_manager(ask)
    guild_id = ask.origin.guild_id
    who, held = await app.database.write(bankrolls.take, guild_id, whom, chips, ask.user, key)
    app.names.doubt(guild_id, who.id)
    taken = ask.say(words.TAKEN, chips=chips, name=escaped(ask.lang, who.name))
    await ask.turn_page(Message(lines(taken, holdings_text(ask.lang, held))))


async def ask_to_close(app: App, ask: Ask, channel_id: int) -> None:
    check_manager(ask)
    if (table := app.room.in_channel(channel_id)) is None:
        raise Refusal(BotReason.NO_GAME_THERE, channel=str(channel_id))
    asked = words.CLOSE_PRIZES_QUESTION if table.game.direction else words.CLOSE_QUESTION
    text = ask.say(
        words.CLOSE_TABLE_QUESTION if table.game.is_at_night else asked, channel=str(channel_id)
    )
    await ask.reply(question(ask, text, words.CLOSE_YES, ids.Close(table.key.id)))


async def close(ask: Ask, table: ChannelTable) -> None:
    check_manager(ask)
    await table.close()
    await ask.turn_page(
        Message(ask.say(words.TABLE_CLOSED if table.game.is_at_night else words.CLOSED))
    )


async def name_season(app: App, ask: Ask, typed: str) -> None:
    check_manager(ask)
    name = " ".join(typed.split())
    season = await app.database.write(scores.name_season, ask.origin.guild_id, name)
    said = words.SEASON_NAMED if name else words.SEASON_UNNAMED
    await ask.reply(ask.say(said, season=season, name=escaped(ask.lang, name)))


async def ask_to_end_season(app: App, ask: Ask) -> None:
    check_manager(ask)
    season = await app.database.read(scores.season, ask.origin.guild_id)
    text = ask.say(words.SEASON_QUESTION, season=season)
    await ask.reply(question(ask, text, words.SEASON_YES, ids.EndSeason(season)))


async def end_season(app: App, ask: Ask, season: int) -> None:
    check_manager(ask)
    finals = await app.database.write(scores.end_season, ask.origin.guild_id, season)
    await ask.turn_page(Message(ask.say(words.SEASON_ENDED, season=season)))
    await ask.announce(season_end_text(ask.public_lang, *finals, partial(escaped, ask.public_lang)))


async def _adopt(app: App, ask: Ask, settings: ServerSettings) -> None:
    if language(settings.speaks) is not ask.public_lang:
        app.redraw(ask.origin.guild_id)
    await ask.turn_page(Message(words.server_text(ask.lang, settings)))
