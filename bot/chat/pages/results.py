"""A finished game's result, and the past champions."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from bot.chat import ids
from bot.chat.escaping import escaped, printable
from bot.chat.message import Button, Menu, Message
from bot.chat.pages.spreadsheet import csv_file
from bot.store.ledger.scores import Page
from bot.store.results.reading import Found, Result
from bot.words.language import Language, Words
from bot.words.markup import without_markup
from bot.words.records import results as words
from bot.words.records.replay import BIGGEST_POT
from bot.words.table import buttons as labels
from engine.tournament.night import LONGEST_NAME

LINES_TO_A_PAGE = 20


def results_button(lang: Language, game_id: str) -> Button:
    return Button(lang.say(words.RESULTS), ids.OpenResult(game_id))


def result_message(
    lang: Language, found: Found, user_id: int, zone: str | None, page: int = 0
) -> Message:
    result = found.result
    pages = ceil(len(result.lines) / LINES_TO_A_PAGE)
    shown = range(page * LINES_TO_A_PAGE, (page + 1) * LINES_TO_A_PAGE)
    title = escaped(lang, result_title(lang, result), LONGEST_NAME)
    text = words.result_text(lang, result, title, shown, user_id, partial(escaped, lang))
    rows = [
        _row(
            lang,
            (page > 0, labels.PREVIOUS, ids.ResultPage(result.number, page - 1)),
            (result.has_biggest_pot, BIGGEST_POT, ids.BiggestPot(result.heading.id)),
            (page + 1 < pages, labels.NEXT, ids.ResultPage(result.number, page + 1)),
        ),
        _row(
            lang,
            (not found.is_newest, labels.NEWEST, ids.ResultPage()),
            (bool(found.older), labels.OLDER, ids.OlderResult(result.number)),
            (True, words.CHAMPIONS, ids.Champions()),
        ),
    ]
    entries = [
        (
            result_title(lang, each),
            printable(words.entry_text(lang, each, zone)),
            ids.ResultPage(each.number),
        )
        for each in found.older
    ]
    menu = Menu(lang.say(words.EARLIER), ids.ResultPage(0), entries) if entries else None
    return Message(text, rows, [csv_file(lang, result)], menu=menu)


def champions_message(lang: Language, finals: Sequence[Page], is_newest: bool) -> Message:
    before = finals[-1].season - 1 if finals else 0
    row = _row(
        lang,
        (not is_newest, labels.NEWEST, ids.Champions()),
        (before > 0, labels.OLDER, ids.Champions(before)),
        (True, words.RESULTS, ids.ResultPage()),
    )
    return Message(words.champions_text(lang, finals, partial(escaped, lang)), [row])


def result_title(lang: Language, result: Result) -> str:
    return without_markup(printable(result.heading.name)) or words.kind_text(lang, result.heading)


def _row(lang: Language, *offered: tuple[bool, Words, ids.CustomId]) -> list[Button]:
    return [Button(lang.say(label), to) for is_offered, label, to in offered if is_offered]
