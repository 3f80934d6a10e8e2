"""What a player can do on their turn, and the record of what they did."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

# A place in one hand. 0 is first left of the button, and the last acts last after the flop. So 0 is
# the small blind, except heads-up or when the small blind is dead, where it is the big blind.
Position = int


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3

    @property
    def board_size(self) -> int:
        return (0, 3, 4, 5)[self]


class Verb(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    FORFEIT = "forfeit"  # a fold out of turn, by a player who left


@dataclass(frozen=True, slots=True)
class Move:
    verb: Verb
    to: int = 0


FOLD = Move(Verb.FOLD)
CHECK = Move(Verb.CHECK)
CALL = Move(Verb.CALL)


def raise_to(total: int) -> Move:
    """A bet or a raise that brings the player's chips in this round to `total`."""
    return Move(Verb.RAISE, total)


@dataclass(frozen=True, slots=True)
class Legal:
    """The moves open to the player to act. Folding is always one of them."""

    call: int  # what a call costs; 0 means a check
    min_to: int  # the range of a bet or raise; both are 0 when there can be none
    max_to: int

    @property
    def can_raise(self) -> bool:
        return self.max_to > 0

    @property
    def check_or_call(self) -> Move:
        return CALL if self.call else CHECK

    @property
    def check_or_fold(self) -> Move:
        return FOLD if self.call else CHECK


class Action(NamedTuple):
    street: Street
    position: Position
    verb: Verb
    chips: int  # what a call cost, or the total that a bet or raise went to
    all_in: bool

    @property
    def move(self) -> Move:
        return raise_to(self.chips) if self.verb in (Verb.BET, Verb.RAISE) else Move(self.verb)
