"""Sitting down late in a tournament in which everyone keeps their stack.

A latecomer brings a starting stack, and pays a big blind to be dealt in, as in a cash game. So no
orbit is cheaper for them. Nobody who has had a seat can come again, and no place is told until
entry has closed, since a latecomer would change it.
"""

from engine.game.state import Game, Phase
from engine.rules.blinds import level_after

LEVELS = 2
_HANDS_WITHOUT_LEVELS = 20  # what two levels usually are


def is_open(game: Game) -> bool:
    """By the hand that a latecomer would first play."""
    rules = game.rules
    if rules.is_cash or game.direction or game.is_last_hand:
        return False
    if game.phase in (Phase.LOBBY, Phase.OVER):
        return False
    before = game.hand_number
    is_early = level_after(rules, before, game.seconds_played) < LEVELS
    if not (rules.level_hands or rules.level_minutes):
        is_early = before < _HANDS_WITHOUT_LEVELS
    # A fresh stack must not be able to sit out a short game, nor revive one that has been won.
    has_far_to_go = rules.hands is None or 2 * before < rules.hands
    return is_early and has_far_to_go and sum(player.stack > 0 for player in game.seated) > 1
