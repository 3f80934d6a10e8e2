import json
from dataclasses import replace

import pytest

from bot.store.snapshots import GAME, Unreadable
from engine.game.chart import Chart, ChartPoint
from tests.engine.game.sitting import Sitting

LARGEST_ID = 2**63 - 1
MARKS = [
    ChartPoint(0, ((LARGEST_ID, 2000), (-1, 0))),
    ChartPoint(4, ()),
    ChartPoint(8, ((7, 10**12),)),
]


@pytest.fixture
def saved():
    return GAME.dump(replace(Sitting(2).game, chart=Chart.of(MARKS)))


def test_packed_marks_are_stored_as_a_plain_list(saved):
    assert json.loads(saved)["state"]["marks"] == [
        {"hand_number": 0, "stacks": [[LARGEST_ID, 2000], [-1, 0]]},
        {"hand_number": 4, "stacks": []},
        {"hand_number": 8, "stacks": [[7, 10**12]]},
    ]
    assert list(GAME.load(saved).chart) == MARKS


@pytest.mark.parametrize("damage", [str(LARGEST_ID + 1), "null", "1,2"])
def test_a_damaged_mark_makes_the_snapshot_unreadable(saved, damage):
    with pytest.raises(Unreadable):
        GAME.load(saved.replace(str(LARGEST_ID), damage))
