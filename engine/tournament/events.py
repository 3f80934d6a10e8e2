"""What a change to a tournament did that matters outside it."""

from dataclasses import dataclass

from engine.game.events import BoughtIn, CashedOut, TournamentWon
from engine.tournament.state import Standing


@dataclass(frozen=True, slots=True)
class Paid:
    """All the buy-ins go to these, as prizes and bounties."""

    standings: tuple[Standing, ...]


Event = BoughtIn | CashedOut | Paid | TournamentWon
Events = list[Event]
