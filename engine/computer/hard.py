"""Hard. Against one opponent who may punish an error, it solves the round (`duel`). Otherwise it
values each move by a look-ahead (`outlook`), and weighs that against what a professional would do.

There a move's weight is its professional chance times exp(value / doubt). So a clear gain decides,
and a close choice is mixed as good players mix it, which keeps errors of the look-ahead from being
repeated where an opponent could see them.
"""

from math import inf, log
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.computer import duel
from engine.computer.holdings import Floats, holding
from engine.computer.network import customary
from engine.computer.outlook import Outlook, win_chance
from engine.computer.preflop import order_for
from engine.computer.reading import Reading
from engine.computer.sizing import candidates, legal_form
from engine.habits.spots import Spot, is_short
from engine.habits.usual import preflop_shares
from engine.hand.betting import legal_moves
from engine.hand.moves import FOLD, Move, Street, Verb
from engine.views.seat import SeatView

# The error of the look-ahead, in pots: by street, and where no later betting has to be guessed at.
DOUBTS, DOUBT_ALL_IN = (0.035, 0.06, 0.045, 0.045), 0.008
# It is greatest where the only raise is all-in for several pots, and so rests on a guessed fold.
DOUBT_SHOVE = 0.13
# Above 1, this drops the rare moves that are only noise in the professionals' hands.
SHARPNESS = 2.5
LEAST_CHANCE = 0.004
# A hand is not worth a look-ahead at this price, if it is this far outside the usual range.
HOPELESS_PRICE, HOPELESS_TIMES, HOPELESS_MARGIN = 0.3, 2, 0.12
# Queens and better are slow-played at least this often, where this share of all hands is too.
BIGGEST_PAIRS, SLOW_PLAY, COMPANY = 0.014, 0.15, 0.1


class Option(NamedTuple):
    move: Move
    chance: float  # that Hard makes it
    value: float  # in chips, beside folding


def play(view: SeatView, rng: Generator) -> Move:
    line = duel.follow(view)
    if not line.is_duel and _is_hopeless(_spot(line), holding(view.hole)):
        return FOLD
    weighed = options(view)
    # Drawn so that a small change in the chances seldom changes the move that a seed gives, which
    # lets the arena compare two versions on the same luck.
    logs = [log(each.chance) if each.chance else -inf for each in weighed]
    return weighed[int(np.argmax(logs + rng.gumbel(size=len(logs))))].move


def options(view: SeatView, also: Move | None = None) -> list[Option]:
    """Each move that Hard weighs, and `also` with them."""
    line, held = duel.follow(view), holding(view.hole)
    if line.is_duel:
        solved = duel.strategy(line, also) if also else duel.strategy(line)
        moves, chances, values = solved.moves, solved.chances[:, held], solved.values[:, held]
    else:
        moves, chances, values = _looked_ahead(line.reading, _spot(line), view, also)
    legal = legal_moves(view.betting)
    return [
        Option(legal_form(move, legal), float(chance), float(value))
        for move, chance, value in zip(moves, chances, values, strict=True)
    ]


def showdown_chances(view: SeatView) -> tuple[float, float]:
    """The hand's share of a showdown against the opponents' likely hands: all of them together,
    and one at a time. If there is a bet to call, those who have yet to answer it are left out."""
    line = duel.follow(view)
    if line.is_duel:
        chance = float(duel.strategy(line).equity[holding(view.hole)])
        return chance, chance
    tracker = line.reading.tracker
    others = [at for at in tracker.live if at != view.position]
    staked = [at for at in others if tracker.bets[at] == tracker.bet or not tracker.stack(at)]
    each = [win_chance(line.reading, [at], view.hole) for at in staked or others]
    return win_chance(line.reading, staked or others, view.hole), sum(each) / len(each)


def _spot(line: duel.Line) -> Spot:
    spot = line.spot
    if spot.street is Street.PREFLOP and spot.aggressor is not None:
        return spot._replace(width=line.reading.width(spot.aggressor))
    return spot


def _looked_ahead(
    reading: Reading, spot: Spot, view: SeatView, also: Move | None
) -> tuple[list[Move], Floats, Floats]:
    chances, held = reading.chances(spot), holding(view.hole)
    outlook = Outlook(reading, spot, view.hole, chances)
    moves = candidates(spot, view.betting.stakes)
    moves += [also] if also and also not in moves else []
    values = np.array([outlook.value(move) for move in moves])
    custom = customary(moves, spot, chances)[:, held]
    scores = values / (spot.pot + spot.call) / _doubt(spot, moves) + np.log(custom + LEAST_CHANCE)
    odds = np.exp(SHARPNESS * (scores - scores.max()))
    if _is_hopeless(spot, held):
        return moves, np.array([float(move == FOLD) for move in moves]), values
    return moves, _disguised(moves, odds / odds.sum(), spot, held), values


def _disguised(moves: list[Move], chances: Floats, spot: Spot, held: int) -> Floats:
    """The look-ahead would slow-play the biggest pairs always or never, and either shows. So they
    sometimes check or call where many other hands do, and nowhere else."""
    passive = [move.verb in (Verb.CHECK, Verb.CALL) for move in moves]
    raising = [move.verb is Verb.RAISE for move in moves]
    if spot.street or spot.raises > 1 or order_for(spot).place[held] > BIGGEST_PAIRS:
        return chances
    if sum(passive) == sum(raising) == 1:
        plays, raises = preflop_shares(spot)
        has_company = spot.waiting <= 1 and (plays - raises >= COMPANY or not spot.raises)
        playing = chances[passive][0] + chances[raising][0]
        slow = max(chances[passive][0], SLOW_PLAY * playing) * has_company
        chances[passive], chances[raising] = slow, playing - slow
    return chances


def _is_hopeless(spot: Spot, held: int) -> bool:
    """Half of all decisions are folds too plain to be worth a look-ahead."""
    if spot.street is not Street.PREFLOP or not spot.depth or spot.price < HOPELESS_PRICE:
        return False
    plays = preflop_shares(spot)[0]
    return bool(order_for(spot).place[held] > HOPELESS_TIMES * plays + HOPELESS_MARGIN)


def _doubt(spot: Spot, moves: list[Move]) -> float:
    if is_short(spot) or not spot.depth:
        return DOUBT_ALL_IN
    is_shove = any(move.to == spot.bet + spot.depth for move in moves)
    if is_shove and spot.raises <= 1 and spot.street is Street.PREFLOP and not spot.limit:
        return DOUBT_SHOVE
    return DOUBTS[spot.street]
