"""Joining a tournament late gives nobody a cheaper orbit or an unearned win."""

from itertools import product

import pytest

from engine.game import commands as do
from engine.game import late_entry
from engine.game.events import StandInBinds
from engine.game.standings import counted_winners
from engine.hand.posts import Forced
from engine.refusal import Reason, Refusal
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, person, stacked_deck

DRY_BOARD = "2c7d9hJs3s"


def refused(table, command):
    with pytest.raises(Refusal) as caught:
        table.do(command)
    return caught.value.reason


@pytest.mark.parametrize(
    ("options", "last_hand"),
    [({}, 19), ({"blinds_up": "3 hands"}, 5), ({"blinds_up": "off"}, 19), ({"hands": 10}, 4)],
)
def test_it_is_open_until_the_next_hand_would_be_of_the_third_level(options, last_hand):
    table = Sitting(3, **options).start()
    while late_entry.is_open(table.game):
        table.fold_around().next_hand()
    assert table.game.hand_number == last_hand + 1
    assert refused(table, do.Join(person(9))) is Reason.TOURNAMENT_STARTED


@pytest.mark.parametrize(("players", "hands", "gap"), [*product((2, 3, 5), range(6), (None, 1))])
def test_a_latecomer_never_has_a_hand_without_paying_the_present_big_blind(players, hands, gap):
    table = Sitting(players + bool(gap), blinds_up="4 hands").start()
    if gap:
        table.fold_around().do(do.Leave(2)).next_hand()
    for _ in range(hands):
        table.fold_around().next_hand()
    table.do(do.Join(person(9)))
    assert table.game.player(9).stack == 2000
    while 9 not in table.game.dealt:
        table.fold_around().next_hand()
    betting = table.game.hand.betting
    [post] = [each for each in betting.posts if each.position == table.game.position(9)]
    assert post.chips == betting.stakes.big_blind and post.kind is not Forced.SMALL_BLIND
    table.fold_around().next_hand()
    assert len(table.game.hand.betting.posts) <= 2


def busted(**options):
    table = Sitting(3, stacked_deck("AhAd QhQd KhKd", DRY_BOARD), **options).start()
    table.play("all-in", "call", "fold")
    [out] = [player for player in table.game.players if player.is_busted]
    return table, out.id


def test_nobody_enters_twice_even_once_they_are_forgotten():
    table, out = busted()
    table.next_hand()
    assert refused(table, do.Join(person(out))) is Reason.NO_SECOND_ENTRY
    table.do(do.Forget(out))
    [binds] = [event for event in table.events if isinstance(event, StandInBinds)]
    assert refused(table, do.Join(person(out), stand_in=binds.stand_in)) is Reason.NO_SECOND_ENTRY


@pytest.mark.parametrize(("options", "place"), [({}, None), ({"hands": 2}, 3)])
def test_a_place_is_told_only_if_no_latecomer_can_change_it(options, place):
    table, out = busted(**options)
    assert [told for _, told in table.view.busts] == [place]
    assert private_view(table.game, out).place == place


def test_a_game_that_is_won_is_not_revived():
    table = Sitting(2, stacked_deck("AhAd KhKd", DRY_BOARD)).start().play("all-in", "call")
    assert refused(table, do.Join(person(9))) is Reason.TOURNAMENT_STARTED


def test_outlasting_leavers_wins_nothing_from_those_who_were_out_before():
    table, _ = busted()
    table.do(do.Join(person(9)))
    while not table.game.player(9).has_played:
        table.next_hand().check_down()
    for other in [player.id for player in table.game.seated if player.id != 9]:
        table.do(do.Leave(other))
    table.next_hand()
    assert table.game.is_won and not counted_winners(table.game)


@pytest.mark.parametrize("leaver", [1, 2])
def test_latecomers_pay_even_if_there_is_no_game_without_them(leaver):
    table = Sitting(2).start().do(do.Join(person(8))).do(do.Join(person(9)))
    table.do(do.Leave(leaver))
    while table.game.hand_number == 1:
        table.fold_around() if table.game.actor else table.next_hand()
    paid = {table.game.dealt[post.position]: post.chips for post in table.game.hand.betting.posts}
    assert (paid[8], paid[9]) == (20, 20)
