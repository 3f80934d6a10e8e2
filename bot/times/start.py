"""When a night starts, from what its organiser typed.

It is an instant (a Discord timestamp), a wait (`in 20 minutes`), or a time of day with perhaps a
day and a zone (`friday 8pm CET`). What could mean two things is refused, never guessed.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

from bot.refusal import BotReason
from bot.times.clock import PART_OF_DAY, split_clock
from bot.times.days import read_day, read_wait
from bot.times.idioms import rewritten
from bot.times.zones import read_zone, zones_called
from engine.refusal import Refusal

LONGEST_START = 100
MOST_DAYS_AHEAD = 366

_JUST_MISSED = 3600  # seconds for which `20:00` still means today's, and so is past
_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})")
_ISO = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:[\d:.]+(?:z|[+-]\d\d:?\d\d)?")


class Start(NamedTuple):
    at: float
    zone: str | None  # the one that the text names, or else the one that was given


def read_start(locale: Locale, typed: str, now: float, zone: str | None) -> Start:
    """Reads the locale's language, and English. The first call loads a library for a third of a
    second, so call it in a thread."""
    if len(typed) > LONGEST_START:
        raise Refusal(BotReason.TIME_UNREADABLE)
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split()).strip("`\"'!.")
    if stamp := _TIMESTAMP.fullmatch(text):
        at: float = int(stamp[1] or stamp[2])
    else:
        text, zone = _split_zone(locale, text, zone)
        at = _exact(text, zone) if _ISO.fullmatch(text) else _worded(locale, text, now, zone)
    if at < now:
        raise Refusal(BotReason.TIME_PAST, at=str(max(0, int(at))))
    if at > now + MOST_DAYS_AHEAD * 86_400:
        raise Refusal(BotReason.TIME_TOO_FAR)
    return Start(at, zone)


def _split_zone(locale: Locale, text: str, zone: str | None) -> tuple[str, str | None]:
    words = re.sub(r"(\d|\d ?[ap]m)(?=[a-z]{1,3}t\b|utc|gmt)", r"\1 ", text).split()
    for cut in range(max(1, len(words) - 4), len(words)):
        name = re.sub(r"^(?:по|hora de|heure de) | (?:time|zeit)$|[()]", "", " ".join(words[cut:]))
        if zones_called(locale, name) and not name.startswith("-"):
            return " ".join(words[:cut]), read_zone(locale, name)
    return text, zone


def _exact(text: str, zone: str | None) -> float:
    try:
        when = datetime.fromisoformat(text.upper())
    except ValueError:
        raise Refusal(BotReason.TIME_UNREADABLE) from None
    return when.timestamp() if when.tzinfo else _instant(when, zone)


def _worded(locale: Locale, text: str, now: float, zone: str | None) -> float:
    for language in dict.fromkeys([locale.language, "en"]):
        with suppress(OverflowError, ValueError):  # a number that no calendar holds
            if (at := _in_language(language, rewritten(text, language), now, zone)) is not None:
                return at
    raise Refusal(BotReason.TIME_UNREADABLE)


def _in_language(language: str, text: str, now: float, zone: str | None) -> float | None:
    today = datetime.fromtimestamp(now, ZoneInfo(zone) if zone else UTC).date()
    clock = split_clock(text)
    if clock and not clock.is_wait() and (day := read_day(clock.rest, language, today)):
        wall = datetime.combine(day.date, time()) + clock.since_midnight()
        if zone and wall.replace(tzinfo=ZoneInfo(zone)).timestamp() < now - _JUST_MISSED:
            wall += timedelta(days=day.again)
        return _instant(wall, zone)
    if (wait := read_wait(text, language)) is not None:
        return now + wait.total_seconds()
    has_hour = clock and (clock.parts or not clock.typed.isdigit())
    day_alone = PART_OF_DAY.sub("", text)
    if not has_hour and re.search(r"\w", day_alone) and read_day(day_alone, language, today):
        raise Refusal(BotReason.TIME_NEEDS_HOUR)
    return None


def _instant(wall: datetime, zone: str | None) -> float:
    if zone is None:
        raise Refusal(BotReason.TIME_NEEDS_ZONE)
    before, after = (wall.replace(tzinfo=ZoneInfo(zone), fold=n).timestamp() for n in (0, 1))
    if before != after:
        reason = BotReason.TIME_DOUBLED if before < after else BotReason.TIME_SKIPPED
        raise Refusal(reason, hour=f"{wall:%H:%M}", zone=zone)
    return before
