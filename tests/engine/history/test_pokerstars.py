import random
import re
from collections import Counter

import pytest
from pokerkit import HandHistory

from engine.cards.card import card_codes
from engine.hand.moves import Verb
from engine.history.pokerstars import export_pokerstars
from tests.engine.differential import pokerkit_can_follow, stacks_with_pokerkit_odd_chips
from tests.engine.random_hands import AWKWARD_NAMES, NAMES, random_past_hands

HANDS = random_past_hands(random.Random(1), 600)


def pokerkit_can_parse(betting):
    """Its parser knows no antes and no limit, and no fold out of turn that ends a hand."""
    left = any(action.verb is Verb.FORFEIT for action in betting.actions)
    plain = not betting.stakes.limit and not betting.stakes.ante
    return plain and pokerkit_can_follow(betting) and not (left and len(betting.live) == 1)


def nets(text):
    """What each name won or lost, added up as a tracker does it."""
    net, in_round = Counter(), Counter()
    for line in text.splitlines():
        if re.match(r"\*\*\* (FLOP|TURN|RIVER)", line):
            in_round.clear()
        elif paid := re.match(r"(.+): posts the ante (\d+)", line):
            net[paid[1]] -= int(paid[2])
        elif paid := re.match(r"(.+): (posts \w+ blind|calls|bets|raises \d+ to) (\d+)", line):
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
def test_pokerkit_reads_it_to_the_same_stacks(names):
    hands = random_past_hands(random.Random(len(names[0])), 200, names=names)
    hands = [past for past in hands if pokerkit_can_parse(past.record.hand.betting)]
    assert len(hands) > 40
    histories = HandHistory.from_pokerstars(export_pokerstars(hands), error_status=True)
    for past, history in zip(hands, histories, strict=True):
        *_, end = history
        assert history.hand == past.id
        assert history.seats == [seat + 1 for seat in past.record.seats]
        assert end.stacks == stacks_with_pokerkit_odd_chips(
            past.record.hand.betting, past.record.result
        )


def test_the_lines_of_every_hand_add_up_to_its_result():
    for past in HANDS:
        net = nets(export_pokerstars([past]))
        for position, name in enumerate(past.record.names):
            assert net[name] == past.record.net(position)


def test_it_holds_exactly_the_cards_that_the_viewer_saw():
    for past in HANDS:
        seen = sum(past.record.seen_by(past.viewer), past.record.hand.board)
        written = " ".join(re.findall(r"\[(.+?)\]", export_pokerstars([past])))
        assert set(written.split()) == {card_codes([card]) for card in seen}
