"""Reads a day, such as `tomorrow`, `friday next week`, `the 15th` or `8 jan`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NoReturn

from bot.refusal import BotReason
from bot.times.phrase import Phrase
from engine.refusal import Refusal

WEEK = timedelta(weeks=1)
# A date with no year that was this recent is a mistake, and not next year's.
_RECENT = timedelta(days=60)

_DAY = r"(?P<day>\d\d?)"
_MONTH = r"mon(?P<month>\d+)"
_YEAR = r"(?:(?: ;)? (?P<year>20\d\d)\.?(?! (?:h|hours|oclock)\b))?"
_NO_HOUR = r"(?! (?:h|oclock|am|pm)\b)"
_DATES = [
    rf"(?:the )?{pattern}"
    for pattern in (
        rf"(?P<year>\d{{4}})([./-])(?P<month>\d\d?)\2{_DAY}\.?",
        rf"(?<!at ){_DAY}(?:\.| th)?(?: ;)? {_MONTH}{_YEAR}",
        rf"{_MONTH} (?:the )?{_DAY}(?:\.| th)?{_NO_HOUR}{_YEAR}",
        rf"{_DAY}(?P<mark>[./-])(?P<month>\d\d?)(?P=mark)(?P<year>\d\d|\d{{4}})\.?",
        rf"{_DAY}(?P<mark>[/-])(?P<month>\d\d?)\.?{_YEAR}",
        rf"(?<!at ){_DAY}(?P<mark>\.)(?P<month>0?[1-9]|1[012])\.{_YEAR}",
        rf"{_DAY} th",
        rf"(?<!at )(?<!oclock )(?<!\bh ){_DAY}\.",
        rf"(?<=the ){_DAY}{_NO_HOUR}",
    )
]
# `15.01` is a time of day only where something marks it as one, or else gives the day.
_DOTTED_DATE = rf"(?:the )?(?<!at ){_DAY}(?P<mark>\.)(?P<month>0?[1-9]|1[012]){_NO_HOUR}"
_WEEKS_AHEAD = {"this": 0, "next": 1, "afternext": 2}


@dataclass(slots=True)
class Day:
    """All that was said about the day. The parts must agree."""

    written: dict[str, str]  # a date's day, and perhaps its month, year and separating mark
    is_next_month: bool
    weekday: int | None
    passed_over: int | None  # 0 for `next friday`, and 1 for `friday after next`
    calendar_week: int | None  # 1 for `next week`
    days_ahead: int | None
    weeks_ahead: int
    every: int  # days from one night to the next, or 0

    @property
    def is_counted(self) -> bool:
        """Whether it says how far ahead it is."""
        return bool(self.weeks_ahead) or (self.days_ahead, self.calendar_week) != (None, None)

    @property
    def comes_round(self) -> timedelta:
        """How long until the next day that it could mean. Zero if it means only one."""
        if self.written or self.is_counted or self.passed_over is not None:
            return timedelta()
        return timedelta(days=1) if self.weekday is None else WEEK

    def date_from(self, today: date, is_english: bool) -> date:
        counted = today + timedelta(days=self.days_ahead or 0, weeks=self.weeks_ahead)
        if self.written:
            meant = self._written_date(today, is_english)
            if self.is_counted and not self._agrees(meant, counted):
                raise Refusal(BotReason.TIME_AT_ODDS)
        elif self.days_ahead is None and self.weekday is not None:
            meant = self._weekday_from(today, self.weekday)
        else:
            meant = counted + WEEK * (self.calendar_week or 0)
        if self.weekday not in (None, meant.weekday()):
            raise Refusal(BotReason.TIME_WRONG_WEEKDAY)
        return meant

    def _agrees(self, meant: date, counted: date) -> bool:
        if self.calendar_week is None:
            return meant == counted
        return _in_week_of(counted + WEEK * self.calendar_week, meant.weekday()) == meant

    def _weekday_from(self, today: date, weekday: int) -> date:
        if self.calendar_week is not None:
            return _in_week_of(today, weekday) + WEEK * (self.calendar_week + self.weeks_ahead)
        first = today + timedelta(days=self.passed_over is not None)
        coming = first + timedelta(days=(weekday - first.weekday()) % 7)
        ahead = WEEK * (self.weeks_ahead + (self.passed_over or 0))
        if self.weeks_ahead and coming != _in_week_of(today, weekday):
            refuse_either(coming + ahead - WEEK, coming + ahead)
        return coming + ahead

    def _written_date(self, today: date, is_english: bool) -> date:
        day = int(self.written["day"])
        if "month" not in self.written:
            return next_day_of_month(today, day, self.is_next_month)
        month = int(self.written["month"])
        readings = [(month, day)]
        if self.written.get("mark") in ("/", "-") and (is_english or month > 12):
            readings.append((day, month))
        dates = {found for each in readings if (found := self._in_its_year(today, *each))}
        dates = {each for each in dates if each.weekday() == self.weekday} or dates
        if len(dates) != 1:
            raise Refusal(BotReason.TIME_DAY_OR_MONTH if dates else BotReason.TIME_NO_SUCH_DATE)
        return dates.pop()

    def _in_its_year(self, today: date, month: int, day: int) -> date | None:
        with suppress(ValueError):
            if year := self.written.get("year"):
                return date(int(year) + 2000 * (len(year) == 2), month, day)
            since = today - _RECENT
            return date(since.year + ((month, day) < (since.month, since.day)), month, day)
        return None


def take_day(phrase: Phrase) -> Day:
    every = _take_repeat(phrase)
    week = phrase.take("(this|next|afternext) week", "week (next|afternext)")
    weeks = phrase.take(r"(?:in )?(\d{1,3}) week(?: later)?")
    days = phrase.take(r"day([+-]\d)", r"(?:in )?(\d{1,3}) days(?: later)?")
    written = phrase.take(*_DATES) or (None if days else phrase.take(_DOTTED_DATE))
    said = {name: value for name, value in written.groupdict().items() if value} if written else {}
    is_next_month = set(said) == {"day"} and bool(phrase.take("next month|month next"))
    weekday = phrase.take(r"(?:this )*(?:(?:next|afternext) )?wd(\d)(?: (?:next|afternext))?")
    which = re.findall(r"\w*next", weekday[0]) if weekday else []
    return Day(
        written=said,
        is_next_month=is_next_month,
        weekday=int(weekday[1]) if weekday else None,
        passed_over=int("afternext" in which) if which else None,
        calendar_week=_WEEKS_AHEAD[week[1]] if week else None,
        days_ahead=int(days[1]) if days else None,
        weeks_ahead=int(weeks[1]) if weeks else 0,
        every=every,
    )


def next_day_of_month(today: date, day: int, is_next_month: bool = False) -> date:
    ahead = (today + timedelta(days=days) for days in range(63))
    for each in ahead:
        if each.day == day and (not is_next_month or each.month == today.month % 12 + 1):
            return each
    raise Refusal(BotReason.TIME_NO_SUCH_DATE)


def refuse_either(first: date, second: date) -> NoReturn:
    raise Refusal(BotReason.TIME_WHICH_DAY, first=str(first), second=str(second))


def _take_repeat(phrase: Phrase) -> int:
    if phrase.take("every other(?: week|(?= wd))", "every 2 week"):
        return 14
    if phrase.take("every week", "every(?: every)?(?= wd)"):
        return 7
    return 1 if phrase.take("every days") else 0


def _in_week_of(day: date, weekday: int) -> date:
    """Weeks begin on Monday."""
    return day + timedelta(days=weekday - day.weekday())
