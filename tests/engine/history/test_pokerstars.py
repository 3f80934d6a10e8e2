import random
import re
from collections import Counter
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from pokerkit import HandHistory

from engine.cards.card import card_codes
from engine.hand.moves import Verb
from engine.hand.posts import BLINDS, Forced, poster
from engine.hand.record import TournamentLevel
from engine.hand.structure import Structure
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from tests.engine.differential import pokerkit_can_follow, stacks_with_pokerkit_odd_chips
from tests.engine.random_hands import AWKWARD_NAMES, NAMES, random_past_hands

HANDS = random_past_hands(random.Random(1), 600)


def export(hands):
    return export_pokerstars(hands, ZoneInfo(TIME_ZONE))


def hand_id(past):
    return int(re.match(r"PokerStars Hand #(\d+):", export([past]))[1])


def pokerkit_can_parse(hand):
    """Its parser knows only plain no-limit, and no fold out of turn that ends a hand."""
    betting = hand.betting
    left = any(action.verb is Verb.FORFEIT for action in betting.actions)
    plain = betting.stakes.structure is Structure.NO_LIMIT and not hand.second_run
    plain = plain and all(post.kind in BLINDS for post in betting.posts)
    return plain and pokerkit_can_follow(betting) and not (left and len(betting.live) == 1)


def nets(record, text):
    """What each name won or lost, added up as a tracker does it."""
    net, in_round = Counter(), Counter()
    betting = record.hand.betting
    big_blind, at = betting.stakes.big_blind, poster(betting.posts, Forced.SMALL_BLIND)
    small_blind = None if at is None else record.names[at]  # from any other seat it is dead
    for line in text.splitlines():
        if re.match(r"\*\*\* (FIRST )?(FLOP|TURN|RIVER)", line):
            in_round.clear()
        elif paid := re.match(r"(.+): posts the ante (\d+)", line):
            net[paid[1]] -= int(paid[2])
        elif paid := re.match(r"(.+): posts small & big blinds (\d+)", line):
            net[paid[1]] -= int(paid[2])
            in_round[paid[1]] += big_blind
        elif (dead := re.match(r"(.+): posts small blind (\d+)", line)) and dead[1] != small_blind:
            net[dead[1]] -= int(dead[2])
        elif said := re.fullmatch(r'(.+) said, "7-2 bounty (.+)"', line):
            net[said[1]] += int(said[2])
        elif paid := re.match(
            r"(.+): (posts \w+ blind|posts straddle|calls|bets|raises \d+ to) (\d+)", line
        ):
            chips = int(paid[3]) - (in_round[paid[1]] if "raises" in paid[2] else 0)
            net[paid[1]] -= chips
            in_round[paid[1]] += chips
        elif back := re.fullmatch(r"Uncalled bet \((\d+)\) returned to (.+)", line):
            net[back[2]] += int(back[1])
        elif won := re.match(r"(.+) collected (\d+) from", line):
            net[won[1]] += int(won[2])
    return net


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.filterwarnings("ignore:The field 'time_zone_abbreviation'")
@pytest.mark.parametrize("names", [NAMES, AWKWARD_NAMES], ids=["plain", "awkward"])
@pytest.mark.parametrize("tournament", [None, TournamentLevel("a", 3)], ids=["cash", "tournament"])
def test_pokerkit_reads_it_to_the_same_stacks(names, tournament):
    hands = random_past_hands(random.Random(len(names[0])), 300, names=names)
    hands = [past for past in hands if pokerkit_can_parse(past.record.hand)]
    hands = [replace(past, tournament=tournament) for past in hands]
    assert len(hands) > 30
    histories = HandHistory.from_pokerstars(export(hands), error_status=True)
    for past, history in zip(hands, histories, strict=True):
        *_, end = history
        assert history.hand == hand_id(past)
        assert history.seats == [seat + 1 for seat in past.record.seats]
        assert end.stacks == stacks_with_pokerkit_odd_chips(
            past.record.hand.betting, past.record.result
        )


def test_the_lines_of_every_hand_add_up_to_its_result():
    for past in HANDS:
        net = nets(past.record, export([past]))
        for position, name in enumerate(past.record.names):
            assert net[name] == past.record.net(position)


def test_it_holds_exactly_the_cards_that_the_viewer_saw():
    for past in HANDS:
        seen = past.record.cards_seen_by(past.viewer)
        _, body = export([past]).split("\n", 1)
        written = " ".join(re.findall(r'(?:\[|Rabbit hunt )(.+?)[]"]', body))
        assert set(written.split()) == {card_codes([card]) for card in seen}


@pytest.mark.parametrize(
    ("utc", "eastern"),
    [
        ("2026/12/25 20:26:55", "2026/12/25 15:26:55"),
        ("2027/01/01 04:59:59", "2026/12/31 23:59:59"),
        ("2027/03/14 06:59:59", "2027/03/14 01:59:59"),
        ("2027/03/14 07:00:00", "2027/03/14 03:00:00"),
        ("2027/11/07 06:00:00", "2027/11/07 01:00:00"),
    ],
)
def test_the_header_ends_with_eastern_time(utc, eastern):
    ended_at = int(datetime.strptime(f"{utc}Z", "%Y/%m/%d %H:%M:%S%z").timestamp())
    header = export([replace(HANDS[0], ended_at=ended_at)]).splitlines()[0]
    assert header.endswith(f") - {utc} UTC [{eastern} ET]")


@pytest.mark.parametrize(
    ("level", "numeral"), [(0, "I"), (3, "IV"), (8, "IX"), (18, "XIX"), (43, "XLIV")]
)
def test_levels_are_in_roman_numerals(level, numeral):
    past = replace(HANDS[0], tournament=TournamentLevel("a", level))
    assert f" - Level {numeral} (" in export([past])


def test_ids_rise_with_time_and_fit_a_tracker():
    ids = [hand_id(past) for past in HANDS]
    assert ids == sorted(set(ids))
    assert hand_id(replace(HANDS[0], ended_at=9_000_000_000)) < 2**63


def test_hands_that_end_together_under_one_number_have_their_own_ids():
    assert len({hand_id(replace(past, id=1, ended_at=1)) for past in HANDS}) == len(HANDS)
