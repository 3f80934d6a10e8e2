"""What a change to a tournament did that matters outside it."""

from dataclasses import dataclass

from engine.game.events import BoughtIn, CashedOut
from engine.tournament.placing import Placing


@dataclass(frozen=True, slots=True)
class Paid:
    """All the buy-ins go to these, as prizes and bounties."""

    placings: tuple[Placing, ...]  # best first
    entries: int
    counts_as_win: bool


Event = BoughtIn | CashedOut | Paid
Events = list[Event]
