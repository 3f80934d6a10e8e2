"""Every word of a start counts, or the start is refused."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot.times.repeats import next_start
from bot.times.start import read_start, same_time_in
from bot.times.zones import wall_time
from tests.times.test_start import NOW, TYPED, ZONE, read
from tests.words.english import refused

# For each language: the time in Berlin, and ways of typing it on Wednesday 6 January at 15:10.
SIBLINGS = {
    "en": {
        "01-06 15:11": "in 60 seconds|in a minute",
        "01-06 15:25": "in a quarter of an hour|in fifteen minutes|in about 15 mins|+15m",
        "01-06 15:35": "in twenty-five minutes",
        "01-06 16:40": "in 1 hour 30|1 hr 30|in 1 hour and 30 minutes|in 1:30|1 hour, 30 min"
        "|in one and a half hours|in 90 minutes' time",
        "01-06 19:45": "quarter to 8 tonight|a quarter to eight pm",
        "01-06 20:00": "20h sharp|around 20h|8pm-ish|7pm in London|London 7pm|19h UK time"
        "|2pm Eastern Time|11am Pacific Standard Time|8pm local time|8pm CET|daily 8pm",
        "01-06 20:30": "half past 8 tonight|half 8 this evening|eight thirty pm|2.30pm ET",
        "01-07 00:30": "tonight 12:30|tonight 00:30|00h30|half past midnight",
        "01-07 17:10": "in 1 day 2 hours|in a day and 2 hours",
        "01-07 20:10": "tomorrow 20.10|thursday at 20.10|thu 8.10pm",
        "01-08 15:30": "friday 20:00 UTC+5:30|fri 20:00 +05:30",
        "01-08 20:00": "the day after tomorrow at 8pm|friday this week 8pm|fri 8 8pm|fri 1/8 8pm"
        "|8-jan-2027 20:00|friday 14:00 -0500"
        "|friday 20|2pm ET friday|this coming friday 8pm|8 in the evening on friday",
        "01-08 20:30": "2:30pm ET friday|20h30 jan 8|friday 20 30",
        "01-09 01:00": "friday night at 1|friday night 1am",
        "01-11 20:00": "monday next week 8pm",
        "01-14 20:00": "a week from tomorrow 8pm",
        "01-15 20:00": "friday after next 8pm|friday next week 8pm|next week friday at 8pm"
        "|the 15th at 8pm|8pm on the 15th|friday the 15th 8pm|friday 15 20:00|15.01 20.00"
        "|a week on friday 8pm|friday in a week 8pm|next week on the 15th 8pm",
        "01-22 20:00": "friday the week after next 8pm|friday in 2 weeks at 8pm",
        "02-03 20:00": "the 3rd at 8pm",
        "02-15 20:00": "the 15th of next month at 8pm",
    },
    "pt": {
        "01-06 16:40": "em 1 hora e 30|daqui a 1h30|em uma hora e meia|daqui 1 hora 30",
        "01-06 20:00": "16h de Brasília|16h horário de Brasília|16h (horário de Brasília)|16h BRT"
        "|16h no horário de Brasília|20h em ponto|20h mais ou menos|por volta das 20h|hj 20h",
        "01-06 20:30": "8 e meia da noite|às 20 e 30",
        "01-06 22:00": "às vinte e duas horas",
        "01-07 02:00": "amanhã às 2 da madrugada|amanhã às 2 da manhã|hoje às 2 da madrugada",
        "01-07 09:00": "amanhã de manhã às 9|amanhã cedo às 9h",
        "01-07 12:30": "amanhã ao meio-dia e meia",
        "01-08 20:00": "depois de amanhã às 20h|sexta que vem 20h|sexta 8pm|sexta, dia 8, às 20h",
        "01-11 20:00": "segunda 20h|seg 20h|segunda-feira às 8 da noite",
        "01-15 20:00": "dia 15 às 20h|20h do dia 15|sexta da semana que vem 20h"
        "|sexta da próxima semana às 20h|sexta 15/01 20h",
        "02-01 20:00": "1º de fevereiro 20h",
    },
    "es": {
        "01-06 16:40": "en 1 hora 30|en una hora y media|en hora y media|en 1 hora y 30 minutos",
        "01-06 20:00": "20h aprox|sobre las 20h|20h hora de Madrid|16hs de Argentina|20 hrs"
        "|20:00 hora española|16h hora argentina|hoy a la noche a las 8",
        "01-06 20:45": "esta noche a las 9 menos cuarto",
        "01-07 02:00": "mañana a las 2 de la madrugada|esta madrugada a las 2|esta noche a las 2",
        "01-07 09:00": "mañana por la mañana a las 9|mañana 9 a. m.",
        "01-07 20:15": "mañana a las 8 y cuarto de la noche",
        "01-12 20:00": "20:00 mar|mar 12 ene 20:00",
        "01-15 20:00": "el 15 a las 20h|el día 15 a las 20:00|viernes 15 a las 20h"
        "|el viernes de la semana que viene a las 20h|la próxima semana el viernes 20h",
    },
    "fr": {
        "01-06 16:40": "dans 1 heure 30|dans une heure et demie|d'ici 1 h 30",
        "01-06 15:40": "dans une demi-heure",
        "01-06 20:00": "20h environ|vers 20h|20h pile|20h heure de Paris|20h à Paris|vingt heures",
        "01-06 20:30": "ce soir à 8h et demie",
        "01-06 20:45": "21h moins le quart",
        "01-06 21:00": "à vingt et une heures",
        "01-07 00:30": "minuit et demi",
        "01-07 02:00": "demain à 2h du matin|cette nuit à 2h",
        "01-08 20:00": "après-demain 20h|vendredi 14h ET|vendredi soir à 8h",
        "01-15 20:00": "le 15 à 20h|vendredi 15 à 20h|vendredi en huit à 20h|20h le 15 janvier"
        "|vendredi de la semaine prochaine à 20h",
        "02-01 20:00": "le 1er février à 20h",
        "09-07 19:00": "le 7 sept. à sept heures du soir",
    },
    "de": {
        "01-06 16:40": "in 1 Stunde 30|in anderthalb Stunden|in 1,5 Std|in 1:30 h",
        "01-06 15:40": "in einer halben Stunde",
        "01-06 20:00": "ca. 20h|gegen 20 Uhr|20 Uhr deutscher Zeit|ab 20 Uhr|19 Uhr in London",
        "01-06 20:30": "heute Abend um halb 9|halb neun abends|so um 20:30",
        "01-06 20:15": "viertel nach 8 abends|20 Uhr 15.",
        "01-07 02:00": "heute Nacht um 2|2 Uhr nachts",
        "01-07 13:00": "morgen Mittag um 1",
        "01-08 00:30": "12:30 am friday",
        "01-08 09:00": "Freitag Morgen 9 Uhr|Freitagmorgen um 9|Freitag 9am|Freitag am Morgen um 9",
        "01-08 15:01": "Freitag 15.01 Uhr|Freitag um 15.01",
        "01-08 20:00": "20 Uhr am Freitag|20:00 am 8.1.|Freitag, den 8. Januar, 20 Uhr",
        "01-15 20:00": "übernächsten Freitag 20 Uhr|nächste Woche Freitag 20 Uhr|am 15. um 20 Uhr"
        "|Freitag nächster Woche 20 Uhr|Freitag in einer Woche 20 Uhr|Freitag 15.01 20 Uhr",
    },
    "ru": {
        "01-06 16:10": "через час",
        "01-06 16:40": "через 1 час 30|через полтора часа|через час тридцать|через 1ч30",
        "01-06 17:40": "через два с половиной часа",
        "01-06 20:00": "22ч по Москве|в 22 по московскому времени|22:00мск|примерно в 20ч"
        "|в 21:00 по Киеву|20-00|в 20 00|сегодня вечером в 8",
        "01-06 23:00": "в 11 ночи",
        "01-07 01:00": "в час ночи",
        "01-07 02:00": "завтра в 2 ночи|завтра в 2 часа ночи|сегодня в 2 ночи|сегодня ночью в 2",
        "01-07 14:00": "завтра в 2 дня|завтра в 2 часа дня",
        "01-08 02:00": "в пятницу в 2 ночи|8 января в 2 ночи",
        "01-08 20:00": "через два дня в 20:00|8 января 2027 г. в 20:00",
        "01-15 20:00": "15-го в 20:00|15 числа в 20:00|в пятницу на следующей неделе в 20:00"
        "|через неделю в пятницу в 20:00",
    },
}


def cases(table):
    return [
        (language, expected, text)
        for language, ways in table.items()
        for expected, texts in ways.items()
        for text in texts.split("|")
    ]


def at(wall, zone=ZONE):
    return datetime.fromisoformat(f"2027-{wall}").replace(tzinfo=ZoneInfo(zone)).timestamp()


def shown(instant, zone=ZONE):
    return f"{wall_time(instant, zone):%m-%d %H:%M}"


@pytest.mark.parametrize(("language", "wall", "text"), cases(SIBLINGS))
def test_no_word_is_skipped(language, wall, text):
    assert shown(read(text, language).at) == wall


REFUSED = {
    "en": {
        "`christmas`": "8pm christmas",
        "`xyzt`": "friday 20:00 XYZT",
        "`not`": "not friday 8pm",
    },
    "pt": {"time of day": "dia 20|sexta dia 15|15.01", "`antes`": "antes das 20h"},
    "es": {
        "time of day": "el 20|día 20|viernes 15",
        "has passed": "esta mañana a las 11",
        "two days": "mañana a las 2 de la noche",
    },
    "fr": {"time of day": "le 20|vendredi 15", "`dernier`": "vendredi dernier 20h"},
    "de": {
        "time of day": "Freitag 15.01|am 20.|Freitag 15.01.|20.01 abends",
        "has passed": "heute Morgen 11 Uhr",
        "`08:30` or `20:30`": "halb 9",
        "`frühestens`": "frühestens 20 Uhr",
    },
    "ru": {"time of day": "20 числа|20-го|в пятницу 15.01", "`прошлой`": "на прошлой неделе 20:00"},
}


@pytest.mark.parametrize(("language", "cause", "text"), cases(REFUSED))
def test_a_refusal_names_its_cause(language, cause, text):
    with refused(cause):
        read(text, language)


@pytest.mark.parametrize("language", TYPED)
def test_a_strange_word_refuses_any_start(language):
    for texts in (*TYPED[language].values(), *SIBLINGS[language].values()):
        words = texts.split("|")[0].split()
        for gap in range(len(words) + 1):
            with refused("can't read"):
                read(" ".join([*words[:gap], "blorp", *words[gap:]]), language)


@pytest.mark.parametrize(
    ("language", "text", "now", "wall"),
    [
        ("de", "heute Morgen 11 Uhr", "01-06 08:00", "01-06 11:00"),
        ("es", "esta mañana a las 11", "01-06 08:00", "01-06 11:00"),
        ("en", "tonight at 1", "01-09 00:20", "01-09 01:00"),
        ("en", "tonight 12:30", "01-09 00:20", "01-09 00:30"),
        ("en", "1 at night", "01-09 00:20", "01-09 01:00"),
        ("en", "friday night at 1", "01-09 00:20", "01-09 01:00"),
        ("en", "tonight at 8", "01-09 00:20", "01-09 20:00"),
        ("en", "saturday night at 1", "01-09 00:20", "01-10 01:00"),
        ("de", "heute Nacht um 1", "01-09 00:20", "01-09 01:00"),
        ("fr", "cette nuit à 1h", "01-09 00:20", "01-09 01:00"),
        ("pt", "hoje à noite à 1h", "01-09 00:20", "01-09 01:00"),
        ("ru", "сегодня в час ночи", "01-09 00:20", "01-09 01:00"),
        ("en", "friday after next 8pm", "01-08 12:00", "01-22 20:00"),
        ("en", "the 31st 8pm", "02-01 12:00", "03-31 20:00"),
    ],
)
def test_what_depends_on_when_it_is_typed(language, text, now, wall):
    assert shown(read_start(Locale(language), text, at(now), ZONE).at) == wall


@pytest.mark.parametrize(
    ("language", "days", "text"),
    cases(
        {
            "en": {
                0: "friday 8pm",
                1: "every day 8pm|every night at 8",
                7: "every friday 8pm|fridays 8pm|friday 8pm weekly",
                14: "every other friday 8pm",
            },
            "pt": {1: "todo dia às 20h|todos os dias 20h", 7: "toda sexta 20h|às sextas 20h"},
            "es": {7: "los viernes 20h|cada viernes 20h|todos los sábados 20h"},
            "fr": {7: "tous les vendredis à 20h|chaque vendredi 20h"},
            "de": {7: "freitags 20 Uhr|immer freitags 20 Uhr", 14: "jeden zweiten Freitag 20h"},
            "ru": {7: "по пятницам в 20:00|каждую пятницу в 20:00", 1: "каждый день в 20:00"},
        }
    ),
)
def test_every_says_how_often(language, days, text):
    assert read(text, language).every == days


@pytest.mark.parametrize(
    ("name", "usual", "meant"),
    [
        ("CST", "America/Chicago", "America/Chicago"),
        ("CST", "America/Winnipeg", "America/Winnipeg"),
        ("IST", "Asia/Kolkata", "Asia/Kolkata"),
        ("MST", "America/Phoenix", "America/Phoenix"),
        ("PT", "America/Vancouver", "America/Vancouver"),
        ("CET", "Europe/Warsaw", "Europe/Warsaw"),
        ("GMT", "Europe/London", "Europe/London"),
        ("GMT", "Europe/Berlin", "UTC"),
        ("UTC", "Europe/London", "UTC"),
        ("ET", "America/Chicago", "America/New_York"),
    ],
)
def test_a_name_that_the_usual_zone_goes_by_means_that_zone(name, usual, meant):
    start = read(f"friday 8pm {name}", zone=usual)
    assert (start.at, start.zone) == (at("01-08 20:00", meant), meant)


def test_gmt_in_london_keeps_londons_clocks_and_is_unclear_in_summer():
    first, zone, _ = read("26 march 8pm GMT", zone="Europe/London")
    assert shown(next_start(first, zone, 7, first), "Europe/London") == "04-02 20:00"
    with refused("Europe/London, UTC"):
        read("2 july 8pm GMT", zone="Europe/London")


def test_zones_come_from_the_pinned_package():
    """British Columbia no longer puts its clocks back, which older copies do not know."""
    assert read("friday 8pm", zone="America/Vancouver").at == at("01-09 03:00", "UTC")


def test_the_same_time_of_day_in_another_zone():
    assert same_time_in("UTC+5:30", at("01-08 20:00"), ZONE, NOW) == at("01-08 14:30", "UTC")
    with refused("has passed"):
        same_time_in("Asia/Tokyo", at("01-06 20:00"), ZONE, NOW)
