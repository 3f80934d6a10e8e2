"""When a night starts, from what its organiser typed.

It is an instant (a Discord timestamp), a wait (`in 20 minutes`), or a time of day with perhaps a
day and a zone (`friday 8pm CET`). The text becomes a `Phrase` in the grammar's own words, from
which the day and the clock each take theirs. A word that is left over refuses the start, and so
does whatever could mean two things.
"""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import combinations
from typing import NamedTuple

from babel import Locale

from bot.refusal import BotReason
from bot.times.clock import BARE_HOUR, CLOCKS, DAWN, PARTS_OF_DAY, Clock, take_clock
from bot.times.days import Day, next_day_of_month, refuse_either, take_day
from bot.times.phrase import Phrase, folded
from bot.times.waits import read_wait
from bot.times.zones import clocks_of, is_gmt_in_summer, read_zone, wall_time, zones_called
from engine.refusal import Refusal

LONGEST_START = 100
MOST_DAYS_AHEAD = 366

_DAY = timedelta(days=1)
_JUST_MISSED = timedelta(hours=1)  # for which `20:00` still means today's, and so is past
_LONGEST_ZONE = 7  # words
_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})")
_ISO_INSTANT = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:[\d:.]+(?:z|[+-]\d\d:?\d\d)")


class Start(NamedTuple):
    at: float
    zone: str | None  # the one that the text names, or else the one that was given
    every: int = 0  # days, if the text says that it repeats


def read_start(locale: Locale, typed: str, now: float, zone: str | None) -> Start:
    """Reads the locale's language, and English."""
    if len(typed) > LONGEST_START:
        raise Refusal(BotReason.TIME_UNREADABLE)
    text = " ".join(unicodedata.normalize("NFKC", typed.replace("º", "°")).lower().split())
    text = text.strip("`\"'")
    if stamp := _TIMESTAMP.fullmatch(text):
        start = Start(int(stamp[1] or stamp[2]), zone)
    elif _ISO_INSTANT.fullmatch(text):
        start = Start(_iso_instant(text), zone)
    else:
        start = _worded(locale, text, now, zone)
    _check_ahead(start.at, now)
    return start


def same_time_in(new_zone: str, at: float, zone: str, now: float) -> float:
    """When the clocks of `new_zone` show what those of `zone` show at `at`."""
    moved = _instant(wall_time(at, zone), new_zone)
    _check_ahead(moved, now)
    return moved


def _check_ahead(at: float, now: float) -> None:
    if at < now:
        raise Refusal(BotReason.TIME_PAST, at=str(max(0, int(at))))
    if at > now + MOST_DAYS_AHEAD * 86_400:
        raise Refusal(BotReason.TIME_TOO_FAR)


def _iso_instant(text: str) -> float:
    try:
        return datetime.fromisoformat(text.upper()).timestamp()
    except ValueError:
        raise Refusal(BotReason.TIME_UNREADABLE) from None


def _worded(locale: Locale, text: str, now: float, usual_zone: str | None) -> Start:
    """Takes the first reading that uses every word: in one language if it can, or else in both."""
    own = locale.language
    unknown = []
    for rest, zone_name in _without_a_zone(locale, text):
        for languages in [(own,)] if own == "en" else [(own,), ("en",), (own, "en")]:
            phrase = Phrase(rest, languages)
            unknown.append(phrase.unknown)
            if phrase.unknown:
                continue
            zone = read_zone(locale, zone_name, usual_zone) if zone_name else usual_zone
            if (wait := read_wait(phrase, bool(zone_name))) is not None:
                return Start(now + wait.total_seconds(), zone)
            if start := _on_the_clock(phrase, now, zone, own == "en"):
                if zone and is_gmt_in_summer(zone_name, zone, start.at):
                    raise Refusal(BotReason.ZONE_AMBIGUOUS, zones=(zone, "UTC"))
                return start
    raise _unreadable(text, min(unknown, key=len))


def _without_a_zone(locale: Locale, text: str) -> Iterator[tuple[str, str]]:
    """The whole text, and then the rest of it beside each run of words that names a zone."""
    yield text, ""
    words = re.sub(
        r"(\d|\d ?[ap]m|\dh)(?=[a-z]{1,3}t\b|utc|gmt|msk|мск)|(?=\()", r"\1 ", text
    ).split()
    runs = combinations(range(len(words) + 1), 2)
    for first, end in sorted(runs, key=lambda run: run[0] - run[1]):
        name = " ".join(words[first:end])
        is_range = re.fullmatch(r"- ?\d\d?(:\d\d)?", name)  # as in `20:00 - 10`
        if end - first <= _LONGEST_ZONE and not is_range and zones_called(locale, name):
            yield " ".join(words[:first] + words[end:]), name


def _unreadable(text: str, unknown: list[str]) -> Refusal:
    """Names the first unknown word as it was typed."""
    for word in re.findall(r"[^\W\d_]+", text):
        if folded(word) in unknown:
            return Refusal(BotReason.TIME_UNKNOWN_WORD, word=word)
    return Refusal(BotReason.TIME_UNREADABLE)


def _on_the_clock(phrase: Phrase, now: float, zone: str | None, is_english: bool) -> Start | None:
    """None if a word is left over."""
    if phrase.is_used_up:
        return None
    wall_now = wall_time(now, zone)
    numbered = phrase.find(r"wd\d (\d\d?)(?! ; \d)")  # as in `friday 15`, perhaps a date
    day = take_day(phrase)
    clock = take_clock(phrase, CLOCKS)
    if numbered and not day.written and phrase.find(numbered[1]):
        number = int(numbered[1])
        if clock or _falls_on(day, number, wall_now):
            phrase.take(numbered[1])
            day.written = {"day": numbered[1]}
    clock = clock or take_clock(phrase, [BARE_HOUR])
    phrase.take_all(PARTS_OF_DAY)
    if not phrase.is_used_up:
        return None
    if clock is None:
        raise Refusal(BotReason.TIME_NEEDS_HOUR)
    return Start(_instant(_next_time(day, clock, wall_now, is_english), zone), zone, day.every)


def _falls_on(day: Day, number: int, now: datetime) -> bool:
    return 1 <= number <= 31 and next_day_of_month(now.date(), number).weekday() == day.weekday


def _next_time(day: Day, clock: Clock, now: datetime, is_english: bool) -> datetime:
    """On the wall clock."""
    date = day.date_from(now.date(), is_english)
    wall = datetime.combine(date, time()) + clock.since_midnight()
    again = day.comes_round
    if wall.date() > date and wall.time() != time():  # the small hours, which belong to a night
        if again == _DAY or (day.days_ahead == 0 and not day.weeks_ahead):
            wall -= _DAY  # tonight may have begun yesterday
            again = _DAY
        elif "early" in clock.parts:
            wall -= _DAY
        elif "atnight" in clock.parts or (day.days_ahead and now.hour < DAWN):
            refuse_either(date, date + _DAY)
        elif wall - again >= now:
            wall -= again
    return wall + again if wall < now - _JUST_MISSED else wall


def _instant(wall: datetime, zone: str | None) -> float:
    if zone is None:
        raise Refusal(BotReason.TIME_NEEDS_ZONE)
    before, after = (wall.replace(tzinfo=clocks_of(zone), fold=n).timestamp() for n in (0, 1))
    if before != after:
        reason = BotReason.TIME_DOUBLED if before < after else BotReason.TIME_SKIPPED
        raise Refusal(reason, hour=f"{wall:%H:%M}", zone=zone)
    return before
