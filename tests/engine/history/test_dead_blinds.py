"""A hand with no small blind and nobody on the button, wherever it is told."""

import tomllib
from zoneinfo import ZoneInfo

import pytest

from bot.words.language import ENGLISH
from bot.words.records.story import Teller
from engine.game import commands as do
from engine.game.events import HandEnded
from engine.hand.record import PastHand
from engine.history.export import export_phh
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.history.proof import check_proof, read_proof
from engine.history.replay import Status, replay_hand
from engine.history.story import story_of
from tests.engine.game.sitting import Sitting


@pytest.fixture
def past():
    table = Sitting(5).start().fold_around().do(do.Leave(2)).do(do.Leave(3)).next_hand()
    *_, ended = (event for event in table.check_down().events if isinstance(event, HandEnded))
    return PastHand(1, 1_800_000_000, 0, ended.record)


@pytest.fixture
def fields(past):
    return tomllib.loads(export_phh([past]))["1"]


def told(story):
    return Teller(ENGLISH, story).lines()


def test_the_story_is_the_same_from_the_record_and_from_its_export(past, fields):
    for story in (story_of(past.record, None), replay_hand(fields).story):
        assert told(story)[:4] == [
            "No-limit hold'em, blinds 10/20. "
            "Nobody is on the button, so Ana acts last after the flop.",
            "Stacks: Dee (2,000), Eli (2,000), Ana (2,000).",
            "There is no small blind in this hand.",
            "Dee posts 20 as the big blind.",
        ]


def test_the_export_replays_and_is_proved_with_the_first_card_to_the_big_blind(past, fields):
    assert fields["blinds_or_straddles"] == [20, 0, 0]
    assert replay_hand(fields).status is Status.OK
    check_proof(read_proof(fields), fields)
    assert past.record.hand.holes[0] == past.record.deck.cards()[0:6:3]


def test_a_small_blind_that_a_file_does_not_give_is_not_guessed(fields):
    del fields["_small_blind"], fields["_dead_button"]
    assert (
        told(replay_hand(fields).story)[0] == "No-limit hold'em, big blind 20. Ana has the button."
    )


@pytest.mark.parametrize("size", [-1, 21, "ten"])
def test_a_faulty_small_blind_is_unreadable(fields, size):
    outcome = replay_hand(fields | {"_small_blind": size})
    assert outcome.status is Status.UNREADABLE and "_small_blind" in outcome.reason


def test_pokerstars_text_has_the_empty_button_seat_and_one_blind(past):
    text = export_pokerstars([past], ZoneInfo(TIME_ZONE))
    assert "(10/20)" in text and "Seat #2 is the button" in text
    assert "Dee: posts big blind 20" in text and "Seat 4: Dee (big blind)" in text
    assert "small blind" not in text and "(button)" not in text
