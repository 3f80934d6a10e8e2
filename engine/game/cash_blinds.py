"""Changing a cash game's blinds. Each level holds for whole orbits, so everyone pays it alike.

An orbit begins whenever the big blind reaches or passes the seat that had the game's first.
"""

from dataclasses import replace

from engine.game.button import is_between
from engine.game.missed_blinds import ready
from engine.game.player import PlayerId
from engine.game.price import FEWEST_BIG_BLINDS
from engine.game.state import BlindsChange, Game
from engine.hand.betting import Stakes
from engine.refusal import Reason, Refusal
from engine.rules.blinds import NextLevel
from engine.rules.options import changed_rules


def ask_for(game: Game, by: PlayerId, typed: str) -> Game:
    """Once the game has begun. Asking for the present blinds takes a change back."""
    rules = game.rules
    if not rules.is_cash:
        raise Refusal(Reason.BLINDS_RISE_ALONE)
    new = changed_rules(rules, "blinds", typed, {})
    if (new.small_blind, new.big_blind) == (rules.small_blind, rules.big_blind):
        if game.cash.next_blinds is None:
            raise Refusal(Reason.SAME_BLINDS)
        return game.with_cash(next_blinds=None)
    most = max(rules.big_blind, rules.chips // FEWEST_BIG_BLINDS)
    if new.big_blind > most:
        raise Refusal(Reason.BLINDS_TOO_STEEP, most=most)
    is_seated = any(player.id == by for player in game.seated)
    change = BlindsChange(new.small_blind, new.big_blind, by if is_seated else 0)
    return game.with_cash(next_blinds=change) if game.blind_seats else _changed(game, change)


def at_deal(game: Game, big: int) -> Game:
    """Call before the big blind moves on to the seat `big`."""
    first = game.cash.orbit_seat
    change = game.cash.next_blinds
    if first is None or game.blind_seats is None:
        return game.with_cash(orbit_seat=big) if game.rules.is_cash else game
    if change is None or not (big == first or is_between(game.blind_seats.big, first, big)):
        return game
    # Whoever lowers the blinds pays the old ones first, or they could step out as theirs came.
    is_lower = change.big < game.rules.big_blind or change.small < game.rules.small_blind
    asker = game.find(change.by) if is_lower else None
    if asker and not asker.seated:
        return game.with_cash(next_blinds=None)
    if asker and (asker.cash.owes_blinds or asker not in ready(game)):
        return game
    return replace(_changed(game, change), level_began=game.hands_played + 1)


def coming(game: Game) -> NextLevel | None:
    """The change that is waiting, and how many hands come before it if nobody comes or goes."""
    change = game.cash.next_blinds
    first = game.cash.orbit_seat
    if change is None or game.blind_seats is None:
        return None
    seats = [player.seat for player in ready(game)]
    last = game.blind_seats.big
    hands = len(seats) if first is None else sum(is_between(last, seat, first) for seat in seats)
    stakes = Stakes.of(change.small, change.big, game.rules.ante)
    return NextLevel(stakes, hands, None)


def _changed(game: Game, change: BlindsChange) -> Game:
    rules = replace(game.rules, small_blind=change.small, big_blind=change.big)
    return replace(game, rules=rules).with_cash(next_blinds=None)
