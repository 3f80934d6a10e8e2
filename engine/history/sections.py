"""A PHH file cut into its hands, so that a broken hand does not hide the others.

A `.phh` file is one TOML document. A `.phhs` file has one table for each hand. They are told
apart by what they hold, since files are often misnamed.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

from engine.history import limits

# The closing bracket is optional so that a damaged header spoils only its own hand.
_HEADER = re.compile(
    r"""^[ \t]*+\[[ \t]*+([\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+(\.[^\]\n]*+)?\]?[ \t]*+(?:#.*)?$""",
    re.MULTILINE,
)
_LINE = re.compile(r"(?<=\(at line )\d+(?=, column \d+\)$)")
_AT_END = "(at end of document)"
# How many lines that look like headers one long string or array may hold.
_FALSE_HEADERS = 8
_ASK_FOR_PHH = "not PHH; for a hand played here, get the PHH file from /holdem history"
# How other kinds of hand history begin.
_OTHER_FORMATS = {
    r"\s*+(\*[^\n]*+\s*+)?PokerStars [\w ]{0,20}#\d": "PokerStars text",
    r"\s*+(\*++ Hand History|[\w ]{0,30}(Hand|Game) #\w)": "a poker site's text",
    r'\s*+\{\s*+"': "JSON",
}


@dataclass(frozen=True, slots=True)
class Section:
    name: str | None  # None for a hand that has no header
    fields: dict[str, Any]
    fault: str | None  # why it cannot be read
    progress: float  # the share of the file that has been read
    is_other_format: bool = False  # than PHH, which `fault` then names


def read_sections(text: str) -> Iterator[Section]:
    # Files that were joined keep a byte-order mark each, and old programs pad a file's end.
    text = text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\0\x1a")
    for opening, kind in _OTHER_FORMATS.items():
        if re.match(opening, text):
            yield Section(None, {}, f"this is {kind}, {_ASK_FOR_PHH}", 1, is_other_format=True)
            return
    starts = list(islice(_starts(text), limits.HANDS_IN_A_FILE + 2))
    # What comes before the first header is seldom a hand.
    if len(starts) - (_name_at(text, 0) is None) > limits.HANDS_IN_A_FILE:
        crowded = f"the file is over the limit of {limits.HANDS_IN_A_FILE:,} hands; split it"
        yield Section(None, {}, crowded, 1)
        return
    edges = [*starts, len(text)]
    index, line, found = 0, 0, False
    while index < len(starts):
        start = starts[index]
        ends = edges[index + 1 : index + 2 + _FALSE_HEADERS]
        taken, fields, fault = _parse(text, start, ends, line)
        index += taken
        name = _name_at(text, start)
        if name is not None and not fault:
            name, fields = next(iter(fields.items()))
        if fields or fault or name is not None:
            found = True
            yield Section(name, fields, fault, edges[index] / len(text))
        line += text.count("\n", start, edges[index])
    if not found:
        yield Section(None, {}, "the file holds no hand", 1)


def _name_at(text: str, start: int) -> str | None:
    header = _HEADER.match(text, start)
    return header[1].strip("\"'") if header else None


def _starts(text: str) -> Iterator[int]:
    """Where each hand begins. A user-defined table belongs to the hand before it."""
    yield 0
    is_single = re.search(r"(?m)^[ \t]*+variant[ \t]*+=", _HEADER.split(text, maxsplit=1)[0])
    last = None
    for header in _HEADER.finditer(text):
        is_part = header[1] == last and header[2] is not None
        is_user_table = is_single and last is None and header[1].strip("\"'").startswith("_")
        if not is_part and not is_user_table:
            last = header[1]
            if header.start():
                yield header.start()


def _parse(
    text: str, start: int, ends: list[int], lines_before: int
) -> tuple[int, dict[str, Any], str | None]:
    """Read up to the first end that leaves no string or array open, and say which that was."""
    fault = None
    for taken, end in enumerate(ends, 1):
        hand = text[start:end]
        if excess := limits.excess(hand):
            return 1, {}, fault or excess
        try:
            return taken, tomllib.loads(hand, parse_float=Decimal), None
        except tomllib.TOMLDecodeError as error:
            fault = fault or _in_file(str(error), lines_before)
            if not str(error).endswith(_AT_END):
                break
        except ArithmeticError:
            return 1, {}, fault or "a number is out of range"
    return 1, {}, fault


def _in_file(fault: str, lines_before: int) -> str:
    """TOML counts lines from the hand's header, and people from the top of the file."""
    fault = _LINE.sub(lambda line: str(int(line[0]) + lines_before), fault)
    return "not valid TOML: " + fault.replace(_AT_END, "(at the end of the hand)")
