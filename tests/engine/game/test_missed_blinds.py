"""Posting and waiting. Ana has the first button, so Cy has the first big blind."""

import pytest

from engine.game import commands as do
from engine.game.events import CashedOut
from engine.game.state import Phase
from engine.hand.betting import legal_moves
from engine.hand.posts import Forced
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, person
from tests.words.english import refused

ANA, BEN, CY, DEE, ELI, FAY = range(1, 7)
HOUR = 3600


def cash(players=5, **options):
    return Sitting(players, mode="cash", **options).start()


def hands(table, count):
    for _ in range(count):
        table.fold_around().next_hand()
    return table


def posts(table, who):
    """None if they were not dealt in."""
    game, at = table.game, table.game.position(who)
    paid = {post.kind: post.chips for post in game.hand.betting.posts if post.position == at}
    return None if at is None else paid


def test_a_newcomer_posts_a_live_big_blind_and_keeps_the_option():
    table = cash().do(do.Join(person(FAY)))
    assert private_view(table.game, FAY).cash.price_to_play == 20
    assert posts(hands(table, 1), FAY) == {Forced.POST: 20}
    legal = legal_moves(table.play("call").game.hand.betting)
    assert (table.game.actor.id, legal.call, legal.min_to) == (FAY, 0, 40)
    assert posts(hands(table, 1), FAY) == {}


def test_a_newcomer_who_waits_pays_only_the_big_blind():
    table = cash().do(do.Join(person(FAY))).do(do.WaitForBigBlind(FAY, True))
    assert [posts(hands(table, 1), FAY) for _ in range(4)] == [
        None,
        None,
        {Forced.BIG_BLIND: 20},
        {Forced.SMALL_BLIND: 10},
    ]
    with refused("owe no blinds"):
        table.do(do.WaitForBigBlind(FAY, True))


@pytest.mark.parametrize(
    ("going", "coming"), [(do.SitOut(DEE), do.ComeBack(DEE)), (do.Leave(DEE), do.Join(person(DEE)))]
)
@pytest.mark.parametrize("missed", [3, 7])
def test_missed_blinds_are_posted_once_each_however_many_orbits(going, coming, missed):
    table = hands(cash().fold_around().do(going), missed).do(coming)
    assert posts(hands(table, 1), DEE) == {Forced.POST: 20, Forced.DEAD_BLIND: 10}


def test_a_missed_big_blind_brings_its_ante():
    table = hands(cash(extras="big blind ante").do(do.SitOut(DEE)), 3).do(do.ComeBack(DEE))
    assert posts(hands(table, 1), DEE) == {Forced.POST: 20, Forced.DEAD_BLIND: 30}


def test_a_missed_small_blind_is_posted_dead_once_the_button_has_passed():
    table = hands(cash().do(do.SitOut(CY)), 1).do(do.ComeBack(CY))
    assert [posts(hands(table, 1), CY) for _ in range(2)] == [None, {Forced.DEAD_BLIND: 10}]


def test_a_break_that_misses_no_blind_is_free():
    table = hands(cash().do(do.Leave(ANA)), 1).do(do.Join(person(ANA)))
    assert posts(hands(table, 1), ANA) == {}


@pytest.mark.parametrize(("later", "dead"), [(HOUR - 1, {Forced.DEAD_BLIND: 10}), (HOUR, {})])
def test_a_debt_outlasts_leaving_by_an_hour(later, dead):
    table = hands(cash().fold_around().do(do.Leave(DEE)), 3).do(do.Join(person(DEE)), now=later)
    assert posts(hands(table, 1), DEE) == {Forced.POST: 20, **dead}


def test_with_fewer_than_three_playing_nobody_posts():
    table = cash(2).do(do.Join(person(CY))).do(do.Join(person(DEE)))
    assert private_view(table.game, DEE).cash.price_to_play == 0
    assert posts(hands(table, 1), DEE) == {}


def test_a_bomb_pot_neither_takes_nor_forgives_a_debt():
    table = hands(cash(extras="bomb pot"), 5).do(do.Join(person(FAY)))
    assert posts(hands(table, 1), FAY) == {Forced.BOMB_ANTE: 40}
    assert posts(hands(table, 1), FAY) == {Forced.POST: 20}


def test_sitting_out_at_the_big_blind_plays_every_free_hand_first():
    table = cash().do(do.SitOutAtBigBlind(ANA, True))
    assert [posts(hands(table, 1), ANA) for _ in range(3)] == [{}, {}, None]
    assert table.game.player(ANA).away and posts(table, BEN) == {Forced.BIG_BLIND: 20}
    with refused("tournament takes your blinds"):
        Sitting(3).start().do(do.SitOutAtBigBlind(ANA, True))


def test_heads_up_it_waits_and_the_big_blind_is_still_theirs():
    table = hands(cash(2).do(do.SitOutAtBigBlind(ANA, True)), 1)
    assert table.game.phase is Phase.WAITING
    assert posts(table.do(do.ComeBack(ANA)).next_hand(), ANA) == {Forced.BIG_BLIND: 20}


def test_the_third_missed_big_blind_frees_the_seat_and_passes_on_the_table():
    table = hands(cash(4).do(do.SitOut(ANA)), 7)
    assert (
        table.game.player(ANA).seated and private_view(table.game, ANA).cash.big_blinds_to_miss == 1
    )
    assert CashedOut(ANA, 2000) in hands(table, 1).events
    assert table.game.host == BEN


@pytest.mark.parametrize("mode", ["cash", "tournament"])
def test_extra_time_comes_back_every_twenty_hands_in_a_cash_game(mode):
    table = Sitting(2, mode=mode, blinds_up="off").start().do(do.ExtraTime(ANA))
    with refused("comes back with hand #21" if mode == "cash" else "already used"):
        hands(table, 19).do(do.ExtraTime(ANA))
    assert private_view(hands(table, 1).game, ANA).has_extra_time == (mode == "cash")
