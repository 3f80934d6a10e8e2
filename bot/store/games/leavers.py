"""The rows that hold a cash game's leavers, apart from its snapshot."""

from sqlite3 import Connection

from bot.store.snapshots import LEAVER
from engine.game.events import LeaversChanged
from engine.game.player import Player

_OF_GAME = "FROM leavers WHERE guild_id = ? AND game_id = ?"


def save(db: Connection, guild_id: int, game_id: str, event: LeaversChanged) -> None:
    dropped = [(guild_id, game_id, player_id) for player_id in event.dropped]
    db.executemany(f"DELETE {_OF_GAME} AND player_id = ?", dropped)
    rows = [(guild_id, game_id, player.id, LEAVER.dump(player)) for player in event.changed]
    db.executemany("REPLACE INTO leavers VALUES (?, ?, ?, ?)", rows)


def load(db: Connection, guild_id: int, game_id: str) -> tuple[Player, ...]:
    rows = db.execute(f"SELECT CAST(player AS BLOB) {_OF_GAME}", (guild_id, game_id))
    return tuple(LEAVER.load(saved) for (saved,) in rows)


def delete(db: Connection, guild_id: int, game_id: str) -> None:
    db.execute(f"DELETE {_OF_GAME}", (guild_id, game_id))
