"""Heads-up with short stacks: `python -m tests.benchmarks.push_or_fold [--charts]`.

Works out the equilibrium of pushing or folding by fictitious play, apart from Hard's own solver.
Hard then meets it, and a player who also shoves over every limp. No hand of these sees any betting
after the flop, so each is scored exactly, over all the cards that could have been dealt. The hands
are also played, so that Hard counts habits as it would in a game.
"""

import sys
from functools import cache, partial

import numpy as np
import typer

from bot.arena import BIG_BLIND, DEALS_PER_GAME, PLAYERS, interval, play_hand
from engine.computer import preflop
from engine.computer.holdings import HIGH, KIND, KINDS, LACKS, LOW, holding
from engine.habits.counts import Habits
from engine.habits.shown import observe_hand
from engine.hand.betting import Stakes, legal_moves
from engine.hand.moves import Verb, raise_to
from engine.hand.state import deal
from tests.benchmarks.best_response import hard_strategy
from tests.benchmarks.computers import SEED

STACKS, MOST_LOST = (5, 10, 15), 2
GAMES, SCORED_EVERY = 4, 10
ROUNDS = 1500
EXAMPLES = np.unique(KIND, return_index=True)[1]
BY_KIND = np.eye(KINDS)[KIND]
# [kind, kind]: the chance of each deal, and the first one's equity in it.
DEALS = BY_KIND.T @ (LACKS[HIGH] & LACKS[LOW]) @ BY_KIND / (1326 * 1225)
EQUITY = preflop.duels()[:, EXAMPLES]


def button_wins(blinds, pushes, calls):
    """In big blinds a hand, given each kind's chance of pushing and of calling."""
    pushed = (1 - calls) + calls * blinds * (2 * EQUITY - 1)
    return float((DEALS * (pushes[:, None] * (pushed + 0.5) - 0.5)).sum())


@cache
def equilibrium(blinds):
    """Each kind's chance of pushing, and of calling."""
    called = DEALS * (blinds * (2 * EQUITY - 1) - 1)  # what a call changes for the button
    pushes, calls = np.ones(KINDS), np.ones(KINDS)
    for number in range(ROUNDS):
        pushes += ((1.5 * DEALS.sum(axis=1) + called @ calls > 0) - pushes) * 2 / (number + 2)
        calls += ((pushes @ called < 0) - calls) * 2 / (number + 2)
    return pushes, calls


def opponent(blinds, view, seed):
    """It plays the equilibrium, and shoves over every limp."""
    legal, actions = legal_moves(view.betting), view.betting.actions
    chance = equilibrium(blinds)[bool(actions)][KIND[holding(view.hole)]]
    if legal.call and np.random.default_rng(seed).random() >= chance:
        return legal.check_or_fold
    return raise_to(legal.max_to) if legal.can_raise else legal.check_or_call


def hard_wins(blinds, hand, theirs):
    """Hard's expectation in big blinds a hand, over both positions, against these habits."""
    pushes, calls = equilibrium(blinds)
    all_in = raise_to(blinds * BIG_BLIND)
    moves, chances = hard_strategy(hand, [theirs, Habits()])
    assert [move.verb for move in moves] == [Verb.FOLD, Verb.RAISE] and moves[-1] == all_in
    own_calls = hard_strategy(hand.play(all_in), [Habits(), theirs])[1][-1, EXAMPLES]
    own_pushes = chances[-1, EXAMPLES]
    return (button_wins(blinds, own_pushes, calls) - button_wins(blinds, pushes, own_calls)) / 2


def game(blinds, rng):
    stakes, stacks = Stakes.of(BIG_BLIND // 2, BIG_BLIND), [blinds * BIG_BLIND] * 2
    players, habits, won = [PLAYERS["hard"], partial(opponent, blinds)], [Habits()] * 2, []
    for number in range(DEALS_PER_GAME):
        hand = deal(stakes, stacks, rng.permutation(52).tolist())
        if number % SCORED_EVERY == 0:
            won.append(hard_wins(blinds, hand, habits[1]))
        hand = play_hand(hand, players, habits, int(rng.integers(2**62)))
        habits = [observe_hand(habits[at], hand, at) for at in (1, 0)]
        players.reverse()
    return np.mean(won)


def chart(chances):
    """Aces first, with the suited kinds above the diagonal."""
    rows = (chances > 0.5).reshape(13, 13)[::-1, ::-1]
    lines = (
        f"{rank} " + " ".join(".#"[int(each)] for each in row)
        for rank, row in zip("AKQJT98765432", rows, strict=True)
    )
    return "\n".join(["  A K Q J T 9 8 7 6 5 4 3 2", *lines])


def main(seed: int = SEED, charts: bool = False):
    """Prints the rows of the table in docs/computer-players.md, and exits 1 on a miss."""
    is_missed, rng = False, np.random.default_rng(seed)
    for blinds in STACKS:
        pushes, calls = equilibrium(blinds)
        if charts:
            print(f"{blinds} bb: push\n{chart(pushes)}\n{blinds} bb: call\n{chart(calls)}")
            continue
        mean, low, high = interval(np.array([100 * game(blinds, rng) for _ in range(GAMES)]))
        is_missed |= low <= -MOST_LOST
        print(
            f"| {blinds} bb | {pushes[KIND].mean():.0%} / {calls[KIND].mean():.0%} "
            f"| {mean:+.2f} | {low:+.2f} to {high:+.2f} |" + " MISSED" * (low <= -MOST_LOST),
            flush=True,
        )
    sys.exit(is_missed)


if __name__ == "__main__":
    typer.run(main)
