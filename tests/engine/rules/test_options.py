import re

import pytest

from bot.words.language import ENGLISH
from bot.words.reasons.refusals import explain
from engine.refusal import Refusal
from engine.rules.blinds import stakes_at
from engine.rules.house import Rules
from engine.rules.options import parse_rules


def test_the_defaults():
    assert parse_rules({}) == Rules()
    cash = parse_rules({"mode": "cash"})
    assert (cash.level_hands, cash.hands, cash.rebuys) == (0, None, None)


@pytest.mark.parametrize("typed", ["25/50", "25-50", "25 / 50", " 25 50 ", "25–50", "٢٥/٥٠"])
def test_blinds_as_people_type_them(typed):
    rules = parse_rules({"blinds": typed})
    assert (rules.small_blind, rules.big_blind) == (25, 50)


@pytest.mark.parametrize(
    ("typed", "step"),
    [
        ("15 min", (0, 15)),
        ("15m", (0, 15)),
        ("15 Minutes", (0, 15)),
        ("1 hour", (0, 60)),
        ("every 5 hands", (5, 0)),
        ("1 hand", (1, 0)),
        ("OFF", (0, 0)),
    ],
)
def test_levels_as_people_type_them(typed, step):
    rules = parse_rules({"blinds_up": typed})
    assert (rules.level_hands, rules.level_minutes) == step


@pytest.mark.parametrize(
    "options",
    [
        {"blinds": "50/25"},
        {"blinds": "0/20"},
        {"blinds": "20"},
        {"blinds": "1.5/3"},
        {"blinds": "-10/20"},
        {"blinds": "10/20/40"},
        {"blinds": "100/200", "chips": 100},
        {"blinds_up": "15"},
        {"blinds_up": "0 hands"},
        {"blinds_up": "10 hands", "mode": "cash"},
        {"ante": 21},
        {"clock": 3},
        {"seats": 11},
        {"seats": 4, "computers": 4},
        {"level": "godlike"},
    ],
)
def test_the_impossible_is_refused_with_an_example_that_works(options):
    with pytest.raises(Refusal) as refusal:
        parse_rules(options)
    example = re.search(r"Try `(.*?)`", explain(ENGLISH, refusal.value))[1]
    fixed = dict(re.findall(r"(\w+): (.+?)(?= \w+:|$)", example))
    assert parse_rules(options | fixed)


def test_a_servers_defaults_yield_to_the_host_and_to_the_mode():
    defaults = {"chips": 500, "blinds_up": "5 hands", "clock": 60}
    rules = parse_rules({"mode": "cash", "clock": 10}, defaults)
    assert (rules.chips, rules.clock, rules.level_hands) == (500, 10, 0)


def test_the_ladder_climbs_through_round_numbers_and_has_a_top():
    ladder = [stakes_at(Rules(), level).big_blind for level in range(9)]
    assert ladder == [20, 30, 40, 60, 100, 150, 200, 300, 400]
    assert stakes_at(Rules(), 500).big_blind == 20_000
