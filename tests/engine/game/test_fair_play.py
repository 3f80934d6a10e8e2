"""Nobody gains from a power, and nobody's stake moves without their word."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from engine.game import commands as do
from engine.game.events import StandInBinds, TournamentWon
from engine.game.player import EarlyChoice, EarlyMove
from engine.game.state import Ending, Phase
from engine.hand.moves import Street
from engine.refusal import Refusal
from engine.views.ledger import ledger
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, person, stacked_deck
from tests.words.english import refused

ANA, BEN, CY, DEE, MANAGER = 1, 2, 3, 4, 12
RISES = [
    ({}, "chips", 10_000),
    ({"buy_in": 500}, "buy_in", 501),
    ({"buy_in": 0}, "prizes", "stacks"),
    ({}, "prizes", "winner"),
    ({}, "blinds", "1000/2000"),
    ({"computers": 1}, "computers", 0),
]


def change(table, name, given, by=ANA):
    return table.do(do.ChangeRule(by, by != ANA, name, given, {}))


@pytest.mark.parametrize(("options", "name", "given"), RISES, ids=str)
def test_a_higher_price_is_paid_only_by_those_who_agree(options, name, given):
    table = change(Sitting(3, **options), name, given)
    assert table.game.staked.keys() == {ANA}
    with refused("must tap \\*\\*Join"):
        table.do(do.Start(ANA, False, tuple(range(52))))
    table.do(do.Join(person(BEN))).do(do.Start(ANA, False, tuple(range(52))))
    assert table.stacks.keys() == table.game.staked.keys() == {ANA, BEN}


def test_a_lower_price_needs_no_word():
    assert change(Sitting(2), "chips", 500).game.staked == {ANA: 500, BEN: 500}


def test_a_manager_does_not_agree_for_the_host():
    table = change(Sitting(3), "chips", 5000, by=MANAGER)
    table.do(do.Join(person(BEN))).do(do.Join(person(CY)))
    with refused("agree to them, then deal"):
        table.start()


@pytest.mark.parametrize(
    ("options", "seen"), [({"chips": 2001}, 2000), ({"computers": 1, "seats": 2}, 0)]
)
def test_a_button_never_pays_more_than_it_was_made_for(options, seen):
    with refused("Nothing was taken"):
        Sitting(1, **options).do(do.Join(person(BEN), price_seen=seen))


def test_a_players_pause_holds_a_hand_once_and_then_the_game_waits():
    table = Sitting(2, mode="cash").start().play("raise 900").do(do.Pause(ANA, False), now=1000)
    assert table.game.paused and table.game.pause.holds_until == 1300
    table.do(do.PlayOutHand(table.game.version)).do(do.Resume(ANA, False)).do(do.Pause(ANA, False))
    assert not table.game.paused
    assert table.play("fold").game.paused and table.game.phase is Phase.BETWEEN
    assert table.do(do.Leave(BEN)).game.player(BEN).net == -20


@pytest.mark.parametrize(("computers", "by"), [(0, MANAGER), (1, ANA)])
def test_practice_and_an_onlooker_pause_for_as_long_as_they_like(computers, by):
    game = Sitting(2, computers=computers).start().do(do.Pause(by, True)).game
    assert game.paused and game.pause.holds_until is None


def test_outwaiting_the_others_is_no_win():
    table = Sitting(3, stacked_deck("AhAd 7c2d KhKd", "2c7d9hJsAs")).start()
    table.play("all-in", "call", "fold").do(do.HandOver(ANA, False, CY))
    table.next_hand().check_down().do(do.Pause(CY, False)).do(do.Leave(BEN))
    assert table.game.ending is Ending.STOPPED and TournamentWon(CY) not in table.events


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("extras", ["none", "bomb pot"])
def test_everyone_pays_each_level_of_cash_blinds_alike(players, extras):
    rng = random.Random(players)
    table = Sitting(players, mode="cash", chips=100_000, extras=extras).start()
    paid = Counter()
    orbits = 0
    while orbits < 8 * players:
        betting = table.game.hand.betting
        paid.update({(table.game.dealt[p.position], p.chips): 1 for p in betting.posts})
        orbits += not betting.is_bomb_pot
        with suppress(Refusal):
            table.do(do.ChangeBlinds(ANA, False, rng.choice(["1/3", "100/250"])))
        table.fold_around().next_hand()
    levels = {chips for _, chips in paid}
    assert levels >= {1, 3, 100, 250}
    assert all(len({paid[who, chips] for who in table.stacks}) == 1 for chips in levels)


def test_a_host_who_steps_out_of_their_own_high_blinds_cannot_lower_them():
    table = Sitting(4, mode="cash", blinds="100/200").start().do(do.ChangeBlinds(ANA, False, "1/2"))
    table.do(do.SitOutAtBigBlind(ANA, True))
    for _ in range(6):
        table.fold_around().next_hand()
    assert table.game.player(ANA).cash.owes_blinds and table.game.rules.big_blind == 200


@pytest.mark.parametrize("mode", ["cash", "tournament"])
def test_a_kicked_player_with_no_clock_gets_a_minute_and_then_checks_or_folds(mode):
    table = Sitting(2, mode=mode, clock=0).start().play("call").do(do.Kick(ANA, False, BEN))
    assert table.game.clock == 60
    assert table.time_out().game.clock == 0
    table.play("check", "check", "check")
    assert table.game.phase is Phase.BETWEEN and BEN not in table.stacks


def test_no_early_check_is_offered_to_someone_who_has_acted():
    table = Sitting(3).start().play("call")
    early = private_view(table.game, ANA).early
    assert early.needs_raise and EarlyMove.CHECK not in [each.move for each in early.choices]
    with refused("not open to you now"):
        table.do(do.ChooseEarly(ANA, EarlyChoice(EarlyMove.CHECK, 1, Street.PREFLOP, 20)))


def come_back(table, who, **asked):
    [binds] = [each for each in table.do(do.Forget(who)).events if isinstance(each, StandInBinds)]
    assert table.game.find(who) is None and who not in table.game.access.kicked
    return table.do(do.Join(person(who), stand_in=binds.stand_in, **asked))


@pytest.mark.parametrize("has_begun", [False, True])
def test_being_forgotten_lifts_no_kick(has_begun):
    table = Sitting(3, mode="cash")
    table = table.start().fold_around() if has_begun else table
    with refused("You were removed"):
        come_back(table.do(do.Kick(ANA, False, BEN)), BEN)


def test_being_forgotten_keeps_the_stack_to_bring_back():
    table = Sitting(3, mode="cash").start().fold_around().do(do.Leave(CY)).next_hand()
    assert come_back(table, CY).stacks[CY] == 2010
    assert sorted(line.name for line in ledger(table.game)) == ["Ana", "Ben", "Cy"]


def test_being_forgotten_gives_no_more_rebuys():
    table = Sitting(3, stacked_deck("AhAd 7c2d KhKd", "2c7d9hJsAs"), mode="cash", rebuys=0)
    table.start().play("all-in", "call", "fold").next_hand()
    with refused("no rebuys left"):
        come_back(table, ANA)


def test_a_tournaments_leaver_is_not_told_to_join_again():
    with refused("Only someone who has not had a seat"):
        Sitting(3).start().do(do.Leave(ANA)).do(do.Join(person(ANA)))


def test_the_chart_draws_no_top_up_as_a_win():
    table = Sitting(2, mode="cash").start().play("raise 900", "raise 1800", "fold")
    recap = table.do(do.TopUp(ANA)).next_hand().play("fold").do(do.Close()).view.recap
    assert [each.stacks for each in recap.standings] == [(0, 900, 890), (0, -900, -890)]


def test_a_manager_can_invite_and_forgive():
    table = Sitting(2, private=True).do(do.Kick(ANA, False, BEN)).do(do.Invite(MANAGER, BEN, True))
    assert BEN in table.do(do.Join(person(BEN))).stacks
