"""A server's own settings, and the end of its data."""

import logging
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import Any, Literal

from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format
from bot.store.snapshots.versions import Unreadable
from engine.rules.house import Rules

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL_SECONDS = 30 * 86_400
SPARE = "_spare"  # ends the name of a table's copy, while it is being scrubbed


@dataclass(frozen=True, slots=True)
class ServerSettings:
    channels: list[int] = field(default_factory=list)  # where games may start; empty is anywhere
    rules: dict[str, str | int | bool] = field(default_factory=dict)  # `/holdem start`'s defaults
    starting_bankroll: int = 10_000
    daily: int = 2_000
    pictures: bool = True
    organiser_role: int | None = None  # whose members may run nights, as managers may
    timezone: str | None = None  # of a night that names none
    is_timezone_set: bool = False  # by a manager. Until then it is the last that a night was given
    season_cap: int = 0  # the dearest seat that counts toward the season; 0 is no cap
    language: str | None = None  # a manager's choice
    discord_language: str = "en"  # the server's own, as last heard

    @property
    def speaks(self) -> str:
        return self.language or self.discord_language

    def is_over_cap(self, rules: Rules) -> bool:
        return 0 < self.season_cap < rules.price


SETTINGS = Format(ServerSettings, upgrades.SETTINGS)
_STANDARD = SETTINGS.dump(ServerSettings())


def settings(db: Connection, guild_id: int) -> ServerSettings:
    """Unreadable settings stay in the file, for a mended release, until a manager changes one."""
    try:
        return _stored(db, guild_id)
    except Unreadable:
        log.warning("The settings of server %s cannot be read. The standard ones apply.", guild_id)
        return ServerSettings()


def _stored(db: Connection, guild_id: int) -> ServerSettings:
    query = "SELECT CAST(settings AS BLOB) FROM servers WHERE guild_id = ?"
    row = db.execute(query, (guild_id,)).fetchone()
    return SETTINGS.load(row[0]) if row else ServerSettings()


def note_language(db: Connection, guild_id: int, code: str) -> ServerSettings:
    """Nobody asked for this change, so it never replaces settings that cannot be read."""
    try:
        _stored(db, guild_id)
    except Unreadable:
        return ServerSettings(discord_language=code)
    return change_settings(db, guild_id, discord_language=code)


def change_settings(db: Connection, guild_id: int, /, **changes: Any) -> ServerSettings:
    changed = replace(settings(db, guild_id), **changes)
    register(db, guild_id)
    saved = SETTINGS.dump(changed)
    db.execute("UPDATE servers SET settings = ? WHERE guild_id = ?", (saved, guild_id))
    return changed


def reset_settings(db: Connection, guild_id: int) -> None:
    db.execute("UPDATE servers SET settings = ? WHERE guild_id = ?", (_STANDARD, guild_id))


def allow_channel(db: Connection, guild_id: int, channel_id: int, allowed: bool) -> ServerSettings:
    others = [other for other in settings(db, guild_id).channels if other != channel_id]
    return change_settings(db, guild_id, channels=[*others, channel_id] if allowed else others)


def register(db: Connection, guild_id: int) -> None:
    query = "INSERT OR IGNORE INTO servers (guild_id, settings) VALUES (?, ?)"
    db.execute(query, (guild_id, _STANDARD))


def is_first_greeting(db: Connection, guild_id: int) -> bool:
    """True once for each server."""
    register(db, guild_id)
    query = "UPDATE servers SET is_greeted = 1 WHERE guild_id = ? AND NOT is_greeted"
    return db.execute(query, (guild_id,)).rowcount > 0


def next_number(db: Connection, guild_id: int, counter: Literal["last_person", "last_hand"]) -> int:
    register(db, guild_id)
    db.execute(f"UPDATE servers SET {counter} = {counter} + 1 WHERE guild_id = ?", (guild_id,))
    row = db.execute(f"SELECT {counter} FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return int(row[0])


def removal_times(db: Connection) -> dict[int, int | None]:
    """Every known server, with when the bot was removed from it, if it was."""
    return dict(db.execute("SELECT guild_id, removed_at FROM servers"))


def mark_removed(db: Connection, guild_id: int, at: int | None) -> None:
    """None says that the bot is back."""
    db.execute("UPDATE servers SET removed_at = ? WHERE guild_id = ?", (at, guild_id))


def delete(db: Connection, guild_id: int) -> None:
    for table in table_names(db):
        db.execute(f"DELETE FROM main.{table} WHERE guild_id = ?", (guild_id,))


def table_names(db: Connection) -> list[str]:
    query = "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query) if not name.endswith(SPARE)]
