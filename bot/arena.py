"""Measures one player against a table of another.

Each deal is played once with the measured player in each position, so good cards cancel out. A
match is cut into games of a fixed length, each with its own seed and its own memory of habits, so
the result does not depend on how many processes share the work.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from time import process_time

import numpy as np
from numpy.typing import NDArray

from bot.tables.worker import Worker
from engine.cards.variant import Variant
from engine.computer import decide
from engine.habits.counts import Habits
from engine.habits.shown import observe_hand
from engine.hand.betting import Stakes, legal_moves
from engine.hand.expected import expected_stack
from engine.hand.moves import Move, raise_to
from engine.hand.state import Hand, deal
from engine.hand.structure import Structure
from engine.rules.house import Difficulty
from engine.views.seat import SeatView, seat_view

Player = Callable[[SeatView, int], Move]

BIG_BLIND = 100
DEALS_PER_GAME = 200
GAME_SECONDS = 3600


def call(view: SeatView, seed: int) -> Move:
    return legal_moves(view.betting).check_or_call


def shove(view: SeatView, seed: int) -> Move:
    legal = legal_moves(view.betting)
    return raise_to(legal.max_to) if legal.can_raise else legal.check_or_call


def at_random(view: SeatView, seed: int) -> Move:
    """Folds, calls and raises equally often, by any legal amount, but checks rather than fold."""
    rng, legal = np.random.default_rng(seed), legal_moves(view.betting)
    moves = [legal.check_or_fold, legal.check_or_call]
    if legal.can_raise:
        moves.append(raise_to(int(rng.integers(legal.min_to, legal.max_to + 1))))
    return moves[rng.integers(len(moves))]


PLAYERS: dict[str, Player] = {
    **{difficulty.value: partial(decide, difficulty) for difficulty in Difficulty},
    "call": call,
    "shove": shove,
    "random": at_random,
}


@dataclass(frozen=True, slots=True)
class Match:
    player: Player
    opponent: Player
    hands: int
    seats: int = 6
    stack_bb: float = 100
    structure: Structure = Structure.NO_LIMIT
    ante_bb: float = 0
    seed: int = 0
    variant: Variant = Variant.HOLDEM

    @property
    def deals(self) -> int:
        return max(2, ceil(self.hands / self.seats))  # one alone would give no interval


@dataclass(frozen=True, slots=True)
class Game:
    won_bb: list[float]  # on each deal, as a mean over the positions
    entered: int
    raised: int
    decision_seconds: list[float]


@dataclass(frozen=True, slots=True)
class Score:
    hands: int
    bb_per_100: float
    low: float
    high: float
    vpip: float
    pfr: float
    ms_mean: float
    ms_p99: float


async def run_match(match: Match, processes: int, on_hands: Callable[[int], None]) -> Score:
    """Play on several processes, and tell `on_hands` how many more hands are done."""
    count = ceil(match.deals / DEALS_PER_GAME)
    numbers = iter(range(count))
    games: dict[int, Game] = {}

    async def keep_busy(worker: Worker) -> None:
        for number in numbers:
            games[number] = await worker.run(play_game, match, number, seconds=GAME_SECONDS)
            on_hands(len(games[number].won_bb) * match.seats)

    workers = [Worker() for _ in range(min(processes, count))]
    try:
        await asyncio.gather(*map(keep_busy, workers))
    finally:
        for worker in workers:
            worker.close()
    return score([games[number] for number in range(count)], match.seats)


def play_game(match: Match, number: int) -> Game:
    seats = match.seats
    rng = np.random.default_rng([match.seed, number])
    stakes = Stakes.of(BIG_BLIND // 2, BIG_BLIND, round(match.ante_bb * BIG_BLIND), match.structure)
    stack = round(match.stack_bb * BIG_BLIND)
    seconds: list[float] = []

    def timed(view: SeatView, seed: int) -> Move:
        start = process_time()
        move = match.player(view, seed)
        seconds.append(process_time() - start)
        return move

    # Each table gets the same deals. Its first habits are the measured player's.
    tables = [[Habits()] * seats for _ in range(seats)]
    won_bb = []
    for turn in range(min(DEALS_PER_GAME, match.deals - number * DEALS_PER_GAME)):
        dealt = deal(stakes, [stack] * seats, rng.permutation(52).tolist(), variant=match.variant)
        seed, won = int(rng.integers(2**62)), 0.0
        for table, habits in enumerate(tables):
            position = (table - turn) % seats
            who = [(at - position) % seats for at in range(seats)]
            players = [match.opponent if index else timed for index in who]
            hand = play_hand(dealt, players, [habits[index] for index in who], seed)
            won += expected_stack(hand, position) - stack
            for at, index in enumerate(who):
                habits[index] = observe_hand(habits[index], hand, at)
        won_bb.append(won / seats / BIG_BLIND)
    ours = [habits[0] for habits in tables]
    return Game(won_bb, sum(own.entered for own in ours), sum(own.raised for own in ours), seconds)


def play_hand(hand: Hand, players: Sequence[Player], habits: Sequence[Habits], seed: int) -> Hand:
    """Play until the betting ends. The nth move of a deal has the same seed at every table."""
    while (position := hand.betting.to_act) is not None:
        view = seat_view(hand, position, habits)
        hand = hand.play(players[position](view, seed + len(hand.betting.actions)))
    return hand


def score(games: Sequence[Game], seats: int) -> Score:
    won = 100 * np.concatenate([game.won_bb for game in games])
    ms = 1000 * np.array([took for game in games for took in game.decision_seconds] or [0.0])
    hands, (mean, low, high) = len(won) * seats, interval(won)
    return Score(
        hands=hands,
        bb_per_100=round(mean, 2),
        low=round(low, 2),
        high=round(high, 2),
        vpip=round(100 * sum(game.entered for game in games) / hands, 1),
        pfr=round(100 * sum(game.raised for game in games) / hands, 1),
        ms_mean=round(float(ms.mean()), 2),
        ms_p99=round(float(np.percentile(ms, 99)), 2),
    )


def interval(samples: NDArray[np.float64]) -> tuple[float, float, float]:
    """The mean, and the ends of its 95% interval."""
    mean = float(samples.mean())
    margin = _student_95(len(samples) - 1) * float(samples.std(ddof=1) / len(samples) ** 0.5)
    return mean, mean - margin, mean + margin


def _student_95(freedom: int) -> float:
    """Student's t for a two-sided 95% interval, to within 1%."""
    return 1.96 + 2.37 / freedom + 3.2 / freedom**2 + 5.18 / freedom**4
