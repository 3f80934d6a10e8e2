"""Advice for a person in a practice game."""

from dataclasses import dataclass

from numpy.random import default_rng

from engine.computer import hard
from engine.computer.outlook import win_chance
from engine.computer.reading import read
from engine.hand.moves import Move
from engine.views.seat import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    chance: float  # of winning a showdown against the opponents' likely hands
    opponents: int
    call: int
    pot: int
    price: float  # the chance that a call needs
    move: Move  # Hard's
    is_first_bet: bool
    is_all_in: bool


def hint(view: SeatView, seed: int) -> Hint:
    reading, betting = read(view), view.betting
    spot = reading.course.spot(view.position)
    move = hard.play(view, default_rng(abs(seed)))
    return Hint(
        chance=win_chance(reading, view.position, view.hole),
        opponents=spot.opponents,
        call=spot.call,
        pot=spot.pot,
        price=spot.price,
        move=move,
        is_first_bet=not betting.bet,
        is_all_in=move.to == betting.bets[view.position] + betting.stacks[view.position],
    )
