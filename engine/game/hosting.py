"""What a host can do to a table: pause and stop it, kick, hand it over and change its blinds."""

from dataclasses import replace

from engine.game import seating, turns, waiting_list
from engine.game.ending import end
from engine.game.events import Events
from engine.game.state import Ending, Game, Phase, PlayerId
from engine.refusal import Reason, Refusal
from engine.rules.options import changed_rules

WANDERED_SECONDS = 300
_MOST_KICKED = 50
_FEWEST_BIG_BLINDS = 10  # in a full stack, so that no host can raise a blind to all of somebody's


def check_may_deal(game: Game, player_id: PlayerId, now: float) -> None:
    """For someone who is neither the host nor a manager."""
    if not any(player.id == player_id for player in game.seated):
        raise Refusal(Reason.NOT_HOST)
    if game.phase is Phase.LOBBY and now < (at := game.host_seen_at + WANDERED_SECONDS):
        raise Refusal(Reason.HOST_DEALS, at=str(at))


def kick(game: Game, by: PlayerId, target: PlayerId, events: Events) -> Game:
    """A player who is in a hand plays it out, and `finish_hand` then stands them up."""
    if target == by:
        raise Refusal(Reason.KICKING_YOURSELF)
    is_seated = any(player.id == target for player in game.seated)
    if not (is_seated or target == game.host or waiting_list.place_of(game, target)):
        raise Refusal(Reason.THEY_HAVE_NO_SEAT)
    if game.direction:
        raise Refusal(Reason.KICK_COSTS_A_PRIZE)
    if target in game.kicked:
        raise Refusal(Reason.ALREADY_KICKED)
    game = replace(game, kicked=(*game.kicked, target)[-_MOST_KICKED:])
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


def change_blinds(game: Game, typed: str) -> Game:
    """A hand has its own stakes, so the one that is being played keeps them."""
    old, has_begun = game.rules, game.phase is not Phase.LOBBY
    if has_begun and not old.is_cash:
        raise Refusal(Reason.BLINDS_RISE_ALONE)
    new = changed_rules(old, "blinds", typed, {})
    if (new.small_blind, new.big_blind) == (old.small_blind, old.big_blind):
        raise Refusal(Reason.SAME_BLINDS)
    most = max(old.big_blind, old.chips // _FEWEST_BIG_BLINDS)
    if has_begun and new.big_blind > most:
        raise Refusal(Reason.BLINDS_TOO_STEEP, most=most)
    return replace(game, rules=replace(old, small_blind=new.small_blind, big_blind=new.big_blind))


def pause(game: Game) -> Game:
    if game.phase is Phase.LOBBY:
        raise Refusal(Reason.NOTHING_TO_PAUSE)
    if game.paused:
        raise Refusal(Reason.ALREADY_PAUSED)
    return replace(game, paused=True)


def unpaused(game: Game, events: Events) -> Game:
    game = replace(game, paused=False)
    if game.hand and game.phase is Phase.PLAYING:  # the player to act may have sat out meanwhile
        return turns.carry_on(game, game.hand.betting, events)
    return game


def stop(game: Game, events: Events) -> Game:
    """A hand is always played out first. Otherwise a losing host would have an undo button."""
    if game.phase in (Phase.LOBBY, Phase.WAITING):
        return end(game, Ending.STOPPED, events)
    if game.stopping and not game.paused:
        raise Refusal(Reason.ALREADY_STOPPING)
    return unpaused(replace(game, stopping=True), events)
