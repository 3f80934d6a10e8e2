"""Advice for one decision: the move that Hard most often makes, and the reason for it.

The move is chosen first. The reason is then found from the facts that speak for that move, so a
figure is never quoted against the advice that it comes with.
"""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards.card import DECK, Cards
from engine.cards.ranking import Category, category, strength
from engine.computer import hard
from engine.computer.hard import Option
from engine.computer.holdings import holding
from engine.computer.preflop import order_for
from engine.computer.sizing import ALWAYS_CALLED
from engine.habits.spots import Spot
from engine.habits.tracker import tracker_of
from engine.hand.moves import Move, Street, Verb
from engine.views.seat import SeatView

# A hand's chance against each opponent alone, from which it counts as each of these.
VERY_STRONG, AHEAD, MIDDLING = 0.75, 0.55, 0.38
# The best starting hands, as a share of all: those that raise for value, and that raise again.
PREMIUM, PREMIUM_AGAINST_RAISE = 0.15, 0.05
# A chance within this of the price makes a close decision.
CLOSE = 0.08
LEAST_OUTS = 4


class Why(Enum):
    # To fold
    WEAK_FOR_SEAT = auto()
    WEAK_FOR_RAISE = auto()
    BAD_PRICE = auto()
    DRAW_TOO_DEAR = auto()
    OTHERS_TO_ACT = auto()
    MORE_TO_PAY = auto()
    CLOSE_FOLD = auto()
    # To call
    CHEAP_FLOP = auto()
    PLAYABLE = auto()
    GOOD_PRICE = auto()
    DRAW_AT_PRICE = auto()
    WINS_MORE_LATER = auto()
    KEEP_THEM_IN = auto()
    CLOSE_CALL = auto()
    MORE_THAN_ODDS = auto()
    TINY_PRICE = auto()
    # To check
    FREE_FLOP = auto()
    TRAP = auto()
    FREE_CARD = auto()
    SMALL_POT = auto()
    SHOW_DOWN = auto()
    GIVE_UP = auto()
    # To bet or raise
    PREMIUM = auto()
    GOOD_FOR_SEAT = auto()
    SHORT_STACK = auto()
    PRESSURE = auto()
    VALUE = auto()
    VALUE_IN_A_CROWD = auto()
    PROTECT = auto()
    THIN = auto()
    SEMI_BLUFF = auto()
    BLUFF = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    why: Why
    is_first_bet: bool
    is_all_in: bool
    chance: float  # of winning a showdown against the likely hands of those who are in the pot
    call: int
    pot: int
    price: float  # the chance that a call needs
    outs: int  # the cards that would complete a straight or a flush; 0 without a real draw
    waiting: int  # players who are still to act
    blinds: int  # the stack that is at stake, in big blinds
    top: float  # the share of starting hands that are as good as this one


@dataclass(frozen=True, slots=True)
class _Facts:
    spot: Spot
    chance: float
    edge: float  # the chance against each opponent alone
    outs: int
    top: float

    @property
    def margin(self) -> float:
        """In whole percents, as the two are quoted."""
        return (round(100 * self.chance) - round(100 * self.spot.price)) / 100

    @property
    def has_more_betting(self) -> bool:
        return self.spot.depth > 0 and self.spot.street is not Street.RIVER

    @property
    def is_premium(self) -> bool:
        return self.top <= (PREMIUM_AGAINST_RAISE if self.spot.raises else PREMIUM)


def hint(view: SeatView) -> Hint:
    betting, move = view.betting, favourite(hard.options(view)).move
    spot = tracker_of(betting).spot(view.position)
    chance, edge = hard.showdown_chances(view)
    place = order_for(spot).place
    top = float((place <= place[holding(view.hole)]).mean())
    facts = _Facts(spot, chance, edge, _outs(view.hole, view.board), top)
    is_all_in = move.to == betting.all_in(view.position)
    return Hint(
        move=move,
        why=_REASONS[move.verb](facts, move),
        is_first_bet=not betting.bet,
        is_all_in=is_all_in,
        chance=chance,
        call=spot.call,
        pot=spot.pot,
        price=spot.price,
        outs=facts.outs,
        waiting=spot.waiting,
        blinds=max(1, round(spot.blinds)),
        top=top,
    )


def favourite(options: list[Option]) -> Option:
    """The likeliest size of the likeliest kind of move."""

    def likelihood(option: Option) -> tuple[float, float]:
        alike = (each.chance for each in options if each.move.verb is option.move.verb)
        return sum(alike), option.chance

    return max(options, key=likelihood)


def _why_fold(facts: _Facts, move: Move) -> Why:
    spot = facts.spot
    if spot.street is Street.PREFLOP and not spot.raises and spot.waiting and spot.depth:
        return Why.WEAK_FOR_SEAT
    if facts.margin < 0:
        return Why.DRAW_TOO_DEAR if facts.outs else Why.BAD_PRICE
    if spot.street is Street.PREFLOP and spot.raises and spot.depth:
        return Why.WEAK_FOR_RAISE
    if spot.waiting:
        return Why.OTHERS_TO_ACT
    return Why.MORE_TO_PAY if facts.has_more_betting else Why.CLOSE_FOLD


def _why_call(facts: _Facts, move: Move) -> Why:
    spot, is_preflop = facts.spot, facts.spot.street is Street.PREFLOP
    is_strong = facts.is_premium and facts.edge > AHEAD if is_preflop else facts.edge > VERY_STRONG
    if is_strong and facts.has_more_betting:
        return Why.KEEP_THEM_IN
    if is_preflop and not spot.raises and spot.depth:
        return Why.CHEAP_FLOP
    if facts.margin > 0:
        return Why.DRAW_AT_PRICE if facts.outs and facts.edge < AHEAD else Why.GOOD_PRICE
    if spot.price < ALWAYS_CALLED:
        return Why.TINY_PRICE
    if facts.has_more_betting and (is_preflop or facts.outs):
        return Why.PLAYABLE if is_preflop else Why.WINS_MORE_LATER
    return Why.CLOSE_CALL if facts.margin >= -CLOSE else Why.MORE_THAN_ODDS


def _why_check(facts: _Facts, move: Move) -> Why:
    spot = facts.spot
    if spot.street is Street.PREFLOP:
        return Why.TRAP if facts.top <= PREMIUM_AGAINST_RAISE else Why.FREE_FLOP
    if facts.edge > VERY_STRONG and (spot.waiting or facts.has_more_betting):
        return Why.TRAP
    if facts.outs and facts.edge < AHEAD:
        return Why.FREE_CARD
    if facts.edge < MIDDLING:
        return Why.GIVE_UP
    return Why.SHOW_DOWN if spot.street is Street.RIVER else Why.SMALL_POT


def _why_raise(facts: _Facts, move: Move) -> Why:
    spot = facts.spot
    if spot.street is Street.PREFLOP:
        if facts.is_premium and (facts.edge > 0.5 or not spot.raises):
            return Why.PREMIUM
        if spot.raises:
            return Why.VALUE if facts.chance > AHEAD else Why.PRESSURE
        is_shove = move.to >= spot.bet + spot.depth and not spot.limit
        return Why.SHORT_STACK if is_shove else Why.GOOD_FOR_SEAT
    if facts.edge > AHEAD:
        return Why.VALUE if facts.chance > AHEAD else Why.VALUE_IN_A_CROWD
    if facts.outs:
        return Why.SEMI_BLUFF
    if facts.edge < MIDDLING:
        return Why.BLUFF
    return Why.THIN if spot.street is Street.RIVER else Why.PROTECT


_REASONS = {
    Verb.FOLD: _why_fold,
    Verb.CALL: _why_call,
    Verb.CHECK: _why_check,
    Verb.RAISE: _why_raise,
}


def _outs(hole: Cards, board: Cards) -> int:
    """Cards that make a straight or a flush which the board would not have by itself."""
    if len(board) not in (3, 4) or category(strength(hole + board)) >= Category.STRAIGHT:
        return 0
    outs = 0
    for card in set(DECK) - {*hole, *board}:
        made = category(strength((*hole, *board, card)))
        is_drawn = made in (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
        outs += is_drawn and made > category(strength((*board, card)))
    return outs if outs >= LEAST_OUTS else 0
