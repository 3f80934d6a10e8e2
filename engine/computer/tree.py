"""The rest of one round of betting between two players, with a few sizes of bet."""

from collections.abc import Sequence

from engine.computer.sizing import later_pots, raise_totals
from engine.computer.solver import Branches, Leaf
from engine.habits.spots import Spot
from engine.habits.tracker import BettingTracker
from engine.hand.moves import CALL, CHECK, FOLD, Move, Position, raise_to

# The bets that are tried further down the tree, in pots: our opponent's first, and any other.
THEIR_BETS, ANY_BET = (0.5, 1.1), (0.75,)
# A round is followed for this many raises beyond those already made.
RAISES_AHEAD = 3


class Tree:
    """`choices` has each node's moves and their branches, by the moves that lead to the node."""

    def __init__(
        self, tracker: BettingTracker, position: Position, seen: Move | None, moves: Sequence[Move]
    ) -> None:
        """We are to choose among `moves`. If the opponent has just made the move `seen`, `tracker`
        is from before it, so that what they could have done instead is weighed too."""
        self.branches = (Branches(), Branches())
        self.leaves: list[Leaf] = []
        self.choices: dict[tuple[Move, ...], dict[Move, int]] = {}
        self.now: tuple[Move, ...] = (seen,) if seen else ()
        [self.opponent] = (at for at in tracker.live if at != position)
        self._position, self._moves = position, moves
        self._most_raises = tracker.raises + RAISES_AHEAD + bool(seen and seen.to)
        self._all_in = min(tracker.bets[at] + tracker.stack(at) for at in tracker.live)
        self._middle = sum(tracker.put_in) - sum(tracker.bets)
        self._paid = min(tracker.bets[position], self._all_in)
        self._grow(tracker, self.opponent if seen else position, (), (0, 0))

    def _grow(
        self,
        tracker: BettingTracker,
        actor: Position,
        path: tuple[Move, ...],
        last: tuple[int, int],
    ) -> None:
        spot, side = tracker.spot(actor), actor == self.opponent
        other = self._position if side else self.opponent
        moves = self._moves if path == self.now else self._menu(spot, tracker, path)
        branches = self.branches[side].add_node(last[side], len(moves))
        self.choices[path] = dict(zip(moves, branches, strict=True))
        for move, branch in self.choices[path].items():
            reached = (last[0], branch) if side else (branch, last[1])
            after = tracker.branch()
            after.play(spot, move.verb, move.to)
            line = (*path, move)
            if line == self.now or (move != FOLD and after.waiting(actor) and _is_open(after)):
                self._grow(after, other, line, reached)
            else:
                self.leaves.append(Leaf(*reached, self._payoff(after, spot)))

    def _menu(self, spot: Spot, tracker: BettingTracker, path: tuple[Move, ...]) -> list[Move]:
        moves = [FOLD, CALL] if spot.call else [CHECK]
        if not path and self.now[0].to:
            return [*moves, *self.now]
        if spot.raises >= self._most_raises:
            return moves
        is_answer = spot.position == self.opponent and path[:-1] == self.now
        totals = raise_totals(spot, tracker.stakes, THEIR_BETS if is_answer else ANY_BET, is_answer)
        return moves + [raise_to(total) for total in totals]

    def _payoff(self, tracker: BettingTracker, spot: Spot) -> tuple[float, float, float]:
        """What we gain from here on."""
        staked = [min(chips, self._all_in) for chips in tracker.bets]
        pot, cost = self._middle + sum(staked), staked[self._position] - self._paid
        if len(tracker.live) == 1:
            return pot * (self._position in tracker.live) - cost, 0, 0
        behind = self._all_in - max(staked[at] for at in tracker.live)
        return -cost, pot, pot * later_pots(spot, pot, behind)


def _is_open(tracker: BettingTracker) -> bool:
    """Nobody is asked to check to a player who is all-in."""
    first, second = tracker.live
    return tracker.bets[first] != tracker.bets[second] or all(map(tracker.stack, tracker.live))
