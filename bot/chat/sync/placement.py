"""Where a kept message is. It is saved, so that a restart finds the message again."""

import logging
import secrets
from dataclasses import dataclass, field
from typing import TypeVar

from bot.store.snapshots.format import Format
from bot.store.snapshots.versions import Unreadable

log = logging.getLogger(__name__)


@dataclass
class Placement:
    """A screen that has more to save adds its fields in a subclass."""

    message_id: int | None = None
    page: int = 0  # that the message was posted for; each page gets a new message
    posts: int = 0  # names the next message, so that a post that is repeated arrives once
    is_moving: bool = False  # to the foot of the channel; the new message may already exist
    stale: list[int] = field(default_factory=list)  # messages still to be deleted
    from_backup: bool = False  # set by `holdem backup`, in the copy

    def start_afresh(self) -> None:
        """Post anew. Messages that we know nothing of lie below ours, and used the next names."""
        self.posts = secrets.randbits(48)
        self.is_moving = True
        self.from_backup = False


PlacementT = TypeVar("PlacementT", bound=Placement)


def read_placement(form: Format[PlacementT], saved: str | None) -> PlacementT:
    if not saved or saved == "{}":  # a column's default, until the first save
        return form.kind()
    try:
        found = form.load(saved)
    except Unreadable:
        log.warning("The saved place of a message could not be read, so it is posted again.")
        found = form.kind(from_backup=True)
    if found.from_backup:
        found.start_afresh()
    return found
