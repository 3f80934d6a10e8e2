"""Advice for a person in a practice game."""

from numpy.random import default_rng

from engine.computer import hard
from engine.computer.outlook import win_chance
from engine.computer.reading import read
from engine.hand.moves import Move, Verb
from engine.views.seat import SeatView


def hint(view: SeatView, seed: int) -> str:
    """One sentence for the player to act: their chance, the pot odds and Hard's move."""
    reading = read(view)
    spot = reading.course.spot(view.position)
    chance = min(max(round(100 * win_chance(reading, view.position, view.hole)), 1), 99)
    if spot.opponents == 1:
        against = "your opponent's likely hands"
    else:
        against = f"the likely hands of all {spot.opponents} opponents"
    if spot.call:
        odds = f"calling {spot.call:,} to win {spot.pot:,} needs {max(spot.price, 0.01):.0%}"
    else:
        odds = "checking is free"
    advice = _in_words(hard.play(view, default_rng(abs(seed))), view)
    return (
        f"You win about {chance}% of the time against {against}, {odds}, and Hard would {advice}."
    )


def _in_words(move: Move, view: SeatView) -> str:
    betting = view.betting
    if move.verb is not Verb.RAISE:
        return move.verb.value
    if move.to == betting.bets[view.position] + betting.stacks[view.position]:
        return "go all-in"
    return f"raise to {move.to:,}" if betting.bet else f"bet {move.to:,}"
