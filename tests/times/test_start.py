from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from babel import Locale
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.times.start import Start, read_start
from engine.refusal import Refusal
from tests.words.english import refused

ZONE = "Europe/Berlin"
NOW = datetime(2027, 1, 6, 15, 10, tzinfo=ZoneInfo(ZONE)).timestamp()  # a Wednesday

# For each language: the time in Berlin, and ways of typing it.
TYPED = {
    "en": {
        "01-06 15:10": "now",
        "01-06 15:30": "in 20 minutes|20 minutes|20m|20 min|20 mins|IN 20MIN|20 minutes from now",
        "01-06 15:40": "in half an hour|half hour",
        "01-06 16:10": "in an hour|1h|1 hour|in 1hr|in 60 minutes",
        "01-06 16:40": "1h30|in 1h30m|1h 30m|in 1.5 hours|in an hour and a half|1 hour 30 minutes",
        "01-06 20:00": "20:00|8pm|8 PM|8 p.m.|8p|20h|20.00|2000|20|today 8pm|tonight at 8|8 tonight"
        "|wed 20:00|8 o'clock this evening|２０:００|at 8pm|7pm london time|2pm EST.|19:00 UTC"
        "|21:00 gmt+2|2pm (America/New_York)|6 jan 8pm",
        "01-06 20:30": "8:30pm|8.30pm|830pm|8:30 PM|20:30|20h30|tonight 8:30|20:30:00"
        "|8 30 pm|2030 hrs|20:30hrs|2:30pmEST|19:30utc",
        "01-07 00:00": "midnight|tonight at midnight|12am|24:00|tonight 12",
        "01-07 01:00": "tonight 1am|1 at night",
        "01-07 08:00": "08:00|8am|tomorrow morning at 8",
        "01-07 11:10": "in 20 hours|in 20h",
        "01-07 12:00": "noon|tomorrow noon|12pm|thurs 12:00",
        "01-07 20:00": "tomorrow 8pm|8pm tomorrow|tmrw 20:00|tomorrow night at 8|tomorrow 20h",
        "01-08 20:00": "friday 20:00|fri 8pm|Friday, 8 PM"
        "|8pm friday|8pm on Friday|this friday at 8pm"
        "|next friday 8pm|every friday 8pm|fridays 8pm|friday night 8|fri 20h|friday @ 8pm"
        "|2027-01-08 20:00|2027-01-08T20:00|2027-01-08T19:00:00Z|2027-01-08 14:00-05:00"
        "|2027/1/8 8pm"
        "|jan 8 8pm|8 jan 20:00|January 8th at 8pm|8th of January 2027, 8pm|Fri 8 Jan 20:00"
        "|8.1.2027 20:00|8.1. 20.00|in 2 days at 8pm|<t:1799434800:F>|<t:1799434800>|1799434800"
        "|  `friday   20:00` |friday 20:00.|friday - 8pm|8pm jan 8",
        "01-08 22:00": "jan 8 10pm",
        "01-13 09:00": "wednesday 9am",
        "01-13 20:00": "next wednesday 8pm|13/01 20:00|1/13 8pm|1/13/27 8pm|13-01-2027 20:00",
        "03-03 20:00": "03/03 20:00",
    },
    "pt": {
        "01-06 15:25": "15 minutos|em 15 minutos|daqui a 15 minutos|daqui 15 min|in 15 minutes",
        "01-06 15:40": "daqui a meia hora",
        "01-06 17:10": "em 2 horas|2 horas|2h",
        "01-06 20:00": "20h|hoje às 20h|hoje à noite às 8|8 da noite|às 20 horas|20hs",
        "01-07 20:30": "amanhã às 20h30|amanha 20:30|amanhã 20h30min|quinta 20:30h",
        "01-08 20:00": "sexta 20h|sexta-feira às 20:00|na próxima sexta 20h|sex 20h|sexta feira 20h"
        "|dia 8 de janeiro às 20h|08/01 20h|sexta às 20 horas|fri 8pm|sexta 16h brasília",
    },
    "es": {
        "01-06 15:25": "15 minutos|en 15 minutos|dentro de 15 minutos",
        "01-06 20:00": "hoy a las 20:00|esta noche a las 8|a las 8 de la tarde|8 p. m.",
        "01-07 09:00": "mañana a las 9 de la mañana|mañana 09:00",
        "01-08 20:00": "viernes 20h|el viernes a las 20:00|el próximo viernes a las 20|vie 20hs"
        "|8 de enero a las 20:00|8/1 20:00|pasado mañana 20:00",
        "01-12 20:00": "mar 20:00",
        "03-08 20:00": "8 mar 20:00",
    },
    "fr": {
        "01-06 15:25": "15 minutes|dans 15 min|dans un quart d'heure",
        "01-06 16:40": "dans 1h30",
        "01-06 20:00": "ce soir à 20h|aujourd’hui 20h00|8h du soir|20 h",
        "01-07 20:30": "demain à 20h30|demain soir 20 h 30",
        "01-08 20:00": "vendredi 20h|vendredi prochain à 20 heures|le 8 janvier à 20h|ven. 20:00",
    },
    "de": {
        "01-06 15:25": "15 Minuten|in 15 Min.|in einer Viertelstunde",
        "01-06 16:10": "in einer Stunde|in 1 Std",
        "01-06 20:00": "20 Uhr|heute Abend um 8|heute 20:00 Uhr|20.00 Uhr",
        "01-07 08:00": "morgen früh um 8|morgen 08:00",
        "01-07 20:30": "morgen 20 Uhr 30|Do 20:30",
        "01-08 20:00": "Freitag 20 Uhr|am Freitag um 20:00|nächsten Freitag 20h|Freitagabend 8 Uhr"
        "|übermorgen 20 Uhr|08.01. 20 Uhr|am 8. Januar um 20 Uhr|8.1.27 20:00|Fr. 20 Uhr MEZ",
    },
    "ru": {
        "01-06 15:25": "15 минут|через 15 минут|через 15 мин",
        "01-06 15:40": "через полчаса",
        "01-06 17:10": "через 2 часа|через два часа",
        "01-06 20:00": "сегодня в 20:00|в 8 вечера|в 20 часов|в 20-00|в 22:00 по мск",
        "01-08 20:00": "в пятницу в 20:00|пт 20:00|пятница 20ч|в следующую пятницу в 8 вечера"
        "|8 января в 20:00|08.01 20:00|послезавтра в 20.00|через 2 дня в 20:00",
    },
}


def read(text, language="en", zone=ZONE):
    return read_start(Locale(language), text, NOW, zone)


@pytest.mark.parametrize(
    ("language", "wall", "text"),
    [
        (language, wall, text)
        for language, ways in TYPED.items()
        for wall, texts in ways.items()
        for text in texts.split("|")
    ],
)
def test_a_time_as_people_type_it(language, wall, text):
    start = datetime.fromtimestamp(read(text, language).at, ZoneInfo(ZONE))
    assert f"{start:%Y-%m-%d %H:%M}" == f"2027-{wall}"


REFUSED = {
    "`08:00` or `20:00`": "8|friday at 8|saturday 8|tomorrow at 8|8:00|jan 8 8:00",
    "`11:00` or `23:00`": "11",
    "`in 9 hours` or `09:00`": "9h",
    "day from the month": "03/04 20:00|3-4-2027 8pm",
    "time of day": "friday|tomorrow|tonight|2027-01-08|8 jan|jan 8|january 20|in 2 days|next week"
    "|03/04|the 20th|20th|friday 15|friday 15.01|15.01|jan 20 evening|8 jan 2027|friday evening",
    "has passed": "yesterday 8pm|today 9am|15:00|wed 3pm|5 jan 20:00|25 dec 8pm|2026-01-08 20:00"
    "|10 minutes ago|<t:5:R>|0001-01-01 00:00",
    "more than a year": "2072-01-08 20:00|<t:999999999999>",
    "go forward that day, and skip 02:30": "2027-03-28 02:30|28 march 2:30am",
    "02:30 comes twice": "2027-10-31 02:30",
    "America/Chicago.*Asia/Shanghai": "8pm CST",
    "another day of the week": "thursday 8 jan 8pm",
    "no such date": "2027-02-30 20:00|30 feb 8pm|13/13 8pm|the 32nd 8pm",
    "disagree": "8am pm|tonight 8am|tomorrow morning 20:00|20:00 am|tomorrow 9 jan 8pm"
    "|next week 8 jan 8pm",
    "`2027-01-08` or `2027-01-09`": "friday 2 at night",
    "`2027-01-18` or `2027-01-25`": "monday in 2 weeks 8pm",
    "can't read": "|?|soon|25:00|20:61|friday 20:00 or so"
    "|last friday 8pm|in 20|in -5 minutes|in 1.30 hours|in 1 hour and|next 8pm|8pm in|every 8pm"
    "|friday 8 - 10pm|20h - 22|20h-22h|8pm ET 5pm PT|in 2 hours 8pm|friday 20:00 UTC+25"
    "|today tomorrow 8pm|next month at 8pm|8 to 10pm"
    "|8pm to 10pm|march 20:00|in 99999999999 hours|20:00 21:00|friday saturday 8pm|" + "8" * 200,
}


@pytest.mark.parametrize(
    ("cause", "text"),
    [(cause, text) for cause, texts in REFUSED.items() for text in texts.split("|")],
)
def test_what_is_past_or_unclear_is_refused_with_the_cause(cause, text):
    with refused(cause):
        read(text)


@pytest.mark.parametrize(
    ("language", "text"), [("pt", "às 2h"), ("es", "a las 2h"), ("fr", "à 2h"), ("ru", "в 2 часа")]
)
def test_at_two_is_not_in_two_hours(language, text):
    with refused("`02:00` or `14:00`"):
        read(text, language)


def test_only_a_time_of_day_needs_a_zone():
    assert read("in 20 minutes", zone=None) == Start(NOW + 1200, None)
    assert read("<t:1799434800:R>", zone=None) == Start(1799434800, None)
    assert read("fri 2pm ET", zone=None) == Start(1799434800, "America/New_York")
    for text in ("friday 20:00", "2027-01-08 20:00"):
        with refused("time zone yet"):
            read(text, zone=None)


def test_today_is_the_zones_own():
    assert read("today 8pm", zone="Pacific/Auckland") == read("7 jan 8pm", zone="Pacific/Auckland")


def test_a_wait_is_real_time_across_a_change_of_clocks():
    now = datetime(2027, 3, 28, 1, 30, tzinfo=ZoneInfo(ZONE)).timestamp()
    assert read_start(Locale("en"), "in 2 hours", now, ZONE).at == now + 7200


PIECES = "in 8 20 0 99 2027 : . / - + h m pm am friday jan next day year utc ago ٣ ² t z"
PIECES += " half quarter to night the every week 1 15 24 31 ; # ? noon"


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES.split(), *" " * 8]), max_size=8), st.sampled_from(list(TYPED))
)
def test_anything_is_a_time_to_come_or_a_refusal(pieces, language):
    try:
        assert NOW <= read("".join(pieces), language).at <= NOW + 366 * 86_400
    except Refusal as refusal:
        assert refusal.reason.name.startswith(("TIME_", "ZONE_"))
