"""The rest of one round of betting between two players, with a few sizes of bet."""

from collections.abc import Sequence

from engine.computer.sizing import later_pots, raise_totals
from engine.computer.solver import Branches, Leaf
from engine.habits.course import Course
from engine.habits.spots import Spot
from engine.hand.moves import CALL, CHECK, FOLD, Move, Position, raise_to

# The bets that are tried further down the tree, in pots: our opponent's first, and any other.
THEIR_BETS, ANY_BET = (0.5, 1.1), (0.75,)
# A round is followed for this many raises beyond those already made.
RAISES_AHEAD = 3


class Tree:
    """`choices` has each node's moves and their branches, by the moves that lead to the node."""

    def __init__(
        self, course: Course, position: Position, seen: Move | None, moves: Sequence[Move]
    ) -> None:
        """We are to choose among `moves`. If the opponent has just made the move `seen`, `course`
        is from before it, so that what they could have done instead is weighed too."""
        self.branches = (Branches(), Branches())
        self.leaves: list[Leaf] = []
        self.choices: dict[tuple[Move, ...], dict[Move, int]] = {}
        self.now: tuple[Move, ...] = (seen,) if seen else ()
        [self.opponent] = (at for at in course.live if at != position)
        self._position, self._moves = position, moves
        self._most_raises = course.raises + RAISES_AHEAD + bool(seen and seen.to)
        self._all_in = min(course.bets[at] + course.stack(at) for at in course.live)
        self._middle = sum(course.put_in) - sum(course.bets)
        self._paid = min(course.bets[position], self._all_in)
        self._grow(course, self.opponent if seen else position, (), (0, 0))

    def _grow(
        self, course: Course, actor: Position, path: tuple[Move, ...], last: tuple[int, int]
    ) -> None:
        spot, side = course.spot(actor), actor == self.opponent
        other = self._position if side else self.opponent
        moves = self._moves if path == self.now else self._menu(spot, course, path)
        branches = self.branches[side].add_node(last[side], len(moves))
        self.choices[path] = dict(zip(moves, branches, strict=True))
        for move, branch in self.choices[path].items():
            reached = (last[0], branch) if side else (branch, last[1])
            after = course.branch()
            after.play(spot, move.verb, move.to)
            line = (*path, move)
            if line == self.now or (move != FOLD and after.waiting(actor) and _is_open(after)):
                self._grow(after, other, line, reached)
            else:
                self.leaves.append(Leaf(*reached, self._payoff(after, spot)))

    def _menu(self, spot: Spot, course: Course, path: tuple[Move, ...]) -> list[Move]:
        moves = [FOLD, CALL] if spot.call else [CHECK]
        if not path and self.now[0].to:
            return [*moves, *self.now]
        if spot.raises >= self._most_raises:
            return moves
        is_answer = spot.position == self.opponent and path[:-1] == self.now
        totals = raise_totals(spot, course.stakes, THEIR_BETS if is_answer else ANY_BET, is_answer)
        return moves + [raise_to(total) for total in totals]

    def _payoff(self, course: Course, spot: Spot) -> tuple[float, float, float]:
        """What we gain from here on."""
        staked = [min(chips, self._all_in) for chips in course.bets]
        pot, cost = self._middle + sum(staked), staked[self._position] - self._paid
        if len(course.live) == 1:
            return pot * (self._position in course.live) - cost, 0, 0
        behind = self._all_in - max(staked[at] for at in course.live)
        return -cost, pot, pot * later_pots(spot, pot, behind)


def _is_open(course: Course) -> bool:
    """Nobody is asked to check to a player who is all-in."""
    first, second = course.live
    return course.bets[first] != course.bets[second] or all(map(course.stack, course.live))
