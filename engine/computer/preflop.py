"""How good each holding is before the flop."""

from base64 import b64decode
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.computer import preflop_table
from engine.computer.holdings import HIGH, HOLDINGS, KIND, KINDS, LOW, SUITED, Floats, places
from engine.spots import Spot, is_short


class Order(NamedTuple):
    best_first: NDArray[np.intp]
    place: Floats  # each holding's, from 0 for aces to 1

    def top(self, share: float) -> Floats:
        """A range of about the best `share` of all hands, with a soft edge."""
        return 1 / (1 + (self.place / share) ** 6)


def order_for(spot: Spot) -> Order:
    """Deep stacks favour hands that make straights and flushes; short ones, raw equity."""
    if spot.raises and (not spot.depth or is_short(spot)):
        return _order(0.25, 0.0)
    return _order(0.4, 0.45 if spot.limit or is_short(spot) else 1.0)


@cache
def duels() -> Floats:
    """[kind, holding]: the all-in equity of that kind of hand against that holding."""
    edge = np.zeros((KINDS, KINDS))
    packed = np.frombuffer(b64decode(preflop_table.DUELS), np.uint8)
    edge[np.triu_indices(KINDS, 1)] = packed / 255 - 0.5
    return np.ascontiguousarray((0.5 + edge - edge.T)[:, KIND])


def equity(held: int, ranges: Sequence[Floats]) -> float:
    """One holding's share of an all-in pot against a player with each of these ranges."""
    row = duels()[KIND[held]]
    # The odds against winning each duel add up, nearly; `_crowd_bonus` is what that misses.
    odds = sum(float(weights.sum() / (row @ weights)) - 1 for weights in ranges)
    return float(1 + _crowd_bonus()[held] * min(1.2, (len(ranges) - 1) / 3)) / (1 + odds)


@cache
def playability() -> Floats:
    """What a holding gains, in equity, from the betting of deep stacks."""
    gap = (HIGH >> 2) - (LOW >> 2)
    shape = 0.03 * SUITED + 0.012 * (gap == 1) + 0.006 * (gap == 2) + 0.02 * (gap == 0)
    broadway = 0.022 * (LOW >> 2 >= 8)
    return np.asarray(0.14 * _crowd_bonus() + shape + broadway - 0.015)


@cache
def _crowd_bonus() -> Floats:
    against_four = np.frombuffer(b64decode(preflop_table.CROWDS), "<f2").astype(np.float64)
    odds = 4 * (1 / duels().mean(axis=1) - 1)
    return np.asarray((against_four * (1 + odds) - 1)[KIND])


@cache
def _order(against_top: float, depth: float) -> Order:
    everything = np.ones(HOLDINGS)
    raw = places(everything, np.argsort(-duels().mean(axis=1)[KIND], kind="stable"))
    opponent = 1 / (1 + (raw / against_top) ** 3)
    score = (duels() @ opponent / opponent.sum())[KIND] + depth * playability()
    best_first = np.argsort(-score, kind="stable")
    place = np.bincount(KIND, places(everything, best_first)) / np.bincount(KIND)
    return Order(best_first, place[KIND])
