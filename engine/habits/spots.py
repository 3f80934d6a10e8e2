"""The public facts of one decision."""

from typing import NamedTuple

from engine.hand.moves import Position, Street

# A stack is short with this many big blinds at stake, or this many pots left after a call.
PUSH_OR_FOLD_BLINDS, PUSH_OR_FOLD_ROOM = 13, 2.6
# A bet or raise of more pots than this is oversized: before the flop, and after it.
OVERSIZED_PREFLOP, OVERSIZED_POSTFLOP = 2.5, 1.3


class Spot(NamedTuple):
    street: Street
    position: Position
    limit: bool
    big_blind: int
    has_small_blind: bool
    pot: int  # what this player can win, before their own move
    call: int
    bet: int  # the total to match in this round
    depth: int  # what can still be staked after a call
    raises: int  # bets and raises of this round, without the blinds
    callers: int  # since the last of them
    opponents: int
    waiting: int  # opponents who will act in this round even if nobody raises
    later: int  # opponents with chips who act after this player from the flop on
    aggressor: Position | None  # the last in this hand to bet or raise
    aggressor_street: Street
    has_acted: bool  # in this round
    own_width: float  # the share of all hands that usually plays as this player did preflop
    width: float  # the same for the last to raise preflop

    @property
    def price(self) -> float:
        """The pot odds, as the share of the pot that a call must win."""
        return self.call / (self.pot + self.call)

    @property
    def room(self) -> float:
        """The stack that is left after a call, in pots."""
        return self.depth / (self.pot + self.call)

    @property
    def blinds(self) -> float:
        """The stack that is at stake in this round, in big blinds."""
        return (self.bet + self.depth) / self.big_blind

    @property
    def is_before_bettor(self) -> bool:
        """Whether the player who led the last round acts later in this one."""
        led = self.aggressor is not None and self.aggressor > self.position
        return led and self.aggressor_street == self.street - 1

    def is_oversized(self, total: int) -> bool:
        most = OVERSIZED_POSTFLOP if self.street else OVERSIZED_PREFLOP
        return self.size(total) > most and not is_short(self)

    def size(self, total: int) -> float:
        """A bet or raise to this total, in pots."""
        return min(total - self.bet, self.depth) / (self.pot + self.call)


def is_short(spot: Spot) -> bool:
    """Whether it is before the flop, and the only sensible raise is all-in."""
    if spot.limit or spot.street is not Street.PREFLOP:
        return False
    return spot.blinds <= PUSH_OR_FOLD_BLINDS or spot.room < PUSH_OR_FOLD_ROOM
