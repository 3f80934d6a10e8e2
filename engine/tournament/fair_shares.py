"""What each stack is worth of the prizes that are left, when a tournament stops early.

Paying by place would let a lead of ten chips take the whole pool.
"""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

_MOST_FOR_ICM = 10  # players; its work doubles with each


def fair_shares(stacks: Sequence[int], ladder: Sequence[int]) -> list[int]:
    """One share for each stack. Stacks come largest first, and the ladder from first prize.

    Shares are rounded down, and the chips that are over go one each from the largest stack.
    """
    prizes = [*ladder, *[0] * len(stacks)][: len(stacks)]
    worth = _by_icm(stacks, prizes) if len(stacks) <= _MOST_FOR_ICM else _by_chips(stacks, prizes)
    shares = [int(round(each, 9)) for each in worth]  # so that 424.999... is 425
    below_first = [at for at, share in enumerate(shares) if share < prizes[0]]
    for at in below_first[: sum(prizes) - sum(shares)]:
        shares[at] += 1
    return shares


def _by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[Decimal]:
    """The Independent Chip Model: the chance of each place in turn goes by the stacks unplaced."""
    worth = [Decimal(0)] * len(stacks)
    chances = {frozenset(range(len(stacks))): Decimal(1)}  # that just these are still unplaced
    for prize in filter(None, prizes):
        following: dict[frozenset[int], Decimal] = defaultdict(Decimal)
        for unplaced, chance in chances.items():
            chips = sum(stacks[at] for at in unplaced)
            for at in unplaced:
                takes_place = chance * stacks[at] / chips
                worth[at] += takes_place * prize
                following[unplaced - {at}] += takes_place
        chances = following
    return worth


def _by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[Decimal]:
    """Each gets the lowest prize, and the rest goes by chips, to at most first prize."""
    lowest = prizes[-1]
    rest = Decimal(sum(prizes) - lowest * len(stacks))
    chips = sum(stacks)
    worth = []
    for stack in stacks:
        part = min(rest * stack / chips, Decimal(prizes[0] - lowest))
        worth.append(lowest + part)
        rest -= part
        chips -= stack
    return worth
