"""Random six-player no-limit hands a second, in our engine and in PokerKit.

    python -m tests.benchmarks.engine [HANDS]

Each engine shuffles, deals, is asked for the legal moves, plays them and pays the pots. Both use
the same seeded way of choosing a move. They take turns in short batches and are timed in processor
seconds, so a busy machine slows both alike.
"""

import random
import sys
import time
import warnings

from pokerkit import Automation

from engine.cards.card import DECK
from engine.hand.betting import Stakes, legal_moves, open_betting
from engine.hand.moves import Legal, Verb
from engine.hand.showdown import settle
from engine.hand.state import deal
from tests.engine.differential import pokerkit_state
from tests.engine.random_hands import random_move

STAKES = Stakes.of(10, 20)
STACKS = [2000] * 6
OPENING = open_betting(STAKES, STACKS)
BATCH = 100
GOAL = 5


def play_ours(rng):
    """How many moves the hand took."""
    hand = deal(STAKES, STACKS, rng.sample(DECK, len(DECK)))
    while not hand.betting.is_over:
        if hand.betting.is_running_out:
            hand = hand.run_out()
        else:
            hand = hand.play(random_move(rng, legal_moves(hand.betting)))
    settle(hand)
    return len(hand.betting.actions)


def play_pokerkit(rng):
    state = pokerkit_state(OPENING, tuple(Automation))
    moves = 0
    while state.status:
        legal = Legal(
            state.checking_or_calling_amount,
            state.min_completion_betting_or_raising_to_amount or 0,
            state.max_completion_betting_or_raising_to_amount or 0,
        )
        move = random_move(rng, legal)
        if move.verb is Verb.FOLD:
            state.fold()
        elif move.verb is Verb.RAISE:
            state.complete_bet_or_raise_to(move.to)
        else:
            state.check_or_call()
        moves += 1
    return moves


def main(hands=2000):
    warnings.filterwarnings("ignore", "There is no reason for this player to fold")
    engines = {"ours": play_ours, "PokerKit": play_pokerkit}
    rngs = {name: random.Random(1) for name in engines}
    seconds, moves = dict.fromkeys(engines, 0.0), dict.fromkeys(engines, 0)
    for done in range(0, hands, BATCH):
        for name, play in engines.items():
            start = time.process_time()
            moves[name] += sum(play(rngs[name]) for _ in range(min(BATCH, hands - done)))
            seconds[name] += time.process_time() - start
    for name in engines:
        print(
            f"{name:<9}{hands / seconds[name]:>7,.0f} hands/s, {moves[name] / hands:.1f} moves each"
        )
    ratio = seconds["PokerKit"] / seconds["ours"]
    print(f"{ratio:.1f} times as fast over {hands:,} hands; the goal is {GOAL}")
    return 0 if ratio >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
