"""One sitting at the table: take up the saved game or open one, play, and leave it saved."""

import asyncio
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import MemoryHandler
from pathlib import Path
from typing import Protocol

from rich.text import Text

from bot.refusal import BotReason
from bot.store.database import open_database
from bot.tables.room import Room
from bot.tables.services import Services
from bot.tables.table import Table
from bot.terminal import coach
from bot.terminal.flags import differing, rules_from, spelt
from bot.terminal.fullscreen import FullScreen
from bot.terminal.player_view import YOU
from bot.terminal.printer import Printer
from bot.terminal.screen import TerminalScreen
from bot.terminal.scrolling import Scrolling
from bot.terminal.standings import final_standings
from bot.words.language import Language
from bot.words.layout import paragraph
from bot.words.terminal import screen as words
from engine.game import commands
from engine.game.state import Ending, Phase
from engine.refusal import Refusal
from engine.rules.options import Options

# The file holds one game, so any server and channel will do.
_SERVER = _CHANNEL = 1
_CLOSING_SECONDS = 0.2
_ERRORS_HELD = 1000
_STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Display(Protocol):
    async def run(self, greeting: list[str]) -> None:
        """Until the game ends or the player leaves."""


def play_file(bot_file: Path) -> Path:
    """Apart from the bot's own, which a running bot holds."""
    return bot_file.with_name(f"{bot_file.stem}-play{bot_file.suffix}")


async def sit(lang: Language, path: Path, pace: float, given: Options, is_new: bool) -> None:
    """Raises `UnusableFile`, or `Refusal` if the game cannot go on."""
    printer = Printer()
    with _stop_signal() as stop, _errors_held():
        async with open_database(path) as database:
            services = Services(database, pace)
            room = Room[TerminalScreen](services, lambda table, _: TerminalScreen(lang, table))
            try:
                screen, greeting = await take_seat(lang, room, services, given, is_new)
                await _until(stop, _display(screen, services, printer), greeting)
                await leave(room, screen, printer)
                if screen.is_finished and not stop.is_set():
                    with suppress(Refusal):
                        printer.tell([Text(), *await coach.review(screen, services, True)])
            finally:
                await room.close(_CLOSING_SECONDS)


async def take_seat(
    lang: Language, room: Room[TerminalScreen], services: Services, given: Options, is_new: bool
) -> tuple[TerminalScreen, list[str]]:
    """The game to play, and what to say about a saved one."""
    await room.load()
    saved = None if is_new else room.in_channel(_CHANNEL)
    greeting = []
    for other in room:
        if other.game.ending is Ending.VOIDED:
            greeting.append(lang.say(words.UNREADABLE))
        if other is not saved:
            await room.abandon(other)
    if table := saved:
        greeting += _resuming(lang, table, given)
    else:
        table = await room.open(_SERVER, _CHANNEL, rules_from(given), YOU)
    if table.game.phase is Phase.LOBBY:
        await table.submit(commands.Start(YOU.id, False, services.shuffled()))
    return table.screen, greeting


async def leave(room: Room[TerminalScreen], screen: TerminalScreen, printer: Printer) -> None:
    table = screen.table
    table.stop()
    if table.is_frozen:
        raise Refusal(BotReason.TERMINAL_FROZEN)
    if table.game.phase is Phase.OVER:
        printer.tell(final_standings(screen.lang, table.view, printer.width))
        await room.retire(table)
    else:
        number = table.game.hand_number
        printer.tell([Text(screen.lang.say(words.SAVED_AT if number else words.SAVED, n=number))])


def _resuming(lang: Language, table: Table[TerminalScreen], given: Options) -> list[str]:
    number = table.game.hand_number
    resuming = lang.say(words.RESUMING_AT if number else words.RESUMING, n=number)
    if not (unused := differing(given, table.game.rules)):
        return [paragraph(resuming, lang.say(words.FOR_A_NEW_ONE))]
    return [
        paragraph(resuming, lang.say(words.KEEPS_RULES, flags=spelt(unused))),
        lang.say(words.TO_DROP_IT, flags=spelt(given)),
    ]


def _display(screen: TerminalScreen, services: Services, printer: Printer) -> Display:
    if sys.stdin is None:
        return Scrolling(screen, services, printer, bytes, is_typed=False)
    is_typed = sys.stdin.isatty()
    if is_typed and printer.file.isatty() and not printer.is_dumb_terminal:
        return FullScreen(screen, services, printer)
    # Unbuffered: it takes no more than a line, and holds no lock that the exit would wait for.
    source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    return Scrolling(screen, services, printer, source.readline, is_typed)


async def _until(stop: asyncio.Event, display: Display, greeting: list[str]) -> None:
    playing, stopping = asyncio.create_task(display.run(greeting)), asyncio.create_task(stop.wait())
    await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
    playing.cancel()
    stopping.cancel()
    with suppress(asyncio.CancelledError):
        await playing


@contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in _STOP_SIGNALS
    }
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _errors_held() -> Iterator[None]:
    """Until the end, since they would be drawn over and then lost with the full screen."""
    held = MemoryHandler(_ERRORS_HELD, logging.CRITICAL, logging.StreamHandler())
    held.setLevel(logging.ERROR)
    logging.getLogger().addHandler(held)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(held)
        held.close()
