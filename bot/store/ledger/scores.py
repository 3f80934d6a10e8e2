"""The leaderboards, and the seasons that they are kept by."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import servers
from bot.store.people import people, tokens
from engine.game.player import User
from engine.refusal import Refusal

PAGE_SIZE = 10
_STEP = 6
_SHIFTS = (0, 6, 12, 18)  # see `score_counts` in the first migration


class Leaderboard(StrEnum):
    BANKROLL = "bankroll"  # with the chips on seats
    SEASON = "season"  # net winnings this season
    WINS = "wins"  # tournaments won
    LEAGUE = "league"  # hundredths of a league point, this season


# The boards that start again with each season: the table and column that keep their last standings.
SEASONAL = {Leaderboard.SEASON: ("seasons", "net"), Leaderboard.LEAGUE: ("leagues", "points")}


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int  # equal scores share one
    person: int
    who: User | None  # None once they are forgotten
    score: int


@dataclass(frozen=True, slots=True)
class Page:
    kind: Leaderboard
    season: int
    number: int  # from 1
    pages: int
    entries: list[Entry]
    own: Entry | None
    season_name: str = ""


def score(db: Connection, guild_id: int, kind: Leaderboard, person: int) -> int | None:
    query = "SELECT score FROM scores WHERE guild_id = ? AND board = ? AND person = ?"
    row = db.execute(query, (guild_id, kind, person)).fetchone()
    return row[0] if row else None


def add(db: Connection, guild_id: int, kind: Leaderboard, person: int, points: int) -> None:
    before = score(db, guild_id, kind, person)
    if before is None or points:
        after = (before or 0) + points
        db.execute("REPLACE INTO scores VALUES (?, ?, ?, ?)", (guild_id, kind, person, after))
        _recount(db, guild_id, kind, before, after)


def remove(db: Connection, guild_id: int, person: int) -> None:
    for kind in Leaderboard:
        _recount(db, guild_id, kind, score(db, guild_id, kind, person), None)
        query = "DELETE FROM scores WHERE guild_id = ? AND board = ? AND person = ?"
        db.execute(query, (guild_id, kind, person))


def rank(db: Connection, guild_id: int, kind: Leaderboard, points: int) -> int:
    ahead = 0
    for shift in _SHIFTS:
        bucket = points >> shift
        last = 2**62 if shift == _SHIFTS[-1] else bucket | (1 << _STEP) - 1
        ahead += _players(db, guild_id, kind, shift, bucket + 1, last)
    return ahead + 1


def page(db: Connection, guild_id: int, kind: Leaderboard, number: int, user_id: int) -> Page:
    players = _players(db, guild_id, kind, _SHIFTS[-1], -(2**62), 2**62)
    number, pages = _page_within(number, players)
    rows = db.execute(
        """SELECT person, score FROM scores WHERE guild_id = ? AND board = ?
           ORDER BY score DESC, person LIMIT ? OFFSET ?""",
        (guild_id, kind, PAGE_SIZE, (number - 1) * PAGE_SIZE),
    ).fetchall()

    def entry(person: int, points: int) -> Entry:
        return _entry(db, guild_id, rank(db, guild_id, kind, points), person, points)

    asker = people.number(db, guild_id, user_id) or 0
    points = score(db, guild_id, kind, asker)
    own = None if points is None else entry(asker, points)
    current, listed = season(db, guild_id), [entry(*row) for row in rows]
    return Page(kind, current, number, pages, listed, own, _season_name(db, guild_id, current))


def season(db: Connection, guild_id: int) -> int:
    row = db.execute("SELECT season FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else 1


def name_season(db: Connection, guild_id: int, name: str) -> int:
    """Names the season under way, and gives its number."""
    servers.register(db, guild_id)
    current = season(db, guild_id)
    db.execute("REPLACE INTO season_names VALUES (?, ?, ?)", (guild_id, current, name))
    return current


def past_page(
    db: Connection, guild_id: int, kind: Leaderboard, past: int, number: int, user_id: int
) -> Page:
    """The final standings of a season that has ended."""
    table, column = SEASONAL[kind]
    where, key = f"FROM {table} WHERE guild_id = ? AND season = ?", (guild_id, past)
    number, pages = _page_within(number, db.execute(f"SELECT count(*) {where}", key).fetchone()[0])

    def entries(rest: str, *values: int) -> list[Entry]:
        rows = db.execute(f"SELECT place, person, {column} {where} {rest}", (*key, *values))
        return [_entry(db, guild_id, *row) for row in rows.fetchall()]

    listed = entries("ORDER BY place, person LIMIT ? OFFSET ?", PAGE_SIZE, (number - 1) * PAGE_SIZE)
    own = entries("AND person = ?", people.number(db, guild_id, user_id) or 0)
    name = _season_name(db, guild_id, past)
    return Page(kind, past, number, pages, listed, own[0] if own else None, name)


def end_season(db: Connection, guild_id: int, ending: int) -> tuple[Page, Page]:
    """Keep the final standings, by winnings and in the league, and start the next season."""
    if ending != season(db, guild_id):
        raise Refusal(BotReason.SEASON_ENDED, season=ending)
    for kind, (table, _) in SEASONAL.items():
        db.execute(
            f"""INSERT INTO {table}
                SELECT guild_id, ?, person, rank() OVER (ORDER BY score DESC), score
                FROM scores WHERE guild_id = ? AND board = ?""",
            (ending, guild_id, kind),
        )
        db.execute("DELETE FROM scores WHERE guild_id = ? AND board = ?", (guild_id, kind))
        db.execute("DELETE FROM score_counts WHERE guild_id = ? AND board = ?", (guild_id, kind))
    tokens.end_scope(db, guild_id, tokens.SEASON)
    servers.register(db, guild_id)
    db.execute("UPDATE servers SET season = season + 1 WHERE guild_id = ?", (guild_id,))
    winnings, league = (past_page(db, guild_id, kind, ending, 1, 0) for kind in SEASONAL)
    return winnings, league


def _season_name(db: Connection, guild_id: int, number: int) -> str:
    query = "SELECT name FROM season_names WHERE guild_id = ? AND season = ?"
    row = db.execute(query, (guild_id, number)).fetchone()
    return row[0] if row else ""


def _page_within(number: int, players: int) -> tuple[int, int]:
    pages = max(1, ceil(players / PAGE_SIZE))
    return max(1, min(number, pages)), pages


def _entry(db: Connection, guild_id: int, place: int, person: int, points: int) -> Entry:
    return Entry(place, person, people.identify(db, guild_id, [person]).get(person), points)


def _players(
    db: Connection, guild_id: int, kind: Leaderboard, shift: int, first: int, last: int
) -> int:
    row = db.execute(
        """SELECT sum(players) FROM score_counts
           WHERE guild_id = ? AND board = ? AND shift = ? AND bucket BETWEEN ? AND ?""",
        (guild_id, kind, shift, first, last),
    ).fetchone()
    return row[0] or 0


def _recount(
    db: Connection, guild_id: int, kind: Leaderboard, before: int | None, after: int | None
) -> None:
    old, new = (
        set() if points is None else {(guild_id, kind, shift, points >> shift) for shift in _SHIFTS}
        for points in (before, after)
    )
    db.executemany(
        """INSERT INTO score_counts VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (guild_id, board, shift, bucket)
           DO UPDATE SET players = players + excluded.players""",
        [(*bucket, 1 if bucket in new else -1) for bucket in old ^ new],
    )
