"""Local best response against Hard, heads-up: `python -m tests.benchmarks.best_response`.

Lisý and Bowling, "Equilibrium approximation quality of current no-limit poker bots", 2017. The
responder is told how Hard would play every holding, so it knows Hard's exact range. It makes the
move that is worth most if the hand is then checked down. What it wins is a lower bound on what a
perfect opponent could.

Luck is taken out as in AIVAT (Burch and others, 2018). A hand is scored against Hard's whole
range. What each card and each of Hard's moves changed of the hand's prospects has a mean of zero,
and whatever those changes explain of the result is subtracted by regression.
"""

import sys
from dataclasses import replace

import numpy as np
import typer

from bot.arena import BIG_BLIND, DEALS_PER_GAME, interval
from engine.cards.bulk_ranking import CARD_BITS, strengths
from engine.computer import duel, hard, preflop
from engine.computer.holdings import HIGH, HOLDINGS, KIND, LACKS, LOW, holding, without
from engine.computer.sizing import legal_form
from engine.habits.counts import Habits
from engine.habits.shown import observe_hand
from engine.hand.betting import Stakes, legal_moves
from engine.hand.moves import FOLD, Street, raise_to
from engine.hand.state import deal
from engine.views.seat import seat_view
from tests.benchmarks.computers import SEED

STACK = 100 * BIG_BLIND
SIZES = (0.5, 1, 2, 100)  # in pots
FLOP_RUN_OUTS, NUTS_POWER = 60, 8
DEALT, CARDS, NUTS, NUTS_BY_POT, MOVES = range(5)
HOLES = CARD_BITS[HIGH] + CARD_BITS[LOW]
# Whether Hard counts habits, the first street on which the responder does more than call, the
# number of hands, and what the interval's upper end must stay under.
ROWS = [
    (True, Street.PREFLOP, 600, 100),
    (True, Street.TURN, 800, 100),
    (False, Street.PREFLOP, 400, 300),
    (False, Street.TURN, 400, 300),
]


class Showdown:
    """One hand against every holding, on each run-out. The flop's are a fresh sample."""

    def __init__(self, hole, board, rng):
        self._meets = without(hole + board)[None] * 1.0
        self._wins = preflop.duels()[KIND[holding(hole)]] * self._meets
        if board:
            deck = np.delete(np.arange(52), hole + board)
            coming = deck[:, None] if len(board) == 4 else np.zeros((1, 0), int)
            if len(board) == 3:
                coming = rng.permuted(np.tile(deck, (FLOP_RUN_OUTS, 1)), axis=1)[:, :2]
            boards = CARD_BITS[list(board)].sum() + CARD_BITS[coming].sum(axis=1)
            values = strengths(boards[:, None] | HOLES)
            self._meets = LACKS[coming].all(axis=1) * self._meets
            self._wins = (1 + np.sign(values[:, [holding(hole)]] - values)) / 2 * self._meets

    def equity(self, weights, power=1):
        """With a high power, it is nearer the chance of ending with the best hand there is."""
        met = self._meets @ weights + 1e-300
        return met @ (self._wins @ weights / met) ** power / met.sum()


def hard_strategy(hand, habits):
    """Hard's moves, and [move, holding] their chances."""
    view = seat_view(hand, hand.betting.to_act, habits)
    if (line := duel.follow(view)).is_duel:
        solved, legal = duel.strategy(line), legal_moves(hand.betting)
        return [legal_form(move, legal) for move in solved.moves], solved.chances
    # The look-ahead plays one holding at a time, so this takes a second or two.
    moves = [option.move for option in hard.options(view)]
    chances = np.full((len(moves), HOLDINGS), 1 / len(moves))
    for held in np.flatnonzero(without(view.board)):
        options = hard.options(replace(view, hole=(int(HIGH[held]), int(LOW[held]))))
        chances[:, held] = [option.chance for option in options]
    return moves, chances


def worth(betting, position, equity):
    """The gain from the whole hand, if what is owed is called or folded and nobody bets again."""
    own, most = betting.put_in[position], max(betting.put_in)
    if len(betting.live) == 1:
        return betting.stacks[position] + betting.pot * (position in betting.live) - STACK
    return max((2 * equity - 1) * most, -own)


def respond(hand, habits, weights, showdown):
    betting, legal = hand.betting, legal_moves(hand.betting)
    pot, equity = betting.pot + legal.call, showdown.equity(weights)
    values = {legal.check_or_call: equity * pot - legal.call}
    for size in SIZES if legal.can_raise else ():
        move = legal_form(raise_to(betting.bet + round(size * pot)), legal)
        if move not in values:
            moves, chances = hard_strategy(hand.play(move), habits)
            staying = weights * chances[[each != FOLD for each in moves]].sum(axis=0)
            more = move.to - betting.bet
            stays = staying.sum() / weights.sum()
            called = showdown.equity(staying) * (pot + 2 * more) - more
            values[move] = (1 - stays) * pot + stays * called - legal.call
    best = max(values, key=values.get)
    return best if values[best] > 0 else legal.check_or_fold


def play_hand(hand, position, habits, first_street, rng):
    """The finished hand, what the responder won in it, and its strokes of luck."""
    hole, held, board = hand.holes[position], holding(hand.holes[1 - position]), ()
    weights = without(hole) * 1.0
    # The responder chooses by one sample and is scored by another, so it cannot pick the errors.
    judge = guide = Showdown(hole, board, rng)
    luck = np.zeros(5)
    luck[DEALT] = judge.equity(weights) - 0.5
    while hand.betting.to_act is not None:
        betting = hand.betting
        if hand.board != board:
            before, board = [judge.equity(weights, power) for power in (1, NUTS_POWER)], hand.board
            weights = weights * without(board)
            judge = Showdown(hole, board, rng)
            guide = Showdown(hole, board, rng) if len(board) == 3 else judge
            luck[CARDS] += (judge.equity(weights) - before[0]) * betting.pot
            if len(board) > 3:
                nuts = judge.equity(weights, NUTS_POWER) - before[1]
                luck[[NUTS, NUTS_BY_POT]] += nuts, nuts * betting.pot
        if betting.to_act != position:
            moves, chances = hard_strategy(hand, habits)
            ranges = weights * chances
            worths = [
                worth(hand.play(move).betting, position, judge.equity(own))
                for move, own in zip(moves, ranges, strict=True)
            ]
            chosen = rng.choice(len(moves), p=chances[:, held])
            luck[MOVES] += worths[chosen] - ranges.sum(axis=1) @ worths / weights.sum()
            hand, weights = hand.play(moves[chosen]), ranges[chosen]
        elif betting.street < first_street:
            hand = hand.play(legal_moves(betting).check_or_call)
        else:
            hand = hand.play(respond(hand, habits, weights, guide))
    return hand, worth(hand.betting, position, judge.equity(weights)), luck


def play_game(number, has_habits, first_street, seed):
    """A row for each hand: what the responder won, and then its luck."""
    rng = np.random.default_rng([seed, has_habits, first_street, number])
    stakes, habits, rows = Stakes.of(BIG_BLIND // 2, BIG_BLIND), [Habits(), Habits()], []
    for turn in range(DEALS_PER_GAME):
        hand = deal(stakes, [STACK] * 2, rng.permutation(52).tolist())
        hand, won, luck = play_hand(hand, turn % 2, habits, first_street, rng)
        rows.append([won, *luck])
        if has_habits:
            habits = [observe_hand(habits[at], hand, at) for at in (1, 0)]
    return np.array(rows)


def score(games):
    """In big blinds a hundred hands, with its interval."""
    won, luck = np.hsplit(np.vstack(games), [1])
    explained = luck @ np.linalg.lstsq(luck - luck.mean(axis=0), won)[0]
    return interval(100 * (won - explained).reshape(-1, 2).mean(axis=1) / BIG_BLIND)


def main(seed: int = SEED):
    """Prints the rows of the table in docs/computer-players.md, and exits 1 on a miss."""
    is_missed = False
    for has_habits, street, hands, most in ROWS:
        numbers = range(hands // DEALS_PER_GAME)
        mean, low, high = score([play_game(each, has_habits, street, seed) for each in numbers])
        is_missed |= high >= most
        print(
            f"| {street.name.lower()} | {'on' if has_habits else 'off'} | {hands:,} "
            f"| {mean:+.0f} | {low:+.0f} to {high:+.0f} |" + " MISSED" * (high >= most),
            flush=True,
        )
    sys.exit(is_missed)


if __name__ == "__main__":
    typer.run(main)
