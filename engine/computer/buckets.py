"""Groups holdings that play alike, and says how each group fares against each other."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import Cards
from engine.computer import preflop
from engine.computer.board import board_of
from engine.computer.holdings import HOLDINGS, KIND, KINDS, LACKS, Floats, Singles, places
from engine.computer.solver import Matchups

# Strength is graded more finely toward the top, where the big pots are decided.
GRADES, GRADING = 36, 0.6
# In later rounds the better hand bets, and the worse one pays, with these powers of their strength.
BETS_POWER, PAYS_POWER = 3, 1.5
# What acting last is worth to a middling hand, in pots, and before the flop to an even match.
POSITION, POSITION_PREFLOP = 0.05, 0.06
# Before the flop: what the betting adds for a lead in equity, and for a lead in playability.
EQUITY_LEAD, PLAYABILITY_LEAD = 0.4, 1.5


class Buckets(NamedTuple):
    of: NDArray[np.intp]  # each holding's
    matchups: Matchups

    def weights(self, holdings: Floats) -> Singles:
        return np.bincount(self.of, holdings, len(self.matchups.meets)).astype(np.float32)


def buckets_for(cards: Cards, blend: Floats, acts_last: bool) -> Buckets:
    """`blend` is both players' ranges together."""
    if not cards:
        return _kinds(acts_last)
    board = board_of(cards)
    blend = (blend / blend.sum() + 1e-9) * board.possible
    shares, fits = board.final_shares(blend)
    run_outs = np.maximum(fits.sum(axis=0), 1)
    equity = shares.sum(axis=0) / run_outs
    if len(cards) == 5:
        groups = _grade(equity)
    else:
        # Of two holdings with the same equity, the draw is the one whose ends differ more.
        grades = _grade(1 - places(blend, np.argsort(-equity)))
        spread = (shares * shares).sum(axis=0) / run_outs - equity**2
        usual = np.bincount(grades, blend * spread) / (np.bincount(grades, blend) + 1e-30)
        groups = 2 * grades + (spread > usual[grades])
    groups[~board.possible] = groups[board.possible][0]
    of = np.unique(groups, return_inverse=True)[1]
    count, rows = of.max() + 1, len(shares)
    within = blend / np.bincount(of, blend)[of]

    cells = (of * rows + np.arange(rows)[:, None]) * GRADES + _grade(shares)
    ends = np.bincount(cells.ravel(), (within * fits).ravel(), count * rows * GRADES)
    graded = ends.astype(np.float32).reshape(count, rows, GRADES)
    present = graded.sum(axis=2)
    meets = _meets(of, within)
    scale = meets / (present @ present.T + np.float32(1e-12))
    wins, later = (
        (graded.reshape(-1, GRADES) @ table).reshape(count, -1)
        @ graded.reshape(count, -1).T
        * scale
        for table in _between_grades(acts_last)
    )
    return Buckets(of, Matchups(meets, wins, later))


def _grade(strength: NDArray[np.floating]) -> NDArray[np.intp]:
    return np.asarray(_GRADE_OF.take((strength * (len(_GRADE_OF) - 1)).astype(np.intp)))


_GRADE_OF = (GRADES * (1 - np.linspace(1, 1e-9, 4096) ** GRADING)).astype(np.intp)
_HOLDS = (~LACKS).astype(np.float32)


def _meets(of: NDArray[np.intp], within: Floats) -> Singles:
    members = np.zeros((HOLDINGS, of.max() + 1), np.float32)
    members[np.arange(HOLDINGS), of] = within
    cards = _HOLDS @ members
    # A holding shares two cards with itself, and must be taken away only once.
    meets = 1 - cards.T @ cards + np.diag((members * members).sum(axis=0))
    return np.asarray(np.maximum(meets, 0), np.float32)


@cache
def _between_grades(acts_last: bool) -> tuple[Singles, Singles]:
    """Showdowns and later gains, by the grades at the river. The best hand gains 1 on average."""
    ours = 1 - (1 - (np.arange(GRADES)[:, None] + 0.5) / GRADES) ** (1 / GRADING)
    theirs, ahead = ours.T, np.sign(ours - ours.T)
    paid = np.maximum(ours, theirs) ** BETS_POWER * np.minimum(ours, theirs) ** PAYS_POWER
    middling = 2 * (ours * (1 - ours) + theirs * (1 - theirs))
    later = (PAYS_POWER + 1) * ahead * paid + (POSITION if acts_last else -POSITION) * middling
    return ((1 + ahead) / 2).astype(np.float32), later.astype(np.float32)


@cache
def _kinds(acts_last: bool) -> Buckets:
    examples = np.unique(KIND, return_index=True)[1]
    wins, playable = preflop.duels()[:, examples], preflop.playability()[examples]
    lead = EQUITY_LEAD * (wins - 0.5) + PLAYABILITY_LEAD * (playable[:, None] - playable)
    later = 4 * wins * (1 - wins) * (lead + (POSITION_PREFLOP if acts_last else -POSITION_PREFLOP))
    meets = _meets(KIND, 1 / np.bincount(KIND, minlength=KINDS)[KIND])
    tables = ((meets * table).astype(np.float32) for table in (wins, later))
    return Buckets(KIND, Matchups(meets, *tables))
