"""PHH's notation for cards, amounts and actions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from engine.cards.card import Card, Cards, card_codes, parse_cards
from engine.cards.variant import Variant
from engine.hand.moves import Position
from engine.history import limits

UNKNOWN: Card = -1
_LARGEST_AMOUNT = 10**18
_FINEST_AMOUNT = Decimal("1e-8")
_CARD = re.compile(r"[2-9TJQKA?][cdhs?]")
_PLAYER = re.compile(r"p([0-9]{1,4})")
_AMOUNT = re.compile(
    r"([0-9]{1,3}(,[0-9]{3})+|[0-9]+|(?=\.[0-9]))(\.[0-9]*)?([eE][-+]?[0-9]{1,3})?"
)


class Unreadable(Exception):
    """The text is not a hand history."""


class Unsupported(Exception):
    """The hand is not one of the games that we play."""


class Kind(StrEnum):
    HOLE = "dh"
    BOARD = "db"
    FOLD = "f"
    CHECK_OR_CALL = "cc"
    BET_OR_RAISE = "cbr"
    SHOW = "sm"
    MUCK = "muck"
    OTHER_GAME = "other"  # a bring-in or a draw


@dataclass(frozen=True, slots=True)
class Step:
    """One entry of `actions`."""

    label: str  # names it in a message
    kind: Kind
    position: Position = 0
    cards: Cards = ()
    amount: Decimal = Decimal(0)


def read_step(number: int, text: str) -> Step | None:
    """None stands for an entry that is empty or only commentary."""
    words = text.partition("#")[0].split()
    label = f"action {number} ({excerpt(' '.join(words))})"
    try:
        match words:
            case []:
                return None
            case ["d", "dh", player, *cards] if cards:
                return Step(label, Kind.HOLE, _position(player), read_cards(cards))
            case ["d", "db", *cards] if cards:
                return Step(label, Kind.BOARD, cards=read_cards(cards))
            case [player, "f" | "cc" as kind]:
                return Step(label, Kind(kind), _position(player))
            case [player, "cbr", amount]:
                return Step(label, Kind.BET_OR_RAISE, _position(player), amount=_amount(amount))
            case [player, "sm"]:
                return Step(label, Kind.MUCK, _position(player))
            case [player, "sm", "-"]:
                return Step(label, Kind.SHOW, _position(player))
            case [player, "sm", *cards]:
                return Step(label, Kind.SHOW, _position(player), read_cards(cards))
            case [player, "pb" | "sd", *_]:
                return Step(label, Kind.OTHER_GAME, _position(player))
        raise Unreadable("PHH has no such action")
    except Unreadable as fault:
        raise Unreadable(f"{label}: {fault}") from None


def read_amount(value: object, what: str) -> Decimal:
    """Rounded to eight places, which undoes the noise of programs that count money in floats."""
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise Unreadable(f"{what} must be a number")
    is_nan = isinstance(value, Decimal) and value.is_nan()
    if is_nan or not -_LARGEST_AMOUNT <= value <= _LARGEST_AMOUNT:
        raise Unreadable(f"{what} is out of range")
    return Decimal(value) if isinstance(value, int) else value.quantize(_FINEST_AMOUNT).normalize()


def unknown_hole(variant: Variant) -> Cards:
    return (UNKNOWN,) * variant.hole_count


def write_cards(cards: Iterable[Card]) -> str:
    return "".join("??" if card == UNKNOWN else card_codes([card]) for card in cards)


def excerpt(text: str) -> str:
    """Enough of a file's own text to find it by."""
    return repr(text if len(text) <= 40 else text[:39] + "…")


def _position(word: str) -> Position:
    player = _PLAYER.fullmatch(word)
    if not player:
        raise Unreadable("players are written p1, p2 and so on")
    return int(player[1]) - 1


def read_cards(words: list[str]) -> Cards:
    text = "".join(words).replace("10", "T")
    codes = [text[at : at + 2] for at in range(0, len(text), 2)]
    for code in codes:
        if not _CARD.fullmatch(code):
            raise Unreadable(f"{code!r} is not a card")
    return tuple(UNKNOWN if "?" in code else parse_cards(code)[0] for code in codes)


def _amount(word: str) -> Decimal:
    if len(word) > limits.WORD_CHARACTERS:
        raise Unreadable(f"the amount is over the limit of {limits.WORD_CHARACTERS} characters")
    if not _AMOUNT.fullmatch(word.removeprefix("-")):
        raise Unreadable("the amount must be a number")
    return read_amount(Decimal(word.replace(",", "")), "the amount")
