"""Reads a time of day, such as `20h30`, `half past 8` or `2 at night`."""

from dataclasses import dataclass
from datetime import timedelta

from bot.refusal import BotReason
from bot.times.phrase import Phrase
from engine.refusal import Refusal

PARTS_OF_DAY = "am|pm|morning|noon|afternoon|evening|night|atnight|early|midnight"
DAWN = 5  # the hour at which a night ends

_HOUR = r"(?P<hour>\d\d?|noon|midnight)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_UNIT = r"(?P<unit>h|oclock)"
_SHIFT = r"(?P<shift>half|quarter|[1-5]?\d)(?: min)?"
_END = r"\.?"  # of a sentence
# The surest first. A number with nothing to mark it as an hour is `BARE_HOUR`.
CLOCKS = [
    rf"(?:at )?{pattern}"
    for pattern in (
        rf"{_HOUR}(?P<unit>[:h]){_MINUTE}(?::(?P<second>[0-5]\d))?{_END}"
        "(?: (?:h|hours|oclock|min))?",
        rf"{_HOUR}(?P<unit>[.,]){_MINUTE}{_END}(?: (?:h|hours|oclock))?",
        rf"(?:1 (?=quarter))?{_SHIFT} (?P<way>past|to) {_HOUR}(?: oclock)?",
        rf"{_HOUR}(?: {_UNIT})? (?P<way>and|minus) {_SHIFT}",
        rf"(?P<shift>half) {_HOUR}",
        rf"{_HOUR} {_UNIT}(?: {_MINUTE}{_END}(?: min)?)?",
        rf"(?P<hour>\d\d){_MINUTE} (?P<unit>h|hours|oclock)",
        rf"{_HOUR} ?(?P<minute>0\d|1[3-9]|[2-5]\d)(?= [ap]m)",
        rf"{_HOUR}{_MINUTE}?(?= [ap]m)",
        rf"(?<=at ){_HOUR}(?: ?{_MINUTE})?{_END}",
        rf"{_HOUR}(?: ?(?P<minute>00|30|45))",
        rf"{_HOUR}(?P<minute>15)",
    )
]
BARE_HOUR = _HOUR

_PM = {hour: hour % 12 + 12 for hour in range(1, 24)}
_AM = {hour: hour % 12 for hour in range(13)}
_SMALL_HOURS = {hour: hour % 12 + 24 for hour in (*range(DAWN), 12, 24)}
_NIGHT = {hour: _PM[hour] for hour in (*range(DAWN, 12), *range(17, 24))} | _SMALL_HOURS
# The hours that go with each part of the day, and what they mean there. 25 is 01:00 in the night.
_HOURS_IN = {
    "am": _AM,
    "pm": _PM,
    "morning": {hour: hour for hour in range(12)},
    "noon": {11: 11} | {hour: _PM[hour] for hour in (12, 1, 2, 3, 13, 14, 15)},
    "afternoon": {hour: _PM[hour] for hour in (*range(1, 10), *range(12, 22))},
    "evening": _NIGHT | {4: 16, 16: 16},
    "night": _NIGHT,
    "atnight": _NIGHT,
    "early": _NIGHT | {5: 29, 6: 30},
    "midnight": dict.fromkeys((0, 12, 24), 24),
}


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day as it was typed."""

    hour: int
    after: timedelta  # the hour. Negative for `quarter to`
    parts: set[str]  # of the day
    least_sure: int  # the first hour that must be of the 24-hour clock, as it was written

    def since_midnight(self) -> timedelta:
        """A day or more for the small hours of a night. Refuses what could be two times."""
        time = timedelta(hours=self._hour_in_parts() if self.parts else self.hour) + self.after
        if not self.parts and not timedelta() <= time <= timedelta(days=1):
            raise Refusal(BotReason.TIME_UNREADABLE)
        if not self.parts and time < timedelta(hours=self.least_sure):
            hour, minute = divmod(time.seconds // 60, 60)
            morning, evening = (f"{each:02}:{minute:02}" for each in (hour, hour + 12))
            raise Refusal(BotReason.TIME_AM_OR_PM, morning=morning, evening=evening)
        return time

    def _hour_in_parts(self) -> int:
        hours = [_HOURS_IN[part].get(self.hour, -1) for part in self.parts]
        if min(hours) < 0 or len({hour % 24 for hour in hours}) > 1:
            raise Refusal(BotReason.TIME_AT_ODDS)
        return max(hours)


def take_clock(phrase: Phrase, patterns: list[str]) -> Clock | None:
    found = phrase.take(*patterns)
    if found is None:
        return None
    said = {name: value for name, value in found.groupdict().items() if value}
    shift = int({"half": 30, "quarter": 15}.get(said.get("shift", "")) or said.get("shift", 0))
    minutes = int(said.get("minute", 0)) + (-shift if said.get("way") in ("to", "minus") else shift)
    after = timedelta(minutes=minutes, seconds=int(said.get("second", 0)))
    parts = {part.removeprefix("at ") for part in phrase.take_all(f"(?:at )?(?:{PARTS_OF_DAY})")}
    if not said["hour"].isdecimal():
        return Clock(12, after, {said["hour"], *parts}, 0)
    least_sure = 0 if said["hour"].startswith("0") else 10 if "unit" in said else 12
    return Clock(int(said["hour"]), after, parts, least_sure)
