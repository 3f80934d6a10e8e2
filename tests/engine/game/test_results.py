"""Who places where when people leave, and which wins count."""

import re

import pytest

from bot.pictures.recap import recap_picture
from bot.words.language import ENGLISH
from bot.words.table.ending import ending_text
from engine.game import commands as do
from engine.game.player import EarlyMove
from engine.game.state import Ending, Phase
from tests.engine.game.sitting import Sitting, stacked_deck
from tests.engine.game.test_ending import DRY_BOARD, places, winners
from tests.engine.game.test_turns import choose


def heads_up(**options):
    """Ana has the button, and Ben the better cards."""
    return Sitting(2, stacked_deck("AhAd KhKd", DRY_BOARD), **options).start()


def to_the_end(table, move):
    while table.game.phase is not Phase.OVER:
        if table.game.actor:
            move(table)
        elif table.game.phase is Phase.PLAYING:
            table.play()
        else:
            table.next_hand()
    return table


def told(table, has_picture=False):
    return ending_text(ENGLISH, table.view, str, has_picture)


def ben_alone_plays(table):
    return table.time_out() if table.game.actor.id == 1 else table.play("all-in")


NOT_PLAYED_FOR = {
    "one fold": lambda: heads_up(hands=1).play("fold"),
    "one fold to a raise": lambda: heads_up(hands=1).play("raise 60", "fold"),
    "one fold on the flop": lambda: heads_up(hands=1).play("call", "check", "bet 20", "fold"),
    "only folds": lambda: to_the_end(heads_up(hands=5), Sitting.fold_around),
    "only timeouts": lambda: to_the_end(heads_up(hands=3), Sitting.time_out),
    "an opponent who times out": lambda: to_the_end(heads_up(chips=100), ben_alone_plays),
    "an opponent who sits out": lambda: to_the_end(
        heads_up(hands=4).check_down().do(do.SitOut(1)), Sitting.check_down
    ),
    "an opponent who is blinded away": lambda: to_the_end(
        heads_up(chips=100).check_down().do(do.SitOut(1)), Sitting.check_down
    ),
    "an opponent who leaves": lambda: heads_up().check_down().do(do.Leave(1)),
    "an opponent who gives up the last hand": lambda: (
        heads_up(hands=2).check_down().next_hand().do(do.Leave(1))
    ),
    "everyone else leaves": lambda: (
        Sitting(3).start().check_down().next_hand().do(do.Leave(1)).do(do.Leave(3))
    ),
}


@pytest.mark.parametrize("game", NOT_PLAYED_FOR.values(), ids=NOT_PLAYED_FOR)
def test_a_win_that_was_not_played_for_is_not_counted(game):
    table = to_the_end(game(), None)
    assert table.game.ending in (Ending.WON, Ending.HAND_LIMIT)
    assert winners(table) == []
    assert "nobody's win" in told(table, has_picture=True) and "wins!" not in told(table)


PLAYED_FOR = {
    "one all-in": lambda: heads_up().play("all-in", "call"),
    "one showdown": lambda: heads_up(hands=1).check_down(),
    "a blind that takes the stack": lambda: heads_up(chips=100, blinds="50/100").play("call"),
    "two hands of raises": lambda: (
        heads_up(hands=2)
        .play("raise 40", "fold")
        .next_hand()
        .play("call", "raise 60", "all-in", "fold")
    ),
    "a move chosen early": lambda: to_the_end(
        choose(heads_up(hands=2), 2, EarlyMove.CALL_ANY).play("all-in"), None
    ),
    "a winner who then leaves": lambda: heads_up().play("all-in", "call").do(do.Leave(2)),
    "a loser who then leaves": lambda: heads_up(hands=1).check_down().do(do.Leave(1)),
    "a bust, and then a surrender": lambda: (
        Sitting(3, stacked_deck("AhAd QhQd KhKd", DRY_BOARD))
        .start()
        .play("all-in", "call", "fold")
        .next_hand()
        .do(do.Leave(3))
    ),
}


@pytest.mark.parametrize("game", PLAYED_FOR.values(), ids=PLAYED_FOR)
def test_an_honest_short_game_counts(game):
    table = to_the_end(game(), None)
    assert winners(table) == [2]
    assert "Ben wins!" in told(table) and "count" not in told(table)


def test_a_share_of_first_place_counts_only_for_those_who_played():
    table = Sitting(3, stacked_deck("2h3d 2d3h 4c4d", "AsKsQsJsTs"), hands=1).start()
    table.play("fold").check_down().next_hand()
    assert places(table) == [(1, "Ana"), (1, "Ben"), (1, "Cy")]
    assert winners(table) == [2, 3]
    assert "not counted as a win for Ana" in told(table)


def test_game_over_says_that_a_stopped_tournament_does_not_count():
    def stopped(**options):
        return told(heads_up(**options).check_down().do(do.Stop(1, False)).next_hand())

    assert "nobody's win" in stopped() and "win" not in stopped(mode="cash")


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_waiting_tournament_ends_when_one_player_is_left(is_paused):
    table = Sitting(3).start().do(do.SitOut(3)).do(do.SitOut(2)).do(do.SitOut(1)).next_hand()
    if is_paused:
        table.do(do.Pause(1, False))
    assert table.do(do.Leave(2)).game.phase is Phase.WAITING
    assert (table.do(do.Leave(3)).game.phase, table.game.staked) == (Phase.OVER, {})
    assert (places(table)[0], winners(table)) == ((1, "Ana"), [])


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("is_stopped", [False, True])
def test_the_leader_who_leaves_during_the_last_result_keeps_their_place(players, is_stopped):
    deck = stacked_deck("AhAd KhKd QhQd"[: 5 * players], DRY_BOARD)
    table = Sitting(players, deck, hands=9 if is_stopped else 1).start().check_down()
    if is_stopped:
        table.do(do.Stop(1, False))
    table.do(do.Leave(2)).next_hand()
    assert places(table)[0] == (1, "Ben")
    assert table.game.ending is (Ending.STOPPED if is_stopped else Ending.HAND_LIMIT)
    assert winners(table) == ([] if is_stopped else [2])


def test_the_leader_who_leaves_with_a_hand_to_play_places_last():
    table = heads_up(hands=2).check_down().do(do.Leave(2)).next_hand()
    assert places(table) == [(1, "Ana"), (2, "Ben")]


def test_of_two_who_leave_one_hand_the_bigger_stack_places_higher():
    table = Sitting(4).start().do(do.Leave(3)).do(do.Leave(2)).fold_around()
    assert places(table.do(do.Close()))[2:] == [(3, "Ben"), (4, "Cy")]


@pytest.mark.parametrize("mode", ["cash", "tournament"])
def test_someone_who_left_in_mid_hand_is_shown_as_gone_and_not_as_bust(mode):
    table = Sitting(3, mode=mode).start().play("call").do(do.Leave(1)).fold_around()
    recap = table.next_hand().fold_around().do(do.Close()).view.recap
    assert [each.has_left for each in recap.standings] == [False, False, True]
    assert recap.standings[2].stacks == ((0, -20, None) if mode == "cash" else (2000, 1980, None))
    assert re.search(r"Ana (· in 2,000, )?left with 1,980 \(-20\)", told(table))
    assert re.search(r"Ana, (in 2,000, )?left with 1,980", recap_picture(ENGLISH, recap).alt)


def test_someone_who_left_a_hand_that_is_then_void_has_still_left():
    table = Sitting(3).start().fold_around().next_hand().do(do.Leave(1)).do(do.Close())
    last = table.view.recap.standings[-1]
    assert (last.name, last.chips, last.has_left) == ("Ana", 2000, True)
