"""The poker room, as one person's page and as a public card, and calls to subscribers."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat import ids
from bot.chat.message import Button, Message, Style
from bot.chat.pages.solo import continue_button, doors
from bot.words import replies
from bot.words import room as words
from bot.words.language import Language
from bot.words.layout import dotted, lines, small
from bot.words.room import NightLine, TableLine


class Listing(NamedTuple):
    """The games that some reader may be told of."""

    tables: list[TableLine]
    night: NightLine | None


class Visitor(NamedTuple):
    """What the room's page says of whoever opened it."""

    bankroll: int
    on_seats: int
    may_top_up: bool
    is_subscribed: bool
    has_private_game: bool  # that is unfinished


def room_message(
    lang: Language, listing: Listing, visitor: Visitor, above: str | None = None
) -> Message:
    """`above` answers whatever brought them here."""
    held = dotted(
        lang.say(replies.BANKROLL, chips=visitor.bankroll),
        lang.say(replies.ON_SEATS, chips=visitor.on_seats) if visitor.on_seats else None,
    )
    rows = _rows(lang, visitor.is_subscribed)
    if visitor.has_private_game:
        rows[0].append(continue_button(lang))
    if visitor.may_top_up:
        rows[0].append(Button(lang.say(words.TOP_UP), ids.DailyTopUp(), Style.BLUE))
    return Message(lines(above, words.room_text(lang, *listing), held), rows)


def card_message(lang: Language, listing: Listing) -> Message:
    return Message(words.room_text(lang, *listing), _rows(lang, None))


def hello_message(lang: Language) -> Message:
    return Message(lang.say(words.HELLO), _rows(lang, None))


def call_message(lang: Language, text: str, called: Sequence[int]) -> Message:
    mentions = " ".join(f"<@{user_id}>" for user_id in called)
    return Message(lines(text, small(mentions), small(lang.say(words.WHY_CALLED))), pings=called)


def _rows(lang: Language, is_subscribed: bool | None) -> list[list[Button]]:
    """`is_subscribed` is None where everyone shares the buttons."""
    tell = Button(lang.say(words.TELL_ME), ids.Subscribe(None if is_subscribed is None else True))
    if is_subscribed:
        tell = Button(lang.say(words.TELLING_ME), ids.Subscribe(False), Style.BLUE)
    return [[Button(lang.say(words.PLAY_NOW), ids.PlayNow(), Style.GREEN)], doors(lang), [tell]]
