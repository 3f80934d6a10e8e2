"""How long a table waits, in seconds. The pauses for reading are multiplied by the pace."""

from engine.game.hands import rebuy_offers, rebuy_seconds
from engine.game.state import Game, Phase
from engine.tournament.state import Stage, Tournament

IDLE = 86_400
THINKING = 1.5
THINKING_LIMIT = 5
RETRY_SAVE = 2
GLANCE = 1.5  # for what is added to a result: cards shown, a cut
GRACE = 30  # the least that is left on a clock after trouble, or all of a shorter clock
NOTE_CLOCK = 60  # how often a long clock is saved
GIVE_UP_ON_TABLE = 90  # before a night reseats the players of one that cannot go on
_TICK, _LONGEST_TICK = 5, 60  # of a night's clock, and while it waits to start
_FINDING_SEATS = 20  # before a night's table first deals
_NUDGE = 15
_DRAW, _STREET, _UNCALLED, _SHOWDOWN = 3, 2.5, 3, 6
_SECOND_RUN = 3


def nudge_after(clock: int) -> float:
    return min(_NUDGE, clock / 2) if clock else _NUDGE


def pause_after(game: Game, pace: float) -> float:
    """How long a state that asks nobody to move stays on show."""
    if game.phase is Phase.BETWEEN and game.hand:
        is_showdown = len(game.hand.betting.live) > 1 or (game.result and game.result.bounty)
        reading = pace * (_SHOWDOWN if is_showdown else _UNCALLED)
        reading += pace * _SECOND_RUN * bool(game.hand.second_run)
        if game.is_at_night and all(player.away for player in game.seated):
            return max(reading, game.rules.clock)  # nobody is reading
        if game.rules.is_cash or not rebuy_offers(game):  # a cash game's offer stays open
            return reading
        return max(reading, rebuy_seconds(game.rules))
    if game.is_at_night and game.phase is Phase.WAITING:
        return pace * _FINDING_SEATS
    return pace * {Phase.DRAW: _DRAW, Phase.PLAYING: _STREET}.get(game.phase, 0)


def until_tick(tournament: Tournament, now: float) -> float:
    """A date is looked at now and then, since the timers' clock may drift from it."""
    if tournament.stage is not Stage.SIGN_UP or tournament.night is None:
        return _TICK
    dates = (None if tournament.is_near else tournament.remind_at, tournament.night.starts_at)
    return min([_LONGEST_TICK, *(max(at - now, 1) for at in dates if at is not None)])
