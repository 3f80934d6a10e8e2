"""Chips, leaderboards, stats and histories."""

from dataclasses import replace

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.pages import history as pages
from bot.chat.pages.standings import leaderboard_message, stats_message
from bot.store import bankrolls, hands, scores, stats
from bot.store.scores import Leaderboard
from bot.tables.worker import WorkerFailed
from bot.wording import lines
from engine.game.state import User
from engine.refusal import Refusal

EXPORT_SECONDS = 60
_NO_HANDS = "You have no hands in this server yet. Start a game with `/holdem start`."


async def balance(app: App, ask: Ask) -> None:
    held = await app.database.read(bankrolls.holdings, ask.origin.guild_id, ask.user.id)
    daily = (await app.settings.of(ask.origin.guild_id)).daily
    tip = f"`/holdem daily` tops you up to {daily:,} once a day." if held.total < daily else None
    await ask.reply(lines(holdings_text(held), tip))


async def daily(app: App, ask: Ask) -> None:
    guild_id, now = ask.origin.guild_id, app.services.now()
    try:
        added, held = await app.database.write(bankrolls.daily, guild_id, ask.user, now)
    except bankrolls.AlreadyToppedUp as had:
        raise Refusal(f"{had} You can have another <t:{had.again_at}:R>.") from None
    await ask.reply(lines(f"Here are {added:,} chips. Good luck!", holdings_text(held)))


def holdings_text(held: bankrolls.Holdings) -> str:
    on_seats = f"On seats: {held.on_seats:,}" if held.on_seats else None
    return lines(f"Bankroll: {held.bankroll:,}", on_seats)


async def leaderboard(
    app: App, ask: Ask, kind: str, page: str | int, season: str | int, owner: str = ""
) -> None:
    """A `season` of 0 leaves the choice to `kind`. Only its `owner` turns a message's page."""
    read, guild_id, number, season = (
        app.database.read,
        ask.origin.guild_id,
        int(page),
        int(season),
    )
    current = await read(scores.season, guild_id) if season else 0
    if season and kind == Leaderboard.WINS:
        raise Refusal("Tournament wins are counted over all seasons. Leave out `season`.")
    if season > current:
        raise Refusal(f"This server is in season {current}.")
    if season < current:
        found = await read(scores.past_page, guild_id, season, number, ask.user.id)
    else:
        which = Leaderboard.SEASON if season else Leaderboard(kind)
        found = await read(scores.page, guild_id, which, number, ask.user.id)
    message = leaderboard_message(found, ask.user, is_past=season < current)
    if owner == str(ask.user.id):
        await ask.turn_page(message)
    else:
        await ask.reply(message, public=not owner)


async def show_stats(app: App, ask: Ask, who: User, is_bot: bool = False) -> None:
    if is_bot:
        raise Refusal("Bots have no stats. Choose a person.")
    profile = await app.database.read(stats.profile, ask.origin.guild_id, who.id)
    await ask.reply(stats_message(who, profile, await may_picture(app, ask)))


async def history(app: App, ask: Ask, kind: pages.ExportFormat, practice: bool = False) -> None:
    """A file never mixes practice with real hands, so its results add up to a bankroll's change."""
    listed = await _history(app, ask, pages.LISTED + 1)
    if ask.user.id in app.exporting:
        raise Refusal("I'm still writing the history that you asked for. One moment.")
    app.exporting.add(ask.user.id)
    try:
        for is_practice in (practice, not practice):
            key = (ask.origin.guild_id, ask.user.id, pages.EXPORTED)
            latest = await app.database.read(hands.history, *key, practice=is_practice)
            if latest.rows:
                break
        worker = app.services.exporter
        file = await worker.run(pages.export_file, latest, kind, seconds=EXPORT_SECONDS)
    except WorkerFailed:
        raise Refusal("I couldn't write your history just now. Please try again.") from None
    finally:
        app.exporting.remove(ask.user.id)
    message = pages.list_message(listed.hands(), is_newest=True)
    await ask.reply(
        replace(message, text=lines(message.text, f"-# {file.description}"), files=[file])
    )


async def history_page(app: App, ask: Ask, *up_to: str) -> None:
    found = await _history(app, ask, pages.LISTED + 1, *map(int, up_to))
    await ask.turn_page(replace(pages.list_message(found.hands(), not up_to), keeps_files=True))


async def story(app: App, ask: Ask, hand_id: str) -> None:
    [past] = (await _history(app, ask, 1, int(hand_id))).hands()
    for text in pages.story_texts(past):
        await ask.reply(text)


async def may_picture(app: App, ask: Ask) -> bool:
    settings = await app.settings.of(ask.origin.guild_id)
    return settings.pictures and ask.origin.permissions.attach_files


async def _history(app: App, ask: Ask, most: int, up_to: int = hands.NEWEST) -> hands.History:
    found = await app.database.read(hands.history, ask.origin.guild_id, ask.user.id, most, up_to)
    if not found.rows:
        raise Refusal(_NO_HANDS)
    return found
