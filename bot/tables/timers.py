"""What a table does next if nobody acts, and when. Everything here is a pure function.

A game waits for one thing at a time: a move, or a pause in which people read. That is its *wait*,
and only a new decision or phase makes a new one. A `Stopwatch` counts the seconds for which the
players have been able to see the wait, and every timer is set by that count:

    no stopwatch --shown--> running --stopped--> stopped --shown--> running ...
         ^                                                             |
         +--------------------------- a new wait ----------------------+

So a table that is slow to show slows down, one that cannot be shown waits, and no other command
can stretch a wait. `next_timer` gives the one timer that a state needs:

    a lobby, or too few to deal    EXPIRE, after a day with no command
    a deal that waits for a tap    the same
    a person's turn                NUDGE, then NOTE_CLOCK each minute, then TIME_OUT
    a computer's turn              THINK, at once
    a draw, run-out or result      MOVE_ON, after its pause
    held by its tournament         nothing, since the director comes to it

`deadlines` run beside all of these: for a seat that is held for the waiting list or kept for a
rebuy, and for a hand that a player's pause holds.

Times are in seconds, on any one clock.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.tables import pacing
from engine.game.dealing import can_deal
from engine.game.hands import rebuy_offers, rebuy_seconds
from engine.game.player import PlayerId
from engine.game.state import Game, Phase
from engine.game.waiting_list import HOLD_SECONDS


class Due(Enum):
    EXPIRE = auto()
    THINK = auto()
    NUDGE = auto()
    NOTE_CLOCK = auto()
    TIME_OUT = auto()
    MOVE_ON = auto()
    RELEASE_SEAT = auto()
    STOP_KEEPING_SEAT = auto()
    PLAY_OUT_HAND = auto()


class Timer(NamedTuple):
    due: Due
    at: float
    player: PlayerId = 0  # whose seat it is about


@dataclass(frozen=True, slots=True)
class Stopwatch:
    wait: tuple[Phase, int, bool]
    news: tuple[int, ...]  # as last shown
    news_at: float  # the count when it was
    counted: float  # up to `since`
    since: float | None  # None while stopped
    has_nudged: bool

    def reading(self, now: float) -> float:
        return self.counted + (0 if self.since is None else now - self.since)

    def is_for(self, game: Game) -> bool:
        return self.wait == _wait(game)


def shown(watch: Stopwatch | None, game: Game, now: float) -> Stopwatch:
    """The players can see `game`."""
    if watch is None or not watch.is_for(game):
        used = _used_before(game)
        watch = Stopwatch(_wait(game), _news(game), 0, used, now, used > 0)
    if watch.since is None:
        watch = replace(watch, since=now)
    if watch.news != (news := _news(game)):
        watch = replace(watch, news=news, news_at=watch.reading(now))
    return watch


def stopped(watch: Stopwatch | None, game: Game, now: float, grace: float) -> Stopwatch | None:
    """The players cannot see or cannot answer. They will have at least `grace` when they can."""
    if watch is None:
        return None
    counted = watch.reading(now)
    if grace and watch.is_for(game) and not game.actor:
        return None  # a pause begins again
    if game.actor and game.clock:
        counted = min(counted, max(0, game.clock - grace))
    return replace(watch, counted=counted, since=None)


def seconds_left(watch: Stopwatch | None, game: Game, now: float) -> float:
    """On the shot clock, running or not."""
    return game.clock - (watch.reading(now) if watch and watch.is_for(game) else _used_before(game))


def next_timer(game: Game, watch: Stopwatch | None, changed_at: float, pace: float) -> Timer | None:
    if game.paused or game.phase is Phase.OVER or (game.direction and game.direction.hold):
        return None
    is_idle = game.phase is Phase.WAITING and not (can_deal(game) or game.is_at_night)
    if game.phase is Phase.LOBBY or is_idle or game.waits_for_player:
        return Timer(Due.EXPIRE, changed_at + pacing.IDLE)
    if watch is None or watch.since is None:
        return None
    actor, zero = game.actor, watch.since - watch.counted
    if actor and not actor.is_human:
        return Timer(Due.THINK, watch.since)  # its move need not wait for the last to be shown
    if not watch.is_for(game):
        return None
    if actor is None:
        if watch.news != _news(game):
            return None
        glance = watch.news_at and watch.news_at + pacing.GLANCE * pace
        return Timer(Due.MOVE_ON, zero + max(pacing.pause_after(game, pace), glance))
    if not (watch.has_nudged or game.is_reading):
        return Timer(Due.NUDGE, zero + pacing.nudge_after(game.rules.clock))
    if (note := game.clock_used + pacing.NOTE_CLOCK) < game.clock:
        return Timer(Due.NOTE_CLOCK, zero + note)
    return Timer(Due.TIME_OUT, zero + game.clock) if game.clock else None


def deadlines(game: Game, epoch: float, shown_since: float | None) -> Iterator[Timer]:
    """`epoch` is Unix time 0 on our clock. After trouble or a pause, a seat's time begins again."""
    if game.pause and game.pause.holds_until and game.phase is Phase.PLAYING:
        yield Timer(Due.PLAY_OUT_HAND, epoch + game.pause.holds_until)
    if shown_since is None or game.paused or not game.rules.is_cash:
        return
    for player_id, until in game.cash.waiting[:1]:
        if until is not None:
            yield Timer(Due.RELEASE_SEAT, max(epoch + until, shown_since + HOLD_SECONDS), player_id)
    for player in game.seated:
        if (until := player.cash.kept_until) is not None:
            at = max(epoch + until, shown_since + rebuy_seconds(game.rules))
            yield Timer(Due.STOP_KEEPING_SEAT, at, player.id)


def _wait(game: Game) -> tuple[Phase, int, bool]:
    """A kick at a table with no clock starts one, which is a new wait."""
    return game.phase, game.decision, game.clock > 0


def _news(game: Game) -> tuple[int, ...]:
    """What must be seen before the game moves on. Each changes at most once for each seat."""
    shown = game.result.shown if game.result else ()
    rabbit = game.result.rabbit if game.result else ()
    return len(game.deck.cuts), len(shown), len(rabbit), len(rebuy_offers(game))


def _used_before(game: Game) -> float:
    """Of the clock, before a restart."""
    return min(game.clock_used, max(0, game.clock - pacing.GRACE))
