"""The main pot and the side pots."""

from dataclasses import dataclass

from engine.hand.betting import Betting
from engine.hand.moves import Position


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    eligible: tuple[Position, ...]


def build_pots(betting: Betting) -> tuple[Pot, ...]:
    """The chips in the middle, main pot first. Bets of an open round are not in them yet."""
    put_in, stacks = betting.put_in, betting.stacks
    collected = [total - bet for total, bet in zip(put_in, betting.bets, strict=True)]
    most = max(collected)
    all_ins = {put_in[at] for at in betting.live if not stacks[at] and put_in[at] < most}
    pots, floor, dead = [], 0, betting.dead
    for cap in [*sorted(all_ins), most]:
        chips = dead + sum(min(paid, cap) - min(paid, floor) for paid in collected)
        if chips:
            eligible = tuple(at for at in betting.live if stacks[at] or put_in[at] >= cap)
            pots.append(Pot(chips, eligible))
        floor, dead = cap, 0
    return tuple(pots)


def split(chips: int, winners: int) -> tuple[int, ...]:
    """Shares for winners in position order: odd chips go one each from left of the button."""
    share, odd = divmod(chips, winners)
    return tuple(share + (place < odd) for place in range(winners))
