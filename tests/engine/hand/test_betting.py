import random

import pytest

from engine.hand.betting import (
    act,
    forfeit,
    legal_moves,
    next_street,
    open_betting,
    raise_range,
)
from engine.hand.moves import CALL, CHECK, FOLD, Legal, Street, Verb, raise_to
from engine.hand.showdown import settle
from engine.hand.state import Hand
from engine.refusal import Reason, Refusal
from tests.engine.dealing import deal, play
from tests.engine.random_hands import random_move, random_past_hand, random_table
from tests.words.english import refused

LIMPED = ("call", "call", "check")


def legal(hand):
    return legal_moves(hand.betting)


def leave(hand, position):
    return play(Hand(forfeit(hand.betting, position), hand.holes, hand.full_board))


def accepts(betting, move):
    try:
        act(betting, move)
    except Refusal:
        return False
    return True


def test_the_big_blind_may_raise_when_it_comes_round():
    hand = play(deal([500] * 3), "call", "call")
    assert (hand.betting.to_act, legal(hand)) == (1, Legal(0, 40, 500))


def test_heads_up_the_button_is_first_before_the_flop_and_last_after_it():
    hand = deal([500, 500])
    assert (hand.betting.bets, hand.betting.to_act) == ((20, 10), 1)
    assert play(hand, "call", "check").betting.to_act == 0


def test_heads_up_the_button_is_first_with_equal_blinds_too():
    assert deal([500, 500], blinds=(10, 10)).betting.to_act == 1


def test_a_raise_is_at_least_the_last_full_raise():
    assert legal(play(deal([500] * 3), "raise 70")) == Legal(60, 120, 500)


def test_an_ante_does_not_count_toward_a_call():
    hand = deal([500] * 3, ante=5)
    assert (hand.betting.pot, legal(hand)) == (45, Legal(20, 40, 495))


def test_a_short_big_blind_is_owed_in_full():
    assert legal(deal([500, 8, 500])) == Legal(20, 40, 500)


def test_a_small_blind_that_covers_a_short_big_blind_is_not_asked():
    betting = deal([8, 500]).betting
    assert (betting.is_running_out, betting.stacks, betting.pot) == (True, (0, 492), 16)


def test_a_short_all_in_does_not_reopen_betting():
    hand = play(deal([1000, 130, 1000]), "raise 100", "call", "all-in")
    assert legal(hand) == Legal(30, 0, 0)
    assert raise_range(hand.betting).reason is Reason.NOT_REOPENED


def test_a_short_opening_all_in_does_not_reopen_betting_to_a_checker():
    hand = play(deal([500, 25, 500]), *LIMPED, "check", "all-in")
    assert legal(hand) == Legal(5, 25, 480)
    assert legal(play(hand, "call")) == Legal(5, 0, 0)


def test_short_all_ins_reopen_betting_however_many_it_takes():
    hand = deal([1000, 180, 240, 250, 1000])
    hand = play(hand, "call", "call", "call", "call", "check", "bet 100", *["all-in"] * 3, "call")
    assert legal(hand) == Legal(130, 330, 980)


def test_nobody_raises_when_no_opponent_could_answer():
    assert legal(play(deal([500, 100]), "all-in")) == Legal(80, 0, 0)


def test_limit_bets_double_on_the_turn():
    flop = play(deal([500] * 3, limit=True), *LIMPED)
    assert legal(flop) == Legal(0, 20, 20)
    assert legal(play(flop, "check", "check", "check")) == Legal(0, 40, 40)


def test_limit_allows_four_bets_counting_the_big_blind():
    hand = play(deal([500] * 3, limit=True), "raise 40", "raise 60", "raise 80")
    assert legal(hand) == Legal(40, 0, 0)


@pytest.mark.parametrize(("all_in", "reopens"), [(29, False), (30, True)])
def test_a_limit_all_in_of_half_a_bet_counts_as_a_bet(all_in, reopens):
    hand = play(deal([500, 20 + all_in, 500], limit=True), *LIMPED, "bet 20", "all-in")
    assert legal(hand) == Legal(all_in, all_in + 20, all_in + 20)
    assert hand.betting.bets_made == 1 + reopens
    assert legal(play(hand, "call")).can_raise is reopens


def test_an_uncalled_bet_goes_back():
    betting = play(deal([500, 120]), "call", "raise 400", "call").betting
    assert (betting.stacks, betting.pot) == ((380, 0), 240)


def test_a_refusal_says_what_is_possible():
    betting = deal([2000] * 3).betting
    with refused("You can raise to between 40 and 2,000"):
        act(betting, raise_to(39))
    with refused("it costs 20 to call"):
        act(betting, CHECK)


def test_leaving_out_of_turn_keeps_the_turn_where_it_is():
    betting = leave(deal([500] * 4), 0).betting
    assert (betting.to_act, betting.live, betting.pot) == (2, (1, 2, 3), 30)
    assert betting.actions[-1].verb is Verb.FORFEIT


def test_leaving_does_not_take_a_bet_back_whoever_folds_first():
    raised = play(deal([500] * 3), "raise 300")
    assert settle(leave(play(raised, "fold"), 2)).stacks == (490, 810, 200)
    assert settle(play(leave(raised, 2), "fold")).stacks == (490, 810, 200)


def test_the_last_player_in_a_side_pot_wins_it_when_the_bettor_leaves():
    hand = deal([1000, 1000, 100], "KhKd QhQd AhAd", "2c7d9hJs3s")
    hand = play(hand, "all-in", "raise 500", "call", "bet 200")
    assert settle(leave(hand, 0)).stacks == (300, 1500, 300)


def test_a_live_all_in_must_still_be_called_after_the_raiser_leaves():
    hand = leave(play(deal([1000, 1000, 100]), "all-in", "raise 500"), 0)
    assert hand.betting.to_act == 1
    assert settle(play(hand, "fold")).stacks == (900, 980, 220)


def test_an_all_in_player_cannot_forfeit():
    with pytest.raises(Refusal):
        leave(play(deal([500, 500, 100]), "all-in"), 2)


def test_each_move_offered_is_accepted_and_no_other():
    rng = random.Random(1)
    for _ in range(300):
        betting = open_betting(*random_table(rng))
        while not betting.is_over:
            if betting.is_running_out:
                assert not accepts(betting, FOLD)
                betting = next_street(betting)
                continue
            moves = legal_moves(betting)
            assert accepts(betting, FOLD)
            assert accepts(betting, CALL) == bool(moves.call) != accepts(betting, CHECK)
            for to in (0, moves.min_to - 1, moves.min_to, moves.max_to, moves.max_to + 1):
                offered = moves.can_raise and moves.min_to <= to <= moves.max_to
                assert accepts(betting, raise_to(to)) == offered
            betting = act(betting, random_move(rng, moves))
        assert len(betting.live) == 1 or betting.street is Street.RIVER


def test_chips_are_conserved_and_nobody_wins_more_than_they_matched():
    rng = random.Random(2)
    for number in range(1000):
        record = random_past_hand(rng, number, leaving=0.15).record
        betting = record.hand.betting
        assert sum(record.result.stacks) == sum(betting.starting)
        assert min(record.result.stacks) >= 0
        for position, risked in enumerate(betting.put_in):
            most = sum(min(risked, other) for other in betting.put_in)
            assert record.result.won(position) <= (
                most + betting.dead if position in betting.live else 0
            )
