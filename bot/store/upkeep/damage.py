"""Which of a file's games and server settings cannot be read.

This runs before a file is migrated, so that a refused one still opens in the release that wrote
it. It may therefore use only columns that every format has.
"""

from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from bot.store.servers import SETTINGS
from bot.store.snapshots import GAME, TOURNAMENT, upgrades
from bot.store.snapshots.format import Format
from bot.store.snapshots.versions import Unreadable


@dataclass(frozen=True, slots=True)
class Damage:
    games: list[str]  # with the tournaments
    settings: list[int]  # by server

    @property
    def is_widespread(self) -> bool:
        """One bad row may be chance. Two of a kind more likely mean a fault in this release."""
        return len(self.games) > 1 or len(self.settings) > 1


def find(db: Connection) -> Damage:
    """Raises `TooNew`. Of the hands it reads only the last: start-up must not grow with history."""
    for chain, query in (
        (upgrades.PLACEMENT, "SELECT CAST(screen AS BLOB) FROM games"),
        (upgrades.NIGHT_PLACEMENT, "SELECT CAST(screen AS BLOB) FROM tournaments"),
        (upgrades.HAND, "SELECT CAST(record AS BLOB) FROM hands ORDER BY rowid DESC LIMIT 1"),
    ):
        for (saved,) in db.execute(query).fetchall():
            with suppress(Unreadable):
                chain.unwrap(saved)
    games = _unreadable(db, GAME, "SELECT id, CAST(snapshot AS BLOB) FROM games")
    games += _unreadable(db, TOURNAMENT, "SELECT id, CAST(snapshot AS BLOB) FROM tournaments")
    return Damage(
        games,
        _unreadable(db, SETTINGS, "SELECT guild_id, CAST(settings AS BLOB) FROM servers"),
    )


def _unreadable(db: Connection, stored: Format[Any], query: str) -> list[Any]:
    found = []
    for key, saved in db.execute(query).fetchall():
        try:
            stored.load(saved)
        except Unreadable:
            found.append(key)
    return found
