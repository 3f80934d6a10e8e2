"""Easy: a beginner, who likes to see flops, calls with any piece of one and seldom raises."""

import numpy as np
from numpy.random import Generator

from engine.cards.variant import Variant
from engine.computer import preflop
from engine.computer.board import board_of
from engine.computer.holdings import holding
from engine.computer.omaha_field import field_on
from engine.computer.sizing import raise_by
from engine.habits.spots import Spot
from engine.habits.tracker import tracker_of
from engine.hand.betting import legal_moves
from engine.hand.moves import Move
from engine.views.seat import SeatView

# How far its opinion of a hand strays, and the price at which it calls with anything.
MOODINESS, IRRESISTIBLE = 0.25, 0.1
SIZES = (0.4, 0.5, 0.75, 1.0)  # in pots
# Before the flop, the best shares of hands that raise and that call. Raises thin out by a factor
# with each one made, and calls widen against few opponents and narrow by a power of their cost.
OPENS, PER_RAISE, LIMPS, LIMPS_HEADS_UP, COST_POWER = 0.1, 3, 0.5, 0.4, 0.4
# After it, the shares that bet, raise and call, what each raise and street take off the last,
# and how often it bets on a whim.
BETS, RAISES, CALLS, OFF_PER_RAISE, OFF_PER_STREET, WHIMS = 0.2, 0.05, 0.9, 0.12, 0.05, 0.07


def play(view: SeatView, rng: Generator) -> Move:
    legal = legal_moves(view.betting)
    spot = tracker_of(view.betting).spot(view.position)
    place = _place(view, spot) * float(np.exp(rng.normal(0, MOODINESS)))
    if view.board:
        raises = RAISES / spot.raises if spot.call else BETS
        calls = (
            CALLS - spot.price - OFF_PER_RAISE * (spot.raises - 1) - OFF_PER_STREET * spot.street
        )
        if not spot.call and rng.random() < WHIMS:
            place = 0
    else:
        raises = OPENS / PER_RAISE**spot.raises
        calls = LIMPS + LIMPS_HEADS_UP / spot.opponents**2
        calls /= max(1, spot.call / spot.big_blind) ** COST_POWER
    if place < raises:
        return raise_by(float(rng.choice(SIZES)), spot, legal)
    return (
        legal.check_or_call if place < calls or spot.price < IRRESISTIBLE else legal.check_or_fold
    )


def _place(view: SeatView, spot: Spot) -> float:
    """The share of hands that are better."""
    if view.variant is Variant.OMAHA:
        return field_on(view.board).place(view.hole)
    order = board_of(view.board) if view.board else preflop.order_for(spot)
    return float(order.place[holding(view.hole)])
