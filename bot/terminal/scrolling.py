"""The game a line at a time, for pipes, files and terminals that cannot redraw."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from bot.refusal import BotReason
from bot.tables.services import Services
from bot.terminal import coach
from bot.terminal.felt import seat_rows, small_cards
from bot.terminal.ink import ACCENT, BAD
from bot.terminal.player_view import YOU, PlayerView
from bot.terminal.printer import Printer
from bot.terminal.requests import (
    Local,
    NotYourTurn,
    Request,
    amount_question,
    keys_at,
    move_offers,
    standstill,
    understand,
)
from bot.terminal.screen import SETTLE_SECONDS, TerminalScreen
from bot.words.layout import dotted, paragraph
from bot.words.reasons.refusals import explain
from bot.words.terminal import screen as words
from engine.game import commands
from engine.refusal import Refusal

# Endless input that never makes a move, such as `yes`, must not print for ever.
MOST_IDLE_LINES = 1000


class Scrolling:
    """A script's lines wait for their turn. A person's count only once they have been asked."""

    def __init__(
        self,
        screen: TerminalScreen,
        services: Services,
        printer: Printer,
        read_line: Callable[[], bytes],
        is_typed: bool,
    ) -> None:
        self._screen, self._services, self._printer = screen, services, printer
        self._read_line, self._is_typed = read_line, is_typed
        self._line: asyncio.Future[bytes] | None = None
        self._lang, self._seen = screen.lang, screen.seen
        self._asked: PlayerView | None = None
        self._wants_amount = self._is_done = False
        self._idle_lines = 0

    async def run(self, greeting: list[str]) -> None:
        screen = self._screen
        self._printer.tell(map(Text, greeting))
        while not self._is_done:
            if self._is_typed and screen.seen.turn and screen.seen is not self._asked:
                await self._drop_early_lines()
            screen.has_changed.clear()
            self._printer.tell(screen.take_news())
            if screen.is_finished:
                return
            self._ask(screen.seen)
            if self._printer.is_closed:
                return
            screen.table.shown(screen.table.game)
            if (line := await self._line_or_change()) is not None:
                await self._take(line)

    def _ask(self, seen: PlayerView) -> None:
        self._seen = seen
        before, self._asked = self._asked, seen if seen.turn or standstill(seen) else None
        if before is seen:
            return
        self._wants_amount = False
        if turn := seen.turn:
            moves = dotted(*(f"{k} {label}" for k, label in move_offers(seen, turn)[0].items()))
            asking = words.ASKING_IN_TIME if turn.clock else words.ASKING
            question = Text(self._lang.say(asking, seconds=turn.clock, moves=moves), ACCENT)
            table = [*seat_rows(seen, self._printer.width), *small_cards(seen)]
            self._printer.tell([Text(), *table, question])
        elif (reason := standstill(seen)) and not (before and standstill(before) == reason):
            word = "rebuy" if seen.may_rebuy else "back"
            self._printer.tell(
                [Text(paragraph(reason, self._lang.say(words.TYPE_TO_PLAY, word=word)), ACCENT)]
            )

    async def _drop_early_lines(self) -> None:
        while True:
            line = self._line = self._line or self._start_reading()
            await asyncio.wait([line], timeout=SETTLE_SECONDS)
            if not (line.done() and line.result()):
                return
            self._line = None

    async def _line_or_change(self) -> bytes | None:
        if self._line is None and (self._asked or self._is_typed):
            self._line = self._start_reading()
        change = asyncio.create_task(self._screen.has_changed.wait())
        line = self._line if self._asked or self._is_typed else None
        try:
            await asyncio.wait(filter(None, [change, line]), return_when=asyncio.FIRST_COMPLETED)
        finally:
            change.cancel()
        if line is None or not line.done():
            return None
        if self._screen.has_changed.is_set() and not self._is_typed:
            return None  # it keeps for the next question
        self._line = None
        return line.result()

    def _start_reading(self) -> asyncio.Future[bytes]:
        """On a daemon thread: a file cannot be awaited, and an unfinished read must not delay
        the exit."""
        loop = asyncio.get_running_loop()
        arrival: asyncio.Future[bytes] = loop.create_future()

        def read() -> None:
            line = b""
            with suppress(OSError):
                line = self._read_line() or b""
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(arrival.set_result, line)

        threading.Thread(target=read, daemon=True).start()
        return arrival

    async def _take(self, line: bytes) -> None:
        self._idle_lines += 1
        if not line:
            self._is_done = True
        elif self._idle_lines > MOST_IDLE_LINES:
            self._printer.tell([Text(self._lang.say(words.NO_MOVES, n=MOST_IDLE_LINES))])
            self._is_done = True
        elif typed := line.decode("utf-8-sig", "replace").strip():
            try:
                await self._answer(self._request(typed))
            except Refusal as refusal:
                self._printer.tell([Text(explain(self._lang, refusal), BAD)])

    def _request(self, typed: str) -> Request:
        seen = self._seen
        try:
            request = understand(typed, seen)
            if request is None and self._wants_amount:
                request = understand(f"raise {typed}", seen)
        except NotYourTurn:
            # A script cannot know when it will go broke, so any move asks to play on.
            if self._is_typed:
                raise
            return commands.Rebuy(YOU.id) if seen.may_rebuy else commands.ComeBack(YOU.id)
        if request is None:
            raise Refusal(BotReason.UNKNOWN_MOVE)
        if isinstance(request, commands.Act) and seen is not self._screen.seen:
            raise Refusal(BotReason.MOVE_TOO_LATE)
        return request

    async def _answer(self, request: Request) -> None:
        table, turn = self._screen.table, self._screen.seen.turn
        if not isinstance(request, Local):
            await table.submit(request)
            self._idle_lines = 0
        elif request is Local.QUIT:
            self._is_done = True
        elif request is Local.HINT:
            self._printer.tell([await coach.hint(self._screen, self._services)])
        elif request in (Local.REVIEW_HAND, Local.REVIEW_GAME):
            is_of_game = request is Local.REVIEW_GAME
            self._printer.tell(await coach.review(self._screen, self._services, is_of_game))
        elif request is Local.RANKINGS:
            self._printer.tell(coach.rankings(self._lang))
        elif request is Local.SKIP:
            table.skip(YOU.id)
        elif request is Local.HELP:
            for key, typed in keys_at(self._seen.table.rules).items():
                does = self._lang.say(words.KEY_MEANINGS[key])
                self._printer.tell([Text(f"  {' ' if key.isdigit() else key} {typed:<9} {does}")])
        elif turn:
            self._wants_amount = True
            self._printer.tell([Text(amount_question(self._lang, turn), ACCENT)])
