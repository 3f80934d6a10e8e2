from dataclasses import replace

import pytest

from engine.cards.card import parse_cards
from engine.coach.review import review
from engine.hand.moves import CALL, FOLD, Verb
from engine.hand.record import HandRecord, PastHand
from engine.hand.showdown import settle
from tests.engine.dealing import deal, play


def past(holes, board, *moves, number=1):
    """Heads-up, seen from the big blind."""
    hand = play(deal([2000, 2000], holes, board), *moves)
    while hand.betting.is_running_out:
        hand = hand.run_out()
    return PastHand(
        number, 0, 0, HandRecord(number, ("A", "B"), (0, 1), hand, settle(hand), None, True)
    )


def test_a_bad_call_is_a_mistake_even_when_it_wins():
    lucky = past("7h2s AdAc", "7d7c2d9sJh", "all-in", "call")
    [mistake] = review([lucky], 1).mistakes
    assert lucky.record.net(0) > 0
    assert (mistake.made.verb, mistake.better.move, mistake.board) == (Verb.CALL, FOLD, ())
    assert mistake.cost == pytest.approx(1980 - 0.24 * 4000, rel=0.25)


def test_a_good_call_is_none_even_when_it_loses():
    found = review([past("AdAc 7h2s", "7d7c2d9sJh", "all-in", "call")], 1)
    assert (found.decisions, found.mistakes) == (1, ())


def test_cards_that_the_player_could_not_see_change_nothing():
    seen = past("KhQh 5d4c", "AhJhTh2c3d", "raise 60", "call", "check", "raise 100", "fold")
    hand = replace(
        seen.record.hand,
        holes=(seen.record.hand.holes[0], parse_cards("AsAd")),
        full_board=parse_cards("AhJhThAc9h"),
    )
    found = review([seen], 1)
    assert found.mistakes[0].made.verb is Verb.FOLD
    assert review([replace(seen, record=replace(seen.record, hand=hand))], 1) == found


def test_a_game_tells_its_three_costliest():
    holes = ("KdKc 8h3s", "AdAc 8h3s", "9d4c 8h3s", "QdQc 8h3s", "AdKd 8h3s")
    hands = [past(each, "", "all-in", "fold", number=n) for n, each in enumerate(holes, 1)]
    found = review(hands, 100)
    assert (found.hands, found.decisions) == (5, 5)
    numbers = [mistake.hand_number for mistake in found.mistakes]
    assert numbers[0] == 2 and sorted(numbers) == [1, 2, 4]


def test_earlier_hands_count_as_they_did_for_the_hint():
    shoves = [past("9d4c 8h3s", "", "all-in", "fold", number=n) for n in range(1, 30)]
    timid = past("Ah9d 8h3s", "", "all-in", "fold", number=30)
    assert not review([timid], 1).mistakes
    assert review([*shoves, timid], 1).mistakes[0].better.move == CALL
