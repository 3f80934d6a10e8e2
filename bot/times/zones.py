"""A time zone, from its IANA name, a city, a country, an abbreviation or an offset.

A zone is kept as its IANA name. An offset that IANA has no name for is kept as `UTC+5:30`.
"""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from bot.refusal import BotReason
from bot.times.phrase import folded
from engine.refusal import Refusal

LONGEST_ZONE = 60
MOST_SUGGESTIONS = 25
_MOST_NAMED = 5  # in a refusal

# People write EST all the year round, and mean the clocks of New York. The likeliest come first.
_ALSO_CALLED = {
    "UTC": "utc gmt z",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Sao_Paulo": "brt brasilia",
    "America/Mexico_City": "cst cdmx",
    "America/Argentina/Buenos_Aires": "art",
    "Europe/London": "bst uk british england scotland wales",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest mez mesz german deutsche deutscher berliner",
    "Europe/Madrid": "española peninsular",
    "Europe/Paris": "french française",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk мск московскому московское",
    "Europe/Kyiv": "kiev киевскому",
    "Asia/Kolkata": "ist",
    "Asia/Shanghai": "cst beijing",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Australia/Melbourne": "",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "America/Toronto": "montreal quebec",
    "America/Vancouver": "",
    "Pacific/Auckland": "nzst nzdt",
    "America/Phoenix": "mst",
    "Europe/Dublin": "ist",
}
_NAMED_FOR_A_DAY = ("Indian/Christmas", "Pacific/Easter")  # so `8pm christmas` names no zone
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.h]?(00|30|45))?", re.ASCII)
# As in `in London`, `Eastern Time`, `horário de Brasília` and `по московскому времени`.
_AROUND_A_NAME = re.compile(
    r"^(?:(?:in|en|em|no|na|a|по|в) )?(?:(?:l')?(?:hora|horario|heure|время) )?"
    r"(?:(?:de|del|do|da|du) )?(?:[dl]')?| (?:time|zeit|ortszeit|время|времени)(?: ?zone)?$"
)


def clocks_of(zone: str | None) -> tzinfo:
    """With no zone, UTC's."""
    if zone and (offset := _OFFSET.fullmatch(zone.lower())):
        length = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(-length if offset[1] == "-" else length)
    return ZoneInfo(zone) if zone else UTC


def wall_time(at: float, zone: str | None) -> datetime:
    """What the zone's clocks show at a Unix time."""
    return datetime.fromtimestamp(at, clocks_of(zone)).replace(tzinfo=None)


def zone_label(zone: str) -> str:
    """For people to read. IANA's `Etc/GMT-2` is what they call `UTC+2`."""
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone


def read_zone(locale: Locale, typed: str, usual: str | None = None) -> str:
    """A name that the `usual` zone goes by, such as `CST` in Chicago, means that zone."""
    zones = zones_called(locale, typed)
    if not zones:
        raise Refusal(BotReason.ZONE_UNKNOWN)
    if usual and (usual in zones or _plain(typed) in _clock_names(locale, usual)):
        return usual
    if len({_offsets(zone) for zone in zones}) > 1:
        raise Refusal(BotReason.ZONE_AMBIGUOUS, zones=tuple(zones[:_MOST_NAMED]))
    return zones[0]


def is_gmt_in_summer(typed: str, zone: str, at: float) -> bool:
    """In Britain's summer, some who write GMT mean their own clocks, and others mean UTC."""
    return _plain(typed) == "gmt" and wall_time(at, zone) != wall_time(at, None)


def zones_called(locale: Locale, typed: str) -> list[str]:
    name = _plain(typed)
    if offset := _OFFSET.fullmatch(name):
        sign, hours, minutes = offset.groups()
        if int(minutes or 0):
            return [f"UTC{sign}{int(hours)}:{minutes}"] if int(hours) < 14 else []
        name = f"etc/gmt{-int(sign + hours):+}" if int(hours) else "utc"
    return _names(locale).get(name, [])


def suggest_zones(locale: Locale, typed: str) -> list[str]:
    begins = re.compile(rf"(?:^|[ /]){re.escape(_plain(typed))}")
    found = [zones for name, zones in _names(locale).items() if begins.search(name)]
    likely = [zone for zones in found for zone in zones if zone in _countries() or zone == "UTC"]
    return list(dict.fromkeys([*zones_called(locale, typed), *likely]))[:MOST_SUGGESTIONS]


@lru_cache(maxsize=8)
def _names(locale: Locale) -> dict[str, list[str]]:
    """Everything that zones are called, in this language and in English."""
    names: dict[str, list[str]] = defaultdict(list)
    by_clocks: dict[str, list[str]] = defaultdict(list)
    for zone in dict.fromkeys([*_ALSO_CALLED, *_countries()]):
        for name in {_plain(name) for name in _place_names(locale, zone)}:
            names[name].append(zone)
        for name in _shared_names(locale, zone):
            by_clocks[name].append(zone)
    for name, zones in by_clocks.items():
        names.setdefault(name, zones[:1] if zones[0] in _ALSO_CALLED else zones)
    for zone in files("tzdata").joinpath("zones").read_text("utf-8").split():
        if zone != "Factory":
            names.setdefault(_plain(zone), [zone])
    return dict(names)


def _place_names(locale: Locale, zone: str) -> set[str]:
    called = {zone, *_ALSO_CALLED.get(zone, "").split()}
    if (country := _countries().get(zone)) and zone not in _NAMED_FOR_A_DAY:
        called |= {zone.rpartition("/")[2], *(("us", "usa") if country == "US" else ())}
        for language in (locale, Locale("en")):
            city = get_timezone_location(zone, language, return_city=True)
            called |= {city, language.territories.get(country, zone)}
            if language.language == "ru":  # по Москве, по Киеву, в Минске
                called |= {f"{city.removesuffix('а')}{ending}" for ending in "еу"}
    return called


def _shared_names(locale: Locale, zone: str) -> set[str]:
    """Of the clocks that it shares with other zones, such as `Eastern Standard Time`."""
    clocks = "GMT" if zone == "UTC" else get_global("meta_zones").get(zone)
    widths = (language.meta_zones.get(clocks, {}) for language in (locale, Locale("en")))
    names = (name for each in widths for seasons in each.values() for name in seasons.values())
    return {_plain(name) for name in names if name[0].isalpha()} - {"at"}  # Atlantic Time


def _clock_names(locale: Locale, zone: str) -> set[str]:
    abbreviations = (clocks_of(zone).tzname(day) or "" for day in _seasons())
    return _shared_names(locale, zone) | {name.lower() for name in abbreviations if name.isalpha()}


@cache
def _countries() -> dict[str, str]:
    """Of the zones that people live in, under their present names."""
    lines = files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


def _offsets(zone: str) -> tuple[object, ...]:
    return tuple(clocks_of(zone).utcoffset(day) for day in _seasons())


def _seasons() -> list[datetime]:
    """A day in each of the coming four, since a zone's rules may have changed."""
    return [datetime.now() + timedelta(days=days) for days in (0, 91, 182, 273)]


def _plain(name: str) -> str:
    words = re.sub(r"[_(),!]|\.(?!\d)|(?<=[^\W\d])-(?=[^\W\d])", " ", folded(name)).split()
    return _AROUND_A_NAME.sub("", re.sub(" ?/ ?", "/", " ".join(words)))
