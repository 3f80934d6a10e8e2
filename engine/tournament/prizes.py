"""How a prize pool is paid."""

from collections.abc import Sequence

from engine.rules.house import Prizes, Rules

WHOLE = 10_000  # hundredths of a percent

# From this many entries: each place's share of the pool, in hundredths of a percent.
_LADDER = (
    (160, (2400, 1500, 1000, 750, 550, 450, 350, 280, 220, *[170] * 5, *[130] * 5, *[100] * 10)),
    (120, (2500, 1600, 1100, 800, 600, 500, 400, 300, 250, *[175] * 6, *[150] * 6)),
    (80, (2700, 1700, 1200, 900, 700, 550, 450, 350, 250, *[200] * 6)),
    (54, (3000, 2000, 1300, 1000, 800, 600, 500, 400, 400)),
    (36, (3300, 2200, 1500, 1100, 800, 600, 500)),
    (24, (3800, 2500, 1700, 1200, 800)),
    (16, (4200, 2700, 1800, 1300)),
    (8, (5000, 3000, 2000)),
    (5, (6500, 3500)),
    (0, (10_000,)),
)


def usual_shares(entries: int) -> tuple[int, ...]:
    return next(shares for fewest, shares in _LADDER if entries >= fewest)


def prizes(pool: int, entries: int) -> tuple[int, ...]:
    return divided(pool, usual_shares(entries))


def divided(pool: int, shares: Sequence[int]) -> tuple[int, ...]:
    """One prize for each share, from first. Chips left by rounding down go one each from first."""
    rounded = [pool * share // sum(shares) for share in shares]
    left = pool - sum(rounded)
    return tuple(chips + (index < left) for index, chips in enumerate(rounded))


def ladder_for(rules: Rules, pool: int, entries: int) -> tuple[int, ...]:
    return (pool,) if rules.prizes is Prizes.WINNER else prizes(pool, entries)


def shared(ladder: Sequence[int], place: int, tied: int = 1) -> tuple[int, ...]:
    """What each of those who tie for a place wins: two who tie for 3rd share the 3rd and 4th
    prizes. Odd chips go to the first of them."""
    each, left = divmod(sum(ladder[place - 1 : place - 1 + tied]), tied)
    return tuple(each + (index < left) for index in range(tied))
