"""League points. They are counted in hundredths, so that a season's sum is exact."""

from math import sqrt

FEWEST_TO_SCORE = 4  # entries
_WINNER_ALONE = {FEWEST_TO_SCORE: 200, 5: 300}


def points(entries: int, place: int, tied: int = 1) -> int:
    """The hundredths that a place scores. Those who tie each score the mean of their places."""
    return round(sum(_by_place(entries)[place - 1 : place - 1 + tied]) / tied)


def _by_place(entries: int) -> list[float]:
    """The top 34% share one point for each entry, by the inverse square root of their place."""
    if entries < 6:
        return [_WINNER_ALONE.get(entries, 0)]
    weights = [1 / sqrt(place) for place in range(1, 34 * entries // 100 + 1)]
    return [100 * entries * weight / sum(weights) for weight in weights]
