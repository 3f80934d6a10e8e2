"""Why a start or a time zone was not taken, and what to type instead."""

from enum import Enum

from bot.refusal import BotReason
from bot.words.language import Words, phrase

TIME_REASONS: dict[Enum, Words] = {
    BotReason.TIME_UNREADABLE: phrase(
        "I can't read that as a time. Try `in 20 minutes`, `friday 20:00` or `tomorrow 8pm`."
    ),
    BotReason.TIME_UNKNOWN_WORD: phrase(
        "I can't read `{word}` as part of a time or a time zone. Try `in 20 minutes` or "
        "`friday 20:00`."
    ),
    BotReason.TIME_AT_ODDS: phrase(
        "Parts of that disagree. Give one day and one time, as in `friday 20:00`."
    ),
    BotReason.TIME_NO_SUCH_DATE: phrase("There is no such date. Check the day and the month."),
    BotReason.TIME_WHICH_DAY: phrase(
        "That could be either of two days. Give the date: `{first}` or `{second}`."
    ),
    BotReason.TIME_PAST: phrase("That is <t:{at}:f>, which has passed. Choose a later time."),
    BotReason.TIME_TOO_FAR: phrase("That is more than a year away. Choose an earlier day."),
    BotReason.TIME_NEEDS_HOUR: phrase("Add the time of day, as in `friday 20:00`."),
    BotReason.TIME_NEEDS_ZONE: phrase(
        "I don't know this server's time zone yet. Add the `timezone` option with your nearest "
        "big city, and I'll remember it."
    ),
    BotReason.TIME_AM_OR_PM: phrase(
        "That could be morning or evening. Write `{morning}` or `{evening}`."
    ),
    BotReason.TIME_WAIT_OR_HOUR: phrase(
        "That could be a wait or a time of day. Write `in {hours} hours` or `{hour}`."
    ),
    BotReason.TIME_DAY_OR_MONTH: phrase(
        "I can't tell the day from the month there. Name the month, as in `3 April 20:00`."
    ),
    BotReason.TIME_WRONG_WEEKDAY: phrase(
        "That date falls on another day of the week. Give only the one that you mean."
    ),
    BotReason.TIME_SKIPPED: phrase(
        "The clocks in `{zone}` go forward that day, and skip {hour}. Choose another time."
    ),
    BotReason.TIME_DOUBLED: phrase(
        "The clocks in `{zone}` go back that day, so {hour} comes twice. Choose another time."
    ),
    BotReason.ZONE_UNKNOWN: phrase(
        "I don't know that time zone. In `timezone`, type your nearest big city and pick a "
        "suggestion, such as `Europe/London`."
    ),
    BotReason.ZONE_AMBIGUOUS: phrase(
        "That could be more than one time zone. Name one such as these: {zones}."
    ),
}
