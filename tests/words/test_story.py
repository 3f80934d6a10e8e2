import random
import re
from dataclasses import replace

from bot.words.language import ENGLISH
from bot.words.poker import move_text
from bot.words.records.story import Teller
from engine.cards.card import DECK, cards_text
from engine.cards.deck import Deck
from engine.hand.betting import forfeit
from engine.hand.moves import Action, Street, Verb
from engine.hand.record import HandRecord
from engine.hand.showdown import settle
from engine.history.story import story_of
from tests.engine.dealing import deal, play
from tests.engine.random_hands import NAMES, random_past_hand


def tell(record, viewer):
    return Teller(ENGLISH, story_of(record, viewer)).lines()


def told(hand, viewer=None):
    seats = tuple(range(len(hand.holes)))
    deck = Deck.sealed(DECK, "secret")
    return tell(HandRecord(1, NAMES[: len(seats)], seats, hand, settle(hand), deck, False), viewer)


def test_a_move():
    assert move_text(ENGLISH, "Ana", Action(Street.FLOP, 0, Verb.RAISE, 1200, False)) == (
        "Ana raises to 1,200."
    )
    assert move_text(ENGLISH, "{Ben}", Action(Street.FLOP, 0, Verb.CALL, 40, True)) == (
        "{Ben} calls 40 and is all-in."
    )


def test_a_hand_with_a_side_pot():
    hand = deal([2000, 1005, 105], "KhKd QhTd AhAd", "2c7d9hJs3s", ante=5)
    assert told(play(hand, "all-in", "call", "call", "bet 1500", "call"), viewer=1) == [
        "No-limit hold'em, blinds 10/20. Cy has the button.",
        "Stacks: Ana (2,000), Ben (1,005), Cy (105).",
        "Everyone antes 5.",
        "Ana posts 10 as the small blind.",
        "Ben posts 20 as the big blind.",
        "Ben is dealt Q♥ 10♦.",
        "Cy raises to 100 and is all-in.",
        "Ana calls 90.",
        "Ben calls 80.",
        "The flop is 2♣ 7♦ 9♥. The pot is 315.",
        "Ana bets 1,500.",
        "Ben calls 900 and is all-in.",
        "Ana takes back 600 that nobody called.",
        "The turn is J♠. The pot is 2,115.",
        "The river is 3♠. The pot is 2,115.",
        "Ana shows K♥ K♦: a pair of kings.",
        "Ben shows Q♥ 10♦: queen high.",
        "Cy shows A♥ A♦: a pair of aces.",
        "Cy wins the main pot of 315 with a pair of aces.",
        "Ana wins the side pot of 1,800 with a pair of kings.",
    ]


def test_a_split_with_an_odd_chip():
    hand = deal([500] * 3, "7c2d AhKd AdKh", "AsKsQd5h5c", blinds=(5, 10))
    assert told(play(hand, "all-in", "fold", "call"))[-1] == (
        "Ben and Cy split the pot of 1,005 with two pair, aces and kings: 503 and 502."
    )


def test_a_bettor_who_leaves():
    hand = play(deal([500, 200]), "call", "raise 300")
    assert told(replace(hand, betting=forfeit(hand.betting, 0)))[-4:] == [
        "Ana leaves the table and folds.",
        "Ben is counted as calling 180.",
        "Ana takes back 100 that nobody called.",
        "Ben wins the pot of 400.",
    ]


def test_a_kicker_is_named_only_against_a_hand_that_was_shown():
    hand = deal([500, 500], "AhKd AdQh", "Ac7d9h4s2s")
    assert told(play(hand, "all-in", "call"))[-1].endswith("a pair of aces, king kicker.")
    assert told(play(hand, "call", *["check"] * 7))[-2:] == [
        "Ben mucks.",
        "Ana wins the pot of 40 with a pair of aces.",
    ]


def test_it_tells_exactly_the_cards_that_the_viewer_saw():
    rng = random.Random(1)
    for number in range(300):
        past = random_past_hand(rng, number, leaving=0.1)
        for viewer in (past.viewer, None):
            seen = past.record.cards_seen_by(viewer)
            cards = re.findall(r"\w+[♣♦♥♠]", " ".join(tell(past.record, viewer)))
            assert set(cards) == set(cards_text(seen).split())
