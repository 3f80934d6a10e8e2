"""What known hands are worth when the betting is over and cards are still to come."""

from collections.abc import Sequence

import numpy as np
from numpy.random import default_rng
from numpy.typing import NDArray

from engine.cards.bulk_ranking import CARD_BITS, Ints, strengths
from engine.cards.card import Cards

# Before the flop a fixed sample of boards stands in for the 1.7 million that can come.
SAMPLED_BOARDS = 7200


def win_chances(holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> tuple[float, ...]:
    """Each hand's share of the pot: exact from the flop on, and within about a point before it."""
    return pot_shares(run_out_strengths(holes, board, dead))


def run_out_strengths(holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> Ints:
    """A row for each hand, with its strength on each of the boards that can come."""
    seen = [card for cards in (*holes, board, dead) for card in cards]
    boards = CARD_BITS[list(board)].sum() + _run_outs(np.delete(CARD_BITS, seen), 5 - len(board))
    return np.array([strengths(boards + CARD_BITS[list(hole)].sum()) for hole in holes])


def pot_shares(rows: Ints) -> tuple[float, ...]:
    """How a pot divides on average between these rows of `run_out_strengths`."""
    wins = rows == rows.max(axis=0)
    return tuple((wins / wins.sum(axis=0)).mean(axis=1).tolist())


def _run_outs(deck: NDArray[np.int64], cards: int) -> NDArray[np.int64]:
    if cards == 0:
        return np.zeros(1, np.int64)
    if cards == 1:
        return deck
    if cards == 2:
        turn, river = np.triu_indices(len(deck), 1)
        return deck[turn] + deck[river]
    # Dealing each shuffle to its end shows every card equally often, which lowers the error.
    per_shuffle = len(deck) // cards
    shuffles = default_rng(0).permuted(np.tile(deck, (SAMPLED_BOARDS // per_shuffle, 1)), axis=1)
    boards: NDArray[np.int64] = shuffles[:, : per_shuffle * cards].reshape(-1, cards).sum(axis=1)
    return boards
