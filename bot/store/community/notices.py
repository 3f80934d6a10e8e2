"""What waits to be posted in a server's news and log channels.

News is added in the transaction that makes it true, and stays until it has been posted.
"""

from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.community import settings
from bot.store.people import people
from engine.game.player import User

KEPT_SECONDS = 3 * 86_400  # for a channel that will not take it


class Kind(StrEnum):
    """What a notice tells."""

    RESULT = "result"
    SEASON = "season"
    COMMAND = "command"  # that a manager used
    REASON = "reason"  # for a command that has asked first. It waits for the answer, unposted


class Notice(NamedTuple):
    """One message to be posted."""

    key: str
    channel_id: int
    made_at: int
    kind: Kind
    number: int  # of a result or a season, or the person who used a command
    player: int | None = None
    command: str = ""
    reason: str = ""


class Deed(NamedTuple):
    """A command that a manager used."""

    by: User
    command: str
    player: User | None
    reason: str


def add_news(
    db: Connection, guild_id: int, kind: Kind, number: int, now: float, told_in: int | None = None
) -> None:
    """`told_in` is a channel that has heard it already."""
    if (channel_id := settings.load(db, guild_id).news) not in (None, told_in):
        _add(db, guild_id, Notice(f"{kind}/{number}", channel_id or 0, int(now), kind, number))


def add_deed(
    db: Connection, guild_id: int, channel_id: int, key: str, deed: Deed, now: float
) -> None:
    """People are kept by their numbers, so that forgetting them reaches this too."""
    by = people.register(db, guild_id, deed.by)
    player = people.register(db, guild_id, deed.player) if deed.player else None
    notice = Notice(key, channel_id, int(now), Kind.COMMAND, by, player, deed.command, deed.reason)
    _add(db, guild_id, notice)


def keep_reason(db: Connection, guild_id: int, key: str, reason: str, now: float) -> None:
    remove(db, guild_id, key)  # that of an earlier question
    if reason:
        _add(db, guild_id, Notice(key, 0, int(now), Kind.REASON, 0, reason=reason))


def take_reason(db: Connection, guild_id: int, key: str) -> str:
    query = "SELECT reason FROM notices WHERE guild_id = ? AND key = ?"
    row = db.execute(query, (guild_id, key)).fetchone()
    remove(db, guild_id, key)
    return str(row[0]) if row else ""


def oldest(db: Connection, guild_id: int) -> list[Notice]:
    """The next for each channel."""
    query = f"""SELECT min(rowid), {", ".join(Notice._fields)} FROM notices
                WHERE guild_id = ? GROUP BY channel_id"""
    found = (Notice(*row[1:]) for row in db.execute(query, (guild_id,)))
    return [notice._replace(kind=Kind(notice.kind)) for notice in found]


def remove(db: Connection, guild_id: int, key: str) -> None:
    db.execute("DELETE FROM notices WHERE guild_id = ? AND key = ?", (guild_id, key))


def _add(db: Connection, guild_id: int, notice: Notice) -> None:
    db.execute("REPLACE INTO notices VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (guild_id, *notice))
