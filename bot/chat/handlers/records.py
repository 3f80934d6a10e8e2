"""Chips, leaderboards, stats and histories."""

from dataclasses import replace

from bot.chat.delivery.ask import Ask
from bot.chat.pages import history as pages
from bot.chat.pages.standings import leaderboard_message, stats_message
from bot.chat.venue import Venue
from bot.store import bankrolls, hands, scores, stats
from bot.store.scores import Board
from bot.tables.worker import WorkerFailed
from bot.wording import lines
from engine.game.state import Person
from engine.refusal import Refusal

EXPORT_SECONDS = 60
_NO_HANDS = "You have no hands in this server yet. Start a game with `/holdem start`."


async def balance(venue: Venue, ask: Ask) -> None:
    held = await venue.database.read(bankrolls.holdings, ask.origin.guild_id, ask.user.id)
    daily = (await venue.outlet.settings(ask.origin.guild_id)).daily
    tip = f"`/holdem daily` tops you up to {daily:,} once a day." if held.total < daily else None
    await ask.reply(lines(holdings_text(held), tip))


async def daily(venue: Venue, ask: Ask) -> None:
    guild_id, now = ask.origin.guild_id, venue.services.now()
    try:
        added, held = await venue.database.write(bankrolls.daily, guild_id, ask.user, now)
    except bankrolls.AlreadyToppedUp as had:
        raise Refusal(f"{had} You can have another <t:{had.again_at}:R>.") from None
    await ask.reply(lines(f"Here are {added:,} chips. Good luck!", holdings_text(held)))


def holdings_text(held: bankrolls.Holdings) -> str:
    on_seats = f"On seats: {held.on_seats:,}" if held.on_seats else None
    return lines(f"Bankroll: {held.bankroll:,}", on_seats)


async def leaderboard(
    venue: Venue, ask: Ask, board: str, page: str | int, season: str | int, owner: str = ""
) -> None:
    """A `season` of 0 leaves the choice to `board`. Only its `owner` turns a message's page."""
    read, guild_id, number, season = (
        venue.database.read,
        ask.origin.guild_id,
        int(page),
        int(season),
    )
    current = await read(scores.season, guild_id) if season else 0
    if season and board == Board.WINS:
        raise Refusal("Tournament wins are counted over all seasons. Leave out `season`.")
    if season > current:
        raise Refusal(f"This server is in season {current}.")
    if season < current:
        found = await read(scores.past_page, guild_id, season, number, ask.user.id)
    else:
        which = Board.SEASON if season else Board(board)
        found = await read(scores.page, guild_id, which, number, ask.user.id)
    message = leaderboard_message(found, ask.user, is_past=season < current)
    if owner == str(ask.user.id):
        await ask.turn_page(message)
    else:
        await ask.reply(message, public=not owner)


async def show_stats(venue: Venue, ask: Ask, who: Person, is_bot: bool = False) -> None:
    if is_bot:
        raise Refusal("Bots have no stats. Choose a person.")
    profile = await venue.database.read(stats.profile, ask.origin.guild_id, who.id)
    await ask.reply(stats_message(who, profile, await may_picture(venue, ask)))


async def history(venue: Venue, ask: Ask, kind: pages.ExportFormat, practice: bool = False) -> None:
    """A file never mixes practice with real hands, so its results add up to a bankroll's change."""
    listed = await _history(venue, ask, pages.LISTED + 1)
    if ask.user.id in venue.exporting:
        raise Refusal("I'm still writing the history that you asked for. One moment.")
    venue.exporting.add(ask.user.id)
    try:
        for is_practice in (practice, not practice):
            key = (ask.origin.guild_id, ask.user.id, pages.EXPORTED)
            latest = await venue.database.read(hands.history, *key, practice=is_practice)
            if latest.rows:
                break
        worker = venue.services.exporter
        file = await worker.run(pages.export_file, latest, kind, seconds=EXPORT_SECONDS)
    except WorkerFailed:
        raise Refusal("I couldn't write your history just now. Please try again.") from None
    finally:
        venue.exporting.remove(ask.user.id)
    message = pages.list_message(listed.hands(), is_newest=True)
    await ask.reply(
        replace(message, text=lines(message.text, f"-# {file.description}"), files=[file])
    )


async def history_page(venue: Venue, ask: Ask, *up_to: str) -> None:
    found = await _history(venue, ask, pages.LISTED + 1, *map(int, up_to))
    await ask.turn_page(replace(pages.list_message(found.hands(), not up_to), keeps_files=True))


async def story(venue: Venue, ask: Ask, hand_id: str) -> None:
    [past] = (await _history(venue, ask, 1, int(hand_id))).hands()
    for text in pages.story_texts(past):
        await ask.reply(text)


async def may_picture(venue: Venue, ask: Ask) -> bool:
    settings = await venue.outlet.settings(ask.origin.guild_id)
    return settings.pictures and ask.origin.permissions.attach_files


async def _history(venue: Venue, ask: Ask, most: int, up_to: int = hands.NEWEST) -> hands.History:
    found = await venue.database.read(hands.history, ask.origin.guild_id, ask.user.id, most, up_to)
    if not found.rows:
        raise Refusal(_NO_HANDS)
    return found
