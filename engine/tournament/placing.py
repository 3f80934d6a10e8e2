"""How a tournament ended for one person."""

from dataclasses import dataclass

from engine.game.player import User


@dataclass(frozen=True, slots=True)
class Placing:
    who: User
    place: int  # of their last entry
    prize: int
    points: int  # hundredths
    bounties: int = 0  # in chips
    paid: int = 0  # for all of their entries

    @property
    def net(self) -> int:
        return self.prize + self.bounties - self.paid
