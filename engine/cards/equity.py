"""What known hands are worth when the betting is over and cards are still to come."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.random import default_rng
from numpy.typing import NDArray

from engine.cards.bulk_ranking import Ints
from engine.cards.card import DECK, Cards
from engine.cards.variant import Variant

# Before the flop a fixed sample of boards stands in for the 1.7 million that can come.
SAMPLED_BOARDS = 7200


def win_chances(
    holes: Sequence[Cards], board: Cards, dead: Cards = (), variant: Variant = Variant.HOLDEM
) -> tuple[float, ...]:
    """Each hand's share of the pot: exact from the flop on, and within about a point before it."""
    return pot_shares(run_out_strengths(holes, board, dead, variant))


def run_out_strengths(
    holes: Sequence[Cards], board: Cards, dead: Cards = (), variant: Variant = Variant.HOLDEM
) -> Ints:
    """A row for each hand, with its strength on each of the boards that can come."""
    seen = [card for cards in (*holes, board, dead) for card in cards]
    deck = np.delete(np.arange(len(DECK)), seen)
    places = _run_outs(len(deck), 5 - len(board))
    boards = np.empty((5, places.shape[1]), np.int64)
    boards[: len(board)] = np.array(board, np.int64)[:, None]
    boards[len(board) :] = deck.take(places)
    return variant.strengths(holes, boards)


def pot_shares(rows: Ints) -> tuple[float, ...]:
    """How a pot divides on average between these rows of `run_out_strengths`."""
    wins = rows == rows.max(axis=0)
    return tuple((wins / wins.sum(axis=0)).mean(axis=1).tolist())


@lru_cache(maxsize=16)
def _run_outs(deck: int, cards: int) -> NDArray[np.int64]:
    """A column for each way in which so many cards can come, as places in a deck of that size."""
    if cards == 0:
        return np.zeros((0, 1), np.int64)
    if cards == 1:
        return np.arange(deck)[None]
    if cards == 2:
        return np.array(np.triu_indices(deck, 1))
    # Dealing each shuffle to its end shows every card equally often, which lowers the error.
    per_shuffle = deck // cards
    decks = np.tile(np.arange(deck), (SAMPLED_BOARDS // per_shuffle, 1))
    shuffles = default_rng(0).permuted(decks, axis=1)
    return shuffles[:, : per_shuffle * cards].reshape(-1, cards).T.copy()
