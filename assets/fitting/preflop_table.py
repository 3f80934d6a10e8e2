"""Writes engine/computer/preflop_table.py: `python -m assets.fitting.preflop_table`."""

import numpy as np

from assets.fitting.embedding import write_module
from engine.cards.bulk_ranking import CARD_BITS, strengths
from engine.computer.holdings import HIGH, HOLDINGS, KIND, KINDS, LACKS, LOW, without
from engine.computer.preflop import CROWD

BOARDS = 45_000


def main() -> None:
    rng = np.random.default_rng(0)
    holes = CARD_BITS[HIGH] + CARD_BITS[LOW]
    apart = LACKS[HIGH] & LACKS[LOW]
    wins = np.zeros((HOLDINGS, HOLDINGS), np.uint16)
    possible = np.zeros((BOARDS, HOLDINGS), np.float32)
    crowd = np.zeros(HOLDINGS)
    for deal in range(BOARDS):
        if deal % 10 == 0:
            boards = rng.permutation(52)[:50].reshape(10, 5)
        board = boards[deal % 10]
        possible[deal] = free = without(board)
        values = strengths(holes | CARD_BITS[board].sum())
        _, level, counts = np.unique(values[free], return_inverse=True, return_counts=True)
        ours, theirs = np.full(HOLDINGS, -1, np.int16), np.full(HOLDINGS, 9999, np.int16)
        ours[free] = theirs[free] = level
        wins += ours[:, None] > theirs
        crowd[free] += ((counts.cumsum() - counts / 2) / counts.sum())[level] ** CROWD

    by_kind = np.eye(KINDS)[KIND]
    won = by_kind.T @ (wins * apart) @ by_kind
    met = by_kind.T @ (possible.T @ possible * apart) @ by_kind
    duels = 0.5 + (won - won.T) / (2 * met)
    crowds = crowd @ by_kind / (possible.sum(axis=0) @ by_kind)
    write_module(
        "preflop_table",
        "All-in equities of the 169 kinds of hand. Written by assets/fitting/preflop_table.py.",
        DUELS=(duels[np.triu_indices(KINDS, 1)] * 255).round().astype(np.uint8).tobytes(),
        CROWDS=crowds.astype("<f2").tobytes(),
    )


if __name__ == "__main__":
    main()
