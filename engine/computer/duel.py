"""Hard's strategy, for every holding, when only two players are left in the pot.

At each of its turns it solves the rest of the round, starting from the opponent's last move. Its
own range is what its earlier strategies in this hand would really have brought here.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards.card import Cards
from engine.computer.buckets import Buckets, buckets_for
from engine.computer.holdings import Floats, Singles, without
from engine.computer.leanings import Temper, is_shover, temper
from engine.computer.network import CALLS, FOLDS, RAISES_SMALL, choice_of
from engine.computer.reading import RAISES_READ, Reading, advance, on_board, unread
from engine.computer.sizing import PUSH_OR_FOLD_HEADS_UP, candidates, is_push_or_fold
from engine.computer.solver import Opponent, solve
from engine.computer.tree import Tree
from engine.habits.spots import Spot
from engine.hand.moves import Action, Move, Position, Verb
from engine.views.seat import SeatView

# The weight of the opponent who plays as they are read, beside the one who plays to beat us.
TRUST = {Temper.TAME: 0.6, Temper.UNCLEAR: 0.25, Temper.AGGRESSIVE: 0.1}
# A bet of this many pots is big enough to be a test of whether Hard folds too much.
BIG_BET = 0.95
# An opponent who plays to beat us may hold more than is read. Their range is this power of it.
WARINESS = 0.5
# Rarer moves than this are what is left of the solver's first guesses.
NOISE = 0.06
# The weight that a holding keeps after a move that it would not make, since a person may make it.
STRAYS = 0.002


class Strategy(NamedTuple):
    moves: list[Move]
    chances: Floats  # [move, holding]
    values: Floats  # [move, holding], in chips, beside folding
    equity: Floats  # against the hands that the opponent is found to have here


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A hand so far, from one seat."""

    position: Position
    reading: Reading
    own: Floats
    before: Reading  # the last move of this round, if there was one
    last: Action | None

    @property
    def spot(self) -> Spot:
        return self.reading.tracker.spot(self.position)

    @property
    def is_duel(self) -> bool:
        """Whether Hard solves this turn. The look-ahead wins more from most players, so it is
        kept for those who show no sign of punishing its errors."""
        tracker, spot = self.reading.tracker, self.spot
        if len(tracker.live) > 2 or tracker.raises > RAISES_READ:
            return False
        is_heads_up = len(tracker.starting) == 2
        [opponent] = (at for at in tracker.live if at != self.position)
        is_deep = spot.blinds > PUSH_OR_FOLD_HEADS_UP
        if not spot.street and is_deep and is_shover(self.reading.habits[opponent]):
            return False  # their counts say all that there is to know
        if not spot.street and (is_push_or_fold(spot) or not is_heads_up):
            return is_heads_up
        if len(self.before.tracker.live) > 2:
            return False
        if self.last and (total := self.last.move.to):
            theirs = self.before.tracker.spot(opponent)
            if theirs.size(total) >= BIG_BET if spot.street else theirs.is_oversized(total):
                return True
        seen = temper(self.reading.habits[opponent])
        return seen is Temper.AGGRESSIVE or (is_heads_up and seen is Temper.UNCLEAR)


def follow(view: SeatView) -> Line:
    line = _begun(unread(view), view.position)
    for action in view.betting.actions:
        line = _moved(_turned(line, view.board[: action.street.board_size]), action)
    return _turned(line, view.board)


@lru_cache(maxsize=32)
def strategy(line: Line, also: Move | None = None) -> Strategy:
    """`also` is a move to value beside Hard's own."""
    spot, last = line.spot, line.last
    moves = candidates(spot, line.reading.tracker.stakes)
    moves += [also] if also and also not in moves else []
    seen, root = last.move if last else None, line.before
    tree = Tree(root.tracker, line.position, seen, moves)

    possible = without(root.board)
    read = root.ranges[tree.opponent] * possible
    own, modelled, free = (
        each / each.sum() for each in (line.own * possible, read, read**WARINESS)
    )
    buckets = buckets_for(root.board, 2 * own + modelled + free, line.position > tree.opponent)
    trust = TRUST[temper(root.habits[tree.opponent])]
    opponent = Opponent(
        buckets.weights(free * (1 - trust)),
        buckets.weights(modelled * trust),
        _model(line, tree, buckets, modelled),
    )
    solved = solve(tree.branches, tree.leaves, buckets.matchups, buckets.weights(own), opponent)

    branches = list(tree.choices[tree.now].values())
    theirs = solved.theirs[tree.choices[()][seen] if seen else 0]
    met = buckets.matchups.meets @ theirs + 1e-30
    chances = solved.reach[branches].astype(np.float64)
    chances *= chances >= NOISE
    return Strategy(
        moves,
        (chances / chances.sum(axis=0))[:, buckets.of],
        (solved.values[branches] / met).astype(np.float64)[:, buckets.of],
        (buckets.matchups.wins @ theirs / met).astype(np.float64)[buckets.of],
    )


def _model(line: Line, tree: Tree, buckets: Buckets, weights: Floats) -> dict[int, Singles]:
    """How the opponent is expected to have made their last move, and to answer each of ours."""
    spot, model = line.spot, {}
    own = line.reading.chances(spot)
    readings: dict[tuple[Move, ...], Reading] = {(): line.before} if line.last else {}
    for move in tree.choices[tree.now]:
        if (path := (*tree.now, move)) in tree.choices:
            readings[path] = line.reading.after(spot, move.verb, move.to, own)
    totals = buckets.weights(weights) + np.float32(1e-30)
    for path, reading in readings.items():
        choices = tree.choices[path]
        rows = _shared(reading, reading.tracker.spot(tree.opponent), list(choices))
        for branch, row in zip(choices.values(), rows, strict=True):
            model[branch] = buckets.weights(weights * row) / totals
    return model


def _shared(reading: Reading, spot: Spot, moves: list[Move]) -> list[Floats]:
    """A player's chance of each move, when these are all that the tree gives them."""
    chances = reading.chances(spot)
    totals = [move.to for move in moves if move.to]
    if len(totals) == 1:
        raises = [reading.raising(spot, totals[0], chances)]
    else:
        kinds = [choice_of(spot, Verb.RAISE, total) if spot.street else 0 for total in totals]
        if sorted(set(kinds)) == kinds:
            raises = [chances[kind] for kind in kinds]
        else:
            raises = [chances[RAISES_SMALL:].sum(axis=0) * (not at) for at in range(len(totals))]
    calls = np.maximum(1 - chances[FOLDS] - sum(raises), chances[CALLS])
    return [chances[FOLDS], calls, *raises] if spot.call else [calls, *raises]


# As in `reading`, the steps are remembered, and that changes no decision.
@lru_cache(maxsize=16)
def _begun(reading: Reading, position: Position) -> Line:
    return Line(position, reading, reading.ranges[position], reading, None)


def _turned(line: Line, board: Cards) -> Line:
    return line if board == line.reading.board else _next_round(line, board)


@lru_cache(maxsize=32)
def _next_round(line: Line, board: Cards) -> Line:
    reading = on_board(line.reading, board)
    return replace(line, reading=reading, before=reading, last=None)


@lru_cache(maxsize=128)
def _moved(line: Line, action: Action) -> Line:
    reading, own = advance(line.reading, action), line.own
    if action.position == line.position:
        own = reading.ranges[line.position]
        if line.is_duel:
            moves, chances, _, _ = strategy(line)
            alike = [at for at, move in enumerate(moves) if move.verb is action.move.verb]
            if alike:
                nearest = min(alike, key=lambda at: abs(moves[at].to - action.move.to))
                own = line.own * (chances[nearest] + STRAYS)
    return Line(line.position, reading, own / own.max(), line.reading, action)
