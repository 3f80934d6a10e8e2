"""`/holdem-admin`. A server can show it to anyone, so each handler checks for itself."""

import asyncio
from functools import partial

from bot.chat import ids
from bot.chat.app import App
from bot.chat.escaping import LONGEST_NAME, escaped, typed_name
from bot.chat.handlers.access import check_is_person, check_manager
from bot.chat.handlers.managing import deeds
from bot.chat.handlers.past.records import holdings_text
from bot.chat.handlers.personal import question
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store import servers
from bot.store.community import seasons
from bot.store.community import settings as community
from bot.store.ledger import bankrolls, scores
from bot.store.people import people
from bot.store.servers import ServerSettings
from bot.times.zones import read_zone
from bot.words.admin import server as words
from bot.words.catalogues import language
from bot.words.choices import AUTOMATIC
from bot.words.language import typing_locale
from bot.words.layout import lines
from bot.words.records.standings import season_end_text
from engine.game.player import User
from engine.refusal import Refusal
from engine.rules.options import Options, merged_options, parse_rules


async def change(app: App, interaction: Interaction, /, **changes: object) -> None:
    """With nothing to change, this only shows the settings."""
    check_manager(interaction)
    given: dict[str, object] = {name: value for name, value in changes.items() if value is not None}
    if given.get("language") == AUTOMATIC:
        given["language"] = None
    if "timezone" in given:
        locale = typing_locale(interaction.lang, interaction.public_lang)
        given["timezone"] = await asyncio.to_thread(read_zone, locale, str(given["timezone"]))
        given["is_timezone_set"] = True
    changed = await app.settings.change(interaction.guild_id, **given)
    if given:
        await deeds.note(app, interaction, "holdem-admin settings", changes)
    await _adopt(app, interaction, changed)


async def choose_organisers(app: App, interaction: Interaction, role_id: int | None) -> None:
    check_manager(interaction)
    chosen = await app.database.read(community.load, interaction.guild_id)
    if role_id and role_id == chosen.champion_role:
        raise Refusal(BotReason.ROLE_IS_CHAMPIONS)
    changed = await app.settings.change(interaction.guild_id, organiser_role=role_id)
    await deeds.note(
        app, interaction, "holdem-admin organisers", {"role": deeds.role(role_id) or ""}
    )
    await _adopt(app, interaction, changed)


async def allow_everywhere(app: App, interaction: Interaction) -> None:
    check_manager(interaction)
    changed = await app.settings.change(interaction.guild_id, channels=[])
    await deeds.note(app, interaction, "holdem-admin channels", {"poker": "allow everywhere"})
    await _adopt(app, interaction, changed)


async def allow_channel(app: App, interaction: Interaction, channel_id: int, allowed: bool) -> None:
    check_manager(interaction)
    guild_id = interaction.guild_id
    if not allowed and set((await app.settings.of(guild_id)).channels) <= {channel_id}:
        raise Refusal(BotReason.LAST_CHANNEL)
    changed = await app.database.write(servers.allow_channel, guild_id, channel_id, allowed)
    app.settings.changed(guild_id, changed)
    options = {"poker": "allow" if allowed else "disallow", "channel": deeds.channel(channel_id)}
    await deeds.note(app, interaction, "holdem-admin channels", options)
    await _adopt(app, interaction, changed)


async def set_rules(app: App, interaction: Interaction, options: Options) -> None:
    check_manager(interaction)
    before = (await app.settings.of(interaction.guild_id)).rules
    rules = merged_options(options, before)
    parse_rules(rules)
    changed = await app.settings.change(interaction.guild_id, rules=rules)
    if options:
        await deeds.note(app, interaction, "holdem-admin rules", options)
    await _adopt(app, interaction, changed)


async def reset_rules(app: App, interaction: Interaction) -> None:
    check_manager(interaction)
    changed = await app.settings.change(interaction.guild_id, rules={})
    await deeds.note(app, interaction, "holdem-admin reset-rules")
    await _adopt(app, interaction, changed)


async def ask_to_reset_rules(app: App, interaction: Interaction) -> None:
    check_manager(interaction)
    await interaction.reply(
        question(
            interaction, interaction.say(words.RESET_QUESTION), words.RESET_YES, ids.ResetRules()
        )
    )


async def grant(
    app: App, interaction: Interaction, who: User, is_bot: bool, chips: int, reason: str = ""
) -> None:
    check_manager(interaction)
    check_is_person(is_bot)
    held = await app.database.write(
        bankrolls.adjust,
        interaction.guild_id,
        who,
        chips,
        interaction.user,
        str(interaction.id),
    )
    await deeds.note(
        app, interaction, "holdem-admin grant", {"chips": chips}, player=who, reason=reason
    )
    granted = interaction.say(words.GRANTED, chips=chips, name=escaped(interaction.lang, who.name))
    await interaction.reply(lines(granted, holdings_text(interaction.lang, held)))


async def ask_to_take(
    app: App, interaction: Interaction, who: User, is_bot: bool, chips: int, reason: str = ""
) -> None:
    check_manager(interaction)
    check_is_person(is_bot)
    held = await app.database.read(bankrolls.holdings, interaction.guild_id, who.id)
    bankrolls.check_can_take(held, chips)
    person, key = (
        await app.database.read(people.number, interaction.guild_id, who.id),
        str(interaction.id),
    )
    yes = (
        ids.Take(person, chips, key)
        if person
        else ids.TakeFromStranger(who.id, chips, key, who.name)
    )
    await deeds.keep_reason(app, interaction, key, reason)
    text = interaction.say(
        words.TAKE_QUESTION, chips=chips, name=escaped(interaction.lang, who.name)
    )
    await interaction.reply(question(interaction, text, words.TAKE_YES, yes))


async def take(app: App, interaction: Interaction, whom: int | User, chips: int, key: str) -> None:
    check_manager(interaction)
    guild_id = interaction.guild_id
    who, held = await app.database.write(
        bankrolls.take, guild_id, whom, chips, interaction.user, key
    )
    app.profiles.doubt(guild_id, who.id)
    await deeds.note(app, interaction, "holdem-admin take", {"chips": chips}, player=who, asked=key)
    taken = interaction.say(words.TAKEN, chips=chips, name=escaped(interaction.lang, who.name))
    await interaction.turn_page(Message(lines(taken, holdings_text(interaction.lang, held))))


async def ask_to_close(
    app: App, interaction: Interaction, channel_id: int, reason: str = ""
) -> None:
    check_manager(interaction)
    if (table := app.room.in_channel(channel_id)) is None:
        has_night = app.has_night(interaction.guild_id, channel_id)
        why = BotReason.ONLY_NIGHTS_THERE if has_night else BotReason.NO_GAME_THERE
        raise Refusal(why, channel=str(channel_id))
    await deeds.keep_reason(app, interaction, table.key.id, reason)
    asked = words.CLOSE_PRIZES_QUESTION if table.game.direction else words.CLOSE_QUESTION
    text = interaction.say(
        words.CLOSE_TABLE_QUESTION if table.game.is_at_night else asked, channel=str(channel_id)
    )
    await interaction.reply(question(interaction, text, words.CLOSE_YES, ids.Close(table.key.id)))


async def close(app: App, interaction: Interaction, table: ChannelTable) -> None:
    check_manager(interaction)
    await table.close()
    where = {"channel": deeds.channel(table.key.channel_id)}
    await deeds.note(app, interaction, "holdem-admin close", where, asked=table.key.id)
    await interaction.turn_page(
        Message(interaction.say(words.TABLE_CLOSED if table.game.is_at_night else words.CLOSED))
    )


async def name_season(app: App, interaction: Interaction, typed: str) -> None:
    check_manager(interaction)
    name = typed_name(typed, LONGEST_NAME)
    season = await app.database.write(scores.name_season, interaction.guild_id, name)
    await deeds.note(app, interaction, "holdem-admin season", {"name": name})
    said = words.SEASON_NAMED if name else words.SEASON_UNNAMED
    await interaction.reply(
        interaction.say(said, season=season, name=escaped(interaction.lang, name))
    )


async def ask_to_end_season(app: App, interaction: Interaction, reason: str = "") -> None:
    check_manager(interaction)
    season = await app.database.read(scores.season, interaction.guild_id)
    await deeds.keep_reason(app, interaction, str(season), reason)
    text = interaction.say(words.SEASON_QUESTION, season=season)
    await interaction.reply(question(interaction, text, words.SEASON_YES, ids.EndSeason(season)))


async def end_season(app: App, interaction: Interaction, season: int) -> None:
    check_manager(interaction)
    finals = await app.database.write(
        seasons.end, interaction.guild_id, season, app.services.now(), interaction.channel_id
    )
    await deeds.note(
        app, interaction, "holdem-admin end-season", {"season": season}, asked=str(season)
    )
    await interaction.turn_page(Message(interaction.say(words.SEASON_ENDED, season=season)))
    await interaction.announce(
        season_end_text(interaction.public_lang, *finals, partial(escaped, interaction.public_lang))
    )


async def _adopt(app: App, interaction: Interaction, settings: ServerSettings) -> None:
    if language(settings.speaks) is not interaction.public_lang:
        app.redraw(interaction.guild_id)
    await interaction.turn_page(Message(words.server_text(interaction.lang, settings)))
