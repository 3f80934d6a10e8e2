import inspect
import re
import shlex

import pytest

from bot.cli.play import play
from bot.terminal.flags import FLAGS, differing, rules_from
from bot.words.language import ENGLISH
from bot.words.reasons.refusals import explain
from engine.refusal import Refusal
from engine.rules.options import OPTION_NAMED


def test_every_option_of_start_is_a_flag_with_a_default():
    parameters = inspect.signature(play).parameters
    assert set(parameters) == {*OPTION_NAMED, "new"}
    assert all(parameter.default in (None, False) for parameter in parameters.values())


@pytest.mark.parametrize(("given", "computers"), [({}, 5), ({"seats": 3}, 2), ({"seats": 8}, 5)])
def test_five_computers_or_as_many_as_fit(given, computers):
    assert rules_from(given).computers == computers


@pytest.mark.parametrize(
    "given",
    [
        {"computers": 0},
        {"computers": -1, "seats": 2},
        {"computers": 6, "seats": 4},
        {"seats": 1},
        {"mode": "cash", "blinds_up": "5 hands"},
        {"blinds_up": "soon"},
        {"blinds": "50/25"},
        {"chips": 100, "blinds": "100/200"},
        {"level": "expert"},
        {"clock": 2},
    ],
)
def test_a_refusal_gives_examples_that_work_as_flags(given):
    with pytest.raises(Refusal) as refused:
        rules_from(given)
    examples = re.findall(r"`(.+?)`", explain(ENGLISH, refused.value, FLAGS).partition("Try")[2])
    assert examples
    for words in map(shlex.split, examples):
        assert all(flag.startswith("--") for flag in words[::2])
        rules_from(
            {f[2:].replace("-", "_"): v for f, v in zip(words[::2], words[1::2], strict=True)}
        )


def test_only_flags_that_change_something_differ():
    saved = rules_from({"level": "hard", "chips": 500})
    given = {"level": "HARD", "blinds": "10-20", "betting": "limit"}
    assert differing(given, saved) == {"betting": "limit"}
