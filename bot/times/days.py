"""Waits and days, in the words of a language, as dateparser reads them."""

import re
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from bot.refusal import BotReason
from engine.refusal import Refusal

# A date with no year that was this recent is a mistake, and not next year's.
_RECENT = timedelta(days=60)
_ANY_DAY = datetime(2000, 1, 1)
_DIGITS_DATE = re.compile(r"(?<![\d./-])(\d\d?)([./-])(\d\d?)(?:\2(\d\d|\d{4}))?(?![\d/-])\.?")


class Day(NamedTuple):
    date: date
    again: int = 0  # days until the next that goes by the same name


def read_wait(text: str, language: str) -> timedelta | None:
    """Only what is counted in hours or minutes: `tomorrow` is a day."""
    if re.search(r":|[ap]m\b|night", text):
        return None
    text = re.sub(
        r"(?<![\d.,])(\d+) ?h ?(\d\d?)(?: ?m\w*)?$",
        lambda at: f"{60 * int(at[1]) + int(at[2])} min",
        text,
    )
    found = _parse(text, language, "relative-time", _ANY_DAY)
    is_wait = found.date_obj and "time" in found.parts and not found.part_of_day
    return found.date_obj - _ANY_DAY if is_wait else None


def read_day(text: str, language: str, today: date) -> Day | None:
    midnight = datetime(today.year, today.month, today.day)
    text, is_next = re.subn(r"\bnext\b(?! week)", "", text)
    if not re.search(r"\w", text):
        return Day(today, again=1)
    if (found := _parse(text, language, "relative-time", midnight)).date_obj:
        return None if "time" in found.parts else Day(found.date_obj.date())
    text = _DIGITS_DATE.sub(lambda digits: _day_first(digits, language), text)
    found = _parse(text, language, "absolute-time", midnight - _RECENT)
    if found.date_obj is None or "time" in found.parts or "last" in text.split():
        return None
    weekdays = _weekdays(text, language)
    if not re.search(r"\d", text) and len(weekdays) == 1 and "day" in found.parts:
        ahead = (weekdays.pop() - today.weekday()) % 7
        return Day(today + timedelta(days=ahead or 7 * bool(is_next)), again=7)
    if not {"month", "day"} <= set(found.parts):
        return None
    if weekdays - {found.date_obj.weekday()}:
        raise Refusal(BotReason.TIME_WRONG_WEEKDAY)
    return Day(found.date_obj.date())


def _weekdays(text: str, language: str) -> set[int]:
    words = re.findall(r"\b[^\W\d]{2,}", text)
    each = (_parse(word, language, "absolute-time", _ANY_DAY) for word in words)
    return {found.date_obj.weekday() for found in each if "day" in found.parts}


def _day_first(digits: re.Match[str], language: str) -> str:
    """Only English ever puts the month first, and not with full stops."""
    day, month = int(digits[1]), int(digits[3])
    if language == "en" and digits[2] != "." and day != month and max(day, month) <= 12:
        raise Refusal(BotReason.TIME_DAY_OR_MONTH)
    if month > 12:
        day, month = month, day
    return f"{day}/{month}/{digits[4] or ''}".rstrip("/")


def _parse(text: str, language: str, parser: str, base: datetime) -> Any:
    # It takes memory and time to load, which a bot that is never given a start need not spend.
    from dateparser.date import DateDataParser

    settings = {
        "PARSERS": [parser],
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": "YMD" if re.search(r"\d{4}[./-]\d", text) else "DMY",
        "TIMEZONE": "UTC",
    }
    found = DateDataParser(languages=[language], settings=settings).get_date_data(text)
    if (
        found.date_obj and found.date_obj.tzinfo
    ):  # an abbreviation or an offset, with no clock rules
        raise Refusal(BotReason.ZONE_UNKNOWN)
    return found
