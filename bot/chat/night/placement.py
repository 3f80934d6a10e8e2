"""What a night has on Discord, kept with its tournament so that a restart finds it again."""

from dataclasses import dataclass, field

from bot.chat.sync.placement import Placement
from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format


@dataclass
class SavedThread:
    id: int
    # Each is the tournament's count of calls, when this thread was last told.
    called: int = 0  # who is to come
    sent_off: int = 0  # who has gone to other tables
    names_champion: bool = False
    is_archived: bool = False


@dataclass
class NightPlacement(Placement):
    reminded_of: int | None = None  # a start
    has_called: bool = False  # the server's subscribers
    event_id: int | None = None
    listed_as: str = ""  # a digest of what the event was last given
    threads_asked: int = 0  # the highest table for which Discord may have made one
    threads: dict[int, SavedThread] = field(default_factory=dict)  # by table


NIGHT_PLACEMENT = Format(NightPlacement, upgrades.NIGHT_PLACEMENT)
