"""Easy: a beginner, who likes to see flops, calls with any piece of one and seldom raises."""

import numpy as np
from numpy.random import Generator

from engine.computer import preflop
from engine.computer.board import board_of
from engine.computer.holdings import holding
from engine.computer.sizing import raise_by
from engine.habits.spots import course_of
from engine.hand.betting import legal_moves
from engine.hand.moves import Move
from engine.views.seat import SeatView


def play(view: SeatView, rng: Generator) -> Move:
    legal, held = legal_moves(view.betting), holding(view.hole)
    spot = course_of(view.betting).spot(view.position)
    mood = float(np.exp(rng.normal(0, 0.25)))
    if view.board:
        place = board_of(view.board).place[held] * mood
        raises = 0.05 / spot.raises if spot.call else 0.2
        calls = 0.9 - spot.price - 0.12 * (spot.raises - 1) - 0.05 * spot.street
        if not spot.call and rng.random() < 0.07:
            place = 0
    else:
        place = preflop.order_for(spot).place[held] * mood
        raises = 0.1 / 3**spot.raises
        calls = (0.5 + 0.4 / spot.opponents**2) / max(1, spot.call / spot.big_blind) ** 0.4
    if place < raises:
        return raise_by(float(rng.choice([0.4, 0.5, 0.75, 1.0])), spot, legal)
    return legal.check_or_call if place < calls or spot.price < 0.1 else legal.check_or_fold
