"""A message as we write it, and as Discord's API takes it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from bot.chat.ids import CustomId
from bot.pictures.picture import Picture

Json = dict[str, Any]

LONGEST_TEXT = 2000
BUTTONS_PER_ROW = 5
EPHEMERAL, SILENT = 1 << 6, 1 << 12
LONGEST_ENTRY = 100  # of a menu or a list of suggestions, and a modal's hint
MOST_ENTRIES = 25
_PHONE_WIDTH = 312  # of a message
_LONGEST_EMBED = 4096
_LONGEST_ALT = 1024
_LONGEST_BUTTON = 80
_LONGEST_MENU_PROMPT = 150
_LONGEST_TITLE = 45  # of a modal, and of its box
# Discord draws a bare suit as an emoji, and its dark theme nearly hides the black ones.
_SUIT = re.compile("(?<=[♠♥♦♣])[\ufe0e\ufe0f]?")


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: str
    id: CustomId
    style: Style = Style.GREY
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """Picking an entry is a click on its id."""

    placeholder: str
    id: CustomId
    entries: Sequence[tuple[str, str, CustomId]]  # each with its label and description

    def payload(self) -> Json:
        options = [
            {
                "label": clipped(label, LONGEST_ENTRY),
                "description": clipped(description, LONGEST_ENTRY) or None,
                "value": str(picked),
            }
            for label, description, picked in self.entries
        ]
        prompt = clipped(self.placeholder, _LONGEST_MENU_PROMPT)
        menu = {"type": 3, "custom_id": str(self.id), "placeholder": prompt}
        return {"type": 1, "components": [{**menu, "options": options}]}


class File(NamedTuple):
    name: str
    data: bytes
    description: str

    @classmethod
    def of(cls, picture: Picture) -> "File":
        return cls(picture.name, picture.png, picture.alt)


@dataclass(frozen=True, slots=True)
class Message:
    """Text that is too long for one message goes on in an embed."""

    text: str
    rows: Sequence[Sequence[Button]] = ()
    files: Sequence[File] = ()
    pings: Sequence[int] = ()  # the only users whom it may notify
    kept_files: Sequence[int] = ()  # as an edit: the ids of the attachments that stay
    menu: Menu | None = None  # under the buttons
    is_silent: bool = False  # a new message that sends no push
    role: int | None = None  # the only one that it may notify

    def payload(self) -> Json:
        content, rest = _split(_as_sent(self.text), LONGEST_TEXT)
        payload: Json = {
            "content": content,
            "embeds": [{"description": _split(rest, _LONGEST_EMBED)[0]}] if rest else [],
            "components": [
                {"type": 1, "components": list(map(_button, row[at : at + BUTTONS_PER_ROW]))}
                for row in self.rows
                for at in range(0, len(row), BUTTONS_PER_ROW)
            ],
            "allowed_mentions": {"parse": [], "users": list(map(str, self.pings))},
        }
        if self.role:
            payload["allowed_mentions"]["roles"] = [str(self.role)]
        if self.menu:
            payload["components"].append(self.menu.payload())
        if self.is_silent:
            payload["flags"] = SILENT
        payload["attachments"] = [{"id": str(kept)} for kept in self.kept_files] + [
            {
                "id": index,
                "filename": file.name,
                "description": clipped(file.description, _LONGEST_ALT),
            }
            for index, file in enumerate(self.files)
        ]
        return payload


@dataclass(frozen=True, slots=True)
class Modal:
    """One text box."""

    title: str
    id: CustomId
    label: str
    hint: str
    placeholder: str
    longest: int

    def payload(self) -> Json:
        box = {"type": 4, "custom_id": "typed", "style": 1, "required": True}
        box |= {"placeholder": clipped(self.placeholder, LONGEST_ENTRY), "max_length": self.longest}
        field = {
            "type": 18,
            "label": clipped(self.label, _LONGEST_TITLE),
            "description": clipped(self.hint, LONGEST_ENTRY),
            "component": box,
        }
        title = clipped(self.title, _LONGEST_TITLE)
        return {"title": title, "custom_id": str(self.id), "components": [field]}


def fits(text: str) -> bool:
    return not _split(_as_sent(text), LONGEST_TEXT)[1]


def fits_across(row: Sequence[Button]) -> bool:
    """Whether these stay on one line of a phone, by an estimate of their widths in points."""
    widths = (max(60, 28 + sum(map(_letter_width, button.label))) for button in row)
    return sum(widths) + 8 * (len(row) - 1) <= _PHONE_WIDTH


def _letter_width(letter: str) -> float:
    if letter in " ,.-il\u00a0\u202f":
        return 4
    return 11 if letter.isupper() or letter == "½" else 8 if letter.isascii() else 8.5


def clipped(text: str, longest: int) -> str:
    """Cut to one of Discord's limits, since a text over it has the whole call refused."""
    if len(text.encode("utf-16-le")) <= 2 * longest:
        return text
    return _split(text, longest - 1)[0] + "…"


def in_messages(lines: Iterable[str]) -> list[str]:
    """As many texts as the lines need."""
    texts: list[str] = []
    for line in lines:
        if texts and fits(longer := f"{texts[-1]}\n{line}"):
            texts[-1] = longer
        else:
            texts.append(line)
    return texts


def _as_sent(text: str) -> str:
    return _SUIT.sub("\ufe0e", text) if any(map(text.__contains__, "♠♥♦♣")) else text


def _split(text: str, longest: int) -> tuple[str, str]:
    """At the end of a line if there is one. Discord counts in UTF-16."""
    if 2 * len(text) <= longest:
        return text, ""
    head = text.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", "ignore")
    if head == text:
        return text, ""
    head = head.rpartition("\n")[0] or head
    return head, text[len(head) :].lstrip("\n")


def _button(button: Button) -> Json:
    return {
        "type": 2,
        "label": clipped(button.label, _LONGEST_BUTTON),
        "custom_id": str(button.id),
        "style": int(button.style),
        "disabled": button.disabled,
    }
