"""The waiting list of a full cash table: first come, first seated.

    Join at a full table --> waiting --a seat comes free--> held --Join--> seated
                                                              +--a minute passes--> off the list

`offer_seats` runs after every command, so nobody waits while there is a seat to be had.
"""

from engine.game.chips import stand_up
from engine.game.events import Events
from engine.game.player import Player, PlayerId
from engine.game.state import Game, Phase, Waiter
from engine.refusal import Reason, Refusal

HOLD_SECONDS = 60
LONGEST = 20


def place_of(game: Game, player_id: PlayerId) -> int | None:
    """Counting from 1."""
    return next(
        (n for n, each in enumerate(game.cash.waiting, 1) if each.player == player_id), None
    )


def has_seat_for(game: Game, player_id: PlayerId) -> bool:
    held = sum(
        each.held_until is not None and each.player != player_id for each in game.cash.waiting
    )
    return len(game.seated) + held < game.rules.seats


def giving_way(game: Game) -> Player | None:
    """Someone who is out of chips, and has had their time to rebuy."""
    return next((p for p in game.seated if p.is_busted and p.cash.kept_until is None), None)


def stop_keeping_seat(game: Game, player_id: PlayerId) -> Game:
    return game.with_player(game.at_table(player_id).with_cash(kept_until=None))


def enter(game: Game, player_id: PlayerId) -> Game:
    if place := place_of(game, player_id):
        raise Refusal(Reason.ALREADY_WAITING, place=place)
    if game.is_last_hand:
        raise Refusal(Reason.LAST_HAND)
    if len(game.cash.waiting) >= LONGEST:
        raise Refusal(Reason.WAITING_LIST_FULL)
    return game.with_cash(waiting=(*game.cash.waiting, Waiter(player_id, None)))


def without(game: Game, player_id: PlayerId) -> Game:
    return game.with_cash(
        waiting=tuple(each for each in game.cash.waiting if each.player != player_id)
    )


def is_closed(game: Game) -> bool:
    """Whether no seat can come free any more."""
    return game.phase is Phase.OVER or game.is_last_hand or not game.rules.is_cash


def offer_seats(game: Game, events: Events) -> Game:
    if not game.cash.waiting:
        return game
    if is_closed(game):
        return game.with_cash(waiting=())
    for at, (player_id, held_until) in enumerate(game.cash.waiting):
        if held_until is not None:
            continue
        if not has_seat_for(game, player_id):
            if (busted := giving_way(game)) is None:
                break
            game = stand_up(game, busted, events)
        held = Waiter(player_id, game.now + HOLD_SECONDS)
        game = game.with_cash(waiting=(*game.cash.waiting[:at], held, *game.cash.waiting[at + 1 :]))
    return game
