"""What a host can do to a table: pause and stop it, kick, and hand it over."""

from dataclasses import replace

from engine.game import seating, turns, waiting_list
from engine.game.ending import end
from engine.game.events import Events
from engine.game.player import PlayerId
from engine.game.state import Ending, FirstPause, Game, Pause, Phase
from engine.refusal import Reason, Refusal

WANDERED_SECONDS = 60
IDLE_PRACTICE_SECONDS = 600
HOLD_SECONDS = 300  # for which a player's pause holds a hand
LONG_PAUSE_SECONDS = 24 * 3600
_MOST_KICKED = 50


def check_may_deal(game: Game, player_id: PlayerId, now: float) -> None:
    """For someone who is neither the host nor a manager."""
    if not any(player.id == player_id for player in game.seated):
        raise Refusal(Reason.NOT_HOST)
    if game.phase is Phase.LOBBY and now < (at := game.host_seen_at + WANDERED_SECONDS):
        raise Refusal(Reason.HOST_DEALS, at=str(at))


def is_idle_practice(game: Game, now: float) -> bool:
    """Whether anyone may close it, so that it does not hold its channel."""
    return game.practice and now - game.active_at >= IDLE_PRACTICE_SECONDS


def kick(game: Game, by: PlayerId, target: PlayerId, events: Events) -> Game:
    """A player who is in a hand plays it out, and `finish_hand` then stands them up."""
    if target == by:
        raise Refusal(Reason.KICKING_YOURSELF)
    is_seated = any(player.id == target for player in game.seated)
    if not (is_seated or target == game.host or waiting_list.place_of(game, target)):
        raise Refusal(Reason.THEY_HAVE_NO_SEAT)
    if game.direction:
        raise Refusal(Reason.KICK_COSTS_A_PRIZE)
    if target in game.access.kicked:
        raise Refusal(Reason.ALREADY_KICKED)
    game = game.with_access(kicked=(*game.access.kicked, target)[-_MOST_KICKED:])
    if not game.is_in_hand(target):
        game = seating.leave(game, target, events)
    return seating.with_next_host(game) if target == game.host else game


def hand_over(game: Game, target: PlayerId) -> Game:
    if game.is_at_night:
        raise Refusal(Reason.TABLE_HAS_NO_HOST)
    if target == game.host:
        raise Refusal(Reason.ALREADY_HOST)
    if not any(player.id == target for player in game.staying):
        raise Refusal(Reason.THEY_HAVE_NO_SEAT)
    return replace(game, host=target, host_name="")


def pause(game: Game, is_by_player: bool) -> Game:
    """A player's pause holds a hand once, and briefly. Otherwise it could outwait a bet."""
    if game.phase is Phase.LOBBY:
        raise Refusal(Reason.NOTHING_TO_PAUSE)
    if game.pause:
        raise Refusal(Reason.ALREADY_PAUSED)
    if game.first_pause is None or game.first_pause.hand_number != game.hand_number:
        game = replace(game, first_pause=FirstPause(game.hand_number, game.now))
    assert game.first_pause is not None
    since = game.first_pause.at
    if game.phase is not Phase.PLAYING or game.practice or not is_by_player:
        return replace(game, pause=Pause(since))
    if game.held_hand == game.hand_number:
        return replace(game, pause=Pause(since, holds_hand=False))
    held = Pause(since, holds_until=game.now + HOLD_SECONDS)
    return replace(game, pause=held, held_hand=game.hand_number)


def has_waited_a_day(game: Game, now: float) -> bool:
    """Paused, or else for a move where there is no clock. Resuming and pausing again with no deal
    between does not start the day again."""
    if game.pause:
        return now - game.pause.since >= LONG_PAUSE_SECONDS
    is_stalled = game.actor is not None and not game.rules.clock and game.active_at > 0
    return is_stalled and now - game.active_at >= LONG_PAUSE_SECONDS


def play_out_hand(game: Game, events: Events) -> Game:
    assert game.pause is not None
    return _with_pause(game, Pause(game.pause.since, holds_hand=False), events)


def unpaused(game: Game, events: Events) -> Game:
    return _with_pause(game, None, events)


def _with_pause(game: Game, pause: Pause | None, events: Events) -> Game:
    game = replace(game, pause=pause)
    if game.hand and game.phase is Phase.PLAYING:  # the player to act may have sat out meanwhile
        return turns.carry_on(game, game.hand.betting, events)
    return game


def stop(game: Game, events: Events) -> Game:
    """A hand is always played out first. Otherwise a losing host would have an undo button."""
    if game.phase in (Phase.LOBBY, Phase.WAITING):
        return end(game, Ending.STOPPED, events)
    if game.stopping and not game.pause:
        raise Refusal(Reason.ALREADY_STOPPING)
    return unpaused(replace(game, stopping=True), events)
