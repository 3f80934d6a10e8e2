"""A PHH file cut into its hands, so that a broken hand does not hide the others.

A `.phh` file is one TOML document. A `.phhs` file has one table for each hand. They are told
apart by what they hold, since files are often misnamed.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

# The closing bracket is optional so that a damaged header spoils only its own hand.
_HEADER = re.compile(
    r"""^[ \t]*+\[[ \t]*+([\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+(\.[^\]\n]*+)?\]?[ \t]*+(?:#.*)?$""",
    re.MULTILINE,
)
# How many lines that look like headers one long string or array may hold.
_FALSE_HEADERS = 8


@dataclass(frozen=True, slots=True)
class Section:
    name: str | None  # None for a hand that has no header
    fields: dict[str, Any]
    fault: str | None  # why it cannot be read
    progress: float  # the share of the file that has been read


def read_sections(text: str) -> Iterator[Section]:
    # Files that were joined keep a byte-order mark each, and old programs pad a file's end.
    text = text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\0\x1a")
    starts = _starts(text)
    edges = [*starts, len(text)]
    index, line, found = 0, 0, False
    while index < len(starts):
        start = starts[index]
        taken, fields, fault = _parse(text, start, edges[index + 1 : index + 2 + _FALSE_HEADERS])
        index += taken
        name = _name_at(text, start)
        if name is not None and not fault:
            name, fields = next(iter(fields.items()))
        if fault:
            fault = _in_file(fault, line)
        if fields or fault or name is not None:
            found = True
            yield Section(name, fields, fault, edges[index] / len(text))
        line += text.count("\n", start, edges[index])
    if not found:
        yield Section(None, {}, "the file holds no hand", 1)


def _name_at(text: str, start: int) -> str | None:
    header = _HEADER.match(text, start)
    return header[1].strip("\"'") if header else None


def _starts(text: str) -> list[int]:
    """Where each hand begins. A user-defined table belongs to the hand before it."""
    starts = [0]
    is_single = re.search(r"(?m)^[ \t]*+variant[ \t]*+=", _HEADER.split(text, maxsplit=1)[0])
    last = None
    for header in _HEADER.finditer(text):
        is_part = header[1] == last and header[2] is not None
        is_user_table = is_single and last is None and header[1].strip("\"'").startswith("_")
        if not is_part and not is_user_table:
            last = header[1]
            if header.start():
                starts.append(header.start())
    return starts


def _parse(text: str, start: int, ends: list[int]) -> tuple[int, dict[str, Any], str | None]:
    """Read up to the first end that leaves no string or array open, and say which that was."""
    faults = []
    for taken, end in enumerate(ends, 1):
        try:
            return taken, tomllib.loads(text[start:end], parse_float=Decimal), None
        except tomllib.TOMLDecodeError as error:
            faults.append(str(error))
        except (ValueError, ArithmeticError, RecursionError):
            faults.append("a value is too long or too deeply nested")
        if "end of document" not in faults[-1]:
            break
    return 1, {}, faults[0]


def _in_file(fault: str, lines_before: int) -> str:
    """TOML counts lines from the hand's header, and people from the top of the file."""
    fault = re.sub(r"(?<=\(at line )\d+", lambda line: str(int(line[0]) + lines_before), fault)
    return "not valid TOML: " + fault.replace("end of document", "the end of the hand")
