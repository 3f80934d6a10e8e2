"""Ending a season, with its news and the date of the next end, in one transaction."""

from sqlite3 import Connection

from bot.store.community import notices, settings
from bot.store.ledger import scores


def end(
    db: Connection, guild_id: int, season: int, now: float, told_in: int | None = None
) -> tuple[scores.Page, scores.Page]:
    """The final standings, by winnings and in the league. An empty season makes no news."""
    finals = scores.end_season(db, guild_id, season)
    if any(final.entries for final in finals):
        notices.add_news(db, guild_id, notices.Kind.SEASON, season, now, told_in)
    return finals


def end_on_time(db: Connection, guild_id: int, due: int, following: int, now: float) -> None:
    """Only if it is still to end in the month `due`, so that it ends once however often asked."""
    if settings.load(db, guild_id).season_ends_in == due:
        end(db, guild_id, scores.season(db, guild_id), now)
        settings.change(db, guild_id, season_ends_in=following)


def finals(db: Connection, guild_id: int, season: int) -> list[scores.Page]:
    """By winnings, and in the league."""
    return [scores.past_page(db, guild_id, kind, season, 1, 0) for kind in scores.SEASONAL]
