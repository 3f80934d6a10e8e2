"""The 1,326 pairs of hole cards. A range is an array with a weight for each of them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import Card, Cards

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

HIGH, LOW = np.tril_indices(52, -1)
HOLDINGS = len(HIGH)
SUITED = (HIGH & 3) == (LOW & 3)
# Before the flop only 169 kinds differ. They form a grid of ranks, suited on one side.
KINDS = 169
KIND = np.where(SUITED, (HIGH >> 2) * 13 + (LOW >> 2), (LOW >> 2) * 13 + (HIGH >> 2))
# [card, holding]: whether the holding does without that card.
LACKS = (np.arange(52)[:, None] != HIGH) & (np.arange(52)[:, None] != LOW)


def holding(hole: Cards) -> int:
    low, high = sorted(hole)
    return high * (high - 1) // 2 + low


def without(cards: Iterable[Card]) -> NDArray[np.bool_]:
    """The holdings that are possible when these cards are elsewhere."""
    return np.asarray(LACKS[list(cards)].all(axis=0))


def places(weights: Floats, best_first: NDArray[np.intp]) -> Floats:
    """Where each holding stands in a range, from 0 for the best to 1 for the worst."""
    ordered = weights[best_first]
    ahead = ordered.cumsum()
    result = np.empty(len(weights))
    result[best_first] = (ahead - ordered / 2) / ahead[-1]
    return result
