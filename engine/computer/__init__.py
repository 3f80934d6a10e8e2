"""Computer players: a seat's view goes in, and a move comes out. See docs/computer-players.md."""

from numpy.random import default_rng

from engine.cards.variant import Variant
from engine.computer import easy, hard, normal, omaha
from engine.hand.moves import Move
from engine.rules.house import Difficulty
from engine.views.seat import SeatView

_PLAYERS = {Difficulty.EASY: easy.play, Difficulty.NORMAL: normal.play, Difficulty.HARD: hard.play}


def decide(difficulty: Difficulty, view: SeatView, seed: int) -> Move:
    """A legal move for the player to act. The same view and seed give the same move."""
    rng = default_rng(abs(seed))
    if view.variant is Variant.OMAHA and difficulty is not Difficulty.EASY:
        return omaha.play(view, rng)
    return _PLAYERS[difficulty](view, rng)
