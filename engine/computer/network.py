"""How a professional would play each holding after the flop: a small fitted network."""

from base64 import b64decode
from collections.abc import Sequence
from functools import cache
from math import log1p, prod
from typing import NamedTuple

import numpy as np

from engine.computer import network_weights
from engine.computer.board import Board, Prospects
from engine.computer.holdings import Floats, Singles, places
from engine.habits.spots import Spot
from engine.hand.moves import Move, Street, Verb

# The rows of every table of chances. A check counts as a call, and a bet as a raise.
FOLDS, CALLS, RAISES_SMALL, RAISES_BIG = range(4)
BIG_POTS = 0.6
# The part of the chance of raising that each size gets, whichever size professionals prefer.
ANY_SIZE = 0.2
HOLDING_INPUTS, SPOT_INPUTS, FIRST, SECOND = 9, 15, 32, 16
SHAPES = (
    (FIRST, HOLDING_INPUTS), (FIRST, SPOT_INPUTS), (SECOND, FIRST), (SECOND, 1), (4, SECOND), (4, 1)
)  # fmt: skip


class Inputs(NamedTuple):
    holdings: Singles  # [input, holding]
    spot: Singles  # [input, 1]
    allowed: Singles  # [choice, 1]


def choice_of(spot: Spot, verb: Verb, total: int) -> int:
    if verb in (Verb.BET, Verb.RAISE):
        return RAISES_BIG if spot.size(total) > BIG_POTS else RAISES_SMALL
    return FOLDS if verb is Verb.FOLD else CALLS


def customary(moves: Sequence[Move], spot: Spot, chances: Floats) -> Floats:
    """[move, holding]. The chance of raising is shared between the sizes."""
    custom = np.array([chances[choice_of(spot, move.verb, move.to)] for move in moves])
    raises, raising = (
        [move.verb is Verb.RAISE for move in moves],
        chances[RAISES_SMALL:].sum(axis=0),
    )
    if any(raises):
        sizes = custom[raises] + ANY_SIZE * raising + 1e-9
        custom[raises] = raising * sizes / sizes.sum(axis=0)
    return custom


def inputs(spot: Spot, board: Board, own: Floats, prospects: Prospects) -> Inputs:
    """Strength is given relative to the ranges, so the fit carries over to other tables."""
    now, equity, nuts = prospects
    own = own * board.possible
    place = places(own, np.argsort(-equity))
    # The factors only bring each input to about the same range. The fit makes up for any others.
    holdings = [
        4 * equity - 2,
        4 * now - 2,
        4 * nuts - 1,
        4 * place - 2,
        -np.log(place + 0.01) - 1,
        6 * (equity - now),
        8 * (nuts - ((equity**2) ** 2) ** 2),
        4 * board.alone.equity - 2,
        4 * np.clip(equity - spot.price, -0.25, 0.25) * (spot.call > 0),
    ]
    facts = [
        1,
        spot.street is Street.TURN,
        spot.street is Street.RIVER,
        spot.call > 0,
        6 * spot.price,
        spot.raises > 1,
        # Limit's small bets never threaten a stack, whatever its size.
        log1p(min(spot.room, 6 if spot.limit else 20)) - 2,
        min(spot.opponents - 1, 3),
        spot.waiting > 0,
        spot.later > 0,
        spot.aggressor == spot.position,
        spot.is_before_bettor,
        spot.aggressor_street >= spot.street - 1,
        spot.has_acted,
        8 * (own @ equity / own.sum() - 0.5),
    ]
    allowed = [spot.call > 0, True, spot.depth > 0, spot.room > BIG_POTS]
    return Inputs(
        np.array(holdings, np.float32),
        np.array(facts, np.float32)[:, None],
        np.array(allowed, np.float32)[:, None],
    )


def layers(weights: list[Singles], given: Inputs) -> tuple[Singles, Singles, Singles]:
    """Both hidden layers, and then the chances as [choice, holding]."""
    of_holding, of_spot, middle, middle_bias, last, last_bias = weights
    first = np.maximum(of_holding @ given.holdings + of_spot @ given.spot, 0)
    second = np.maximum(middle @ first + middle_bias, 0)
    odds = np.exp(np.clip(last @ second + last_bias, -20, 20)) * given.allowed
    return first, second, odds / odds.sum(axis=0)


@cache
def fitted() -> list[Singles]:
    flat = np.frombuffer(b64decode(network_weights.WEIGHTS), "<f2").astype(np.float32)
    parts = np.split(flat, np.cumsum([prod(shape) for shape in SHAPES])[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)]
