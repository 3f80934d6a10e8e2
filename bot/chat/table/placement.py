"""Where a table's message is, kept with the game so that a restart finds it again."""

import logging
import secrets
from dataclasses import dataclass, field, replace

from bot.store.database import Database
from bot.store.games import games
from bot.store.games.games import GameKey
from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format
from bot.store.snapshots.versions import Unreadable

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SavedPanel:
    player: int  # their place in the game's list, so that this holds nobody's id
    message_id: int
    which: str  # what its token calls it
    token: str
    expires_at: float  # a Unix time


@dataclass
class Placement:
    message_id: int | None = None
    page: int = 0
    posts: int = 0  # names the next message, so that a post that is repeated arrives once
    is_settled: bool = False  # it shows a result, which stays in the channel
    is_moving: bool = False  # to the bottom of the channel; the new message may already exist
    opening_token: str | None = None  # of the interaction whose answer may be the new message
    stale: list[int] = field(default_factory=list)  # messages still to be deleted
    cards_sent: int = 0  # the last hand whose cards reached everyone
    panels: list[SavedPanel] = field(default_factory=list)  # as the last turn began
    from_backup: bool = False  # set by `holdem backup`, in the copy

    @classmethod
    def read(cls, saved: str | None) -> "Placement":
        if not saved or saved == "{}":  # the column's default, until the first save
            return cls()
        try:
            found = PLACEMENT.load(saved)
        except Unreadable:
            log.warning("A table's saved message could not be read, so it is posted again.")
            found = cls(from_backup=True)
        if not found.from_backup:
            return found
        # Messages that we know nothing of lie below this one, and have used the next names.
        return replace(
            found, posts=secrets.randbits(48), is_moving=True, panels=[], from_backup=False
        )

    async def save(self, database: Database, key: GameKey) -> None:
        await database.write(games.save_screen, key, PLACEMENT.dump(self))


PLACEMENT = Format(Placement, upgrades.PLACEMENT)
