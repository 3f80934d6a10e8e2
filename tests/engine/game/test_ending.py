import pytest

from engine.game import commands as do
from engine.game.events import TournamentWon
from engine.game.standings import MOST_POINTS
from engine.game.state import Ending, Phase
from engine.hand.moves import CALL
from engine.views.felt import SeatState
from tests.engine.game.sitting import Sitting, stacked_deck
from tests.words.english import refused

DRY_BOARD = "2c7d9hJs3s"


def places(table):
    return [(standing.place, standing.name) for standing in table.view.recap.standings]


def winners(table):
    return [event.player for event in table.events if isinstance(event, TournamentWon)]


def test_of_two_who_bust_together_the_bigger_stack_places_higher():
    table = Sitting(3).start(stacked_deck("AhAd KhKd QhQd", DRY_BOARD)).fold_around().next_hand()
    table.play("all-in", "all-in", "call").next_hand()
    assert places(table) == [(1, "Cy"), (2, "Ana"), (3, "Ben")]
    assert (table.game.ending, winners(table)) == (Ending.WON, [3])
    assert table.view.recap.biggest_pot.chips == 5990


def test_at_the_hand_limit_equal_stacks_share_the_place():
    table = Sitting(2, hands=2).start()
    table.play("raise 40", "fold").next_hand().play("raise 40", "fold").next_hand()
    assert places(table) == [(1, "Ana"), (1, "Ben")]
    assert winners(table) == [1, 2]


def test_stop_lets_the_hand_finish_and_crowns_nobody():
    table = Sitting(2).start().do(do.Stop(1, False))
    assert table.game.phase is Phase.PLAYING
    table.fold_around().next_hand()
    assert (table.game.ending, winners(table)) == (Ending.STOPPED, [])
    with refused("has ended"):
        table.do(do.Stop(1, False))


def test_closing_voids_the_open_hand():
    table = Sitting(2).start().play("raise 900").do(do.Close())
    assert [player.taken for player in table.game.players] == [2000, 2000]


def test_blinds_and_antes_rise_by_hands():
    table = Sitting(2, blinds_up="2 hands", ante=4).start()
    assert table.view.next_level.hands == 1
    stakes = table.fold_around().next_hand().fold_around().next_hand().view.felt.stakes
    assert (stakes.small_blind, stakes.big_blind, stakes.ante) == (15, 30, 6)


def test_blinds_rise_by_minutes_of_play_and_not_of_pause():
    table = Sitting(2, blinds_up="5 min").start().do(do.Pause(1, False), seconds=200)
    table.do(do.Resume(1, False), seconds=7 * 86_400)
    assert table.view.next_level.minutes == 2
    assert table.fold_around().next_hand().view.felt.stakes.big_blind == 20
    table.do(do.ExtraTime(2), seconds=100)
    assert table.fold_around().next_hand().view.felt.stakes.big_blind == 30


def test_an_all_in_runs_out_street_by_street_with_chances():
    table = Sitting(2, stacked_deck("AhAd KhKd", DRY_BOARD)).start().play("all-in")
    table.do(do.Act(2, table.game.decision, CALL))
    frames = []
    while table.game.phase is Phase.PLAYING:
        frames.append((len(table.view.felt.board), table.view.felt.seats[1].chance))
        table.do(do.RunOut(table.game.version))
    assert [size for size, _ in frames] == [0, 3, 4]
    assert frames[-1][1] == pytest.approx(42 / 44)


def test_a_mucked_hand_can_be_shown():
    table = Sitting(2, stacked_deck("AhAd KhKd", DRY_BOARD)).start().check_down()
    assert (table.view.seats[0].state, table.view.seats[0].shown) == (SeatState.MUCKED, ())
    assert table.do(do.Show(1, 1)).view.seats[0].shown == table.game.hand.holes[1]


def test_a_cut_changes_the_next_deal_and_not_its_fingerprint():
    plain, cut = Sitting(2), Sitting(2).do(do.Cut(2, "pineapple"))
    assert cut.view.fingerprint == plain.view.fingerprint
    for word, player, reason in (
        ("fig", 2, "once"),
        ("`@x`", 1, "one word"),
        ("fig", 9, "not seated"),
    ):
        with refused(reason):
            cut.do(do.Cut(player, word))
    assert cut.start().game.hand.holes != plain.start().game.hand.holes


def test_the_history_of_stacks_stays_short():
    table = Sitting(2, mode="cash").start()
    for _ in range(300):
        table.fold_around().next_hand()
    marks = [mark.hand_number for mark in table.game.highlights.chart]
    assert (marks[0], marks[-1]) == (0, 300)
    assert MOST_POINTS // 2 <= len(marks) <= MOST_POINTS + 1


def test_stopping_before_a_rebuy_is_not_a_win():
    table = Sitting(2, stacked_deck("AhAd KhKd", DRY_BOARD), rebuys=1).start()
    table.play("all-in", "call").do(do.Stop(2, True)).next_hand()
    assert (table.game.ending, winners(table)) == (Ending.STOPPED, [])


def test_a_practice_cash_game_ends_with_its_last_computer():
    deck = stacked_deck("KhKd AhAd", DRY_BOARD)
    table = Sitting(1, deck, mode="cash", computers=1, rebuys=0).start().play("all-in", "call")
    assert table.next_hand().game.phase is Phase.OVER
