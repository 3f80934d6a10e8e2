"""Computer players: a seat's view goes in, and a move comes out. See docs/computer-players.md."""

from numpy.random import default_rng

from engine.computer import easy, hard, normal
from engine.moves import Move
from engine.rules import Level
from engine.seat_view import SeatView

_PLAYERS = {Level.EASY: easy.play, Level.NORMAL: normal.play, Level.HARD: hard.play}


def decide(level: Level, view: SeatView, seed: int) -> Move:
    """A legal move for the player to act. The same view and seed give the same move."""
    return _PLAYERS[level](view, default_rng(abs(seed)))
