"""The game on a whole screen, with one key for each move.

prompt_toolkit owns the terminal, and restores it however the game ends. A key answers the view
that was last drawn, never the game as it is now, so it cannot act on an unseen decision.
"""

import asyncio
import io
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

from prompt_toolkit import ANSI, Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.console import Console
from rich.text import Text

from bot.tables.services import Services
from bot.terminal import coach, frame
from bot.terminal.commentary import result
from bot.terminal.ink import ACCENT, BAD, encodable, painted
from bot.terminal.player_view import YOU, PlayerView
from bot.terminal.printer import Printer
from bot.terminal.requests import KEYS, Local, understand
from bot.terminal.screen import SETTLE_SECONDS, TerminalScreen
from bot.words.reasons.refusals import explain
from bot.words.table.extras import boards_text
from bot.words.terminal import screen as words
from bot.words.terminal.commentary import title
from bot.words.typed import in_english
from engine.game import commands
from engine.refusal import Refusal
from engine.views.public import Turn

_TICK_SECONDS = 0.5
_ESCAPE_SECONDS = 0.05
_NEWS_KEPT = 200
_LONGEST_AMOUNT = 20


@dataclass
class _Amount:
    turn: Turn
    typed: str = ""


class FullScreen:
    def __init__(self, screen: TerminalScreen, services: Services, printer: Printer) -> None:
        self._screen, self._services, self._printer = screen, services, printer
        self._lang = screen.lang
        self._confirm_end = Text(self._lang.say(words.CONFIRM_END), ACCENT)
        self._news: deque[Text] = deque(maxlen=_NEWS_KEPT)
        self._last_result: list[Text] = []
        self._greeting = self._notice = Text()
        self._seen = screen.seen
        self._decision: int | None = None  # the player's open one
        self._is_settled = self._is_busy = False
        self._page: tuple[str, list[Text]] | None = None  # its title and lines; the game waits
        self._drawn: PlayerView | None = None  # None while a turn's prompt is held back
        self._amount: _Amount | None = None
        self._app: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._draw), always_hide_cursor=True)),
            key_bindings=self._bindings(),
            full_screen=True,
            refresh_interval=_TICK_SECONDS,
            after_render=lambda _: self._mark_shown(),
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS

    async def run(self, greeting: list[str]) -> None:
        self._greeting = Text("\n".join(greeting), ACCENT)
        self._catch_up()
        with suppress(EOFError):  # the terminal has gone
            await self._app.run_async(
                pre_run=self._start, handle_sigint=False, set_exception_handler=False
            )
        if self._screen.is_finished:
            self._printer.tell(self._last_result)

    def _start(self) -> None:
        self._app.create_background_task(self._follow())

    async def _follow(self) -> None:
        while not self._screen.is_finished:
            await self._screen.has_changed.wait()
            self._catch_up()
            if self._screen.is_short_of_time:
                self._app.output.bell()
            self._app.invalidate()
        self._leave()

    def _catch_up(self) -> None:
        self._screen.has_changed.clear()
        self._news += self._screen.take_news()
        seen = self._seen = self._screen.seen
        if (felt := seen.table.felt) and felt.is_over:
            heading = painted(f"{title(self._lang, None, felt.number)} {boards_text(felt)}", "bold")
            self._last_result = [heading, *result(self._lang, seen.table, felt)]
        if not seen.turn and self._notice is not self._confirm_end:
            self._notice = Text()
        decision = seen.turn.decision if seen.turn else None
        if decision != self._decision:
            self._decision, self._is_settled, self._notice = decision, False, Text()
            asyncio.get_running_loop().call_later(SETTLE_SECONDS, self._settle, decision)

    def _settle(self, decision: int | None) -> None:
        self._is_settled = self._is_settled or decision == self._decision
        self._app.invalidate()

    def _leave(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    @property
    def _is_too_late(self) -> bool:
        """The rest of an amount must not be taken for the next decision's keys."""
        return self._amount is not None and self._amount.turn.decision != self._decision

    def _draw(self) -> ANSI:
        height, width = self._app.output.get_size()
        console = Console(
            file=io.StringIO(),
            width=width,
            height=height,
            force_terminal=True,
            color_system="256",
            legacy_windows=False,
        )
        if self._page:
            rows = frame.page_frame(self._lang, console, *self._page)
        else:
            notice, prompt = self._notice or self._greeting, self._prompt(width)
            rows = frame.table_frame(console, self._seen, self._news, notice, prompt)
        with console.capture() as drawing:
            page = encodable(Text("\n").join(rows), self._printer.encoding)
            console.print(page, no_wrap=True, overflow="crop", end="")
        return ANSI(drawing.get())

    def _prompt(self, width: int) -> list[Text]:
        deadline = self._screen.table.deadline
        seconds = None if deadline is None else deadline - self._services.now()
        if self._is_too_late:
            return [Text(f" {self._lang.say(words.TOO_LATE)}", BAD)]
        if self._amount and self._seen.turn:
            return frame.amount_prompt(
                self._lang, self._seen.turn, self._amount.typed, seconds, width
            )
        return frame.key_prompt(self._seen, seconds, self._is_settled, width)

    def _mark_shown(self) -> None:
        table, seen = self._screen.table, self._seen
        if self._page or self._is_too_late or self._app.is_done:
            self._drawn = None
            table.hidden()
        elif seen.turn and not self._is_settled:
            self._drawn = None
        elif seen is not self._drawn:
            self._drawn = seen
            if seen is self._screen.seen:
                table.shown(table.game)

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        for key in (Keys.ControlC, Keys.ControlD):
            bindings.add(key, eager=True)(lambda _: self._leave())
        # Named one by one, or the library's own bindings for them would win over `Any`.
        for key in (Keys.Any, Keys.Escape, Keys.Enter, Keys.Backspace, Keys.BracketedPaste):
            bindings.add(key, eager=True)(self._pressed)
        return bindings

    def _pressed(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if self._page:
            self._page = None
            if key == "q":
                self._leave()
        elif self._amount:
            self._type(self._amount, key, event.data)
        elif key.lower() in KEYS:
            try:
                self._choose(key.lower())
            except Refusal as refusal:
                self._notice = Text(explain(self._lang, refusal), BAD)

    def _choose(self, key: str) -> None:
        is_held_back = self._drawn is None or self._drawn is not self._screen.seen
        if key not in "q?evgkj" and (is_held_back or self._is_busy):
            return
        request, turn = understand(KEYS[key], self._seen), self._seen.turn
        is_confirmed, self._notice = self._notice is self._confirm_end, Text()
        if turn:
            self._greeting = Text()
        if request is Local.QUIT:
            self._leave()
        elif request is Local.HELP:
            self._page = (words.KEYS_TITLE, frame.key_list(self._seen))
        elif request is Local.RANKINGS:
            self._page = (words.PAGE_TITLE, coach.rankings(self._lang))
        elif request in (Local.REVIEW_HAND, Local.REVIEW_GAME):
            self._page = (words.PAGE_TITLE, [Text(self._lang.say(words.WORKING))])
            self._services.tasks.spawn(self._review(request is Local.REVIEW_GAME))
        elif request is Local.SKIP:
            self._screen.table.skip(YOU.id)
        elif request is Local.HINT:
            self._notice = Text(self._lang.say(words.WORKING))
            self._services.tasks.spawn(self._hint())
        elif request is Local.AMOUNT:
            self._amount = _Amount(turn) if turn else None
        elif isinstance(request, commands.Stop) and not is_confirmed:
            self._notice = self._confirm_end
        elif request:
            self._send(request)

    def _type(self, amount: _Amount, key: str, data: str) -> None:
        if self._is_busy:
            return
        if key == Keys.Escape or (key == Keys.Enter and (self._is_too_late or not amount.typed)):
            self._amount, self._notice = None, Text()
        elif key == Keys.Enter:
            self._send(commands.Act(YOU.id, amount.turn.decision, in_english(amount.typed)))
        elif key == Keys.Backspace:
            amount.typed = amount.typed[:-1]
        elif key == "q":  # no amount has one
            self._leave()
        elif data.strip("\r\n").isprintable():
            amount.typed = (amount.typed + data.strip("\r\n"))[:_LONGEST_AMOUNT]

    def _send(self, command: commands.Command) -> None:
        self._is_busy = True
        self._services.tasks.spawn(self._submit(command))

    async def _submit(self, command: commands.Command) -> None:
        try:
            await self._screen.table.submit(command)
            self._amount = None
        except Refusal as refusal:
            self._notice = Text(explain(self._lang, refusal), BAD)
            if self._amount:
                self._amount.typed = ""
        finally:
            self._is_busy = False
            self._app.invalidate()

    async def _hint(self) -> None:
        decision = self._decision
        try:
            notice = await coach.hint(self._screen, self._services)
        except Refusal as refusal:
            notice = Text(explain(self._lang, refusal), BAD)
        if decision == self._decision:
            self._notice = notice
            self._app.invalidate()

    async def _review(self, is_of_game: bool) -> None:
        waiting = self._page
        try:
            told = await coach.review(self._screen, self._services, is_of_game)
        except Refusal as refusal:
            told = [Text(explain(self._lang, refusal), BAD)]
        if self._page and self._page is waiting:
            self._page = (words.PAGE_TITLE, told)
            self._app.invalidate()
