"""Tries at the daily challenge. Each counts for the day on which it began.

A try can be finished and reviewed until the end of the next day, and is then deleted. A streak is
handed on from one day's try to the next.
"""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from bot.refusal import BotReason
from bot.store import servers
from bot.store.ledger.bankrolls import DAY_SECONDS
from bot.store.people import people, tokens
from bot.store.snapshots import HAND
from bot.store.snapshots.versions import Unreadable
from bot.store.solo import games
from bot.store.solo.games import SoloKey
from engine.game.player import User
from engine.game.state import Game
from engine.hand.record import HandRecord
from engine.refusal import Refusal
from engine.solo.challenge import HANDS, RULES, Draw
from engine.solo.table import seated

_OWN = "guild_id = ? AND person = ? AND day = ?"


@dataclass(frozen=True, slots=True)
class Try:
    """One person's try at one day's hands."""

    key: SoloKey
    day: int
    draw: Draw
    streak: int  # once it is finished
    chips: tuple[int, ...]  # of each hand that has ended

    @property
    def is_finished(self) -> bool:
        return len(self.chips) == HANDS


class Standing(NamedTuple):
    """A finished try's place among its day's."""

    place: int
    players: int


def day_of(now: float) -> int:
    return int(now // DAY_SECONDS)


def ends_at(day: int) -> int:
    return (day + 1) * DAY_SECONDS


def recent(db: Connection, guild_id: int, user_id: int, now: float) -> dict[int, Try]:
    """The person's tries of today and yesterday, by day."""
    person = people.number(db, guild_id, user_id) or 0
    rows = db.execute(
        """SELECT day, game_id, days.secret, tries.secret, streak
           FROM challenge_tries AS tries JOIN challenge_days AS days USING (guild_id, day)
           WHERE guild_id = ? AND person = ? AND day >= ?""",
        (guild_id, person, day_of(now) - 1),
    )
    found = {}
    query = f"SELECT chips FROM challenge_hands WHERE {_OWN} ORDER BY number"
    for day, game_id, day_secret, own_secret, streak in rows.fetchall():
        chips = tuple(row[0] for row in db.execute(query, (guild_id, person, day)))
        key = SoloKey(guild_id, person, game_id)
        found[day] = Try(key, day, Draw(day_secret, own_secret), streak, chips)
    return found


def begin(
    db: Connection, guild_id: int, who: User, game_id: str, offered: Draw, now: float
) -> tuple[Try, Game]:
    """Deal the first hand of today's try. The day's first try gives the day its secret."""
    day = day_of(now)
    tries = recent(db, guild_id, who.id, now)
    if day in tries or tokens.had_challenge(db, guild_id, who.id, day):
        raise Refusal(BotReason.CHALLENGE_TAKEN, again_at=str(ends_at(day)))
    servers.register(db, guild_id)
    row = (guild_id, day, offered.day_secret)
    db.execute("INSERT OR IGNORE INTO challenge_days VALUES (?, ?, ?)", row)
    query = "SELECT secret FROM challenge_days WHERE guild_id = ? AND day = ?"
    draw = Draw(db.execute(query, (guild_id, day)).fetchone()[0], offered.own_secret)
    game = draw.next_hand(seated(RULES, draw.deal(1).deck), now)
    key = games.create(db, guild_id, who, game_id, game, now)
    before = tries.get(day - 1)
    streak = before.streak + 1 if before and before.is_finished else 1
    db.execute(
        "INSERT INTO challenge_tries VALUES (?, ?, ?, ?, ?, ?, NULL)",
        (guild_id, key.person, day, game_id, draw.own_secret, streak),
    )
    return Try(key, day, draw, streak, ()), game


def save_hand(db: Connection, tried: Try, game: Game, record: HandRecord, now: float) -> None:
    """`tried` has this hand's chips. The last hand gives the try its score, and ends the game."""
    games.save(db, tried.key, game, now)
    db.execute(
        "INSERT INTO challenge_hands VALUES (?, ?, ?, ?, ?, ?)",
        (*_own(tried), record.number, tried.chips[-1], HAND.dump(record)),
    )
    if tried.is_finished:
        query = f"UPDATE challenge_tries SET chips = ? WHERE {_OWN}"
        db.execute(query, (sum(tried.chips), *_own(tried)))
        games.delete(db, tried.key)


def records(db: Connection, tried: Try) -> tuple[HandRecord, ...]:
    """Its hands, in the order in which they were played."""
    query = f"SELECT CAST(record AS BLOB) FROM challenge_hands WHERE {_OWN} ORDER BY number"
    try:
        found = tuple(HAND.load(row[0]) for row in db.execute(query, _own(tried)))
    except Unreadable:
        raise Refusal(BotReason.HAND_UNREADABLE) from None
    if len(found) < len(tried.chips):
        raise Refusal(BotReason.CHALLENGE_GONE)
    return found


def standing(db: Connection, tried: Try) -> Standing:
    """Equal chips share a place."""
    query = """SELECT 1 + count(*) FILTER (WHERE chips > ?), count(chips) FROM challenge_tries
               WHERE guild_id = ? AND day = ?"""
    row = db.execute(query, (sum(tried.chips), tried.key.guild_id, tried.day)).fetchone()
    return Standing(*row)


def _own(tried: Try) -> tuple[int, int, int]:
    return tried.key.guild_id, tried.key.person, tried.day
