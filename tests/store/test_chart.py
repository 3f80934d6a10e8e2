import json
from dataclasses import replace

import pytest

from bot.store.snapshots import GAME
from bot.store.snapshots.versions import Unreadable
from engine.game.chart import Chart, ChartPoint
from engine.game.state import Highlights
from tests.engine.game.sitting import Sitting

LARGEST_ID = 2**63 - 1
POINTS = [
    ChartPoint(0, ((LARGEST_ID, 2000), (-1, 0))),
    ChartPoint(4, ()),
    ChartPoint(8, ((7, 10**12), (LARGEST_ID, 5))),
]


@pytest.fixture
def saved():
    return GAME.dump(replace(Sitting(2).game, highlights=Highlights(Chart.of(POINTS))))


def test_a_chart_is_stored_packed(saved):
    assert json.loads(saved)["state"]["highlights"]["marks"] == {
        "players": [LARGEST_ID, -1, 7],
        "points": "0 0:2000 1:0;4;8 2:1000000000000 0:5;",
    }
    assert list(GAME.load(saved).highlights.chart) == POINTS


@pytest.mark.parametrize("damage", ["0:5", "3:5;", "0:;", "0:five;", "0:5 6;", "0:٥;"])
def test_a_damaged_chart_makes_the_snapshot_unreadable(saved, damage):
    with pytest.raises(Unreadable):
        GAME.load(saved.replace("0:5;", damage))
