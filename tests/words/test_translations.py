"""Every catalogue is whole, keeps its facts and markup, and can be typed back."""

import re
from collections import Counter
from string import Formatter

import pytest

from bot.chat.escaping import escaped
from bot.pictures.picture import alt_text
from bot.words.catalogues import TRANSLATED, code_for, language
from bot.words.reserved import RESERVED
from bot.words.table import rule_changes
from bot.words.table.ending import game_over
from bot.words.typed import (
    AMOUNTS,
    BY_OPTION,
    REQUESTS,
    in_english,
    option_in_english,
    spellings,
)
from engine.hand.amounts import parse_chips, parse_raise
from engine.rules.options import OPTION_NAMED
from tests.engine.dealing import deal, play
from tests.words.update import CATALOGUES, read, template, unfinished

UPDATE = "run python -m tests.words.update, and translate"
LONGEST_LABEL = 28  # Discord allows 80, and a phone far fewer


@pytest.fixture(params=CATALOGUES, scope="module")
def catalogue(request):
    return read(request.param)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def facts(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def markup(text):
    """Commands and option names are the same in every language."""
    marks = r"\*\*|`|<[#@]&?\{\w+\}>|<t:\{\w+\}:\w>|/holdem[a-z-]*|\n"
    return Counter(re.findall(marks, text)) + Counter(re.findall(r"`/holdem[^`]*`", text))


def test_nothing_is_missing_or_stale(catalogue):
    def keys(messages):
        return {(each.context, tuple(forms(each.id))) for each in messages if each.id}

    assert keys(catalogue) == keys(template()), UPDATE
    assert not [each.id for each in unfinished(catalogue)], UPDATE


def test_no_translation_is_in_the_wrong_language():
    """German and Russian share a text only where both leave the English as it is."""
    russian = read("ru")
    copied = [
        each.id
        for each in read("de")
        if each.id and forms(each.string)[0] != forms(each.id)[0]
        if forms(each.string)[0] == forms(russian.get(each.id, each.context).string)[0]
        if re.search(r"[^\W\d]{2}", re.sub(r"\{\w+\}", "", forms(each.string)[0]))
    ]
    assert not copied


def test_facts_and_markup_are_kept(catalogue):
    wrong = []
    for message in (each for each in catalogue if each.id):
        english = forms(message.id)
        least, most = set.intersection(*map(facts, english)), set.union(*map(facts, english))
        for at, text in enumerate(forms(message.string)):
            # Russian's first form also serves 21 and 101, so it cannot leave out the number.
            needed = most if at or catalogue.num_plurals > 2 else least
            is_whole = needed <= facts(text) <= most and markup(text) in map(markup, english)
            if text and not is_whole:
                wrong.append(text)
    assert not wrong


def test_labels_fit_a_phone(catalogue):
    labels = [each.string for each in catalogue if "button" in (each.context or "")]
    assert len(labels) > 30 and not [each for each in labels if len(each) > LONGEST_LABEL]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_name_cannot_pose_as_the_dealers_words(code):
    lang = language(code)
    over, to_act = (lang.say(words).lower() for words in RESERVED)
    turn_lines = [each for each in template() if "{mention}" in each.id and "to act" in each.id]
    assert over in game_over(lang, None).lower() and turn_lines
    for line in turn_lines:
        assert to_act in lang.say(line.id, **dict.fromkeys(facts(line.id), "")).lower()
    for words in (over, to_act):
        for reader in (lang, language("en")):
            assert words not in escaped(reader, words.upper()).lower()
        assert words not in alt_text([words])


@pytest.mark.parametrize("vocabulary", [AMOUNTS, REQUESTS, *BY_OPTION.values()])
def test_no_typed_word_means_two_things(vocabulary):
    ways = [*spellings(vocabulary), *((term.text, term.text) for term in vocabulary)]
    meanings = Counter(way for way, _ in ways)
    assert not [pair for pair in ways if meanings[pair[0]] > 1]


@pytest.mark.parametrize("code", TRANSLATED)
def test_what_is_shown_can_be_typed(code):
    lang = language(code)
    for option in map(OPTION_NAMED.get, BY_OPTION):
        for given in (*option.suggestions, *(["1 hand", "21 minutes"] * (option.name != "extras"))):
            shown = rule_changes.value(lang, option, given)
            assert option.read(option_in_english(option.name, shown)) == option.read(given), shown
    for chips in (999, 1000, 12_345, 1_000_000):
        assert parse_chips(in_english(lang.number(chips))) == chips


@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("tapis", "all in"),
        ("Ва-банк!", "all in"),
        ("олл-ин", "all in"),
        ("pote", "pot"),
        ("BOTE", "pot"),
        ("банк", "pot"),
        ("meio pote", "half pot"),
        ("moitié", "half"),
        ("halber Pot", "half pot"),
        ("75% du pot", "75%"),
        ("mínimo", "min"),
        ("Máx", "max"),
        ("½ pot", "half"),
        ("2,5×", "2.5x"),
        ("1,5 mil", "1500"),
        ("1,2к", "1200"),
        ("300 fichas", "300"),
        ("5 бб", "5bb"),
    ],
)
def test_amounts_as_people_type_them(typed, english):
    betting = play(deal([2000] * 3), "raise 60").betting
    assert parse_raise(in_english(typed), betting) == parse_raise(english, betting)


@pytest.mark.parametrize(
    ("typed", "hands", "minutes"),
    [
        ("15 minutos", 0, 15),
        ("a cada 10 mãos", 10, 0),
        ("10 maos", 10, 0),
        ("cada 5 manos", 5, 0),
        ("toutes les 8 mains", 8, 0),
        ("alle 20 Minuten", 0, 20),
        ("1 Stunde", 0, 60),
        ("каждые 10 раздач", 10, 0),
        ("15 мин", 0, 15),
        ("каждый час", 0, 60),
        ("every hand", 1, 0),
        ("nunca", 0, 0),
        ("aus", 0, 0),
    ],
)
def test_rising_blinds_as_people_type_them(typed, hands, minutes):
    assert OPTION_NAMED["blinds_up"].read(option_in_english("blinds_up", typed)) == (hands, minutes)


def test_which_language_a_locale_gets():
    locales = (
        "en-GB",
        "ja",
        None,
        "C",
        "es-419",
        "es_ES",
        "es_MX",
        "pt_PT",
        "fr_CA",
        "de",
        "ru_RU",
    )
    codes = ("en", "en", "en", "en", "es-419", "es-ES", "es-419", "pt-BR", "fr", "de", "ru")
    assert tuple(map(code_for, locales)) == codes
