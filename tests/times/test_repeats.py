from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.times.repeats import next_start

ZONE = "America/New_York"


def at(wall):
    return datetime.fromisoformat(f"2027-{wall}").replace(tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.mark.parametrize(
    ("first", "days", "after", "expected"),
    [
        ("03-12 20:00", 7, "03-12 22:00", "03-19 20:00"),
        ("10-29 20:00", 14, "10-29 22:00", "11-12 20:00"),
        ("03-12 20:00", 7, "03-12 19:00", "03-19 20:00"),  # it was started early
        ("01-01 20:00", 14, "03-20 12:00", "03-26 20:00"),  # some were missed
        ("03-13 02:30", 1, "03-13 04:00", "03-14 03:30"),  # the clocks skip it
        ("03-13 02:30", 1, "03-14 05:00", "03-15 02:30"),
        ("11-06 01:30", 1, "11-07 01:45", "11-08 01:30"),  # it comes twice, and is held once
    ],
)
def test_a_repeat_keeps_its_wall_clock_time(first, days, after, expected):
    assert next_start(at(first), ZONE, days, at(after)) == at(expected)


def test_with_no_zone_it_is_a_whole_number_of_days():
    assert next_start(1000, None, 7, 2000) == 1000 + 7 * 86_400
