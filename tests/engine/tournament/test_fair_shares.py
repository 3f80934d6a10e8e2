import random
from fractions import Fraction
from itertools import permutations
from math import prod

import pytest

from engine.tournament.fair_shares import fair_shares
from engine.tournament.prizes import prizes


@pytest.mark.parametrize(
    ("stacks", "ladder", "shares"),
    [
        ([3000, 1000], [650, 350], [575, 425]),
        ([5000, 3000, 2000], [5000, 3000, 2000], [3840, 3275, 2885]),
        ([4000, 3000, 2000, 1000], [3250, 1750], [1853, 1515, 1072, 560]),
        ([2010, 1990], [4000], [2010, 1990]),
        ([3000, 1000], [650, 350, 200], [575, 425]),  # third prize has been won
        ([5, 5, 5], [100], [34, 33, 33]),
        ([5, 5], [0], [0, 0]),
        # More than ten: by chips, above the lowest prize and up to the first.
        ([200] + [100] * 10, [800, 400], [200] + [100] * 10),
        ([9000] + [100] * 10, [800, 400], [800] + [40] * 10),
        ([300] + [100] * 10, [230] + [100] * 10, [130] + [110] * 10),
        ([9000] + [100] * 10, [800, 403], [800, 41, 41, 41] + [40] * 7),
    ],
)
def test_known_shares(stacks, ladder, shares):
    assert fair_shares(stacks, ladder) == shares


@pytest.mark.parametrize("seed", range(20))
def test_shares_are_the_mean_prize_over_every_order_of_finishing(seed):
    rng = random.Random(seed)
    stacks = sorted((rng.randint(1, 9000) for _ in range(rng.randint(2, 5))), reverse=True)
    ladder = prizes(rng.randint(1, 10**8), rng.randint(2, 30))
    worth = [0] * len(stacks)
    for order in permutations(range(len(stacks))):
        ranked = [stacks[at] for at in order]
        chance = prod(Fraction(stack, sum(ranked[n:])) for n, stack in enumerate(ranked))
        for at, prize in zip(order, ladder, strict=False):
            worth[at] += chance * prize
    over = int(sum(worth)) - sum(map(int, worth))
    assert fair_shares(stacks, ladder) == [int(each) + (at < over) for at, each in enumerate(worth)]


@pytest.mark.parametrize("players", [2, 9, 10, 11, 12, 29, 30, 200])
def test_every_chip_is_paid_and_no_share_is_outside_the_prizes(players):
    rng = random.Random(players)
    stacks = sorted((int(10 ** rng.uniform(0, 7)) for _ in range(players)), reverse=True)
    left = [*prizes(199_999, 200), *[0] * players][:players]
    shares = fair_shares(stacks, left)
    assert sum(shares) == sum(left) and shares == sorted(shares, reverse=True)
    assert left[-1] <= shares[-1] and shares[0] <= left[0]
