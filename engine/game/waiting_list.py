"""The waiting list of a full cash table: first come, first seated.

    Join at a full table --> waiting --a seat comes free--> held --Join--> seated
                                                              +--a minute passes--> off the list

`offer_seats` runs after every command, so nobody waits while there is a seat to be had.
"""

from dataclasses import replace

from engine.game.chips import stand_up
from engine.game.events import Events
from engine.game.state import Game, Phase, Player, PlayerId, Waiter
from engine.refusal import Reason, Refusal

HOLD_SECONDS = 60
LONGEST = 20


def place_of(game: Game, player_id: PlayerId) -> int | None:
    """Counting from 1."""
    return next((n for n, each in enumerate(game.waiting, 1) if each.player == player_id), None)


def has_seat_for(game: Game, player_id: PlayerId) -> bool:
    held = sum(each.held_until is not None and each.player != player_id for each in game.waiting)
    return len(game.seated) + held < game.rules.seats


def giving_way(game: Game) -> Player | None:
    """Someone who is out of chips and has had a hand's time to rebuy, or whom nobody can play."""
    for player in game.seated:
        had_time = player.out is not None and player.out.hands_played < game.hands_played
        if player.is_busted and (had_time or game.phase is Phase.WAITING):
            return player
    return None


def enter(game: Game, player_id: PlayerId) -> Game:
    if place := place_of(game, player_id):
        raise Refusal(Reason.ALREADY_WAITING, place=place)
    if game.is_last_hand:
        raise Refusal(Reason.LAST_HAND)
    if len(game.waiting) >= LONGEST:
        raise Refusal(Reason.WAITING_LIST_FULL)
    return replace(game, waiting=(*game.waiting, Waiter(player_id, None)))


def without(game: Game, player_id: PlayerId) -> Game:
    return replace(game, waiting=tuple(each for each in game.waiting if each.player != player_id))


def offer_seats(game: Game, events: Events) -> Game:
    if not game.waiting:
        return game
    if game.phase is Phase.OVER or game.is_last_hand or not game.rules.is_cash:
        return replace(game, waiting=())
    for at, (player_id, held_until) in enumerate(game.waiting):
        if held_until is not None:
            continue
        if not has_seat_for(game, player_id):
            if (busted := giving_way(game)) is None:
                break
            game = stand_up(game, busted, events)
        held = Waiter(player_id, game.now + HOLD_SECONDS)
        game = replace(game, waiting=(*game.waiting[:at], held, *game.waiting[at + 1 :]))
    return game
