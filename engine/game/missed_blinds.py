"""Who is dealt in, and what a cash game asks of those who have not paid for the orbit.

A player is paid up, or owes at most one blind of each kind:

    sitting down after the first deal        owes the big blind
    the big blind passes their seat          owes both
    the small blind falls on their seat      owes the small blind
    coming back to another seat              owes both
    being dealt in                           owes nothing

The blinds go on passing the seat of someone who has left, so leaving is no cheaper than sitting
out. Whoever owes is dealt in on the big blind, and pays only that. Anywhere else but on the button
and the small blind they post what they owe, unless they chose to wait. While play is
heads-up, the debt is waived. A tournament's latecomer owes as a newcomer does, and cannot wait.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from engine.game.button import Seating, first_seating, is_between, next_seating
from engine.game.player import Player, PlayerId
from engine.game.state import Game
from engine.refusal import Reason, Refusal
from engine.rules.blinds import level_after, stakes_at
from engine.rules.extras import Extra

MISSED_TO_FREE_SEAT = 3


class Lineup(NamedTuple):
    """Of the next hand."""

    seating: Seating
    players: list[Player]  # by position
    posting: list[Player]  # those of them who pay what they owe


def ready(game: Game) -> list[Player]:
    """A tournament deals to those who are away, so that they pay their blinds."""
    return [p for p in game.seated if p.stack and not (p.away and game.rules.is_cash)]


def lineup(game: Game) -> Lineup:
    """It takes two who are ready."""
    at, last = {player.seat: player for player in ready(game)}, game.blind_seats
    seating = _seating(game, at)
    is_waived = _is_waived(game, seating)
    if is_waived and game.rules.is_cash:
        return Lineup(seating, [at[seat] for seat in seating.dealt], [])
    owing = {seat for seat in seating.dealt if at[seat].cash.owes_blinds}
    waiting = owing  # the draw for the first button did not give them these seats
    if is_waived:
        waiting = set()  # a tournament's latecomers cannot wait, and still pay
    elif last:
        waiting = {seat for seat in owing if seat in last or at[seat].cash.waits_for_big_blind}
        waiting -= {seating.blinds.big}
    seating = _seating(game, at.keys() - waiting)
    players = [at[seat] for seat in seating.dealt]
    posting = [p for p in players if p.seat in owing and p.seat not in seating.blinds]
    return Lineup(seating, players, posting)


def _seating(game: Game, seats: Collection[int]) -> Seating:
    last = game.blind_seats
    return next_seating(seats, last) if last else first_seating(seats, game.button)


def _is_waived(game: Game, seating: Seating) -> bool:
    """Play is heads-up, or there would be none without those who owe."""
    paid_up = sum(p.seat in seating.dealt and not p.cash.owes_blinds for p in game.seated)
    was_heads_up = game.blind_seats is not None and game.blind_seats.small == game.button
    return paid_up < 2 or (paid_up == 2 and was_heads_up and game.rules.is_cash)


def debt(game: Game, player: Player) -> tuple[int, int]:
    """In chips: the live part, and the dead part. A big blind that was missed brings its ante."""
    rules = game.rules
    if not rules.is_cash:
        level = level_after(rules, game.hand_number, game.seconds_played)
        return stakes_at(rules, level).big_blind * player.cash.owes_big_blind, 0
    live, dead = (
        rules.big_blind * player.cash.owes_big_blind,
        rules.small_blind * player.cash.owes_small_blind,
    )
    has_ante = live and dead and Extra.BIG_BLIND_ANTE in rules.extras
    return live, dead + (rules.big_blind if has_ante else 0)


def price_to_play(game: Game, player_id: PlayerId) -> int:
    """What a seated player would post if they did not wait, and nobody else came or went."""
    player = game.player(player_id)
    if not player.cash.owes_blinds or not player.stack:
        return 0
    game = game.with_player(replace(player, away=False).with_cash(waits_for_big_blind=False))
    if len(seats := [other.seat for other in ready(game)]) < 2:
        return 0
    seating = _seating(game, seats)
    is_free = _is_waived(game, seating) and (game.rules.is_cash or player.seat in seating.blinds)
    if is_free or player.seat == seating.blinds.big:
        return 0
    return min(player.stack, sum(debt(game, player)))


def is_left_out(game: Game, player_id: PlayerId) -> bool:
    """Whether the next hand leaves out a player who is ready, if nobody comes or goes before it."""
    players, player = ready(game), game.player(player_id)
    return player in players and len(players) > 1 and player not in lineup(game).players


def sit_out_at_big_blind(game: Game) -> Game:
    """Whoever asked to, now that it has reached them."""
    while any(p.cash.sits_out_at_big_blind for p in game.players) and len(ready(game)) > 1:
        seating, players, _ = lineup(game)
        player = players[seating.dealt.index(seating.blinds.big)]
        if not player.cash.sits_out_at_big_blind:
            break
        player = player.with_cash(sits_out_at_big_blind=False)
        game = game.with_player(replace(player, away=True, timeouts=0))
    return game


def note_blinds(game: Game, coming: Lineup) -> Game:
    """Call before the blinds move on to `coming`."""
    last, big = game.blind_seats, coming.seating.blinds.big
    start, present = last.big if last else game.button, {player.id for player in ready(game)}
    dealt = {player.id for player in coming.players}

    def noted(player: Player) -> Player:
        cash = player.cash
        if player.id in dealt and cash.owes_blinds:
            cash = replace(cash, owes_big_blind=False, owes_small_blind=False)
            cash = replace(cash, waits_for_big_blind=False, missed_big_blinds=0)
        elif player.id in present or not game.rules.is_cash:
            return player
        elif player.seat == big or is_between(start, player.seat, big):
            cash = replace(cash, owes_big_blind=True, owes_small_blind=True)
            cash = replace(cash, missed_big_blinds=cash.missed_big_blinds + player.seated)
        elif last and player.seat == start:
            cash = replace(cash, owes_small_blind=True)
        return player if cash == player.cash else replace(player, cash=cash)

    game = game.with_cash(leavers=tuple(map(noted, game.cash.leavers)))
    return replace(game, players=tuple(map(noted, game.players)))


def taking_seat(game: Game, player: Player, seat: int, is_returning: bool) -> Player:
    """The player on that seat, with what they owe for it."""
    is_new_seat = seat != player.seat if is_returning else game.blind_seats is not None
    if is_new_seat:
        player = player.with_cash(owes_big_blind=True, owes_small_blind=is_returning)
    return replace(player, seat=seat).with_cash(
        missed_big_blinds=0, waits_for_big_blind=False, sits_out_at_big_blind=False
    )


def choose_to_wait(game: Game, player_id: PlayerId, waits: bool) -> Game:
    """Either choice also brings back a player who is sitting out."""
    player = game.at_table(player_id)
    if not (player.cash.owes_blinds and game.rules.is_cash):
        raise Refusal(Reason.NO_BLINDS_OWED)
    player = player.with_cash(waits_for_big_blind=waits)
    return game.with_player(replace(player, away=False, timeouts=0))


def choose_to_sit_out(game: Game, player_id: PlayerId, sits_out: bool) -> Game:
    player = game.at_table(player_id)
    if not game.rules.is_cash:
        raise Refusal(Reason.BLINDS_ARE_TAKEN)
    if player.away:
        raise Refusal(Reason.ALREADY_AWAY)
    return game.with_player(player.with_cash(sits_out_at_big_blind=sits_out))
