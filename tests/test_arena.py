from dataclasses import replace

import pytest

from bot.arena import PLAYERS, Game, Match, call, play_game, run_match, score, shove
from engine.hand.betting import legal_moves
from engine.hand.expected import expected_stack
from engine.hand.structure import Structure
from tests.engine.dealing import deal, move


def fold(view, seed):
    return legal_moves(view.betting).check_or_fold


def played(match):
    return score([play_game(match, 0)], match.seats)


def test_a_player_who_always_folds_loses_exactly_the_blinds():
    result = played(Match(fold, shove, hands=60))
    assert (result.bb_per_100, result.low, result.high) == (-25, -25, -25)
    assert (result.hands, result.vpip, result.pfr) == (60, 0, 0)


@pytest.mark.parametrize("name", ["normal", "shove", "random"])
def test_luck_cancels_between_equal_players(name):
    result = played(Match(PLAYERS[name], PLAYERS[name], hands=40, seats=4, ante_bb=0.1))
    assert (result.low, result.high) == (0, 0)


def test_an_all_in_is_paid_by_equity_pot_by_pot():
    hand = deal([100, 500, 500], "AhAs KhKs QhQs")
    for _ in range(3):
        hand = hand.play(move(hand.betting, "all-in"))
    stacks = [expected_stack(hand, position) for position in range(3)]
    assert sum(stacks) == pytest.approx(1100)
    assert stacks[0] == pytest.approx(0.68 * 300, abs=5)


def test_the_interval_is_students():
    result = score([Game([0, 0.02] * 5, 0, 0, [])], seats=2)
    assert result.high - result.bb_per_100 == pytest.approx(2.262 / 3, abs=0.01)


async def test_the_number_of_processes_does_not_change_the_result():
    match, done = (
        Match(PLAYERS["random"], call, hands=500, seats=2, structure=Structure.LIMIT, seed=5),
        [],
    )
    one, two = [await run_match(match, processes, done.append) for processes in (1, 2)]
    assert replace(one, ms_mean=0, ms_p99=0) == replace(two, ms_mean=0, ms_p99=0)
    assert sum(done) == 2 * one.hands == 1000
