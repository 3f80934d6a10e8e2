"""How long a table waits, in seconds. The pauses for reading are multiplied by the pace."""

from engine.game.hands import rebuy_offers
from engine.game.state import Game, Phase

IDLE = 86_400
THINKING = 1.5
THINKING_LIMIT = 5
RETRY_SAVE = 2
GLANCE = 1.5  # for what is added to a result: cards shown, a cut
GRACE = 30  # the least that is left on a clock after trouble, or all of a shorter clock
NOTE_CLOCK = 60  # how often a long clock is saved
_NUDGE = 15
_REBUY = 12
_DRAW, _STREET, _UNCALLED, _SHOWDOWN = 3, 2.5, 3, 6
_SECOND_RUN = 3


def nudge_after(clock: int) -> float:
    return min(_NUDGE, clock / 2) if clock else _NUDGE


def rebuy_window(clock: int) -> int:
    """Players on a slow clock are not watching the channel."""
    return clock if clock > 60 else _REBUY


def pause_after(game: Game, pace: float) -> float:
    """How long a state that asks nobody to move stays on show."""
    if game.phase is Phase.BETWEEN and game.hand:
        is_showdown = len(game.hand.betting.live) > 1 or (game.result and game.result.bounty)
        reading = pace * (_SHOWDOWN if is_showdown else _UNCALLED)
        reading += pace * _SECOND_RUN * bool(game.hand.second_run)
        if game.rules.is_cash or not rebuy_offers(game):  # a cash game's offer stays open
            return reading
        return max(reading, rebuy_window(game.rules.clock))
    return pace * {Phase.DRAW: _DRAW, Phase.PLAYING: _STREET}.get(game.phase, 0)
