"""When a repeating night is next held."""

from datetime import datetime, timedelta
from itertools import count

from bot.times.zones import clocks_of


def next_start(first: float, zone: str | None, days: int, after: float) -> float:
    """The next of a series that is held every so many days, at the wall-clock time of `first`.

    On a day whose clocks skip that time it is that much later, and of a doubled time it is the
    first. So count from the series' first start: its latest may be such a day.
    """
    wall = datetime.fromtimestamp(first, clocks_of(zone))
    starts = ((wall + timedelta(days=days * n)).timestamp() for n in count(1))
    return next(start for start in starts if start > after)
