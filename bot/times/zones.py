"""A time zone, from its IANA name, a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections import defaultdict
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_timezone_location

from bot.refusal import BotReason
from engine.refusal import Refusal

MOST_SUGGESTIONS = 25
_MOST_NAMED = 5  # in a refusal

# People write EST all the year round, and mean the clocks of New York. The likeliest come first.
_ALSO_CALLED = {
    "UTC": "utc gmt",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Sao_Paulo": "brt brasilia",
    "America/Mexico_City": "cst cdmx",
    "America/Argentina/Buenos_Aires": "art",
    "Europe/London": "bst uk england scotland wales",
    "Europe/Lisbon": "wet west",
    "Europe/Madrid": "",
    "Europe/Paris": "",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk мск",
    "Asia/Kolkata": "ist",
    "Asia/Shanghai": "cst beijing",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Australia/Melbourne": "",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "America/Toronto": "",
    "America/Vancouver": "",
    "Pacific/Auckland": "nzst nzdt",
    "America/Phoenix": "mst",
    "Europe/Dublin": "ist",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?00)?", re.ASCII)


def read_zone(locale: Locale, typed: str) -> str:
    """Its IANA name."""
    zones = zones_called(locale, typed)
    if not zones:
        raise Refusal(BotReason.ZONE_UNKNOWN)
    if len({_offsets(zone) for zone in zones}) > 1:
        raise Refusal(BotReason.ZONE_AMBIGUOUS, zones=tuple(zones[:_MOST_NAMED]))
    return zones[0]


def zones_called(locale: Locale, typed: str) -> list[str]:
    name = _plain(typed)
    if offset := _OFFSET.fullmatch(name):
        hours = int(offset[1] + offset[2])
        name = f"etc/gmt{-hours:+}" if hours else "utc"  # IANA's signs are the other way round
    return _names(locale).get(name, [])


def suggest_zones(locale: Locale, typed: str) -> list[str]:
    start, listed = _plain(typed), _countries()
    begins = re.compile(rf"(?:^|[ /]){re.escape(start)}")
    found = [zones for name, zones in _names(locale).items() if begins.search(name)]
    likely = [zone for zones in found for zone in zones if zone in listed or zone == "UTC"]
    return list(dict.fromkeys([*zones_called(locale, typed), *likely]))[:MOST_SUGGESTIONS]


@lru_cache(maxsize=8)
def _names(locale: Locale) -> dict[str, list[str]]:
    """Everything that zones are called, in this language and in English."""
    names: dict[str, list[str]] = defaultdict(list)
    for zone in dict.fromkeys([*_ALSO_CALLED, *_countries()]):
        called = {zone, *_ALSO_CALLED.get(zone, "").split()}
        if country := _countries().get(zone):
            called |= {zone.rpartition("/")[2], *(("us", "usa") if country == "US" else ())}
            for language in (locale, Locale("en")):
                called.add(get_timezone_location(zone, language, return_city=True))
                called.add(language.territories.get(country, zone))
        for name in set(map(_plain, called)):
            names[name].append(zone)
    for zone in files("tzdata").joinpath("zones").read_text("utf-8").split():
        if zone != "Factory":
            names.setdefault(_plain(zone), [zone])
    return dict(names)


@cache
def _countries() -> dict[str, str]:
    """Of the zones that people live in, under their present names."""
    lines = files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


def _offsets(zone: str) -> tuple[object, ...]:
    year = datetime.now().year
    return tuple(ZoneInfo(zone).utcoffset(datetime(year, month, 1)) for month in (1, 7))


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("_", " ").replace("−", "-"))
    words = "".join(char for char in letters if not unicodedata.combining(char)).split()
    return re.sub(" ?/ ?", "/", " ".join(words))
