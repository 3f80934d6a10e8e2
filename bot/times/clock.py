"""The time of day in what somebody typed. dateparser takes `20h` for a wait and `8` for August."""

import re
from datetime import timedelta
from typing import NamedTuple

from bot.refusal import BotReason
from engine.refusal import Refusal

_HOURS = r"(?:h|horas?|heures?|ч|час(?:а|ов)?)"
# The surest first, so that `25.12 20:00` is not read as twelve minutes past 25.
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"(?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?(?: ?{_HOURS}\b)?(?![\d:])",
        r"(?<![\d.])(?P<hour>\d\d?)[.,](?P<minute>\d\d)(?: ?h\b)?(?![\d.])(?!.*\d\.\d\d(?![\d.]))",
        rf"(?<![\d.,])(?P<hour>\d\d?) ?{_HOURS}(?: ?(?P<minute>\d\d)(?:min|m)?(?!\S))?\b",
        r"(?<![\d./-])(?P<hour>\d\d?)(?:\.?(?P<minute>[0-5]\d))? ?(?=[ap]m\b|(?:today )?night)",
        r"(?<!\S)(?P<hour>\d\d?)(?P<minute>[03]0|[14]5)?$",
    )
]
PART_OF_DAY = re.compile(r"(?<![^\W\d])(?:am|pm|night)\b")


class Clock(NamedTuple):
    typed: str
    hour: int
    minute: int
    parts: set[str]  # of the day
    rest: str  # of the text

    def is_wait(self) -> bool:
        """By themselves, `2h` is a wait and `20h` is eight in the evening."""
        if self.rest or self.parts or not re.search(_HOURS, self.typed) or ":" in self.typed:
            return False
        if 5 <= self.hour <= 12 and not self.typed.startswith("0"):
            hour = f"{self.hour:02}:{self.minute:02}"
            raise Refusal(BotReason.TIME_WAIT_OR_HOUR, hours=self.hour, hour=hour)
        return not 5 <= self.hour <= 23

    def since_midnight(self) -> timedelta:
        """`08:00` and `11:00` are of the 24-hour clock. `8:00` and `11` may not be."""
        hour, is_padded = self.hour, self.typed.startswith("0")
        if "night" in self.parts and (hour == 12 or hour < 5 or "am" in self.parts):
            hour = 24 + hour % 12
        elif self.parts and 1 <= hour <= 12:
            hour = hour % 12 + 12 * ("am" not in self.parts)
        elif not is_padded and hour < (12 if self.typed.isdigit() else 10):
            morning, evening = (f"{at:02}:{self.minute:02}" for at in (hour, hour + 12))
            raise Refusal(BotReason.TIME_AM_OR_PM, morning=morning, evening=evening)
        return timedelta(hours=hour, minutes=self.minute)


def split_clock(text: str) -> Clock | None:
    found = next(filter(None, (clock.search(text) for clock in _CLOCKS)), None)
    if found is None:
        return None
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    parts = set(PART_OF_DAY.findall(text))
    if minute > 59 or (hour, minute) > (24, 0) or {"am", "pm"} <= parts:
        return None
    rest = " ".join(PART_OF_DAY.sub("", f"{text[: found.start()]} {text[found.end() :]}").split())
    return Clock(found[0], hour, minute, parts, rest)
