import json

import pytest
from typer.testing import CliRunner

from bot.arena import PLAYERS
from bot.cli import app
from bot.cli.arena import Entrant


def arena(words):
    return CliRunner().invoke(app, ["arena", *words.split()])


def test_every_player_can_be_named():
    assert set(Entrant) == set(PLAYERS)


def test_json_is_alone_on_standard_output():
    result = arena("hard easy --hands 20 --seats 3 --stack 10 --betting limit --seed 4 --json")
    report = json.loads(result.stdout)
    assert report["hands"] == 21
    assert report["low"] <= report["bb_per_100"] <= report["high"]
    assert 0 <= report["pfr"] <= report["vpip"] <= 100 and report["ms_p99"] > 0


def test_the_report_for_people():
    text = arena("call shove --hands 1").stdout
    assert "call against 5 shove" in text and "95% interval" in text


@pytest.mark.parametrize(
    "words",
    ["expert easy", "hard", "hard easy --seats 11", "hard easy --hands 0", "hard easy --stack nan"],
)
def test_bad_input_is_refused(words):
    assert arena(words).exit_code == 2
