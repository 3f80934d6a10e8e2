"""Months as numbers, counted from January of the year 0, and when each begins in a zone."""

from datetime import datetime

from bot.times.zones import clocks_of, wall_time


def next_month(now: float, zone: str | None, every: int) -> int:
    """The first after this one that begins a period of so many months."""
    wall = wall_time(now, zone)
    return ((12 * wall.year + wall.month - 1) // every + 1) * every


def month_begins(month: int, zone: str | None) -> float:
    year, index = divmod(month, 12)
    return datetime(year, index + 1, 1, tzinfo=clocks_of(zone)).timestamp()
