"""Normal: position, equity and pot odds. It plays every opponent alike, and seldom bluffs."""

from numpy.random import Generator

from engine.computer import preflop
from engine.computer.board import board_of
from engine.computer.holdings import HOLDINGS, Floats, holding, without
from engine.computer.sizing import raise_by, raise_near, standard_raise
from engine.habits.spots import Spot, is_short
from engine.habits.tracker import BettingTracker, tracker_of
from engine.habits.usual import preflop_shares
from engine.hand.betting import legal_moves
from engine.hand.moves import Legal, Move, Street, Verb
from engine.views.seat import SeatView

# Nobody is credited with fewer hands than this, however wild the raising.
NARROWEST = 0.05
# With fewer pots left than this, a call is as good as all-in. Each player still to act adds to its
# price, and a crowd's ranges widen by a power of its size, up to a limit.
ALL_IN_ROOM, PER_WAITING, CROWD_POWER, WIDEST = 0.5, 0.01, 1.5, 0.5
# It raises again with this share of the usual hands, and always with the very best.
RERAISES, ALWAYS_RAISED = 0.8, 0.01
# The equity against each opponent that bets, bets on the river, and is strong; and less in limit.
BETS, BETS_RIVER, STRONG, LIMIT_BETS, LIMIT_RAISES = 0.62, 0.66, 0.8, 0.05, 0.08
# Its sizes in pots, and how often it follows a raise with a bet on the flop.
FOLLOW_UP_POTS, BET_POTS, STRONG_POTS, RAISE_POTS, FOLLOWS_UP = 0.5, 0.65, 0.9, 0.8, 0.6
# What a call needs beyond the pot odds while there is more to pay: out of position, and in it.
MARGINS = (0.06, 0.04)
# The respect that a call earns, by its price, and a bet, by its size. Any hand keeps some weight.
FOR_CALL, FOR_PRICE, FOR_BET, MOST_FOR_SIZE, ANY_HAND = 0.3, 2, 0.6, 1.5, 0.03


def play(view: SeatView, rng: Generator) -> Move:
    legal = legal_moves(view.betting)
    if view.board:
        return _after_flop(view, legal, rng)
    return _before_flop(view, legal)


def _before_flop(view: SeatView, legal: Legal) -> Move:
    tracker = tracker_of(view.betting)
    spot, held = tracker.spot(view.position), holding(view.hole)
    order = preflop.order_for(spot)
    plays, raises = preflop_shares(spot)
    if spot.raises and spot.room < ALL_IN_ROOM:
        staked = [
            at
            for at in tracker.live
            if at != view.position and (at in tracker.acted or not tracker.stack(at))
        ]
        # The deck has too few big cards for a whole crowd to hold them.
        least = min(NARROWEST * len(staked) ** CROWD_POWER, WIDEST)
        ranges = [order.top(max(tracker.widths[at], least)) * without(view.hole) for at in staked]
        rivals = [(1.0, preflop.duel(held, weights)) for weights in ranges]
        if preflop.share(held, rivals) < spot.price + PER_WAITING * spot.waiting:
            return legal.check_or_fold
        return raise_near(legal.max_to, spot, legal)
    if order.place[held] < max(raises * (RERAISES if spot.raises else 1), ALWAYS_RAISED):
        return raise_near(legal.max_to if is_short(spot) else standard_raise(spot), spot, legal)
    return legal.check_or_call if order.place[held] < plays else legal.check_or_fold


def _after_flop(view: SeatView, legal: Legal, rng: Generator) -> Move:
    spot, equity = _equity(view)
    # What that equity would be against each opponent alone.
    edge = equity ** (1 / spot.opponents)
    if not spot.call:
        if edge > (BETS_RIVER if spot.street is Street.RIVER else BETS) - LIMIT_BETS * spot.limit:
            return raise_by(STRONG_POTS if edge > STRONG else BET_POTS, spot, legal)
        follows_up = spot.street is Street.FLOP and spot.aggressor == spot.position
        if follows_up and spot.opponents == 1 and rng.random() < FOLLOWS_UP:
            return raise_by(FOLLOW_UP_POTS, spot, legal)
        return legal.check_or_call
    if edge > STRONG - LIMIT_RAISES * spot.limit:
        return raise_by(RAISE_POTS, spot, legal)
    more_to_pay = spot.street is not Street.RIVER and spot.depth and not spot.limit
    margin = MARGINS[not spot.later] if more_to_pay else 0
    return legal.check_or_call if equity > spot.price + margin else legal.check_or_fold


def _equity(view: SeatView) -> tuple[Spot, float]:
    """Equity against opponents who are given better hands the more chips they have put in."""
    tracker = BettingTracker(view.betting.stakes, view.betting.starting, view.betting.posts)
    board = board_of(view.board)
    respect = [0.0] * len(view.betting.starting)
    for spot, action in tracker.follow(view.betting):
        if spot.street is not Street.PREFLOP and action.verb is Verb.CALL:
            respect[spot.position] += FOR_CALL + FOR_PRICE * spot.price
        elif spot.street is not Street.PREFLOP and action.verb in (Verb.BET, Verb.RAISE):
            size = min(spot.size(action.chips), MOST_FOR_SIZE)
            respect[spot.position] += FOR_BET + size + spot.raises
    spot = tracker.spot(view.position)
    order = preflop.order_for(spot._replace(raises=0))
    ranges: list[Floats] = [
        order.top(max(tracker.widths[at], 2 * NARROWEST))
        * ((1 + 1 / HOLDINGS - board.place) ** respect[at] + ANY_HAND)
        for at in tracker.live
        if at != view.position
    ]
    return spot, float(board.showdowns(view.hole).shares(ranges).mean())
