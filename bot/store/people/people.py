"""Who is who in a server, and what each has asked for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from sqlite3 import Connection
from typing import Literal

from bot.store import servers
from engine.game.player import User

Preference = Literal[
    "cards_by_dm", "turn_pings", "text_only", "dm_channel_id", "dm_closed_at", "language"
]


class Pings(IntEnum):
    """When a player is called to their turn."""

    NEVER = 0
    WHEN_SLOW = 1
    ALWAYS = 2


@dataclass(frozen=True, slots=True)
class Preferences:
    cards_by_dm: bool = True
    turn_pings: Pings = Pings.WHEN_SLOW
    text_only: bool = False
    dm_channel_id: int | None = None
    dm_closed_at: int | None = None
    language: str = "en"  # of their Discord, when they last used us


def number(db: Connection, guild_id: int, user_id: int) -> int | None:
    """The number that stands for this person everywhere else in the database."""
    return numbers(db, guild_id, [user_id]).get(user_id)


def numbers(db: Connection, guild_id: int, user_ids: Collection[int]) -> dict[int, int]:
    query = (
        f"SELECT user_id, person FROM people WHERE guild_id = ? AND user_id IN {_slots(user_ids)}"
    )
    return dict(db.execute(query, (guild_id, *user_ids)))


def identify(db: Connection, guild_id: int, people: Iterable[int]) -> dict[int, User]:
    """Who these numbers stand for. Those who were forgotten are missing."""
    query = "SELECT user_id, name, username FROM people WHERE guild_id = ? AND person = ?"
    rows = ((person, db.execute(query, (guild_id, person)).fetchone()) for person in set(people))
    return {person: User(*row) for person, row in rows if row}


def profile(db: Connection, guild_id: int, user_id: int) -> tuple[User, str] | None:
    """Their names and language, or None if nothing is stored about them."""
    query = "SELECT name, username, language FROM people WHERE guild_id = ? AND user_id = ?"
    row = db.execute(query, (guild_id, user_id)).fetchone()
    return (User(user_id, *row[:2]), row[2]) if row else None


def update_profile(db: Connection, guild_id: int, who: User, language: str) -> None:
    db.execute(
        "UPDATE people SET name = ?, username = ?, language = ? WHERE guild_id = ? AND user_id = ?",
        (who.name, who.username, language, guild_id, who.id),
    )


def register(db: Connection, guild_id: int, who: User) -> int:
    """Also takes up a changed name."""
    person = number(db, guild_id, who.id) or servers.next_number(db, guild_id, "last_person")
    db.execute(
        """INSERT INTO people (guild_id, user_id, person, name, username) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (guild_id, user_id)
           DO UPDATE SET name = excluded.name, username = excluded.username""",
        (guild_id, who.id, person, who.name, who.username),
    )
    return person


def is_first_time(
    db: Connection, guild_id: int, user_id: int, mark: Literal["has_joined", "knows_language"]
) -> bool:
    """True once for each person and mark."""
    query = f"UPDATE people SET {mark} = 1 WHERE guild_id = ? AND user_id = ? AND NOT {mark}"
    return db.execute(query, (guild_id, user_id)).rowcount > 0


def preferences(db: Connection, guild_id: int, user_ids: Collection[int]) -> dict[int, Preferences]:
    rows = db.execute(
        f"""SELECT user_id, cards_by_dm, turn_pings, text_only, dm_channel_id, dm_closed_at,
                   language
            FROM people WHERE guild_id = ? AND user_id IN {_slots(user_ids)}""",
        (guild_id, *user_ids),
    )
    found = {
        user: Preferences(bool(dm), Pings(pings), bool(text), *rest)
        for user, dm, pings, text, *rest in rows
    }
    return {user_id: found.get(user_id, Preferences()) for user_id in user_ids}


def remember(
    db: Connection, guild_id: int, user_id: int, name: Preference, value: int | str | None
) -> None:
    query = f"UPDATE people SET {name} = ? WHERE guild_id = ? AND user_id = ?"
    db.execute(query, (value, guild_id, user_id))


def choose(
    db: Connection, guild_id: int, who: User, choices: Mapping[Preference, int]
) -> Preferences:
    """Asking for DMs gives a closed DM another try."""
    if choices:
        register(db, guild_id, who)
    for name, value in choices.items():
        remember(db, guild_id, who.id, name, value)
    if "cards_by_dm" in choices:
        remember(db, guild_id, who.id, "dm_closed_at", None)
    return preferences(db, guild_id, [who.id])[who.id]


def _slots(values: Collection[int]) -> str:
    return f"({', '.join('?' * len(values))})"
