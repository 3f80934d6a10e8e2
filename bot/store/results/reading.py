"""Looking up results and past champions. No query grows with the number of games."""

from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from bot.refusal import BotReason
from bot.store.games import hands
from bot.store.ledger import scores
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people
from bot.store.results.recording import Figures, Heading, Kind
from engine.game.player import User
from engine.refusal import Refusal

NEWEST = 2**62  # beyond any result's number
LISTED = 25
SEASONS_TO_A_PAGE = 10
_HEADING = ", ".join(Heading._fields)


class Reader(NamedTuple):
    """Who is looking."""

    guild_id: int
    user_id: int
    is_manager: bool


class Line(NamedTuple):
    """One player in a result."""

    who: User | None  # None for a computer player, and for someone who was forgotten
    computer: str | None
    figures: Figures


@dataclass(frozen=True, slots=True)
class Result:
    """How one game or night ended."""

    number: int
    heading: Heading
    lines: list[Line]  # best first
    has_biggest_pot: bool = False

    def line_of(self, user_id: int) -> Line | None:
        return next((line for line in self.lines if line.who and line.who.id == user_id), None)


@dataclass(frozen=True, slots=True)
class Found:
    """A result, with the way to the others that its reader may see."""

    result: Result
    older: list[Result]  # newest first, each with its first line alone
    is_newest: bool


def find(db: Connection, reader: Reader, up_to: int = NEWEST) -> Found:
    """The newest that they may see, going back from this number."""
    numbers = _visible(db, reader, up_to, LISTED + 1)
    if not numbers:
        raise Refusal(BotReason.NO_RESULTS)
    older = [load(db, reader.guild_id, number, most_lines=1) for number in numbers[1:]]
    is_newest = _visible(db, reader, NEWEST, 1) == numbers[:1]
    return Found(load(db, reader.guild_id, numbers[0]), older, is_newest)


def of_game(db: Connection, reader: Reader, game_id: str) -> Found | None:
    """By the id of a game, of a prize tournament, or of one of its tables."""
    if (number := _number(db, reader.guild_id, game_id)) is None:
        return None
    if _visible(db, reader, number, 1) != [number]:
        raise Refusal(BotReason.RESULT_IS_PRIVATE)
    return find(db, reader, number)


def last_in(
    db: Connection, reader: Reader, channel_id: int, kind: str | None = None
) -> Found | None:
    query = """SELECT id FROM results INDEXED BY results_by_channel
               WHERE guild_id = ? AND channel_id = ? AND kind = coalesce(?, kind)
               ORDER BY number DESC LIMIT 1"""
    row = db.execute(query, (reader.guild_id, channel_id, kind)).fetchone()
    return of_game(db, reader, row[0]) if row else None


def load(db: Connection, guild_id: int, number: int, most_lines: int = -1) -> Result:
    """Whoever may see it."""
    where = "WHERE guild_id = ? AND number = ?"
    row = db.execute(f"SELECT {_HEADING} FROM results {where}", (guild_id, number)).fetchone()
    if row is None:  # its server's data has just been deleted
        raise Refusal(BotReason.NO_RESULTS)
    heading = Heading(*row)
    rows = db.execute(
        f"""SELECT person, computer, {", ".join(Figures._fields)} FROM result_lines {where}
            ORDER BY line LIMIT ?""",
        (guild_id, number, most_lines),
    ).fetchall()
    known = people.identify(db, guild_id, (row[0] for row in rows))
    lines = [Line(known.get(row[0]), row[1], Figures(*row[2:])) for row in rows]
    pot = _biggest_pot(db, guild_id, heading.id)
    return Result(number, heading._replace(kind=Kind(heading.kind)), lines, pot is not None)


def champions(db: Connection, guild_id: int, up_to: int) -> list[scores.Page]:
    """The final standings that decided each of a page of seasons, going back from this one."""
    last = min(up_to, scores.season(db, guild_id) - 1)
    pages = []
    for season in range(last, max(0, last - SEASONS_TO_A_PAGE), -1):
        league = scores.past_page(db, guild_id, Leaderboard.LEAGUE, season, 1, 0)
        if league.entries:
            pages.append(league)
        else:
            pages.append(scores.past_page(db, guild_id, Leaderboard.SEASON, season, 1, 0))
    return pages


def biggest_pot(db: Connection, reader: Reader, game_id: str) -> tuple[str, int]:
    """The game and the number of the hand that had it."""
    if (found := of_game(db, reader, game_id)) is None:
        raise Refusal(BotReason.ENDED_WITHOUT_RESULT)
    if (hand := _biggest_pot(db, reader.guild_id, found.result.heading.id)) is None:
        raise Refusal(BotReason.HAND_NOT_KEPT)
    return hand


def _biggest_pot(db: Connection, guild_id: int, result_id: str) -> tuple[str, int] | None:
    query = "SELECT game_id, number FROM biggest_pots WHERE guild_id = ? AND id = ?"
    row = db.execute(query, (guild_id, result_id)).fetchone()
    return (row[0], row[1]) if row else None


def _number(db: Connection, guild_id: int, game_id: str) -> int | None:
    query = "SELECT number FROM results WHERE guild_id = ? AND id = ?"
    row = db.execute(query, (guild_id, game_id)).fetchone()
    with suppress(Refusal):  # a damaged hand
        first = None if row else hands.stored(db, (guild_id, game_id, 1))
        if first and (tournament := first[1].for_prizes):
            row = db.execute(query, (guild_id, tournament.id)).fetchone()
    return row[0] if row else None


def _visible(db: Connection, reader: Reader, up_to: int, most: int) -> list[int]:
    """The public ones and their own come by an index each, so nobody else's are passed over."""

    def newest(source: str, condition: str) -> set[int]:
        query = f"""SELECT number FROM {source} WHERE guild_id = ? AND number <= ? AND {condition}
                    ORDER BY number DESC LIMIT ?"""
        return {number for (number,) in db.execute(query, (reader.guild_id, up_to, most))}

    if reader.is_manager:
        found = newest("results", "true")
    else:
        found = newest("results INDEXED BY results_in_public", "NOT is_private")
        if person := people.number(db, reader.guild_id, reader.user_id):
            found |= newest(
                "result_lines INDEXED BY result_lines_by_person", f"person = {person:d}"
            )
    return sorted(found, reverse=True)[:most]
