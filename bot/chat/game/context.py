"""What the parts of one game's screen are given."""

from collections import deque
from dataclasses import dataclass, field
from zlib import crc32

from bot.chat.game.placement import GAME_PLACEMENT, GamePlacement
from bot.chat.game.preferences import PreferenceCache
from bot.chat.sync.context import Context, Shared
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.placement import read_placement
from bot.chat.sync.shedding import Shed
from bot.pictures.avatar import Avatar
from bot.store.games import games
from bot.tables.table import Screen, Table
from engine.views.public import TableView

BURIED_BY = 3  # messages
CLOCK_DRIFT = 2  # seconds by which a countdown may be early before it is drawn again


@dataclass
class Channel:
    """What is known to be on screen in the game's channel."""

    shown: TableView | None = None  # on the table's message
    chat: deque[int] = field(default_factory=lambda: deque(maxlen=BURIED_BY))  # the newest ids

    def messages_below(self, message_id: int) -> int:
        """Ids rise with time. It counts no further than `BURIED_BY`."""
        return sum(other > message_id for other in self.chat)


@dataclass(frozen=True, kw_only=True)
class GameContext(Context[GamePlacement]):
    """A screen's context, with its table and what its parts know in common."""

    table: Table[Screen]
    preferences: PreferenceCache
    fallbacks: Fallbacks
    rank: float  # in the order of shedding
    channel: Channel = field(default_factory=Channel)

    @property
    def deadline(self) -> float:
        """When the shot clock ends if it runs from now, as a Unix time."""
        return self.services.now() + self.table.seconds_left

    @property
    def shed(self) -> Shed:
        return self.shedding.of(self.rank)

    @property
    def has_pictures(self) -> bool:
        return self.server.pictures and self.fallbacks.has_pictures

    @property
    def is_table_in_place(self) -> bool:
        """Whether the table's message shows the present hand and decision."""
        view = self.table.view
        shown = self.channel.shown
        return shown is not None and (shown.page, shown.turn) == (view.page, view.turn)

    def avatars_of(self, view: TableView) -> dict[int, Avatar]:
        """Those that are ready. The others are fetched for the next drawing."""
        shown = [seat.player for seat in view.seats] + [each.who.id for each in view.placings]
        return self.avatars.of(self.key.guild_id, shown, self.shed < Shed.PICTURES)


def game_context(shared: Shared, table: Table[Screen], saved: str | None) -> GameContext:
    """`saved` is the stored placement, or None for a new game."""

    def written() -> set[str]:
        return {seat.name for seat in table.view.seats} | {word for _, word in table.view.cuts}

    write = shared.services.database.write
    return GameContext(
        **vars(shared),
        key=table.key,
        placement=read_placement(GAME_PLACEMENT, saved),
        store=lambda placement: write(games.save_screen, table.key, GAME_PLACEMENT.dump(placement)),
        is_new=saved is None,
        is_stopped=lambda: table.is_stopped,
        changed=lambda: None if table.is_stopped else table.screen.changed(),
        table=table,
        preferences=PreferenceCache(table, shared.services),
        fallbacks=Fallbacks(written, rounds=lambda: table.view.page),
        rank=crc32(table.key.id.encode()) / 2**32,
    )
