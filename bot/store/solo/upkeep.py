"""Forgetting, expiring, checking and repairing what private games have stored."""

from collections.abc import Iterator
from sqlite3 import Connection

from bot.store.ledger.bankrolls import DAY_SECONDS
from bot.store.people import tokens
from bot.store.solo import challenges, games
from bot.store.solo.games import Kind, SoloKey
from engine.solo.challenge import HANDS

_BY_PERSON = ("solo_games", "challenge_tries", "challenge_hands")


def forget(db: Connection, guild_id: int, user_id: int, person: int, now: float) -> None:
    """A token keeps them from a second try today."""
    today = challenges.day_of(now)
    if today in challenges.recent(db, guild_id, user_id, now):
        tokens.keep_challenge(db, guild_id, user_id, today, challenges.ends_at(today))
    for table in _BY_PERSON:
        db.execute(f"DELETE FROM {table} WHERE guild_id = ? AND person = ?", (guild_id, person))


def expired(db: Connection, now: float) -> tuple[list[SoloKey], list[tuple[int, int]]]:
    """The games that are due to go, and each server's days that are."""
    yesterday = challenges.day_of(now) - 1
    stale = db.execute(
        """SELECT guild_id, person, id FROM solo_games AS games
           WHERE changed_at < ? OR id IN (
               SELECT game_id FROM challenge_tries
               WHERE guild_id = games.guild_id AND person = games.person AND day < ?)""",
        (now - games.KEPT_DAYS * DAY_SECONDS, yesterday),
    )
    days = db.execute("SELECT guild_id, day FROM challenge_days WHERE day < ?", (yesterday,))
    return [SoloKey(*row) for row in stale], days.fetchall()


def drop_expired(db: Connection, now: float) -> None:
    stale, days = expired(db, now)
    for key in stale:
        games.delete(db, key)
    for day in days:
        db.execute(
            """DELETE FROM challenge_hands WHERE guild_id = ?1 AND day = ?2 AND person IN (
                   SELECT person FROM challenge_tries WHERE guild_id = ?1 AND day = ?2)""",
            day,
        )
        for table in ("challenge_tries", "challenge_days"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ? AND day = ?", day)


def drop_unreadable(db: Connection) -> int:
    """Gives their number."""
    unreadable = [key for key in _keys(db) if games.load(db, key) is None]
    for key in unreadable:
        games.delete(db, key)
    return len(unreadable)


def problems(db: Connection) -> Iterator[str]:
    """For the audit."""
    for key in _keys(db):
        about = f"Server {key.guild_id}: private game {key.id}"
        if (game := games.load(db, key)) is None:
            yield f"{about} cannot be read. `holdem repair` ends it."
        elif not game.practice:
            yield f"{about} is played for a bankroll's chips."
        elif games.kind_of(key.id) is Kind.CHALLENGE and game.hands_played != _scored(db, key):
            yield f"{about} differs from its try."
    miscounted = db.execute(
        """SELECT guild_id, person FROM challenge_tries AS tries WHERE chips IS NOT (
               SELECT CASE count(*) WHEN ? THEN sum(chips) END FROM challenge_hands
               WHERE guild_id = tries.guild_id AND person = tries.person AND day = tries.day)""",
        (HANDS,),
    )
    for guild_id, person in miscounted:
        yield f"Server {guild_id}: person {person}'s daily challenge does not add up."
    for table in _BY_PERSON:
        query = f"SELECT guild_id, person FROM {table} EXCEPT SELECT guild_id, person FROM people"
        for guild_id, person in db.execute(query):
            yield f"Server {guild_id}: person {person} was forgotten, but is still in {table}."


def _keys(db: Connection) -> list[SoloKey]:
    return [SoloKey(*row) for row in db.execute("SELECT guild_id, person, id FROM solo_games")]


def _scored(db: Connection, key: SoloKey) -> int | None:
    """How many hands the game's try has ended. None if it has no try."""
    row = db.execute(
        """SELECT count(number) FROM challenge_tries
               LEFT JOIN challenge_hands USING (guild_id, person, day)
           WHERE guild_id = ? AND person = ? AND game_id = ? GROUP BY day""",
        (key.guild_id, key.person, key.id),
    ).fetchone()
    return int(row[0]) if row else None
