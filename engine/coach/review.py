"""A player's costliest decisions, each judged on what they could see when they made it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.coach.hint import Hint, favourite, hint
from engine.computer import hard
from engine.habits.counts import Habits
from engine.habits.shown import observe_hand
from engine.hand.betting import act, forfeit, open_betting
from engine.hand.moves import Action, Move, Verb
from engine.hand.record import PastHand
from engine.views.seat import SeatView

MOST_TOLD = 3
# A move that Hard makes this often is sound, as is a size within this factor of one that it picks.
SOUND_CHANCE, SOUND_SIZE = 0.1, 1.6
# A smaller cost than either is within the error of the estimate: in big blinds, and in pots.
LEAST_BLINDS, LEAST_POTS = 0.2, 0.05


@dataclass(frozen=True, slots=True)
class Mistake:
    hand_number: int
    hole: Cards
    board: Cards
    made: Action
    better: Hint
    cost: int  # in chips, on average, to two figures


class Review(NamedTuple):
    hands: int
    decisions: int
    mistakes: tuple[Mistake, ...]  # the costliest first
    unjudged: int = 0  # Omaha hands, which are not among `hands`


def review(hands: Sequence[PastHand], judged: int) -> Review:
    """Judge the last hands of these, which are of one game and oldest first. The earlier ones give
    the opponents' habits, as a hint would have had them."""
    habits: dict[str, Habits] = defaultdict(Habits)
    decisions = unjudged = 0
    mistakes = []
    for left, past in zip(range(len(hands), 0, -1), hands, strict=True):
        if past.record.hand.variant is not Variant.HOLDEM:
            unjudged += left <= judged
            continue
        names = past.record.names
        if left <= judged:
            for view, made in _turns(past, tuple(habits[name] for name in names)):
                decisions += 1
                if cost := cost_of(view, made.move):
                    number = past.record.number
                    mistakes.append(Mistake(number, view.hole, view.board, made, hint(view), cost))
        for position, name in enumerate(names):
            habits[name] = observe_hand(habits[name], past.record.hand, position)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    told = tuple(mistakes[:MOST_TOLD])
    return Review(min(judged, len(hands)) - unjudged, decisions, told, unjudged)


def cost_of(view: SeatView, made: Move) -> int:
    """How many chips the hint's move is better by, or 0 if the move that was made is sound."""
    options = hard.options(view)
    if sum(each.chance for each in options if _is_like(each.move, made)) >= SOUND_CHANCE:
        return 0
    better = favourite(options).move
    values = {each.move: each.value for each in hard.options(view, also=made)}
    cost, betting = values[better] - values[made], view.betting
    if cost < max(LEAST_BLINDS * betting.stakes.big_blind, LEAST_POTS * betting.pot, 1):
        return 0
    return round(float(f"{cost:.2g}"))


def _is_like(one: Move, other: Move) -> bool:
    return one.verb is other.verb and max(one.to, other.to) <= SOUND_SIZE * min(one.to, other.to)


def _turns(past: PastHand, habits: tuple[Habits, ...]) -> Iterator[tuple[SeatView, Action]]:
    hand, viewer = past.record.hand, past.viewer
    ended = hand.betting
    dues = [(post.kind, post.position, post.chips) for post in ended.posts]
    betting = open_betting(ended.stakes, ended.starting, dues)
    for action in ended.actions:
        if action.verb is Verb.FORFEIT:
            betting = forfeit(betting, action.position)
            continue
        if action.position == viewer:
            board = hand.board[: action.street.board_size]
            yield SeatView(viewer, hand.holes[viewer], board, betting, habits), action
        betting = act(betting, action.move)
