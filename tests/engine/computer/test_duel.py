"""Hard against one opponent, with all of its holdings at once."""

from dataclasses import replace

import numpy as np
import pytest

from bot.arena import PLAYERS, call
from engine.computer import duel, hard
from engine.computer.holdings import KIND, without
from engine.computer.leanings import Leaning, honesty
from engine.computer.solver import Branches, Leaf, Matchups, Opponent, solve
from engine.habits.counts import Habits
from engine.hand.betting import Stakes, open_betting
from engine.hand.moves import FOLD, raise_to
from engine.hand.structure import Structure
from tests.benchmarks import lines, push_or_fold
from tests.engine.computer.situations import habits_of, view_after, view_of
from tests.engine.computer.sparring import maniac
from tests.engine.dealing import deal

BOARD = "Ks9h2h5cJd"


def folds(view):
    """The share of Hard's true range that folds."""
    line = duel.follow(view)
    solved, own = duel.strategy(line), line.own * without(view.board)
    return solved.chances[solved.moves.index(FOLD)] @ own / own.sum()


@pytest.mark.parametrize(("modelled", "calls"), [(0, 0.5), (1, 0)])
def test_the_solver_finds_the_known_answer_to_a_pot_sized_bet(modelled, calls):
    """They hold the nuts or nothing. We call half the time, or never if they never bluff."""
    ours, theirs = Branches(), Branches()
    checks, bets = theirs.add_node(0, 2)
    folding, calling = ours.add_node(0, 2)
    leaves = [
        Leaf(0, checks, (0, 1, 0)),
        Leaf(folding, bets, (0, 0, 0)),
        Leaf(calling, bets, (-1, 3, 0)),
    ]
    nothing, middling, nuts = np.eye(3, dtype=np.float32)
    wins = np.tri(3, k=-1, dtype=np.float32)
    held = (nothing + nuts) / 2
    opponent = Opponent(held * (1 - modelled), held * modelled, {checks: nothing, bets: nuts})
    solved = solve(
        (ours, theirs), leaves, Matchups(wins * 0 + 1, wins, wins * 0), middling, opponent
    )
    assert solved.reach[calling, 1] == pytest.approx(calls, abs=0.03)


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize(("pots", "most"), [(1, 0.65), (2, 0.78), (5, 0.88)])
def test_a_big_river_bet_gains_little_from_folds(seats, pots, most):
    before = ("fold",) * (seats - 3) + ("raise 60",) + ("fold",) * (seats > 2) + ("call",)
    moves = (*before, *["check"] * 5, f"raise {pots * 130}")
    assert 0.3 < folds(view_after([2000] * seats, "4c3d", BOARD, *moves)) < most


@pytest.mark.parametrize("blinds", push_or_fold.STACKS)
def test_short_it_loses_next_to_nothing_to_the_equilibrium(blinds):
    hand = deal([100 * blinds] * 2, blinds=(50, 100))
    assert -0.005 < push_or_fold.hard_wins(blinds, hand, Habits()) < 0.0005


def test_the_equilibrium_is_the_known_one():
    pushes, calls = push_or_fold.equilibrium(10)
    assert (pushes[KIND].mean(), calls[KIND].mean()) == pytest.approx((0.58, 0.375), abs=0.015)


@pytest.mark.parametrize(
    ("seats", "blinds", "moves"),
    [
        (9, 100, ()),
        (9, 10, ("call",)),
        (6, 20, ("raise 50", "fold", "fold")),
        (3, 20, ("raise 50",)),
        (3, 15, ("fold",)),
    ],
)
def test_no_line_before_the_flop_is_for_aces_alone(seats, blinds, moves):
    assert lines.most_told(seats, blinds, *moves) < lines.TELLING


def test_with_25_big_blinds_it_defends_its_blind_mostly_by_calling():
    found = lines.ranges(view_after([500] * 3, "3c2d", "", "raise 50", "fold"))
    calls, shoves = (each.sum() for each in found.values())
    assert 0.1 < shoves < 0.25 < calls


def test_it_never_folds_for_one_chip_in_a_hundred():
    moves = ("raise 1300", "call", *["check"] * 5, "raise 20")
    assert FOLD not in [
        each.move for each in hard.options(view_after([4000] * 2, "4c3d", BOARD, *moves))
    ]


@pytest.mark.parametrize("seats", [2, 3])
def test_it_does_not_fold_a_flush_to_a_wild_player(seats):
    habits = [Habits(), *[habits_of(maniac, PLAYERS["normal"])] * (seats - 1)]
    before = ("raise 60", *["call"] * (seats - 1), *["check"] * 2 * seats)
    war = (
        "raise 100",
        "raise 400",
        *["call"] * (seats - 2),
        "raise 900",
        "all-in",
        *["call"] * (seats - 2),
    )
    view = view_after([2000] * seats, "7h4h", "Kh9h2h9cJd", *before, *war, habits=habits)
    assert sum(each.chance for each in hard.options(view) if each.move == FOLD) < 0.01


def test_bluffs_that_were_shown_down_make_it_call_more():
    def worth_of_calling(bluffs):
        seen = replace(
            habits_of(call, call), tallies=Habits().tallies, bets_shown=12, bluffs_shown=bluffs
        )
        moves = ("fold", "fold", "fold", "raise 50", "fold", "call", *["check"] * 5, "raise 80")
        view = view_after([2000] * 6, "8c5d", BOARD, *moves, habits=[Habits()] * 5 + [seen])
        return hard.options(view)[1].value

    assert worth_of_calling(0) < 0 < worth_of_calling(8)


def test_a_player_is_expected_to_bluff_as_their_table_does_until_they_have_shown_otherwise():
    def honest(own, others):
        table = [
            Habits(bets_shown=bets, bluffs_shown=bluffs) for bets, bluffs in (own, *[others] * 4)
        ]
        return honesty(table, 0, Leaning(0, 0, 1))

    unseen, never, often = (0, 0), (6, 0), (6, 3)
    assert honest(unseen, often) < 0 < honest(unseen, unseen) < honest(unseen, never)
    assert honest(often, never) < 1 < honest((30, 0), often)


def test_in_pot_limit_it_weighs_no_more_than_the_pot():
    stakes = Stakes.of(10, 20, structure=Structure.POT_LIMIT)
    view = view_of(replace(deal([200] * 2), betting=open_betting(stakes, [200] * 2)))
    assert duel.strategy(duel.follow(view)).moves == [FOLD, raise_to(60)]
