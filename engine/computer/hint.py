"""Advice for a person in a practice game."""

from engine.computer import decide
from engine.rules import Level
from engine.seat_view import SeatView


def hint(view: SeatView, seed: int) -> str:
    return f"Hard would {decide(Level.HARD, view, seed).verb}."
