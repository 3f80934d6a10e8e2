"""What a night has on Discord, kept with its tournament so that a restart finds it again."""

import logging
import secrets
from dataclasses import dataclass, field, replace

from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format
from bot.store.snapshots.versions import Unreadable

log = logging.getLogger(__name__)


@dataclass
class SavedThread:
    id: int
    # Each is the tournament's count of calls, when this thread was last told.
    called: int = 0  # who is to come
    sent_off: int = 0  # who has gone to other tables
    is_archived: bool = False


@dataclass
class HallPlacement:
    message_id: int | None = None
    page: int = 0  # that the message was posted for
    posts: int = 0  # names the next message, so that a post that is repeated arrives once
    stale: list[int] = field(default_factory=list)  # messages still to be deleted
    reminded_of: int | None = None  # a start
    event_id: int | None = None
    listed_as: str = ""  # a digest of what the event was last given
    threads: dict[int, SavedThread] = field(default_factory=dict)  # by table
    from_backup: bool = False  # set by `holdem backup`, in the copy

    @classmethod
    def read(cls, saved: str | None) -> "HallPlacement":
        try:
            found = HALL.load(saved) if saved else cls()
        except Unreadable:
            log.warning("A night's saved message could not be read, so it is posted again.")
            found = cls(from_backup=True)
        if not found.from_backup:
            return found
        # Messages that we know nothing of have used the next names.
        return replace(found, posts=secrets.randbits(48), from_backup=False)


HALL = Format(HallPlacement, upgrades.HALL)
