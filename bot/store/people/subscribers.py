"""Who has asked to be told about games, and when each was last called."""

from collections.abc import Collection
from itertools import islice
from sqlite3 import Connection

from bot.store.people import people
from engine.game.player import User

MOST_CALLED = 50
QUIET_SECONDS = 3600  # after a call


def is_subscribed(db: Connection, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM subscribers WHERE guild_id = ? AND person = ? AND is_on"
    person = people.number(db, guild_id, user_id)
    return db.execute(query, (guild_id, person)).fetchone() is not None


def subscribe(db: Connection, guild_id: int, who: User, is_on: bool | None) -> bool:
    """None turns it the other way. Gives what it now is."""
    is_on = not is_subscribed(db, guild_id, who.id) if is_on is None else is_on
    if is_on or people.number(db, guild_id, who.id):
        db.execute(
            """INSERT INTO subscribers (guild_id, person, is_on) VALUES (?, ?, ?)
               ON CONFLICT (guild_id, person) DO UPDATE SET is_on = excluded.is_on""",
            (guild_id, people.register(db, guild_id, who), is_on),
        )
    return is_on


def call(db: Connection, guild_id: int, but: Collection[int], now: float) -> list[int]:
    """Choose whom to call, and note that they were. Those who have waited longest come first."""
    rows = db.execute(
        """SELECT person, user_id FROM subscribers CROSS JOIN people USING (guild_id, person)
           WHERE guild_id = ? AND is_on AND called_at <= ? AND NOT is_barred ORDER BY called_at""",
        (guild_id, now - QUIET_SECONDS),
    )
    chosen = dict(islice((row for row in rows if row[1] not in but), MOST_CALLED))
    rows.close()
    query = "UPDATE subscribers SET called_at = ? WHERE guild_id = ? AND person = ?"
    db.executemany(query, [(int(now) + 1, guild_id, person) for person in chosen])
    return list(chosen.values())


def uncall(db: Connection, guild_id: int, user_ids: Collection[int]) -> None:
    """The call was never posted, so they can have the next."""
    query = "UPDATE subscribers SET called_at = 0 WHERE guild_id = ? AND person = ?"
    db.executemany(query, [(guild_id, people.number(db, guild_id, each)) for each in user_ids])


def strays(db: Connection) -> list[tuple[int, int]]:
    """The servers and numbers of subscriptions that belong to nobody."""
    query = """SELECT guild_id, person FROM subscribers LEFT JOIN people USING (guild_id, person)
               WHERE user_id IS NULL"""
    return db.execute(query).fetchall()
