"""Each file in rule_cases/ is a hand that turns on one rule.

`_refused` and `_allowed` list actions to try after the first `after` of its actions.
"""

import tomllib
from pathlib import Path

import pytest

from engine.history.replay import Status, replay_hand

CASES = {
    path.stem: tomllib.loads(path.read_text())
    for path in sorted(Path(__file__).with_name("rule_cases").glob("*.phh"))
}


def attempts(kind):
    return [
        pytest.param(case, attempt, id=f"{name}: {attempt['action']} after {attempt['after']}")
        for name, case in CASES.items()
        for attempt in case.get(kind, ())
    ]


def tried(case, attempt):
    return replay_hand(
        case | {"actions": [*case["actions"][: attempt["after"]], attempt["action"]]}
    )


@pytest.mark.parametrize("name", CASES)
def test_stacks(name):
    case = dict(CASES[name])
    expected = case.pop("finishing_stacks")
    outcome = replay_hand(case)
    assert (outcome.status, list(outcome.stacks)) == (Status.OK, expected)


@pytest.mark.parametrize(("case", "attempt"), attempts("_refused"))
def test_refused(case, attempt):
    outcome = tried(case, attempt)
    assert outcome.status is Status.ILLEGAL
    assert outcome.reason.startswith(f"action {attempt['after'] + 1} ('{attempt['action']}'): ")


@pytest.mark.parametrize(("case", "attempt"), attempts("_allowed"))
def test_allowed(case, attempt):
    assert tried(case, attempt).status is Status.UNFINISHED
