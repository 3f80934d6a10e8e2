import json
from dataclasses import replace

import pytest

from bot.store.snapshots import GAME, Unreadable
from engine.game.marks import Mark, Marks
from tests.engine.game.sitting import Sitting

LARGEST_ID = 2**63 - 1
MARKS = [Mark(0, ((LARGEST_ID, 2000), (-1, 0))), Mark(4, ()), Mark(8, ((7, 10**12),))]


@pytest.fixture
def saved():
    return GAME.dump(replace(Sitting(2).game, marks=Marks.of(MARKS)))


def test_packed_marks_are_stored_as_a_plain_list(saved):
    assert json.loads(saved)["state"]["marks"] == [
        {"hand_number": 0, "stacks": [[LARGEST_ID, 2000], [-1, 0]]},
        {"hand_number": 4, "stacks": []},
        {"hand_number": 8, "stacks": [[7, 10**12]]},
    ]
    assert list(GAME.load(saved).marks) == MARKS


@pytest.mark.parametrize("damage", [str(LARGEST_ID + 1), "null", "1,2"])
def test_a_damaged_mark_makes_the_snapshot_unreadable(saved, damage):
    with pytest.raises(Unreadable):
        GAME.load(saved.replace(str(LARGEST_ID), damage))
