"""A result as a CSV file, which a spreadsheet in the reader's language opens as it is."""

import csv
import io
import re
import unicodedata
from decimal import Decimal
from functools import cache

from babel.numbers import get_decimal_symbol

from bot.chat.escaping import printable
from bot.chat.message import File
from bot.store.results.reading import Result
from bot.words.catalogues import every_language
from bot.words.language import Language
from bot.words.records import results as words

# Another program may split a cell at either separator, and take what follows for a formula.
_FORMULA_INSIDE = re.compile(r"""(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])""")
_TRUTHS = "true|false|wahr|falsch|verdadero|verdadeiro|falso|vrai|faux|истина|ложь"


def csv_file(lang: Language, result: Result) -> File:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between the cells."""
    mark = get_decimal_symbol(lang.locale)
    titles = words.PRIZE_COLUMNS if result.heading.kind.has_prizes else words.COLUMNS
    figures = [line.figures._asdict() for line in result.lines]
    used = [key for key in titles if key == "place" or any(f[key] is not None for f in figures)]
    rows: list[list[object]] = [[lang.say(titles[key]) for key in used]]
    names = [[lang.say(words.NAME), lang.say(words.USERNAME)]]
    for line, name, own in zip(
        result.lines, words.player_names(lang, result), figures, strict=True
    ):
        if own["points"] is not None:
            own["points"] = str(Decimal(own["points"]).scaleb(-2)).replace(".", mark)
        rows.append([own[key] for key in used])
        who = line.who
        names.append([as_text(who.name if who else name), as_text(who.username if who else "")])
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if mark == "," else ",")
    writer.writerows([row[0], *named, *row[1:]] for row, named in zip(rows, names, strict=True))
    data = text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads other alphabets
    return File(f"holdem-result-{result.number}.csv", data, lang.say(words.FILE))


def as_text(name: str) -> str:
    """With an apostrophe before whatever a spreadsheet might take for a formula, number or date."""
    name = _FORMULA_INSIDE.sub("'", printable(name))
    if not name:
        return name
    category = unicodedata.category(name[0])
    is_plain = (category[0] == "L" or category == "So") and not _converted().fullmatch(name)
    return name if is_plain else f"'{name}"


@cache
def _converted() -> re.Pattern[str]:
    """What begins with a letter, and is still not read as text: `TRUE`, `May 5` or `R$ 5`."""
    months = {
        re.escape(month.rstrip("."))
        for lang in every_language()
        for width in ("wide", "abbreviated")
        for month in lang.locale.months["stand-alone"][width].values()
    }
    return re.compile(rf"{_TRUTHS}|(?:{'|'.join(sorted(months))}|R\$)[\W\d]*\d", re.IGNORECASE)
