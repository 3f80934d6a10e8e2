"""Chips, leaderboards, stats and histories."""

from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.message import Button, Message
from bot.chat.pages import history as pages
from bot.chat.pages.standings import leaderboard_message, stats_message
from bot.refusal import BotReason
from bot.store import bankrolls, hands, people, scores, stats, styles
from bot.store.scores import Leaderboard
from bot.tables.worker import WorkerFailed
from bot.words import replies
from bot.words.coach import style_text
from bot.words.history import LIST_HANDS, file_text
from bot.words.language import Language
from bot.words.layout import lines, small
from bot.words.poker import FORMER_PLAYER
from engine.game.state import User
from engine.refusal import Refusal

EXPORT_SECONDS = 60


async def balance(app: App, ask: Ask) -> None:
    held = await app.database.read(bankrolls.holdings, ask.origin.guild_id, ask.user.id)
    daily = (await app.settings.of(ask.origin.guild_id)).daily
    tip = ask.say(replies.DAILY_TIP, chips=daily) if held.total < daily else None
    await ask.reply(lines(holdings_text(ask.lang, held), tip))


async def daily(app: App, ask: Ask) -> None:
    guild_id, now = ask.origin.guild_id, app.services.now()
    added, held = await app.database.write(bankrolls.daily, guild_id, ask.user, now)
    await ask.reply(lines(ask.say(replies.TOPPED_UP, chips=added), holdings_text(ask.lang, held)))


def holdings_text(lang: Language, held: bankrolls.Holdings) -> str:
    on_seats = lang.say(replies.ON_SEATS, chips=held.on_seats) if held.on_seats else None
    return lines(lang.say(replies.BANKROLL, chips=held.bankroll), on_seats)


async def leaderboard(
    app: App, ask: Ask, kind: Leaderboard, number: int, season: int, owner: int = 0
) -> None:
    """A `season` of 0 leaves the choice to `kind`. Only its `owner` turns a message's page."""
    read, guild_id = app.database.read, ask.origin.guild_id
    await app.names.check(guild_id, ask.user)
    current = await read(scores.season, guild_id) if season else 0
    if season and kind == Leaderboard.WINS:
        raise Refusal(BotReason.WINS_HAVE_NO_SEASON)
    if season > current:
        raise Refusal(BotReason.NO_SUCH_SEASON, season=current)
    if season and kind not in scores.SEASONAL:
        kind = Leaderboard.SEASON
    if season < current:
        found = await read(scores.past_page, guild_id, kind, season, number, ask.user.id)
    else:
        found = await read(scores.page, guild_id, kind, number, ask.user.id)
    is_public = not owner or (owner == ask.user.id and not ask.origin.is_ephemeral)
    message = leaderboard_message(
        ask.public_lang if is_public else ask.lang, found, ask.user, is_past=season < current
    )
    if owner == ask.user.id:
        await ask.turn_page(message)
    else:
        await ask.reply(message, public=not owner)


async def show_stats(app: App, ask: Ask, who: User, is_bot: bool = False) -> None:
    if is_bot:
        raise Refusal(BotReason.BOT_HAS_NO_STATS)
    profile = await app.database.read(stats.profile, ask.origin.guild_id, who.id)
    style = await app.database.read(styles.style, ask.origin.guild_id, who.id)
    await ask.reply(stats_message(ask.lang, who, profile, style, await may_picture(app, ask)))


async def show_style(app: App, ask: Ask, user_id: int) -> None:
    if not (style := await app.database.read(styles.style, ask.origin.guild_id, user_id)):
        raise Refusal(BotReason.OLD_BUTTON)
    await ask.reply(style_text(ask.lang, style))


async def history(app: App, ask: Ask, kind: pages.ExportFormat, practice: bool = False) -> None:
    """A file never mixes practice with hands against people."""
    listed = await _history(app, ask, pages.LISTED + 1)
    if ask.user.id in app.services.exporting:
        raise Refusal(BotReason.EXPORT_RUNNING)
    app.services.exporting.add(ask.user.id)
    try:
        for is_practice in (practice, not practice):
            key = (ask.origin.guild_id, ask.user.id, pages.EXPORTED)
            latest = await app.database.read(hands.history, *key, practice=is_practice)
            if latest.rows:
                break
        worker = app.services.exporter
        file, count = await worker.run(pages.export_file, latest, kind, seconds=EXPORT_SECONDS)
    except WorkerFailed:
        raise Refusal(BotReason.EXPORT_FAILED) from None
    finally:
        app.services.exporting.remove(ask.user.id)
    about = file_text(ask.lang, count, len(latest.rows) - count, is_practice)
    files = [file._replace(description=about)] if count else []
    if kind is pages.ExportFormat.POKERSTARS:  # Discord's preview of a .txt leaves a list no room
        await ask.reply(Message(about, [[Button(ask.say(LIST_HANDS), ids.OpenHistory())]], files))
    else:
        message = pages.list_message(ask.lang, listed, is_newest=True)
        await ask.reply(replace(message, text=lines(message.text, small(about)), files=files))


async def open_history(app: App, ask: Ask) -> None:
    await ask.reply(pages.list_message(ask.lang, await _history(app, ask, pages.LISTED + 1), True))


async def history_page(app: App, ask: Ask, up_to: int | None) -> None:
    found = await _history(app, ask, pages.LISTED + 1, up_to or hands.NEWEST)
    await ask.turn_page(replace(pages.list_message(ask.lang, found, not up_to), keeps_files=True))


async def story(app: App, ask: Ask, hand_id: int) -> None:
    found = await _history(app, ask, 1, hand_id)
    if found.rows[0].id != hand_id:
        raise Refusal(BotReason.NOT_IN_HISTORY)
    if not (readable := found.hands(ask.say(FORMER_PLAYER))):
        raise Refusal(BotReason.HAND_UNREADABLE)
    for text in pages.story_texts(ask.lang, readable[0]):
        await ask.reply(text)


async def may_picture(app: App, ask: Ask) -> bool:
    guild_id, user_id = ask.origin.guild_id, ask.user.id
    wanted = (await app.database.read(people.preferences, guild_id, [user_id]))[user_id]
    may_attach = ask.origin.permissions.attach_files
    return (await app.settings.of(guild_id)).pictures and may_attach and not wanted.text_only


async def _history(app: App, ask: Ask, most: int, up_to: int = hands.NEWEST) -> hands.History:
    await app.names.check(ask.origin.guild_id, ask.user)
    found = await app.database.read(hands.history, ask.origin.guild_id, ask.user.id, most, up_to)
    if not found.rows:
        raise Refusal(BotReason.NO_HANDS)
    return found
