"""Reads a wait, such as `in 1 hour 30`."""

import re
from datetime import timedelta

from bot.refusal import BotReason
from bot.times.phrase import Phrase
from engine.refusal import Refusal

# `1.30 hours` is left out: it could be 78 minutes or 90.
_AMOUNT = r"\d{1,6}(?:[.,](?:\d|25|75))?"
_WAIT = re.compile(
    r"(?P<in>in )?"
    r"(?:(?P<days>\d{1,6}) days (?:and |(?=\d+ (?:hours|min))))?"
    rf"(?:(?P<hours>{_AMOUNT}) (?P<unit>h|hours) (?:and )?)?"
    rf"(?:(?P<minutes>{_AMOUNT}) min (?:and )?|(?(hours)(?P<bare>[0-5]?\d) |(?!)))?"
    r"(?:(?P<seconds>\d{1,6}) sec )?"
    r"(?<!and )(?P<way>later |ago )?"
)


def read_wait(phrase: Phrase, names_zone: bool) -> timedelta | None:
    """None unless the whole phrase is a wait. One that is counted in days alone is a day."""
    if phrase.left == "now":
        return timedelta()
    text = re.sub(r"(?<=\d)h(?=\d)", " h ", phrase.left)
    text = re.sub(r"^in (\d+):(\d\d)(?: hours| h)?$", r"in \1 h \2", text)
    found = _WAIT.fullmatch(f"{text} ")
    if not found or not (found["hours"] or found["minutes"] or found["seconds"]):
        return None
    is_marked = found["in"] or found["way"] or found["days"]
    if not is_marked and _is_time_of_day(found, names_zone):
        return None
    days, hours, minutes, bare, seconds = (
        float((amount or "0").replace(",", "."))
        for amount in found.group("days", "hours", "minutes", "bare", "seconds")
    )
    wait = timedelta(days=days, hours=hours, minutes=minutes + bare, seconds=seconds)
    return -wait if found["way"] == "ago " else wait


def _is_time_of_day(found: re.Match[str], names_zone: bool) -> bool:
    """By themselves, `2h` is a wait, and `20h`, `02h` and `2030 hrs` are times of day."""
    typed = found["hours"] or ""
    if re.fullmatch(r"\d{4}|0\d*", typed) or (typed and names_zone):
        return True
    if found["unit"] != "h" or re.search(r"[.,]\d$", typed):
        return False
    hour = int(re.split("[.,]", typed)[0])
    if 5 <= hour <= 12:
        minute = found["minutes"] or found["bare"] or ""
        raise Refusal(BotReason.TIME_WAIT_OR_HOUR, hours=hour, hour=f"{hour:02}:{minute:0>2}")
    return 13 <= hour <= 23
