"""Stopping early, no-shows, league points and cancelling, as docs/nights.md has them."""

from dataclasses import replace

import pytest

from engine.game import commands as at_table
from engine.game.direction import Farewell
from engine.hand.betting import legal_moves
from engine.refusal import Reason
from engine.tournament import commands as do
from engine.tournament import offers
from engine.tournament.points import points
from engine.tournament.state import Conclusion
from tests.engine.tournament.evening import Evening, fold, person, shove
from tests.engine.tournament.test_rules import fold_around, knock_out, refusal


def offer(evening, by):
    """Gives the offer's number, and the shares that it shows."""
    evening.do(do.Stop(by, is_manager=False))
    shown = offers.shares(evening.tournament, evening.tables())
    return evening.tournament.offer.number, {each.who.id: each.prize for each, _ in shown}


def agree(evening, number, *players):
    for player in players:
        evening.do(do.AnswerOffer(player, number, agrees=True))


def prizes(evening):
    return {each.who.id: each.prize for each in evening.paid if each.prize}


def call(game):
    return legal_moves(game.hand.betting).check_or_call


def without(*absent, others=fold):
    return lambda game: None if game.actor.id in absent else others(game)


def test_an_offer_needs_all_who_are_still_in_and_pays_what_it_showed():
    evening = Evening(5, late=0).start()
    winner, busted = knock_out(evening, 1)
    evening.read(1)
    assert refusal(evening.do, do.Stop(busted, False)) is Reason.NOT_THEIRS_TO_STOP
    number, shown = offer(evening, winner)
    assert refusal(agree, evening, number, busted) is Reason.NOT_STILL_IN
    for player in shown:
        assert not evening.is_over
        agree(evening, number, player)
    assert evening.tournament.conclusion is Conclusion.STOPPED and not evening.games
    assert prizes(evening) == shown and 1000 < shown[winner] < 2000


def test_a_managers_stop_plays_the_hand_out_and_a_small_lead_wins_little():
    evening = Evening(2, late=0).start()
    evening.do(do.Stop(0, is_manager=True))
    fold_around(evening, 1)
    assert [(each.place, each.prize) for each in evening.paid] == [(1, 1005), (2, 995)]


@pytest.mark.parametrize("change", ["hand", "call", "entry", "hand at another table"])
def test_an_offer_lapses_when_chips_move(change):
    evening = Evening(4, seats=2).start()
    first, second = evening.games[1].dealt
    number, _ = offer(evening, first)
    if change == "entry":
        evening.do(do.Enter(person(5)))
    else:
        evening.move(2 if "another" in change else 1, call if change == "call" else fold)
    assert refusal(agree, evening, number, second) is Reason.OFFER_LAPSED
    again, _ = offer(evening, second)
    assert again != number and evening.tournament.offer.agreed == (second,)


def test_an_offer_outlasts_the_next_deal_and_a_fold():
    evening = Evening(3).start()
    evening.play_hand(1, fold)
    number, shown = offer(evening, 1)
    evening.read(1)
    evening.move(1, fold)
    agree(evening, number, 2, 3)
    assert prizes(evening) == shown


def test_an_agreement_can_be_taken_back_and_the_last_takes_the_offer_with_it():
    evening = Evening(3).start()
    number, _ = offer(evening, 1)
    agree(evening, number, 2)
    assert refusal(evening.do, do.AnswerOffer(3, number, False)) is Reason.HAS_NOT_AGREED
    evening.do(do.AnswerOffer(1, number, agrees=False))
    agree(evening, number, 3)
    for player in (2, 3):
        evening.do(do.AnswerOffer(player, number, agrees=False))
    assert not evening.is_over and evening.tournament.offer is None


@pytest.mark.parametrize("when", ["in the hand", "and ends the hand", "after it", "first"])
def test_an_offer_is_paid_when_its_last_holdout_leaves(when):
    evening = Evening(3, late=0).start()
    holdout, *others = evening.games[1].dealt
    for _ in range({"and ends the hand": 1, "after it": 2}.get(when, 0)):
        evening.move(1, fold)
    number, shown = offer(evening, others[0])
    steps = [(agree, evening, number, others[1]), (evening.at_table, 1, at_table.Leave(holdout))]
    for step, *args in reversed(steps) if when == "first" else steps:
        assert not evening.is_over
        step(*args)
    assert evening.tournament.conclusion is Conclusion.STOPPED and evening.net[holdout] == -1000
    assert all(prizes(evening)[player] > shown[player] for player in others)


def test_an_organiser_who_entered_cannot_cancel_once_it_has_begun_but_can_offer_to_stop():
    evening = Evening(3, late=0).start()
    _, out = knock_out(evening, 1)
    assert refusal(evening.do, do.Cancel(by=person(out))) is Reason.ENTRANT_CANNOT_CANCEL
    evening.do(do.Stop(out, is_manager=False, is_organiser=True))
    assert evening.tournament.offer.agreed == ()
    evening.do(do.Cancel(by=person(9)))
    assert evening.tournament.cancelled_by == person(9) and not any(evening.net.values())


def test_no_shows_are_refunded_after_late_entry_and_a_quarter_of_an_hour():
    evening = Evening(5, late=5).start(absent={5})
    for seconds, is_in in ((14 * 60, True), (60, False)):
        evening.wait(seconds)
        evening.play_hand(1, without(5))
        evening.read(1)
        assert bool(evening.tournament.find(5)) == is_in
    assert evening.games[1].player(5).farewell.is_no_show and evening.tournament.no_shows == (5,)
    assert (evening.net[5], evening.tournament.ladder) == (0, (4000,))


def test_a_latecomer_has_a_quarter_of_an_hour_too():
    evening = Evening(3, late=20).start()
    evening.wait(19 * 60)
    evening.do(do.Enter(person(4)))
    for seconds, net in ((14 * 60, -1000), (60, 0)):
        evening.wait(seconds)
        evening.play_hand(1, without(4))
        evening.read(1)
        assert evening.net[4] == net


@pytest.mark.parametrize("came", [0, 1, 2, 3])
def test_no_shows_who_are_blinded_out_are_refunded_and_carry_no_bounty(came):
    absent = set(range(came + 1, 5))
    evening = Evening(4, chips=100, minutes=10, late=10, bounty=300).start(absent)
    evening.wait(14 * 60)
    while not evening.is_over:
        is_waiting = any(entry.id in absent for entry in evening.tournament.alive)
        evening.play_hand(1, without(*absent, others=call if is_waiting else shove))
        evening.read(1)
    assert evening.tournament.seconds_played < 15 * 60
    assert set(evening.tournament.no_shows) == absent and not any(map(evening.net.get, absent))
    assert evening.tournament.conclusion is (Conclusion.WON if came > 1 else Conclusion.TOO_FEW)
    assert came > 1 or not any(evening.net.values())


def test_a_no_show_takes_no_share_of_a_night_that_is_stopped():
    evening = Evening(3).start(absent={3})
    evening.do(do.Stop(0, is_manager=True))
    evening.play_hand(1, without(3))
    evening.read(1)
    assert set(prizes(evening)) == {1, 2} and evening.net[3] == 0


def test_a_place_is_not_told_while_a_late_entry_or_a_no_show_could_change_it():
    evening = Evening(4, late=5).start()
    _, busted = knock_out(evening, 1)
    assert evening.games[1].player(busted).farewell == Farewell(may_enter_again=True)
    evening.do(do.Enter(person(5)))
    evening.wait(5 * 60)
    assert evening.games[1].player(busted).farewell == Farewell()
    evening.do(do.Clicked(frozenset({5})))
    assert evening.games[1].player(busted).farewell == Farewell(place=5)


def play_out(evening):
    """Gives the points that are scored."""
    while not evening.is_over:
        evening.play_hand(1, shove)
        evening.read(1)
    return [each.points for each in evening.paid if each.points]


def test_those_who_never_played_add_no_points():
    evening = Evening(8, late=0).start()
    for player in (7, 8):
        evening.at_table(1, at_table.Leave(player))
    assert sum(play_out(evening)) == pytest.approx(600, abs=2)


def test_each_re_entry_adds_a_point():
    evening = Evening(6, seats=10).start()
    for _ in range(3):
        _, busted = knock_out(evening, 1)
        if evening.tournament.find(busted).buy_ins == 1:
            evening.do(do.Enter(person(busted)))
        evening.read(1)
    evening.wait(30 * 60)
    scored = play_out(evening)
    entries = evening.tournament.buy_ins
    assert entries > 6 and scored[0] == points(entries, 1)
    assert sum(scored) == pytest.approx(100 * entries, abs=2)


def test_a_private_game_scores_no_points():
    evening = Evening(6, late=0).start()
    rules = replace(evening.tournament.rules, private=True)
    evening.tournament = replace(evening.tournament, rules=rules)
    assert not play_out(evening)


@pytest.mark.parametrize("calls_first", [False, True])
def test_a_game_that_all_but_one_leave_scores_no_points(calls_first):
    evening = Evening(4, late=0).start()
    if calls_first:
        evening.play_hand(1, call)
    for player in (2, 3, 4):
        evening.at_table(1, at_table.Leave(player))
    evening.read(1)
    assert evening.net[1] == 3000 and not any(each.points for each in evening.paid)


def test_a_night_that_was_played_and_then_stopped_scores():
    evening = Evening(4, late=0).start()
    evening.do(do.Stop(0, is_manager=True))
    evening.play_hand(1, call)
    evening.read(1)
    assert sum(each.points for each in evening.paid) == 200
