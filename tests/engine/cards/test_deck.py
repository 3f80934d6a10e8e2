import random
from collections import Counter

from engine.cards.card import DECK
from engine.cards.deck import Deck, dealing_order
from engine.cards.variant import Variant
from engine.hand.state import deal_cards

UNSHUFFLED = Deck.sealed(DECK, "secret")


def deviations(counts, cells, freedom, scale=1.0):
    """How far chi-squared is from its mean under uniformity, in standard deviations."""
    expected = counts.total() / cells
    squared = sum(count**2 for count in counts.values()) / expected - counts.total()
    return (squared * scale - freedom) / (2 * freedom) ** 0.5


def assert_uniform(deals):
    places = Counter(pair for cards in deals for pair in enumerate(cards))
    # Each card is in exactly one place, which widens the statistic by 52/51.
    assert abs(deviations(places, 52 * 52, 51 * 51, scale=51 / 52)) < 4
    hands = Counter(frozenset(deal_cards(cards, 6, Variant.HOLDEM)[0][0]) for cards in deals)
    assert abs(deviations(hands, 1326, 1325)) < 4


def test_the_deal_holds_each_card_once():
    assert sorted(UNSHUFFLED.cut("word").cards()) == list(DECK)


def test_cards_go_one_at_a_time_from_the_small_blind():
    assert deal_cards(DECK, 3, Variant.HOLDEM) == (((0, 3), (1, 4), (2, 5)), (6, 7, 8, 9, 10))
    assert deal_cards(DECK, 2, Variant.HOLDEM) == (((1, 3), (0, 2)), (4, 5, 6, 7, 8))


def test_each_slot_has_its_own_salt():
    assert len({UNSHUFFLED.salt(slot) for slot in range(52)}) == 52


def test_the_fingerprint_depends_on_the_cards_and_the_secret():
    swapped = Deck.sealed((1, 0, *DECK[2:]), "secret")
    resalted = Deck.sealed(DECK, "another")
    assert len({deck.fingerprint for deck in (UNSHUFFLED, swapped, resalted)}) == 3


def test_cuts_change_the_order_and_not_the_fingerprint():
    deck = UNSHUFFLED
    cut = [deck, deck.cut("ab"), deck.cut("a").cut("b"), deck.cut("b").cut("a"), deck.cut("Ab")]
    assert len({each.cards() for each in cut}) == len(cut)
    assert {each.fingerprint for each in cut} == {deck.fingerprint}


def test_the_deal_is_uniform():
    rng = random.Random(1)
    decks = (Deck.sealed(rng.sample(DECK, 52), f"{rng.getrandbits(256):x}") for _ in range(7000))
    assert_uniform([deck.cards() for deck in decks])


def test_a_cut_alone_makes_a_stacked_deck_uniform():
    assert_uniform([dealing_order(UNSHUFFLED.fingerprint, [f"word{n}"]) for n in range(7000)])


def test_the_statistic_notices_the_classic_faulty_shuffle():
    rng, places = random.Random(1), Counter()
    for _ in range(7000):
        cards = list(DECK)
        for at in range(52):
            other = rng.randrange(52)
            cards[at], cards[other] = cards[other], cards[at]
        places.update(enumerate(cards))
    assert deviations(places, 52 * 52, 51 * 51, scale=51 / 52) > 4
