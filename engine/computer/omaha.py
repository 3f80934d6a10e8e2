"""Normal at Omaha: position, equity and pot odds. Hard knows only hold'em, and plays this too."""

import numpy as np
from numpy.random import Generator

from engine.computer.omaha_field import Floats, field_on
from engine.computer.sizing import raise_by
from engine.habits.spots import Spot
from engine.habits.tracker import BettingTracker
from engine.hand.betting import legal_moves
from engine.hand.moves import Legal, Move, Street, Verb
from engine.views.seat import SeatView

# The share of hands that opens the betting, by the players still to act, and heads-up.
OPENS = (0.2, 0.4, 0.45, 0.3, 0.23, 0.19, 0.16, 0.14, 0.13, 0.12)
OPENS_HEADS_UP = 0.8
# After a limp these times as many hands raise and play. For part of a blind, this many play.
RAISES_LIMPERS, JOINS_LIMPERS, COMPLETES = 0.6, 1.5, 0.55
# The share of hands that raises again, by the raises so far.
RERAISES = (0.07, 0.025, 0.015)
# The share of hands that an opponent is credited with, by the raises so far: for making the last
# of them, and for calling it.
RAISERS, CALLERS = (1.0, 0.35, 0.18, 0.12), (0.7, 0.5, 0.35, 0.3)
# A range fades out by this power, and a hand outside it keeps this weight.
FADING, ANY_START = 4, 0.03
# What a call needs beyond the pot odds while there is more to pay: out of position, and in it.
# The whole of it is needed with this many pots behind.
MARGINS_PREFLOP, MARGINS, FULL_MARGIN_ROOM = (0.07, 0.035), (0.05, 0.025), 2
PER_WAITING = 0.012
# The equity against each opponent that bets, bets on the river, and raises; and less in position.
BETS, BETS_RIVER, RAISES, RAISES_RIVER, IN_POSITION = 0.6, 0.68, 0.72, 0.86, 0.04
# Its bets in pots, and how often it bets a weak hand that one opponent has checked to.
BET_POTS, STRONG_POTS, STABS = 0.7, 1.0, 0.3
# With fewer pots left than this, a hand that calls before the river might as well be all-in.
ALL_IN_ROOM = 0.4
# The respect that a call earns, by its price, and a bet, by its size. Any hand keeps some weight.
FOR_CALL, FOR_PRICE, FOR_BET, MOST_FOR_SIZE, ANY_HAND = 0.2, 2, 0.8, 1.5, 0.08


def play(view: SeatView, rng: Generator) -> Move:
    legal = legal_moves(view.betting)
    spot, ranges = _read(view)
    if not view.board:
        return _before_flop(view, spot, ranges, legal)
    equity = field_on(view.board).equity(view.hole, ranges)
    # What that equity would be against each opponent alone.
    edge = equity ** (1 / spot.opponents) + IN_POSITION * (not spot.later)
    is_river = spot.street is Street.RIVER
    if edge > (RAISES_RIVER if is_river else RAISES):
        return raise_by(STRONG_POTS, spot, legal)
    if not spot.call:
        may_stab = spot.opponents == 1 and not spot.later and spot.street is Street.FLOP
        if edge > (BETS_RIVER if is_river else BETS) or (may_stab and rng.random() < STABS):
            return raise_by(BET_POTS, spot, legal)
        return legal.check_or_call
    if equity < spot.price + (0 if is_river else _margin(spot, MARGINS)):
        return legal.check_or_fold
    if spot.room < ALL_IN_ROOM and not is_river:
        return raise_by(STRONG_POTS, spot, legal)
    return legal.check_or_call


def _before_flop(view: SeatView, spot: Spot, ranges: list[Floats], legal: Legal) -> Move:
    field = field_on(())
    place = field.place(view.hole)
    if spot.raises:
        if place < RERAISES[min(spot.raises, len(RERAISES)) - 1]:
            return raise_by(STRONG_POTS, spot, legal)
        needed = spot.price + _margin(spot, MARGINS_PREFLOP) + PER_WAITING * spot.waiting
        is_worth_it = field.equity(view.hole, ranges) > needed
        return legal.check_or_call if is_worth_it else legal.check_or_fold
    is_heads_up_button = spot.opponents == 1 and not spot.later and spot.waiting
    opens = OPENS_HEADS_UP if is_heads_up_button else OPENS[spot.waiting]
    if place < opens * (RAISES_LIMPERS if spot.callers else 1):
        return raise_by(STRONG_POTS, spot, legal)
    plays = opens * JOINS_LIMPERS if spot.callers else 0
    if spot.call < spot.big_blind:
        plays = max(plays, COMPLETES)
    return legal.check_or_call if place < plays else legal.check_or_fold


def _margin(spot: Spot, margins: tuple[float, float]) -> float:
    return 0 if spot.limit else margins[not spot.later] * min(1, spot.room / FULL_MARGIN_ROOM)


def _read(view: SeatView) -> tuple[Spot, list[Floats]]:
    """The decision, and the range of each opponent who is likely to see it through. They are given
    better hands the more chips they have put in."""
    betting = view.betting
    tracker = BettingTracker(betting.stakes, betting.starting, betting.posts)
    widths = [1.0] * len(betting.starting)
    respect = [0.0] * len(betting.starting)
    for spot, action in tracker.follow(betting):
        has_raised = action.verb in (Verb.BET, Verb.RAISE)
        if action.verb is Verb.CHECK:
            continue
        if spot.street is Street.PREFLOP:
            shares = RAISERS if has_raised else CALLERS
            width = shares[min(spot.raises + has_raised, len(shares) - 1)]
            widths[spot.position] = min(widths[spot.position], width)
        elif has_raised:
            size = min(spot.size(action.chips), MOST_FOR_SIZE)
            respect[spot.position] += FOR_BET + size + spot.raises
        else:
            respect[spot.position] += FOR_CALL + FOR_PRICE * spot.price
    starts = field_on(()).places
    standing = 1 - field_on(view.board).places
    ranges = [
        (1 / (1 + (starts / widths[at]) ** FADING) + ANY_START)
        * (standing ** respect[at] + ANY_HAND)
        for at in tracker.live
        if at != view.position and (view.board or at in tracker.acted or not tracker.stack(at))
    ]
    return tracker.spot(view.position), [each.astype(np.float32) for each in ranges]
