"""Puts every player on a range, from public facts alone.

A player starts with every holding. Each move multiplies a holding's weight by the chance that the
player would make that move with it, which is Bayes' rule. The chances come from the usual
frequencies before the flop and from the network after it, bent to fit the player's habits.
"""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from engine.cards.card import Cards
from engine.computer import network, preflop
from engine.computer.board import Prospects, board_of
from engine.computer.holdings import HOLDINGS, Floats, places
from engine.computer.leanings import Leaning, honesty, leaning, wildness
from engine.computer.network import CALLS, FOLDS, RAISES_SMALL, choice_of
from engine.habits.counts import Habits, occasion
from engine.habits.spots import Spot, is_short
from engine.habits.tracker import BettingTracker
from engine.habits.usual import size_discount, usual
from engine.hand.betting import Stakes
from engine.hand.moves import Action, Position, Street, Verb
from engine.hand.posts import Post
from engine.views.seat import SeatView

# Later raises in a round tell little more, and leaving them out bounds the work of a decision.
RAISES_READ = 5
# How closely players keep to the order of hands before the flop. All-ins leave less room for taste.
SHARPNESS_DEEP, SHARPNESS_SHORT = 4, 8
# A stranger makes an oversized bet with this share of their betting hands, over its size squared.
OVERSIZED = 0.3
# Such a bet is no more surprising past this many pots too many, and any hand may make it.
MOST_SURPRISE, ANY_HAND = 3, 0.15
# The chance that any holding is given of a move, so that none is ever ruled out.
STRAYS, STRAY_RAISES_PREFLOP = 0.002, 0.001
# Sizing is personal, so a size only partly tells which kind of raise it was.
SIZE_WEIGHT = 2
# The share of raises before the flop that ignores the order of hands: where players mix, and else.
MIXED, HARDLY_MIXED = 0.2, 0.03
# Bending the network to a player's habits starts from bets of this equity being left as they are.
BENDING_STEPS, BETTING_EQUITY = 6, 0.6
# The share of the wildest player's bets and calls after the flop that is made with any two cards.
MOST_WILD = 0.6


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    tracker: BettingTracker
    board: Cards
    habits: tuple[Habits, ...]
    ranges: tuple[Floats, ...]
    _prospects: dict[tuple[Position, ...], Prospects] = field(default_factory=dict)

    def width(self, position: Position) -> float:
        """The share of all hands that a range holds."""
        return float(self.ranges[position].mean())

    def chances(self, spot: Spot, discount: float = 1) -> Floats:
        """[choice, holding]: how the player in this spot plays each holding."""
        own, leans = self.ranges[spot.position], self._leaning(spot)
        if spot.street is Street.PREFLOP:
            # A player who came this far with fewer hands than usual has fewer to give up.
            narrowest = min(spot.own_width, self.width(spot.position))
            folds, raises = leans.applied(*usual(spot._replace(own_width=narrowest)))
            raises *= discount**leans.size_tells
            return _by_rank(spot, own, folds, raises)
        chances = network.layers(network.fitted(), self.inputs(spot))[-1].astype(np.float64)
        if not self.habits[spot.position].hands:
            return chances
        lead = self._against(spot).equity - BETTING_EQUITY
        tilt = np.exp(honesty(self.habits, spot.position, leans) * lead)
        return _bent(chances, own * board_of(self.board).possible, leans, tilt)

    def inputs(self, spot: Spot) -> network.Inputs:
        own = self.ranges[spot.position]
        return network.inputs(spot, board_of(self.board), own, self._against(spot))

    def after(self, spot: Spot, verb: Verb, total: int, chances: Floats | None = None) -> "Reading":
        """With one more move. A caller who has the spot's `chances` can save their cost."""
        tracker, ranges = self.tracker.branch(), list(self.ranges)
        if verb is not Verb.FOLD and spot.raises < RAISES_READ:
            if chances is None:
                raised = verb is Verb.RAISE and spot.street is Street.PREFLOP
                chances = self.chances(spot, size_discount(spot, total) if raised else 1)
            narrowed = ranges[spot.position] * self._likelihood(spot, verb, total, chances)
            ranges[spot.position] = narrowed / narrowed.max() + 1e-6
        tracker.play(spot, verb, total)
        return Reading(tracker, self.board, self.habits, tuple(ranges))

    def raising(self, spot: Spot, total: int, chances: Floats) -> Floats:
        """Each holding's chance of raising, if this total stands for all the usual ones."""
        raises: Floats = chances[RAISES_SMALL:].sum(axis=0)
        if spot.street is Street.PREFLOP:
            discount = size_discount(spot, total)
            if discount == 1:
                return raises
            often = discount ** (2 * self._leaning(spot).size_tells)
            return np.asarray(often * self.chances(spot, discount)[RAISES_SMALL])
        if not spot.is_oversized(total):
            return self._blurred(spot, raises)
        tells = self._leaning(spot).size_tells
        often = 1 - tells + tells * OVERSIZED / spot.size(total) ** 2
        return self._blurred(spot, raises * often * self._oversized(spot, total, tells))

    def _oversized(self, spot: Spot, total: int, tells: float) -> Floats:
        """The bigger a bet is beyond the pot, the more it leans toward the best hands."""
        surprise = tells * min(spot.size(total) - 1, MOST_SURPRISE)
        leans = self._against(spot).equity ** (2 * surprise)
        return np.asarray((ANY_HAND + leans) / (ANY_HAND + 1))

    def _likelihood(self, spot: Spot, verb: Verb, total: int, chances: Floats) -> Floats:
        choice, raises = choice_of(spot, verb, total), chances[RAISES_SMALL:].sum(axis=0)
        if choice == CALLS:
            calls = np.asarray(chances[CALLS] + STRAYS)
            return self._blurred(spot, calls) if spot.street and spot.call else calls
        if spot.street is Street.PREFLOP:
            return np.asarray(raises + STRAY_RAISES_PREFLOP)
        tells = self._leaning(spot).size_tells
        likelihood = raises + SIZE_WEIGHT * tells * chances[choice] + STRAYS
        if spot.is_oversized(total):
            likelihood *= self._oversized(spot, total, tells)
        return self._blurred(spot, likelihood)

    def _blurred(self, spot: Spot, chances: Floats) -> Floats:
        """A wild player makes a move as often as this, but partly with any hand."""
        own, wild = self.ranges[spot.position], MOST_WILD * wildness(self.habits[spot.position])
        return np.asarray((1 - wild) * chances + wild * (chances @ own) / own.sum())

    def _leaning(self, spot: Spot) -> Leaning:
        return leaning(self.habits, spot.position, occasion(spot))

    def _against(self, spot: Spot) -> Prospects:
        """Against the bettor if there is one, or else against a blend of the opponents."""
        rivals = tuple(at for at in self.tracker.live if at != spot.position)
        if spot.call and spot.aggressor is not None:
            rivals = (spot.aggressor,)
        if rivals not in self._prospects:
            blend = np.sum([self.ranges[at] / self.width(at) for at in rivals], axis=0)
            self._prospects[rivals] = board_of(self.board).against(blend)
        return self._prospects[rivals]


def unread(view: SeatView) -> Reading:
    """Before any move. The reader's own range will be the one that a stranger would put them on."""
    habits = tuple(Habits() if at == view.position else own for at, own in enumerate(view.habits))
    return opening(view.betting.stakes, view.betting.starting, view.betting.posts, habits)


def read(view: SeatView) -> Reading:
    reading = unread(view)
    for action in view.betting.actions:
        reading = advance(on_board(reading, view.board[: action.street.board_size]), action)
    return on_board(reading, view.board)


# A player decides several times in a hand, so the steps are remembered. They depend on nothing but
# their arguments, so this changes no decision.
@lru_cache(maxsize=16)
def opening(
    stakes: Stakes, starting: tuple[int, ...], posts: tuple[Post, ...], habits: tuple[Habits, ...]
) -> Reading:
    return Reading(
        BettingTracker(stakes, starting, posts), (), habits, (np.ones(HOLDINGS),) * len(starting)
    )


@lru_cache(maxsize=128)
def advance(reading: Reading, action: Action) -> Reading:
    if action.verb is Verb.FORFEIT:
        tracker = reading.tracker.branch()
        tracker.live.remove(action.position)
        return Reading(tracker, reading.board, reading.habits, reading.ranges)
    return reading.after(reading.tracker.spot(action.position), action.verb, action.chips)


def on_board(reading: Reading, board: Cards) -> Reading:
    return reading if board == reading.board else _turned(reading, board)


@lru_cache(maxsize=32)
def _turned(reading: Reading, board: Cards) -> Reading:
    tracker = reading.tracker.branch()
    tracker.turn_to(Street(len(board) - 2))
    return Reading(tracker, board, reading.habits, reading.ranges)


def _by_rank(spot: Spot, own: Floats, folds: float, raises: float) -> Floats:
    """The best of a range raises, mostly, and the worst folds."""
    place = places(own, preflop.order_for(spot).best_first)
    sharpness = SHARPNESS_SHORT if is_short(spot) else SHARPNESS_DEEP
    odds = (place / (1 + 1e-9 - place) + 1e-9) ** sharpness

    def best(share: float) -> Floats:
        edge: float = (share / (1 + 1e-9 - share)) ** sharpness
        return edge / (edge + odds)

    plays = best(1 - folds)
    # Some strong hands only call, and some weaker ones raise in their stead.
    mixed = MIXED if (spot.raises or not spot.call) and not is_short(spot) else HARDLY_MIXED
    share = raises / (1 - folds)
    raising = (1 - mixed) * np.minimum(best(raises), plays) + mixed * share * plays
    return np.array([1 - plays, plays - raising, raising, np.zeros(HOLDINGS)])


def _bent(chances: Floats, own: Floats, leans: Leaning, tilt: Floats) -> Floats:
    """Rescale the choices until the whole range folds and raises as often as this player does."""
    own = own / own.sum()
    rates = chances @ own
    folds, raises = leans.applied(rates[FOLDS], rates[RAISES_SMALL:].sum())
    targets = rates * raises / (rates[RAISES_SMALL:].sum() + 1e-12)
    targets[FOLDS], targets[CALLS] = folds, 1 - folds - raises
    chances[RAISES_SMALL:] *= tilt
    scales = np.ones(len(chances))
    for _ in range(BENDING_STEPS):
        scales = targets / (chances @ (own / (scales @ chances)) + 1e-12)
    chances *= scales[:, None]
    return np.asarray(chances / chances.sum(axis=0))
