"""The threads of earlier nights, by name. Discord can limit new ones for minutes."""

from sqlite3 import Connection

from bot.store.games.games import GameKey

_KEPT_SECONDS = 35 * 86_400


def keep(db: Connection, key: GameKey, name: str, thread_id: int, now: float) -> None:
    old = (key.guild_id, now - _KEPT_SECONDS)
    db.execute("DELETE FROM night_threads WHERE guild_id = ? AND used_at < ?", old)
    row = (key.guild_id, key.channel_id, name, thread_id, int(now))
    db.execute("REPLACE INTO night_threads VALUES (?, ?, ?, ?, ?)", row)


def find(db: Connection, key: GameKey, name: str) -> int | None:
    query = "SELECT thread_id FROM night_threads WHERE guild_id = ? AND channel_id = ? AND name = ?"
    row = db.execute(query, (key.guild_id, key.channel_id, name)).fetchone()
    return row[0] if row else None
