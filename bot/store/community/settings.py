"""What a server's managers have turned on. All of it is off until they do."""

from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.store import servers


class Seasons(StrEnum):
    """How seasons end."""

    BY_HAND = "by hand"
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"

    @property
    def months(self) -> int:
        return {Seasons.MONTHLY: 1, Seasons.QUARTERLY: 3}.get(self, 0)


class Community(NamedTuple):
    """One server's choices."""

    seasons: Seasons = Seasons.BY_HAND
    # A month, as it begins. Since it is no instant, a change of zone cannot end two seasons at it.
    season_ends_in: int | None = None
    champion_role: int | None = None
    news: int | None = None  # a channel
    log: int | None = None


def load(db: Connection, guild_id: int) -> Community:
    query = f"SELECT {', '.join(Community._fields)} FROM communities WHERE guild_id = ?"
    row = db.execute(query, (guild_id,)).fetchone()
    return Community(Seasons(row[0]), *row[1:]) if row else Community()


def change(db: Connection, guild_id: int, /, **changes: Any) -> Community:
    changed = load(db, guild_id)._replace(**changes)
    servers.register(db, guild_id)
    db.execute("REPLACE INTO communities VALUES (?, ?, ?, ?, ?, ?)", (guild_id, *changed))
    return changed


def servers_with_one(db: Connection) -> list[int]:
    return [guild_id for (guild_id,) in db.execute("SELECT guild_id FROM communities")]
