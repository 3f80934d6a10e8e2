"""How every holding fares on one board, over the cards that can still come."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.bulk_ranking import CARD_BITS, by_suit, repeats, suited, unsuited
from engine.cards.card import Cards
from engine.computer.holdings import HIGH, HOLDINGS, LACKS, LOW, Floats, holding, places, without

# On a given board a holding matters only by its two ranks (91 ways) and by its ranks in the
# board's longest suit (92 ways). Ranking those is seven times less work than ranking holdings.
_RANK_PAIRS, _RANK_PAIR = np.unique((HIGH >> 2) * 13 + (LOW >> 2), return_inverse=True)
_FIRST, _SECOND = (1 << ranks.astype(np.int32) for ranks in np.divmod(_RANK_PAIRS, 13))
_SUIT_SETS, _SUIT_SET = np.unique(by_suit(CARD_BITS[HIGH] + CARD_BITS[LOW]), return_inverse=True)


class Prospects(NamedTuple):
    """Of every holding, against one range."""

    now: Floats  # the share of that range that it beats as the board stands
    equity: Floats
    nuts: Floats  # near 1 if it always ends as the best hand, near 0 if it never ends near it


class Board:
    def __init__(self, cards: Cards) -> None:
        self.possible = without(cards)
        coming = _run_outs(cards)
        # A row for each run-out, and a last one for the board as it stands.
        boards = CARD_BITS[list(cards)].sum() + np.append(CARD_BITS[coming].sum(axis=1), 0)
        self._fits = np.vstack([LACKS[coming].all(axis=1), self.possible]) & self.possible
        self._run_outs = np.maximum(self._fits[:-1].sum(axis=0), 1)
        self._levels = _levels(boards) * self._fits
        self._tops = self._levels.max(axis=1)

    @cached_property
    def alone(self) -> Prospects:
        """Against any two cards."""
        return self.against(np.ones(HOLDINGS))

    @cached_property
    def place(self) -> Floats:
        """Each holding's place by equity, from 0 for the best to 1."""
        return places(self.possible.astype(np.float64), np.argsort(-self.alone.equity))

    def against(self, weights: Floats) -> Prospects:
        """It overlooks that two holdings may share a card, which `showdowns` does not."""
        share, final = self._beaten(weights), self._levels[:-1]
        return Prospects(
            share.take(self._levels[-1]),
            share.take(final).sum(axis=0) / self._run_outs,
            (((share**2) ** 2) ** 2).take(final).sum(axis=0) / self._run_outs,
        )

    def final_shares(self, weights: Floats) -> tuple[Floats, NDArray[np.bool_]]:
        """[run-out, holding]: the share of a range that is beaten, and whether the two can meet."""
        return self._beaten(weights).take(self._levels[:-1]), self._fits[:-1]

    def _beaten(self, weights: Floats) -> Floats:
        """By level."""
        mass = np.bincount(self._levels.ravel(), np.tile(weights, len(self._levels)))[1:]
        below = mass.cumsum()
        ends = below[self._tops - 1]
        starts, lengths = np.append(0, ends[:-1]), np.diff(self._tops, prepend=0)
        beaten = below - mass / 2 - starts.repeat(lengths)
        return np.append(0, beaten / (ends - starts + 1e-12).repeat(lengths))

    def showdowns(self, hole: Cards) -> "Showdowns":
        held = holding(hole)
        rows = self._fits[:-1, held]
        levels, meets = self._levels[:-1][rows], self._fits[:-1][rows] & without(hole)
        ours = levels[:, held, None]
        halves = ((levels < ours) & meets).astype(np.float32) + ((levels <= ours) & meets)
        return Showdowns(halves * np.float32(0.5), meets.astype(np.float32))


class Showdowns(NamedTuple):
    """One hand against every holding, on each run-out."""

    wins: NDArray[np.float32]
    meets: NDArray[np.float32]

    def shares(self, ranges: Sequence[Floats]) -> Floats:
        """The chance on each run-out of beating a player with each of these ranges."""
        weights = np.array(ranges, np.float32).T
        each = self.wins @ weights / (self.meets @ weights + 1e-20)
        return np.asarray(each.prod(axis=1), np.float64)


@lru_cache(maxsize=12)
def board_of(cards: Cards) -> Board:
    return Board(cards)


def _run_outs(cards: Cards) -> NDArray[np.intp]:
    deck = np.delete(np.arange(52), cards)
    if len(cards) == 3:
        # 49 of the 1,176, with every card once as the turn and once as the river.
        turns = np.random.default_rng(cards).permutation(deck)
        return np.column_stack([turns, np.roll(turns, 1)])
    return deck[:, None] if len(cards) == 4 else np.zeros((1, 0), np.intp)


def _levels(boards: NDArray[np.int64]) -> NDArray[np.intp]:
    """[board, holding]: strengths renumbered from 1, each board's above the one's before."""
    suits, rows = by_suit(boards), np.arange(len(boards))
    longest = np.bitwise_count(suits).argmax(axis=0)
    plain = unsuited(repeats(suits[:, :, None]).plus(_FIRST).plus(_SECOND))
    flushes = suited(suits[longest, rows, None] | _SUIT_SETS)
    keys = np.hstack([plain, flushes]) + (rows[:, None] << 32)
    levels = np.unique(keys, return_inverse=True)[1].reshape(keys.shape) + 1
    flush_at = _SUIT_SET.reshape(4, -1)[longest] + (rows * keys.shape[1] + len(_FIRST))[:, None]
    return np.asarray(np.maximum(levels.take(_RANK_PAIR, axis=1), levels.take(flush_at)))
