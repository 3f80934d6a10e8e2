"""Checks thousands of hints, in every kind of game: `python -m tests.benchmarks.hints [SPOTS]`."""

import random
import sys
from collections import Counter

from bot.arena import PLAYERS
from engine.cards.card import DECK
from engine.coach.review import cost_of
from engine.habits.counts import Habits
from engine.habits.shown import observe_hand
from engine.hand.state import deal
from tests.benchmarks.computers import SEED
from tests.engine.coach.checking import checked_hint
from tests.engine.computer.situations import view_of
from tests.engine.random_hands import random_dues, random_table

HANDS_AT_A_TABLE = 8


def views(rng):
    """From tables of every shape, with players of every level."""
    while True:
        stakes, stacks = random_table(rng)
        if rng.random() < 0.6:
            stacks = [stakes.big_blind * rng.randint(8, 150) for _ in stacks[: rng.randint(2, 6)]]
        players = rng.choices(["easy", "normal", "hard", "random"], [3, 3, 2, 1], k=len(stacks))
        habits = [Habits()] * len(stacks)
        for _ in range(HANDS_AT_A_TABLE):
            dues = random_dues(rng, stakes, stacks)
            hand = deal(stakes, stacks, rng.sample(DECK, len(DECK)), dues)
            while (position := hand.betting.to_act) is not None:
                view = view_of(hand, habits)
                yield view
                hand = hand.play(PLAYERS[players[position]](view, rng.getrandbits(60)))
            habits = [observe_hand(own, hand, at) for at, own in enumerate(habits)]


if __name__ == "__main__":
    spots, reasons = int(sys.argv[1]) if sys.argv[1:] else 5_000, Counter()
    for view, _ in zip(views(random.Random(SEED)), range(spots), strict=False):
        given = checked_hint(view)
        assert not cost_of(view, given.move), "a review faults the hint's own move"
        reasons[given.why] += 1
    print(f"{spots:,} hints, and none contradicts itself or is faulted by a review.")
    print(", ".join(f"{why.name.lower()} {count}" for why, count in reasons.most_common()))
