"""What a showdown tells of a player: whether their last bet was a bluff."""

from dataclasses import replace

import numpy as np

from engine.cards.bulk_ranking import CARD_BITS, strengths
from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.habits.counts import Habits, observe
from engine.hand.moves import Position, Street, Verb
from engine.hand.state import Hand

# A bet counts as a bluff if the hand then beat less than this share of all holdings.
BLUFF_BELOW = 0.5


def observe_hand(habits: Habits, hand: Hand, position: Position) -> Habits:
    """Add one hand whose betting is over. It looks only at cards that had to be turned up: those
    of a player whose bet was called, and ended the betting."""
    betting = hand.betting
    habits = observe(habits, betting, position)
    bets = [action for action in betting.actions if action.verb in (Verb.BET, Verb.RAISE)]
    if not bets or len(betting.live) < 2 or position not in betting.live:
        return habits
    last = bets[-1]
    is_final = last.street is Street.RIVER or (betting.ended_all_in and last.street)
    if last.position != position or not is_final or hand.variant is not Variant.HOLDEM:
        return habits
    is_bluff = (
        _share_beaten(hand.holes[position], hand.board[: last.street.board_size]) < BLUFF_BELOW
    )
    return replace(
        habits, bets_shown=habits.bets_shown + 1, bluffs_shown=habits.bluffs_shown + is_bluff
    )


def _share_beaten(hole: Cards, board: Cards) -> float:
    deck = np.delete(CARD_BITS, hole + board)
    first, second = np.triu_indices(len(deck), 1)
    holdings = np.append(deck[first] + deck[second], CARD_BITS[list(hole)].sum())
    values = strengths(holdings + CARD_BITS[list(board)].sum())
    return float(1 + np.sign(values[-1] - values[:-1]).mean()) / 2
