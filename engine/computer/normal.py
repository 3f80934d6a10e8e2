"""Normal: position, equity and pot odds. It plays every opponent alike, and seldom bluffs."""

from numpy.random import Generator

from engine.computer import preflop
from engine.computer.board import board_of
from engine.computer.holdings import HOLDINGS, Floats, holding, without
from engine.computer.sizing import raise_by, raise_near, standard_raise
from engine.habits.spots import Course, Spot, course_of, is_short, preflop_shares
from engine.hand.betting import legal_moves
from engine.hand.moves import Legal, Move, Street, Verb
from engine.views.seat import SeatView

# Nobody is credited with fewer hands than this, however wild the raising.
NARROWEST = 0.05


def play(view: SeatView, rng: Generator) -> Move:
    legal = legal_moves(view.betting)
    if view.board:
        return _after_flop(view, legal, rng)
    return _before_flop(view, legal)


def _before_flop(view: SeatView, legal: Legal) -> Move:
    course = course_of(view.betting)
    spot, held = course.spot(view.position), holding(view.hole)
    order = preflop.order_for(spot)
    plays, raises = preflop_shares(spot)
    if spot.raises and spot.room < 0.5:
        staked = [
            at
            for at in course.live
            if at != view.position and (at in course.acted or not course.stack(at))
        ]
        # The deck has too few big cards for a whole crowd to hold them.
        least = min(NARROWEST * len(staked) ** 1.5, 0.5)
        ranges = [order.top(max(course.widths[at], least)) * without(view.hole) for at in staked]
        rivals = [(1.0, preflop.duel(held, weights)) for weights in ranges]
        if preflop.share(held, rivals) < spot.price + 0.01 * spot.waiting:
            return legal.check_or_fold
        return raise_near(legal.max_to, spot, legal)
    if order.place[held] < max(raises * (0.8 if spot.raises else 1), 0.01):
        return raise_near(legal.max_to if is_short(spot) else standard_raise(spot), spot, legal)
    return legal.check_or_call if order.place[held] < plays else legal.check_or_fold


def _after_flop(view: SeatView, legal: Legal, rng: Generator) -> Move:
    spot, equity = _equity(view)
    # What that equity would be against each opponent alone.
    edge = equity ** (1 / spot.opponents)
    if not spot.call:
        if edge > (0.66 if spot.street is Street.RIVER else 0.62) - 0.05 * spot.limit:
            return raise_by(0.9 if edge > 0.8 else 0.65, spot, legal)
        follows_up = spot.street is Street.FLOP and spot.aggressor == spot.position
        if follows_up and spot.opponents == 1 and rng.random() < 0.6:
            return raise_by(0.5, spot, legal)
        return legal.check_or_call
    if edge > 0.8 - 0.08 * spot.limit:
        return raise_by(0.8, spot, legal)
    more_to_pay = spot.street is not Street.RIVER and spot.depth and not spot.limit
    margin = (0.06 if spot.later else 0.04) if more_to_pay else 0
    return legal.check_or_call if equity > spot.price + margin else legal.check_or_fold


def _equity(view: SeatView) -> tuple[Spot, float]:
    """Equity against opponents who are given better hands the more chips they have put in."""
    course = Course(view.betting.stakes, view.betting.starting, view.betting.posts)
    board = board_of(view.board)
    respect = [0.0] * len(view.betting.starting)
    for spot, action in course.follow(view.betting):
        if spot.street is not Street.PREFLOP and action.verb is Verb.CALL:
            respect[spot.position] += 0.3 + 2 * spot.price
        elif spot.street is not Street.PREFLOP and action.verb in (Verb.BET, Verb.RAISE):
            respect[spot.position] += 0.6 + min(spot.size(action.chips), 1.5) + spot.raises
    spot = course.spot(view.position)
    order = preflop.order_for(spot._replace(raises=0))
    ranges: list[Floats] = [
        order.top(max(course.widths[at], 2 * NARROWEST))
        * ((1 + 1 / HOLDINGS - board.place) ** respect[at] + 0.03)
        for at in course.live
        if at != view.position
    ]
    return spot, float(board.showdowns(view.hole).shares(ranges).mean())
