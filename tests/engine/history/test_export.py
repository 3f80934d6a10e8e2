import random
import re
import tomllib
from dataclasses import replace

import pytest
from pokerkit import HandHistory

from engine.cards.card import card_codes, parse_cards
from engine.hand.afterwards import with_bounty
from engine.hand.moves import Verb
from engine.hand.showdown import settle
from engine.history.export import export_phh
from engine.history.replay import Status, replay_hand
from engine.history.sections import read_sections
from tests.engine.differential import pokerkit_can_follow, stacks_with_pokerkit_odd_chips
from tests.engine.random_hands import (
    AWKWARD_NAMES,
    random_past_hand,
    random_past_hands,
    random_table,
)

HANDS = random_past_hands(random.Random(1), 1000)


@pytest.fixture(scope="module")
def text():
    return export_phh(HANDS)


@pytest.fixture(scope="module")
def exported(text):
    sections = read_sections(text)
    return [(past, section.fields) for past, section in zip(HANDS, sections, strict=True)]


def test_every_hand_replays_to_the_same_result(exported):
    for past, fields in exported:
        outcome = replay_hand(fields)
        assert (outcome.status, list(outcome.stacks)) == (Status.OK, fields["finishing_stacks"])
        for position, had in enumerate(fields["starting_stacks"]):
            assert outcome.stacks[position] - had == past.record.net(position)


def one_tiny_stack(rng):
    stakes, _ = random_table(rng)
    stacks = [rng.randint(1, 2 * stakes.big_blind), *[30 * stakes.big_blind] * rng.randint(2, 4)]
    return stakes, rng.sample(stacks, len(stacks))


def test_a_seven_deuce_win_by_a_short_stack_leaves_no_stack_negative():
    rng, seven_deuce, paid_by_a_cut_stack = random.Random(3), parse_cards("7c2d"), 0
    for _ in range(500):
        past = random_past_hand(rng, 1, leaving=0.6, table=one_tiny_stack)
        hand = past.record.hand
        winner, *others = hand.betting.live
        if others or hand.betting.stacks[winner] or {*seven_deuce} & {*hand.full_board}:
            continue
        if any({*seven_deuce} & {*hole} for hole in hand.holes):
            continue
        holes = tuple(seven_deuce if at == winner else hole for at, hole in enumerate(hand.holes))
        hand = replace(hand, holes=holes)
        dues = [rng.choice([0, 2, 2]) * hand.betting.stakes.big_blind for _ in holes]
        record = replace(past.record, hand=hand, result=with_bounty(hand, settle(hand), dues))
        text = export_phh([replace(past, record=record)])
        [section] = read_sections(text)
        outcome = replay_hand(section.fields)
        assert outcome.status is Status.OK, (outcome.reason, text)
        for position, had in enumerate(section.fields["starting_stacks"]):
            assert 0 <= outcome.stacks[position] == had + record.net(position)
        paid_by_a_cut_stack += "among the antes" in text
    assert paid_by_a_cut_stack >= 3


def test_the_sample_has_each_way_of_writing_a_player_who_left(text):
    for written in ("f # left", "sm # left", "d db ??", "sm ????", "also had", "after the hand"):
        assert written in text


def test_stacks_are_changed_only_when_several_players_left(exported):
    for past, fields in exported:
        betting = past.record.hand.betting
        if tuple(fields["starting_stacks"]) != betting.starting:
            assert any(action.verb is Verb.FORFEIT for action in betting.actions)
            assert all(not betting.stacks[position] for position in betting.live)


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_pokerkit_reaches_the_same_stacks():
    hands = [past for past in HANDS[:400] if pokerkit_can_follow(past.record.hand.betting)]
    hands = [past for past in hands if not past.record.hand.second_run]
    assert len(hands) > 250
    for past, history in zip(hands, HandHistory.loads_all(export_phh(hands)), strict=True):
        *_, end = history
        betting = past.record.hand.betting
        stacks = stacks_with_pokerkit_odd_chips(betting, past.record.result)
        assert not end.status
        assert end.payoffs == [now - had for now, had in zip(stacks, betting.starting, strict=True)]


def test_it_holds_exactly_the_cards_that_the_viewer_saw(exported):
    for past, fields in exported:
        record = past.record
        seen = {card_codes([card]) for card in record.cards_seen_by(past.viewer)}
        moves = " ".join(action.partition("#")[0] for action in fields["actions"])
        moves += fields.get("_second_run", "") + fields.get("_rabbit", "")
        assert set(re.findall("[2-9TJQKA][cdhs]", moves)) == seen
        assert {slot[-2:] for slot in fields["_slots"] if ":" in slot} == seen
        assert record.deck.secret not in str(fields)


def test_it_marks_the_viewer_and_practice(exported):
    for past, fields in exported:
        assert fields["_viewer"] == f"p{past.viewer + 1}"
        assert fields["_practice"] is past.record.practice


def test_a_thousand_hands_fit_in_an_attachment(text):
    assert len(text.encode()) < 6_000_000


def test_any_name_survives():
    hands = random_past_hands(random.Random(2), 30, names=AWKWARD_NAMES)
    text = export_phh(hands)
    tables = list(tomllib.loads(text).values())
    assert [table["players"] for table in tables] == [list(past.record.names) for past in hands]
    assert [section.fields for section in read_sections(text)] == tables


def test_half_an_emoji_does_not_spoil_the_file():
    assert export_phh(random_past_hands(random.Random(2), 1, names=["\ud83d"] * 10)).encode()
