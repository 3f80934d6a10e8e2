"""Nothing passes Discord's limits, in any language."""

import re

import pytest

from bot.chat import ids
from bot.chat.message import Button, File, Menu, Message, Modal
from bot.chat.pages.lobby import rule_box, rules_page
from bot.words import commands, replies
from bot.words.catalogues import DEFAULT, TRANSLATED, language
from bot.words.choices import CHOICES
from bot.words.reasons.refusals import explain
from bot.words.table import buttons, cash, fair_deal
from bot.words.table.options import OPTION_WORDS
from engine.hand.betting import raise_range
from engine.refusal import Reason, Refusal
from engine.rules.options import OPTIONS, parse_rules
from tests.engine.dealing import deal, play
from tests.wire.limits import check_lengths, check_modal

MANY = 999_999_999
MOST_CHIPS = 99_999_999_999
HINTS = [each for each in Reason if re.search("_(RANGE|EXACTLY|UP_TO_POT)$", each.name)]
HINTS.remove(Reason.OUT_OF_RANGE)


@pytest.fixture(params=[DEFAULT, *TRANSLATED])
def lang(request):
    return language(request.param)


def too_long(lang, longest, *words, **facts):
    return [said for each in words if len(said := lang.say(each, **facts)) > longest]


def test_descriptions_and_choices_of_commands(lang):
    """The stand-in checks each command's 8,000 in all, whenever the bot starts."""
    groups = (commands.HOLDEM, commands.ADMIN, commands.NIGHT)
    described = [words for group in groups for words in group.values()]
    meanings = [each.meaning for each in OPTION_WORDS.values()]
    assert not too_long(lang, 100, *described, *meanings, *CHOICES.values())


def test_boxes(lang):
    titles = (buttons.RAISE, buttons.BET, fair_deal.CUT_TITLE, cash.TOP_UP_TITLE, cash.BUY_IN_TITLE)
    labels = (
        replies.RAISE_BOX,
        replies.BET_BOX,
        fair_deal.CUT_BOX,
        cash.TOP_UP_BOX,
        cash.BUY_IN_BOX,
    )
    examples = (fair_deal.CUT_EXAMPLE, cash.EXAMPLES)
    assert not too_long(lang, 45, *titles, *labels)
    assert not too_long(lang, 100, *examples, least=MANY, most=MANY)
    dealt = deal([MANY, MANY, MANY - 1], blinds=(500_000, 1_000_000))
    for moves in ([], ["call", "call", "check"], [f"raise {MANY // 3}"]):
        assert len(explain(lang, raise_range(play(dealt, *moves).betting))) <= 100


@pytest.mark.parametrize("reason", HINTS)
def test_a_hint_is_whole_with_the_largest_amounts(lang, reason):
    amounts = dict.fromkeys(("least", "most", "to", "left_with"), MOST_CHIPS)
    assert len(explain(lang, Refusal(reason, **amounts))) <= 100


def test_what_is_over_a_limit_is_cut_and_not_refused():
    long, to = "🃏" * 600, ids.TypedCut("g", "")
    check_modal(Modal(long, to, long, long, long, 30).payload())
    menu = Menu(long, ids.OpenRules("g"), [(long, long, to)])
    sent = Message("", [[Button(long, to)]], [File("a.png", b"", long)], menu=menu).payload()
    check_lengths(sent, {}, "")
    assert sent["attachments"][0]["description"] == "🃏" * 511 + "…"


def test_the_lobbys_rules(lang):
    rules = parse_rules({"mode": "cash", "extras": "all"})
    for option in OPTIONS:
        box, page = rule_box(lang, "g", rules, option), rules_page(lang, "g", rules, "", option)
        assert max(len(box.title), len(box.label)) <= 45 and len(box.placeholder) <= 100
        assert len(box.hint) <= 100
        assert all(len(text) <= 100 for *texts, _ in page.menu.entries for text in texts)
        assert all(len(button.label) <= 80 for row in page.rows for button in row)
