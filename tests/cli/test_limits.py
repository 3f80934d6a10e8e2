"""What `replay` and `verify` do with files that would take them minutes or gigabytes."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.hand.betting import Stakes, legal_moves
from engine.hand.moves import raise_to
from engine.hand.showdown import settle
from engine.hand.state import deal
from engine.history import limits
from engine.history.export import export_phh
from tests.engine.random_hands import NAMES, random_past_hand

HAND = (Path(__file__).parents[1] / "engine" / "rule_cases" / "heads-up-order.phh").read_text()


def holdem(command, text, *flags):
    Path("hands.phhs").write_text(text, encoding="utf-8")
    return CliRunner().invoke(app, [command, "hands.phhs", *flags], catch_exceptions=False).stdout


def verdicts(text):
    rows = map(json.loads, holdem("replay", text, "--json").splitlines())
    return [(row["hand"], row["status"], row["reason"]) for row in rows]


def parts(part, count=20_000, dot="."):
    return dot.join([part] * count)


PAST_A_LIMIT = {
    "dotted key": (f"{parts('a')} = 1", "16 parts"),
    "one part too many": (f"{parts('a', 17)} = 1", "16 parts"),
    "spaced key": (parts("a", dot=" \t. ") + " = 1", "16 parts"),
    "quoted key": (parts('"#\\""') + " = 1", "16 parts"),
    "literal key": (parts("'\\'") + " = 1", "16 parts"),
    "header": (f"[b.{parts('a')}]", "16 parts"),
    "array header": (f"[[b.{parts('a')}]]", "16 parts"),
    "inline table": (f"x = {{ {parts('a')} = 1 }}", "16 parts"),
    "after a long string": (f'x = ["""a"b\\\n""""", {{ {parts("a")} = 1 }}]', "16 parts"),
    "after a long literal": (f"x = ['''a'b\n'''', {{ {parts('a')} = 1 }}]", "16 parts"),
    "after a quote in a comment": (f"# '''\n{parts('a')} = 1", "16 parts"),
    "whole number": ("x = " + "9" * 101, "100 characters"),
    "hex": ("x = 0x" + "f" * 400_000, "100 characters"),
    "binary": ("x = 0b" + "1_" * 200_000 + "1", "100 characters"),
    "float": ("x = 1." + "1" * 400_000, "100 characters"),
    "nested arrays": ("x = " + "[" * 5000, "16 deep"),
    "nested tables": ("x = " + "{a = " * 17, "16 deep"),
    "many keys": ("".join(f"a{n}.b = 1\n" for n in range(500)), "1,000 keys"),
    "many tables": ("".join(f"[b.a{n}]\n" for n in range(500)), "1,000 keys"),
    "long array": ("x = [" + "1," * 250_000 + "]", "500,000 characters"),
    "long number": ("x = 0x" + "f" * 1_000_000, "500,000 characters"),
}


@pytest.mark.parametrize(("extra", "limit"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_a_hand_past_a_limit_is_refused_by_name_and_hides_no_other(extra, limit):
    text = f"[a]\n{HAND}\n[b]\n{HAND}\n{extra}\n[c]\n{HAND}"
    first, (name, status, reason), last = verdicts(text)
    assert (first, last) == (("a", "ok", None), ("c", "ok", None))
    assert (name, status, f"limit of {limit}" in reason) == ("b", "unreadable", True)
    assert f"Hand b\n  FAILED: {reason}\nHand c" in holdem("verify", text)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("'p2 f'", "'p2 f'," * 20_000, "limit of 20,000 actions"),
        ("cbr 240", "cbr 240." + "0" * 100, "limit of 100 characters"),
        ("[1000, 1000]", "[1e999999999, 1000]", "out of range"),
        ("[1000, 1000]", f"[1e{'9' * 50}, 1000]", "out of range"),
    ],
    ids=range(4),
)
def test_actions_and_amounts_have_limits(old, new, reason):
    [(_, status, given)] = verdicts(HAND.replace(old, new))
    assert (status, reason in given) == ("unreadable", True)


@pytest.mark.parametrize(
    "extra",
    [
        f"{parts('a', 16)} = {'9' * 100}",
        "x = " + "[" * 16 + "]" * 16,
        *(f"x = {quote}{parts('a')}{'[' * 2000}{quote}" for quote in ("'", '"', "'''", '"""')),
        f"# {parts('a')}",
    ],
    ids=range(7),
)
def test_a_hand_at_a_limit_is_read_and_strings_and_comments_do_not_count(extra):
    assert verdicts(f"{HAND}\n{extra}") == [("hands", "ok", None)]


def test_a_long_name_is_cut_short():
    told = holdem("replay", f"{HAND}\nplayers = ['{'A' * 100_000}', 'Ben']")
    assert f"Final stacks: {'A' * 100} (1,140)" in told


@pytest.mark.parametrize("opening", ["", "# notes\n"])
def test_a_file_of_too_many_hands_is_refused_whole(opening, monkeypatch):
    monkeypatch.setattr(limits, "HANDS_IN_A_FILE", 3)
    assert verdicts(opening + f"[a]\n{HAND}\n" * 3) == [("a", "ok", None)] * 3
    assert verdicts(opening + f"[a]\n{HAND}\n" * 4) == [
        ("hands", "unreadable", "the file is over the limit of 3 hands; split it")
    ]


def test_our_export_of_a_ten_player_war_of_least_raises_is_within_them():
    """Everyone calls each raise before the next is made, until 2,000 big blinds are gone."""
    past = random_past_hand(Random(1), 1)
    hand = deal(Stakes.of(250, 500), [1_000_000] * 10, past.record.deck.cards())
    while not (betting := hand.betting).is_over:
        if betting.is_running_out:
            hand = hand.run_out()
            continue
        legal = legal_moves(betting)
        is_last_to_call = betting.bets.count(betting.bet) == 9
        raises = legal.can_raise and is_last_to_call
        hand = hand.play(raise_to(legal.min_to) if raises else legal.check_or_call)
    assert len(betting.actions) > 17_000
    record = replace(past.record, names=NAMES, seats=range(10), hand=hand, result=settle(hand))
    text = export_phh([replace(past, record=record)])
    assert verdicts(text) == [("1", "ok", None)]
    assert "Verified 1 hand." in holdem("verify", text)
