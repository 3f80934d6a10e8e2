import random
import tomllib
import warnings
from zoneinfo import ZoneInfo

import pytest
from pokerkit import HandHistory

from engine.cards.card import DECK
from engine.cards.variant import Variant
from engine.hand.state import deal_cards
from engine.hand.structure import Structure
from engine.history.export import export_phh
from engine.history.notation import write_cards
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.history.proof import Unproven, check_proof, read_proof
from engine.history.replay import Status, replay_hand
from engine.views.replay import replay
from tests.engine.differential import pokerkit_can_follow
from tests.engine.random_hands import random_past_hand
from tests.engine.test_rule_cases import CASES

HANDS = [
    random_past_hand(random.Random(n), n + 1, leaving=n % 2 / 10, variant=Variant.OMAHA)
    for n in range(80)
]


def exported(past):
    return tomllib.loads(export_phh([past]))[str(past.id)]


def test_four_cards_are_dealt_one_at_a_time():
    holes, board = deal_cards(DECK, 3, Variant.OMAHA)
    assert (holes, board) == (((0, 3, 6, 9), (1, 4, 7, 10), (2, 5, 8, 11)), DECK[12:17])
    assert deal_cards(DECK, 2, Variant.OMAHA)[0] == ((1, 3, 5, 7), (0, 2, 4, 6))


def test_every_betting_is_exported_replayed_and_proved_without_a_hidden_card():
    assert {past.record.hand.betting.stakes.structure for past in HANDS} == set(Structure)
    for past in HANDS:
        fields, record = exported(past), past.record
        outcome = replay_hand(fields)
        assert (fields["variant"], outcome.status) == ("PO", Status.OK), outcome.reason
        assert outcome.story.betting.stakes.structure is record.hand.betting.stakes.structure
        proof = read_proof(fields)
        check_proof(proof, fields)
        assert set(proof.opened.values()) == record.cards_seen_by(past.viewer)
        with pytest.raises(Unproven):
            check_proof(proof, fields | {"variant": "NT"})


def test_pokerkit_reads_the_export():
    compared = 0
    for past in HANDS[::2]:
        betting, result = past.record.hand.betting, past.record.result
        is_plain = betting.stakes.structure is Structure.POT_LIMIT and len(result.runs) == 1
        if (
            is_plain
            and pokerkit_can_follow(betting)
            and all(not a.winners[1:] for a in result.awards)
        ):
            with warnings.catch_warnings(action="ignore"):
                *_, state = HandHistory.loads(export_phh([past]).partition("\n")[2])
            assert state.stacks == list(result.stacks)
            compared += 1
    assert compared > 3


def test_pokerstars_text_names_the_game_and_all_four_cards():
    names = {"no-limit": "No Limit", "pot-limit": "Pot Limit", "limit": "Limit"}
    for past in HANDS[:20]:
        text, hand = export_pokerstars([past], ZoneInfo(TIME_ZONE)), past.record.hand
        assert f"  Omaha {names[hand.betting.stakes.structure]} (" in text.splitlines()[0]
        assert f"[{' '.join(write_cards([card]) for card in hand.holes[past.viewer])}]" in text


def test_a_replay_marks_the_viewers_cards_and_none_that_are_hidden():
    for past in HANDS[:6]:
        own = past.record.seats[past.viewer]
        for felt in replay(past.record, past.viewer):
            assert felt.variant is Variant.OMAHA
            for seat in felt.seats:
                assert set(seat.marked) <= set(seat.shown) and bool(seat.made) == bool(seat.shown)
                assert len(seat.shown) == 4 or seat.seat != own
                assert len(seat.marked) >= 2 or not (seat.shown and felt.board)


@pytest.mark.parametrize(
    ("change", "status", "reason"),
    [
        ({"actions": ["d dh p1 AhKs", "p2 f"]}, Status.ILLEGAL, "four cards, and p1 has two"),
        ({"actions": ["d dh p1 AhKsKd2c3c"]}, Status.ILLEGAL, "each player is dealt four cards"),
        ({"_betting": ["limit"]}, Status.UNREADABLE, "_betting must be"),
        ({"variant": "FO/8"}, Status.UNSUPPORTED, "limit Omaha hi-lo"),
    ],
)
def test_a_faulty_file_is_refused(change, status, reason):
    outcome = replay_hand(CASES["omaha-one-heart-is-no-flush"] | change)
    assert outcome.status is status and reason in outcome.reason
