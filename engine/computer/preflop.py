"""How good each holding is before the flop."""

from base64 import b64decode
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.computer import preflop_table
from engine.computer.holdings import HIGH, HOLDINGS, KIND, KINDS, LOW, SUITED, Floats, places
from engine.habits.spots import Spot, is_short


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


def duel(held: int, weights: Floats) -> float:
    """One holding's all-in equity against a range."""
    return float(duels()[KIND[held]] @ weights / weights.sum())


def share(held: int, rivals: Sequence[tuple[float, float]]) -> float:
    """Its equity against several, given the chance that each is there and its `duel` with each."""
    # The odds against winning each duel add up, nearly; `_crowd_bonus` is what that misses.
    odds = sum(presence * (1 / equity - 1) for presence, equity in rivals)
    crowd = sum(presence for presence, _ in rivals)
    return (1 + float(_crowd_bonus()[held]) * min(max(crowd - 1, 0), 5) / 3) / (1 + odds)


def realization(held: int, equity: float, crowd: float, seat: float) -> float:
    """How much more than its equity a holding wins with deep stacks, as a share of that equity.

    `seat` runs from -1 for a player who acts before an opponent to 1 for one who acts last.
    """
    edge = equity * crowd / (equity * crowd + 1 - equity)
    strength = 1.3 * (edge - 0.5) + 2 * max(0, edge - 0.62)
    return 0.1 * seat + strength + 3.5 * float(playability()[held])


@cache
def playability() -> Floats:
    """What a holding gains, in equity, from the betting of deep stacks."""
    gap = (HIGH >> 2) - (LOW >> 2)
    connected = (0.022 * (gap == 1) + 0.014 * (gap == 2) + 0.006 * (gap == 3)) * (LOW >> 2 >= 2)
    shape = 0.026 * SUITED + connected + 0.025 * (gap == 0)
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
