"""The names of ranks and hands."""

from typing import NamedTuple

from bot.words.language import Language, phrase
from bot.words.table.pictures import RANKINGS
from engine.cards.ranking import ACE, Category, Strength, category, leading_ranks


class _Rank(NamedTuple):
    name: str
    plural: str
    card: str
    title: str


_RANKS = (
    _Rank(phrase("two"), phrase("twos"), phrase("a two"), phrase("Two")),
    _Rank(phrase("three"), phrase("threes"), phrase("a three"), phrase("Three")),
    _Rank(phrase("four"), phrase("fours"), phrase("a four"), phrase("Four")),
    _Rank(phrase("five"), phrase("fives"), phrase("a five"), phrase("Five")),
    _Rank(phrase("six"), phrase("sixes"), phrase("a six"), phrase("Six")),
    _Rank(phrase("seven"), phrase("sevens"), phrase("a seven"), phrase("Seven")),
    _Rank(phrase("eight"), phrase("eights"), phrase("an eight"), phrase("Eight")),
    _Rank(phrase("nine"), phrase("nines"), phrase("a nine"), phrase("Nine")),
    _Rank(phrase("ten"), phrase("tens"), phrase("a ten"), phrase("Ten")),
    _Rank(phrase("jack"), phrase("jacks"), phrase("a jack"), phrase("Jack")),
    _Rank(phrase("queen"), phrase("queens"), phrase("a queen"), phrase("Queen")),
    _Rank(phrase("king"), phrase("kings"), phrase("a king"), phrase("King")),
    _Rank(phrase("ace"), phrase("aces"), phrase("an ace"), phrase("Ace")),
)

# By category: inside a sentence, and as a title.
_HANDS = (
    (phrase("{rank} high"), phrase("{title} high")),
    (phrase("a pair of {ranks}"), phrase("Pair of {ranks}")),
    (phrase("two pair, {ranks} and {others}"), phrase("Two pair, {ranks} and {others}")),
    (phrase("three of a kind, {ranks}"), phrase("Three of a kind, {ranks}")),
    (phrase("a straight, {rank} high"), phrase("Straight, {rank} high")),
    (phrase("a flush, {rank} high"), phrase("Flush, {rank} high")),
    (
        phrase("a full house, {ranks} full of {others}"),
        phrase("Full house, {ranks} full of {others}"),
    ),
    (phrase("four of a kind, {ranks}"), phrase("Four of a kind, {ranks}")),
    (phrase("a straight flush, {rank} high"), phrase("Straight flush, {rank} high")),
    (phrase("a royal flush"), phrase("Royal flush")),
)


def hand_kind(lang: Language, value: Strength) -> str:
    """`Full house`."""
    return lang.say(RANKINGS[-1 - _kind(value)][0])


def rank_name(lang: Language, rank: int) -> str:
    return lang.say(_RANKS[rank].name)


def a_card(lang: Language, rank: int) -> str:
    """`an ace`."""
    return lang.say(_RANKS[rank].card)


def hand_name(lang: Language, value: Strength) -> str:
    """As a dealer says it: `a full house, fours full of tens`."""
    return lang.say(_HANDS[_kind(value)][0], **_rank_names(lang, value))


def hand_title(lang: Language, value: Strength) -> str:
    """`Full house, fours full of tens`."""
    return lang.say(_HANDS[_kind(value)][1], **_rank_names(lang, value))


def _kind(value: Strength) -> int:
    is_royal = category(value) is Category.STRAIGHT_FLUSH and leading_ranks(value)[0] == ACE
    return category(value) + is_royal


def _rank_names(lang: Language, value: Strength) -> dict[str, str]:
    first, second = (_RANKS[rank] for rank in leading_ranks(value))
    return {
        "rank": lang.say(first.name),
        "title": lang.say(first.title),
        "ranks": lang.say(first.plural),
        "others": lang.say(second.plural),
    }
