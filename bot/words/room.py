"""The poker room: its page and card, calls to players, and the ways round a busy channel."""

from enum import Enum, auto
from typing import NamedTuple

from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, small
from bot.words.table import omaha, pictures
from engine.rules.house import Rules

PLAY_NOW = Term("button", "Play now")
TELL_ME = Term("button", "Tell me about games")
TELLING_ME = Term("button", "Tell me about games: on")
TOP_UP = Term("button", "Daily top-up")
CALL_PLAYERS = Term("button", "Call players")
CLOSE_IDLE = Term("button", "Close that game")
PLAY_FOR_REAL = Term("button", "Play for real")

HELLO = phrase(
    "### Hello! I deal Texas hold'em.\n"
    "Type `/holdem play` in any channel, or tap **Play now**. Chips are for play only.\n"
    "-# Managers: `/holdem-admin room` keeps a card of the open tables in a channel."
)
CARD_IS_PLACED = phrase("The room's card is in this channel, and keeps itself up to date.")
CARD_IS_REMOVED = phrase("The room has no card now.")
SUBSCRIBED = phrase("I'll ping you when a game needs players, once an hour at most.")
UNSUBSCRIBED = phrase("I won't ping you about games.")

OPENED = phrase("Your table is open: {link}")
OPENED_IN_THREAD = phrase("{name} has opened another table: <#{channel}>")
THREAD = phrase("Poker table {n}")
ASK_TO_SIT = phrase(
    "The best open seat is in <#{channel}>, and takes **{chips}** from your bankroll, at blinds of "
    "{stakes}."
)
ASK_TO_BUY_IN = phrase(
    "The best open seat is in <#{channel}>, in a game for prizes. Its buy-in of **{chips}** does "
    "not come back once the game is dealt."
)
YES_SIT = phrase("Yes, sit down")
CALL = phrase("A table is looking for players: {game}, for **{chips}**. {link}")
CALL_TO_PRACTICE = phrase("A table is looking for players, for a free game with computers. {link}")
CALL_TO_NIGHT = phrase("Sign-up is open for **{title}**. {link}")
WHY_CALLED = phrase("You asked to be told about games. `/holdem play` turns that off.")
GUEST_HAS_SAT = phrase("{mention}, a guest has sat down. Tap **Deal** when everyone is in.")
FOR_REAL = phrase(
    "{mention}, you have company. Play a real game instead, without the computers? A seat takes "
    "**{chips}** from each bankroll."
)
WANTS_REAL = phrase(
    "{host}, {name} would like a real game without the computers, for **{chips}** a seat. It is "
    "the host's choice."
)
REAL_GAME = phrase("The computers have gone. Anyone else can tap **Join** at the table.")
IDLE_CLOSED = phrase("{name} closed a practice game that nobody was playing.")
IDLE_CAN_CLOSE = phrase("It is a practice game that nobody is playing, so you can close it.")


class Entry(Enum):
    """How someone can get into a table, best first."""

    WAITING = auto()
    OPEN = auto()
    CLOSED = auto()


_ENTRIES = {
    Entry.WAITING: phrase("**waiting for players**"),
    Entry.OPEN: phrase("**seats open**"),
    Entry.CLOSED: phrase("no open seat"),
}
_MOST_LISTED = 6


class TableLine(NamedTuple):
    """What the room says of one table."""

    channel_id: int
    rules: Rules
    price: int | None  # None in practice
    players: int
    entry: Entry


class NightLine(NamedTuple):
    """What the room says of the next night."""

    channel_id: int
    title: str  # safe to print
    starts_at: int | None
    is_playing: bool


def room_text(lang: Language, tables: list[TableLine], night: NightLine | None) -> str:
    listed = sorted(tables, key=lambda table: (table.entry.value, table.price is None))
    unlisted = len(listed[_MOST_LISTED:])
    return lines(
        "### " + lang.say("Poker room"),
        *(_table_text(lang, table) for table in listed[:_MOST_LISTED]),
        small(lang.say(pictures.MORE, n=unlisted)) if unlisted else None,
        None if tables else lang.say("No table is open. **Play now** opens one and calls players."),
        _night_text(lang, night) if night else None,
    )


def _table_text(lang: Language, table: TableLine) -> str:
    kind = lang.say(pictures.CASH_GAME if table.rules.is_cash else pictures.TOURNAMENT)
    price = Plural("{n} chip to sit", "{n} chips to sit")
    return lines(
        dotted(f"<#{table.channel_id}>", lang.say(_ENTRIES[table.entry])),
        small(
            dotted(
                omaha.game_text(lang, table.rules) if table.rules.has_omaha else None,
                kind,
                lang.say(pictures.PLAYERS, n=table.players),
                lang.say("Practice") if table.price is None else lang.say(price, n=table.price),
            )
        ),
    )


def _night_text(lang: Language, night: NightLine) -> str:
    when = f"<t:{night.starts_at}:R>" if night.starts_at else lang.say("sign-up is open")
    if night.is_playing:
        when = lang.say("playing now")
    return dotted(f"🏆 **{night.title}**", when, f"<#{night.channel_id}>")
