"""Every sentence can be found by Babel, lives in bot/words, and is given its facts."""

import ast
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages.extract import extract_from_dir

import bot
from bot.refusal import BotReason
from bot.words.language import KEYWORDS, Plural
from bot.words.reasons.refusals import REASONS
from bot.words.table.options import OPTION_WORDS
from engine.refusal import Reason
from engine.rules.options import OPTION_NAMED
from tests.words.update import template

ROOT = Path(bot.__file__).parent.parent


def placeholders(words):
    forms = words[:2] if isinstance(words, Plural) else [words]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@cache
def every_call():
    paths = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    return [node for node in nodes if isinstance(node, ast.Call)]


def calls(name):
    named = (
        (call, getattr(call.func, "attr", getattr(call.func, "id", ""))) for call in every_call()
    )
    return [call for call, called in named if called == name]


def test_every_sentence_is_in_the_words_package():
    found = [path for path, *_ in extract_from_dir(ROOT / "bot", keywords=KEYWORDS)]
    assert len(found) > 500 and {Path(path).parts[0] for path in found} == {"words"}


def test_babel_finds_every_sentence():
    """It misses some that are marked inside another call, or chosen by an `if`."""

    def texts(node):
        if isinstance(node, ast.IfExp):
            return texts(node.body) + texts(node.orelse)
        return [node.value] if isinstance(node, ast.Constant) else []

    marked = [(None, call.args[0]) for name in ("say", "phrase", "Plural") for call in calls(name)]
    marked += [(call.args[0].value, call.args[1]) for call in calls("Term")]
    said = [(context, text) for context, node in marked for text in texts(node)]
    assert not [text for context, text in said if not template().get(text, context)]


def test_no_sentence_is_built_before_it_is_looked_up():
    marked = [call for name in KEYWORDS for call in calls(name)]
    built = (ast.JoinedStr, ast.BinOp)
    assert not [ast.unparse(call) for call in marked if isinstance(call.args[0], built)]


def test_every_reason_and_every_option_has_words():
    assert set(REASONS) == {*Reason, *BotReason}
    assert set(OPTION_WORDS) == set(OPTION_NAMED)


def test_a_refusal_brings_the_facts_that_its_words_use():
    checked = 0
    for call in calls("Refusal"):
        facts = {keyword.arg for keyword in call.keywords}
        for node in ast.walk(call.args[0]):
            kind = {"Reason": Reason, "BotReason": BotReason}.get(ast.unparse(node).split(".")[0])
            if kind and isinstance(node, ast.Attribute) and None not in facts:
                assert placeholders(REASONS[kind[node.attr]]) <= facts, ast.unparse(call)
                checked += 1
    assert checked > 100
