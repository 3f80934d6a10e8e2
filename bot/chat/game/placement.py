"""What a game has on Discord, saved with it so that a restart finds it again."""

from dataclasses import dataclass, field

from bot.chat.sync.placement import Placement
from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format


@dataclass(frozen=True, slots=True)
class SavedPanel:
    player: int  # their `Player.number`, so that this holds nobody's id
    message_id: int
    which: str  # what its token calls it
    token: str
    expires_at: float  # a Unix time


@dataclass
class GamePlacement(Placement):
    is_settled: bool = False  # the message shows a result, which stays in the channel
    opening_token: str | None = None  # of the interaction whose answer may be the new message
    cards_sent: int = 0  # the last hand whose cards reached everyone
    panels: list[SavedPanel] = field(default_factory=list)  # as the last turn began

    def start_afresh(self) -> None:
        super().start_afresh()
        self.panels = []


GAME_PLACEMENT = Format(GamePlacement, upgrades.PLACEMENT)
