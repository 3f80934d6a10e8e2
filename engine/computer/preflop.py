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

# Hands are put in order by their equity against this top share of hands, plus this weight of their
# playability: with deep stacks, with short ones or in limit, and against an all-in.
ORDER_DEEP, ORDER_SHORT, ORDER_ALL_IN = (0.4, 1.0), (0.4, 0.45), (0.25, 0.0)
# How sharply a range ends: one that a player is put on, and the one behind that order.
EDGE, ORDER_EDGE = 6, 3
# The table of crowds is against this many, and is stretched to at most this many.
CROWD, MOST_CROWD = 4, 6
# Deep stacks multiply a hand's equity, for its seat, its lead, a big lead, and its playability.
FOR_SEAT, FOR_LEAD, FOR_BIG_LEAD, BIG_LEAD, FOR_PLAYABILITY = 0.1, 1.3, 2, 0.62, 3.5
# Playability, in equity. Connected cards count from a four up, by the gap between their ranks.
CONNECTED, FOUR, TEN = {1: 0.022, 2: 0.014, 3: 0.006}, 2, 8
IF_SUITED, IF_PAIRED, IF_BROADWAY, FOR_CROWD_BONUS, AVERAGE = 0.026, 0.025, 0.022, 0.14, 0.015


class Order(NamedTuple):
    best_first: NDArray[np.intp]
    place: Floats  # each holding's, from 0 for aces to 1

    def top(self, share: float) -> Floats:
        """A range of about the best `share` of all hands, with a soft edge."""
        return 1 / (1 + (self.place / share) ** EDGE)


def order_for(spot: Spot) -> Order:
    """Deep stacks favour hands that make straights and flushes; short ones, raw equity."""
    if spot.raises and (not spot.depth or is_short(spot)):
        return _order(*ORDER_ALL_IN)
    return _order(*ORDER_SHORT if spot.limit or is_short(spot) else ORDER_DEEP)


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
    stretch = (min(max(crowd, 1), MOST_CROWD) - 1) / (CROWD - 1)
    return (1 + float(_crowd_bonus()[held]) * stretch) / (1 + odds)


def realization(held: int, equity: float, crowd: float, seat: float) -> float:
    """How much more than its equity a holding wins with deep stacks, as a share of that equity.

    `seat` runs from -1 for a player who acts before an opponent to 1 for one who acts last.
    """
    edge = equity * crowd / (equity * crowd + 1 - equity)
    strength = FOR_LEAD * (edge - 0.5) + FOR_BIG_LEAD * max(0, edge - BIG_LEAD)
    return FOR_SEAT * seat + strength + FOR_PLAYABILITY * float(playability()[held])


@cache
def playability() -> Floats:
    """What a holding gains, in equity, from the betting of deep stacks."""
    gap = (HIGH >> 2) - (LOW >> 2)
    connected = sum(gain * (gap == each) for each, gain in CONNECTED.items()) * (LOW >> 2 >= FOUR)
    shape = IF_SUITED * SUITED + connected + IF_PAIRED * (gap == 0)
    broadway = IF_BROADWAY * (LOW >> 2 >= TEN)
    return np.asarray(FOR_CROWD_BONUS * _crowd_bonus() + shape + broadway - AVERAGE)


@cache
def _crowd_bonus() -> Floats:
    against_four = np.frombuffer(b64decode(preflop_table.CROWDS), "<f2").astype(np.float64)
    odds = CROWD * (1 / duels().mean(axis=1) - 1)
    return np.asarray((against_four * (1 + odds) - 1)[KIND])


@cache
def _order(against_top: float, depth: float) -> Order:
    everything = np.ones(HOLDINGS)
    raw = places(everything, np.argsort(-duels().mean(axis=1)[KIND], kind="stable"))
    opponent = 1 / (1 + (raw / against_top) ** ORDER_EDGE)
    score = (duels() @ opponent / opponent.sum())[KIND] + depth * playability()
    best_first = np.argsort(-score, kind="stable")
    place = np.bincount(KIND, places(everything, best_first)) / np.bincount(KIND)
    return Order(best_first, place[KIND])
