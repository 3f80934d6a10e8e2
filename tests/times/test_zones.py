from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot.times.zones import read_zone, suggest_zones
from tests.words.english import refused

EN = Locale("en")


@pytest.mark.parametrize(
    ("language", "texts", "zone"),
    [
        ("en", "Europe/Berlin| europe / berlin |berlin|Germany|CET|cest", "Europe/Berlin"),
        ("en", "america/new york|New York|EST|edt|Eastern", "America/New_York"),
        ("en", "utc|GMT|UTC+0", "UTC"),
        ("en", "UTC+2|gmt +02:00|+2|Etc/GMT-2", "Etc/GMT-2"),
        ("en", "UTC-5|utc−5", "Etc/GMT+5"),
        ("en", "UTC+5:30|gmt+05:30|+0530|UTC+5.30", "UTC+5:30"),
        ("en", "Eastern Time|Eastern Standard Time|eastern time zone", "America/New_York"),
        ("en", "Central Time|Central Standard Time", "America/Chicago"),
        ("en", "Central European Time|Berlin time", "Europe/Berlin"),
        ("en", "Greenwich Mean Time", "UTC"),
        ("en", "British Summer Time|UK time", "Europe/London"),
        ("en", "India Standard Time", "Asia/Kolkata"),
        ("pt", "horário de Brasília|Horário Padrão de Brasília", "America/Sao_Paulo"),
        ("es", "hora de Madrid|hora peninsular", "Europe/Madrid"),
        ("fr", "heure de Paris|heure française", "Europe/Paris"),
        ("de", "Mitteleuropäische Zeit|deutsche Zeit", "Europe/Berlin"),
        ("ru", "московское время|по Москве", "Europe/Moscow"),
        ("en", "India|kolkata", "Asia/Kolkata"),
        ("en", "us/pacific", "US/Pacific"),
        ("pt", "São Paulo|sao paulo|Brasília", "America/Sao_Paulo"),
        ("de", "Wien|Vienna|Österreich", "Europe/Vienna"),
        ("ru", "Москва|МСК", "Europe/Moscow"),
    ],
)
def test_a_zone_as_people_type_it(language, texts, zone):
    assert {read_zone(Locale(language), text) for text in texts.split("|")} == {zone}


@pytest.mark.parametrize("text", ["", "Mars", "Europe", "UTC+15", "UTC+5:20", "localtime", "../x"])
def test_an_unknown_zone(text):
    with refused("don't know that time zone"):
        read_zone(EN, text)


def test_a_name_that_zones_with_different_clocks_share():
    with refused("America/New_York, America/Chicago"):
        read_zone(EN, "USA")
    with refused("Sydney, .*Melbourne, .*Perth"):
        read_zone(EN, "Australia")
    with refused("Asia/Kolkata, Europe/Dublin"):
        read_zone(EN, "IST")


def test_suggestions():
    assert suggest_zones(EN, "lond") == ["Europe/London"]
    assert suggest_zones(EN, "york") == ["America/New_York"]
    assert suggest_zones(EN, "pst")[0] == "America/Los_Angeles"
    assert suggest_zones(EN, "brazil")[0] == "America/Sao_Paulo"
    assert suggest_zones(Locale("ru"), "моск") == ["Europe/Moscow"]
    assert suggest_zones(EN, "[[") == []


@pytest.mark.parametrize("text", ["", "a", "europe/"])
def test_every_suggestion_is_taken_as_it_stands(text):
    zones = suggest_zones(EN, text)
    assert len(zones) == 25
    assert [ZoneInfo(read_zone(EN, zone)).key for zone in zones] == zones
