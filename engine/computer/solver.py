"""Solves one round of betting between two players, by predictive CFR+.

Farina, Kroer and Sandholm, "Faster game solving via predictive Blackwell approachability", 2021.
The opponent is two players in one: with some weight they play as they are modelled, and with the
rest they play to beat us. The answer is a restricted Nash response (Johanson, Zinkevich and
Bowling, "Computing robust counter-strategies", 2007), which takes what the model gives away but
stays hard to exploit if the model is wrong.

A player's *branches* are the moves at all of their nodes, after branch 0, which is having made no
move. Each table is [branch, bucket], so that a pass over the tree is a few products of matrices.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from engine.computer.holdings import Singles

ITERATIONS = 50
_TINY = np.float32(1e-7)


class Matchups(NamedTuple):
    """[our bucket, theirs]. A payoff is so many chips times each of these."""

    meets: Singles  # the chance that the two share no card, by which the others are multiplied
    wins: Singles  # our share of a showdown
    later: Singles  # our gain from the rounds to come


@dataclass
class Branches:
    parents: list[int] = field(default_factory=lambda: [0])  # the same player's move before
    nodes: list[int] = field(default_factory=lambda: [0])  # named by their first branch

    def add_node(self, parent: int, moves: int) -> range:
        first = len(self.parents)
        self.parents += [parent] * moves
        self.nodes += [first] * moves
        return range(first, first + moves)


class Leaf(NamedTuple):
    ours: int
    theirs: int
    chips: tuple[float, float, float]  # for each of the `Matchups`


class Opponent(NamedTuple):
    free: Singles  # the weight of each bucket that plays to beat us
    modelled: Singles
    model: dict[int, Singles]  # the chance of some branches; at other nodes both play alike


class Solution(NamedTuple):
    """Averaged over the iterations."""

    reach: Singles  # our chance of making every move up to a branch
    values: Singles  # of our branches, times the weight of the opponent who is met there
    theirs: Singles  # their weight at each of their branches


class _Learner:
    def __init__(self, branches: Branches, buckets: int) -> None:
        count = len(branches.parents)
        self.paths = np.eye(count, dtype=np.float32)  # [branch, a branch on the way to it]
        for branch, parent in enumerate(branches.parents[1:], 1):
            self.paths[branch] += self.paths[parent]
        self._siblings = np.equal.outer(branches.nodes, branches.nodes).astype(np.float32)
        self._regrets = np.zeros((count, buckets), np.float32)
        self._follow(self._regrets)

    def learn(self, payoffs: Singles) -> Singles:
        """Takes what each branch wins if it is the player's last. Gives each one's whole value."""
        values = np.asarray(self.paths.T @ (payoffs * self.reach) / self.reach, np.float32)
        gains = values - self._siblings @ (values * self._chances)
        self._regrets = np.maximum(self._regrets + gains, 0)
        self._follow(self._regrets + gains)
        return values

    def _follow(self, regrets: Singles) -> None:
        wishes = np.maximum(regrets, _TINY * _TINY)
        self._chances = np.maximum(wishes / (self._siblings @ wishes), _TINY)
        self.logs = np.log(self._chances)
        self.reach: Singles = np.exp(self.paths @ self.logs)


def solve(
    branches: tuple[Branches, Branches],
    leaves: list[Leaf],
    matchups: Matchups,
    own: Singles,
    opponent: Opponent,
) -> Solution:
    buckets = len(own)
    we, they = (_Learner(each, buckets) for each in branches)
    chips = np.zeros((len(we.paths), len(they.paths), len(matchups)), np.float32)
    for leaf in leaves:
        chips[leaf.ours, leaf.theirs] += leaf.chips
    our_chips = chips.reshape(len(we.paths), -1)
    their_chips = -chips.transpose(1, 0, 2).reshape(len(they.paths), -1)
    from_theirs = np.ascontiguousarray(np.vstack(matchups).T)
    from_ours = np.ascontiguousarray(np.hstack(matchups) * own[:, None])

    unmodelled, fixed = they.paths.copy(), np.zeros_like(they.reach)
    for branch, chances in opponent.model.items():
        unmodelled[:, branch], fixed[branch] = 0, np.log(chances + _TINY)
    modelled = opponent.modelled * np.exp(they.paths @ fixed)

    total = Solution(np.zeros_like(we.reach), np.zeros_like(we.reach), np.zeros_like(they.reach))
    weights = np.arange(1, ITERATIONS + 1, dtype=np.float32) ** 2
    for weight in weights / weights.sum():
        theirs = opponent.free * they.reach + modelled * np.exp(unmodelled @ they.logs)
        values = we.learn(our_chips @ (theirs @ from_theirs).reshape(-1, buckets))
        they.learn(their_chips @ (we.reach @ from_ours).reshape(-1, buckets))
        for mean, latest in zip(total, (we.reach, values, theirs), strict=True):
            mean += weight * latest
    return total
