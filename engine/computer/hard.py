"""Hard: reads the ranges, values each move, and weighs that against what a professional would do.

A move's weight is its professional chance times exp(value / doubt). So a clear gain decides, and a
close choice is mixed as good players mix it, which keeps errors of the look-ahead from being
repeated where an opponent could see them.
"""

import numpy as np
from numpy.random import Generator

from engine.computer.holdings import Floats, holding
from engine.computer.network import RAISES_SMALL, choice_of
from engine.computer.outlook import Outlook
from engine.computer.preflop import order_for
from engine.computer.reading import read
from engine.computer.sizing import raise_by, raise_near, standard_raise
from engine.habits.spots import Spot, is_short, preflop_shares
from engine.hand.betting import legal_moves
from engine.hand.moves import FOLD, Legal, Move, Street, Verb
from engine.views.seat import SeatView

# The error of the look-ahead, in pots. It is least where no later betting has to be guessed at.
DOUBT_PREFLOP, DOUBT_POSTFLOP, DOUBT_ALL_IN = 0.06, 0.045, 0.008
# Above 1, this drops the rare moves that are only noise in the professionals' hands.
SHARPNESS = 2.5
LEAST_CHANCE = 0.004


def play(view: SeatView, rng: Generator) -> Move:
    reading = read(view)
    spot, legal = reading.course.spot(view.position), legal_moves(view.betting)
    if spot.street is Street.PREFLOP and spot.aggressor is not None:
        spot = spot._replace(width=reading.width(spot.aggressor))
    if _is_hopeless(spot, holding(view.hole)):
        return FOLD
    chances = reading.chances(spot)
    outlook = Outlook(reading, spot, view.hole, chances)
    moves = _candidates(spot, legal)
    values = np.array([outlook.value(move) for move in moves]) / (spot.pot + spot.call)
    custom = _custom(moves, spot, chances[:, holding(view.hole)])
    scores = SHARPNESS * (values / _doubt(spot) + np.log(custom + LEAST_CHANCE))
    return moves[int(np.argmax(scores + rng.gumbel(size=len(moves))))]


def _is_hopeless(spot: Spot, held: int) -> bool:
    """Half of all decisions are folds too plain to be worth a look-ahead."""
    if spot.street is not Street.PREFLOP or not spot.depth or spot.price < 0.3:
        return False
    return bool(order_for(spot).place[held] > 2 * preflop_shares(spot)[0] + 0.12)


def _candidates(spot: Spot, legal: Legal) -> list[Move]:
    moves = [FOLD, legal.check_or_call] if legal.call else [legal.check_or_call]
    if not legal.can_raise:
        return moves
    all_in = raise_near(legal.max_to, spot, legal)
    if is_short(spot):
        is_limp = spot.call and not spot.raises and not spot.callers and spot.waiting > 1
        return [FOLD, all_in] if is_limp else [*moves, all_in]
    if spot.street is Street.PREFLOP:
        raises = [raise_near(standard_raise(spot), spot, legal)]
    else:
        raises = [
            raise_by(pots, spot, legal) for pots in ((0.8,) if spot.call else (0.4, 0.75, 1.2))
        ]
    if spot.room < (2.5 if spot.street else 7):
        raises.append(all_in)
    return moves + list(dict.fromkeys(raises))


def _custom(moves: list[Move], spot: Spot, chances: Floats) -> Floats:
    """A professional's chance of each move. The chance of raising is shared between the sizes."""
    custom = np.array([chances[choice_of(spot, move.verb, move.to)] for move in moves])
    raises = np.array([move.verb is Verb.RAISE for move in moves])
    if raises.any():
        sizes = custom[raises] + 0.2 * chances[RAISES_SMALL:].sum() + 1e-9
        custom[raises] = chances[RAISES_SMALL:].sum() * sizes / sizes.sum()
    return custom


def _doubt(spot: Spot) -> float:
    if is_short(spot) or not spot.depth:
        return DOUBT_ALL_IN
    return DOUBT_PREFLOP if spot.street is Street.PREFLOP else DOUBT_POSTFLOP
