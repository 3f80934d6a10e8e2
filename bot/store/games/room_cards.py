"""Where each server's poker room has its public card."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store import servers


class SavedCard(NamedTuple):
    """One card. One that is not wanted has yet to be deleted from its channel."""

    guild_id: int
    channel_id: int
    is_wanted: bool
    screen: str


def load_all(db: Connection) -> list[SavedCard]:
    return [SavedCard(*row) for row in db.execute("SELECT * FROM room_cards")]


def place(db: Connection, guild_id: int, channel_id: int | None, screen: str) -> None:
    """Want a card in this channel alone, or in none. `screen` is for one that is new."""
    servers.register(db, guild_id)
    query = "UPDATE room_cards SET is_wanted = channel_id IS ? WHERE guild_id = ?"
    db.execute(query, (channel_id, guild_id))
    if channel_id:
        row = (guild_id, channel_id, screen)
        db.execute("INSERT OR IGNORE INTO room_cards VALUES (?, ?, 1, ?)", row)


def save_screen(db: Connection, guild_id: int, channel_id: int, screen: str) -> None:
    query = "UPDATE room_cards SET screen = ? WHERE guild_id = ? AND channel_id = ?"
    db.execute(query, (screen, guild_id, channel_id))


def delete(db: Connection, guild_id: int, channel_id: int) -> None:
    query = "DELETE FROM room_cards WHERE guild_id = ? AND channel_id = ?"
    db.execute(query, (guild_id, channel_id))
