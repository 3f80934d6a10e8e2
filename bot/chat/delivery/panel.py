"""One player's panel, which keeps itself true. One write is in flight at a time.

    a click or command of theirs waits          ANSWER
    their turn begins, or is buried             POST    anew, at the foot of their screen
    it has changed, and lies above the table    POST
    it has changed                              EDIT
    its token is about to die                   POST, or with no newer token, REST

A turn is always posted anew, since a phone that slept or reloaded has lost its ephemeral messages
and we cannot tell. A post waits until the table is in place, so as to land below it. A panel is a
convenience: a failure only makes it try again later. The table waits for one in a single case, and
briefly: before it calls a player whose panel still offers the moves of their turn before.
"""

import asyncio
import logging
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from bot.chat.delivery.ask import Ask
from bot.chat.delivery.attention import BURIED_BY
from bot.chat.delivery.fallbacks import Fallbacks
from bot.chat.delivery.private_message import PrivateMessage
from bot.chat.pages.panel import PanelLook, panel_message, resting_message
from bot.chat.rest.back_off import BackOff
from bot.chat.rest.errors import ApiError, Trouble
from bot.tables.table import Screen, Table
from bot.tables.tasks import Tasks
from bot.words.language import Language
from bot.words.table import Clock
from engine.game.state import Phase
from engine.views.outcome import Outcome
from engine.views.private import PrivateView, private_view

log = logging.getLogger(__name__)

CLOCK_DRIFT = 2  # seconds by which a countdown may be early before it is drawn again
_FOLLOW_CHAT_AFTER, _BETWEEN_FOLLOWS = 0.3, 2
_LONGEST_HOLD = 2  # seconds
_BROWSING_SECONDS = 5  # More that was opened this lately stays open when a turn begins


class Surroundings(Protocol):
    """What a panel needs to know of its table's screen."""

    fallbacks: Fallbacks

    @property
    def message_id(self) -> int | None: ...

    @property
    def is_in_place(self) -> bool:
        """Whether the table shows the present hand and decision."""

    @property
    def clock(self) -> Clock: ...

    def messages_below(self, message_id: int) -> int: ...

    def look_for(self, user_id: int) -> PanelLook: ...

    def panel_failed(self) -> None: ...

    def panel_went_live(self) -> None: ...


class Step(Enum):
    ANSWER = auto()
    POST = auto()
    EDIT = auto()
    REST = auto()


@dataclass(frozen=True, slots=True)
class _Content:
    """All that a panel shows but the clock. It is written only when this changes."""

    own: PrivateView
    look: PanelLook
    decision: int | None  # if it is theirs to make
    is_paused: bool
    is_over: bool
    seats: object  # when it tells them

    @property
    def is_last(self) -> bool:
        return self.is_over or (self.own.has_left and not self.own.hole)


class Panel:
    def __init__(
        self,
        user_id: int,
        table: Table[Screen],
        around: Surroundings,
        message: PrivateMessage,
        *,
        lang: Language,
        tasks: Tasks,
    ) -> None:
        self._user_id, self._table, self._around, self.message = user_id, table, around, message
        self._lang, self._spawn, self._loop = lang, tasks.spawn, asyncio.get_running_loop()
        self._back_off = BackOff(self.refresh)
        self._ask: Ask | None = None
        self._drawn: _Content | None = None
        self._deadline = 0.0  # as drawn
        self._followed_at = 0.0
        self._posted_for: int | None = None  # a decision
        self._opened_at: float | None = None  # More
        self._note: tuple[int, str] | None = None  # for one hand
        self._last_hand: tuple[int, Outcome] | None = None
        self._following: asyncio.TimerHandle | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._is_running = False
        self._offers: int | None = None  # the decision whose moves may be on screen
        self._written = asyncio.Event()

    @property
    def reaches(self) -> bool:
        """Whether it shows the player's cards, or is about to."""
        if self._drawn and self._drawn.own.hand_number == self._table.game.hand_number:
            return True
        can_write = self.message.can_post or self.message.can_edit or self._ask is not None
        return can_write and not self._back_off.is_waiting

    @property
    def is_finished(self) -> bool:
        """Whether its player has gone, and it has nothing more to say."""
        if self._table.game.find(self._user_id) is None:
            return True
        is_idle = not (self._is_running or self._back_off.is_waiting)
        return (
            is_idle
            and not self._table.game.player(self._user_id).seated
            and self._content().is_last
        )

    def answer(self, ask: Ask, *, more: bool, note: str | None) -> None:
        if self._ask:
            self._spawn(self._ask.dismiss())
        self._ask = ask
        self._opened_at, self._note = self._loop.time() if more else None, None
        self.note(note)

    def note(self, text: str | None) -> None:
        if text:
            self._note = (self._table.game.hand_number, text)
        self.refresh()

    def chatted(self) -> None:
        """On their turn it follows the chat down, but not so often that it is hard to hit."""
        if self._drawn and self._drawn.decision is not None and self._following is None:
            at = max(self._loop.time() + _FOLLOW_CHAT_AFTER, self._followed_at + _BETWEEN_FOLLOWS)
            self._following = self._loop.call_at(at, self._follow_chat)

    def refresh(self) -> None:
        if not self._is_running and self._next_step():
            self._is_running = True
            self._spawn(self._run())
        elif self._is_running and self._table.game.find(self._user_id):
            self._content()  # which keeps a result that may be gone by the next write

    async def old_moves_gone(self) -> None:
        try:
            async with asyncio.timeout(_LONGEST_HOLD):
                while self._has_old_moves:
                    self._written.clear()
                    await self._written.wait()
        except TimeoutError:
            self._offers = None

    def close(self) -> None:
        for timer in (self._following, self._expiry):
            if timer:
                timer.cancel()

    @property
    def _has_old_moves(self) -> bool:
        can_change = self._is_running or self.message.can_edit
        return can_change and self._offers not in (None, self._table.game.decision)

    def _content(self) -> _Content:
        view, own = self._table.view, private_view(self._table.game, self._user_id)
        if own.outcome:
            self._last_hand = (own.hand_number, own.outcome)
        decision = view.turn.decision if view.turn and own.turn and not view.paused else None
        is_new_turn = decision is not None and decision != self._posted_for
        if (
            self._opened_at
            and is_new_turn
            and self._loop.time() - self._opened_at > _BROWSING_SECONDS
        ):
            self._opened_at = None
        last, note = self._last_hand, self._note
        look = replace(
            self._around.look_for(self._user_id),
            is_open=self._opened_at is not None,
            last_hand=last[1] if last and last[0] >= own.hand_number - 1 else None,
            note=note[1] if note and note[0] == own.hand_number else None,
        )
        look = look if decision is not None else replace(look, has_picture=False)
        seats = view.seats if look.has_seats else None
        return _Content(own, look, decision, view.paused, view.phase is Phase.OVER, seats)

    def _next_step(self) -> tuple[Step, _Content] | None:
        message, around, drawn = self.message, self._around, self._drawn
        if self._table.game.find(self._user_id) is None:  # they have been forgotten
            return None
        content = self._content()
        if self._ask:
            return Step.ANSWER, content
        if self._back_off.is_waiting or not (message.handle or self._table.game.hand):
            return None
        is_turn, is_stale = content.decision is not None, content != drawn
        if is_turn and self._table.game.clock:
            is_stale |= abs(around.clock.deadline - self._deadline) > CLOCK_DRIFT
        is_above_table = message.id < (around.message_id or 0)
        if is_turn:
            wants_post = is_above_table or self._posted_for != content.decision
        else:
            is_next_hand = drawn is None or drawn.own.hand_number != content.own.hand_number
            is_sat_out = content.own.away and content.own.timeouts and drawn and not drawn.own.away
            is_buried = around.messages_below(message.id) >= BURIED_BY
            wants_post = is_stale and bool(
                is_above_table or is_buried or is_next_hand or is_sat_out
            )
        if (wants_post or not message.can_edit) and message.can_post and not content.is_last:
            if around.is_in_place:
                return Step.POST, content
            if not self._has_old_moves and (is_turn or (drawn and drawn.decision is None)):
                return None
        if message.can_edit:
            return (Step.EDIT, content) if is_stale else None
        return (Step.REST, content) if message.handle and not content.is_last else None

    async def _run(self) -> None:
        try:
            while step := self._next_step():
                await self._write(*step)
                self._written.set()
        finally:
            self._is_running = False
            if ask := self._ask:
                self._ask = None
                await ask.dismiss()

    async def _write(self, step: Step, content: _Content) -> None:
        key, view, clock = self._table.key, self._table.view, self._around.clock
        ask, self._ask = self._ask, None
        if ask and self.message.is_superseded(ask):
            self._spawn(self.message.remove_clicked(ask))
            return
        drawing = panel_message(self._lang, key.id, view, content.own, content.look, clock)
        self._offers = self._offers or content.decision
        try:
            if ask:
                await self.message.answer(ask, drawing)
            elif step is Step.POST:
                await self.message.post(drawing)
            elif step is Step.EDIT:
                await self.message.edit(drawing)
            else:
                self._drawn = None
                await self.message.leave(resting_message(self._lang, key.id))
                return
        except ApiError as error:
            self._recover(error, ask, content, bool(drawing.files))
            return
        self._back_off.succeeded()
        self._drawn, self._deadline, self._offers = content, clock.deadline, content.decision
        if step is not Step.EDIT:
            if content.decision is not None:
                self._around.panel_went_live()
            self._posted_for = content.decision
            if self._around.messages_below(self.message.id):
                self.chatted()
        if self._expiry is None:
            self._watch_token()

    def _recover(self, error: ApiError, ask: Ask | None, content: _Content, had_file: bool) -> None:
        key, view, fallbacks = self._table.key, self._table.view, self._around.fallbacks
        if error.trouble is Trouble.OUR_BUG:
            raise error
        log.info("Game %s could not write a player's panel: %s.", key.id, error)
        if self._drawn:  # the write may have arrived
            self._drawn = replace(self._drawn, seats=object())
        if fallbacks.explains(error, view, had_file, content.look.has_names):
            self._ask = self._ask or ask
            return
        if ask:
            self._spawn(ask.dismiss())
        if self._table.is_stopped and error.trouble is not Trouble.PASSING:
            self.message.token = self.message.handle = None
        self._back_off.failed(error.trouble)
        self._around.panel_failed()

    def _follow_chat(self) -> None:
        self._following = None
        if self._around.messages_below(self.message.id):
            self._posted_for, self._followed_at = None, self._loop.time()
            self.refresh()

    def _watch_token(self) -> None:
        self._expiry, handle = None, self.message.handle
        if handle and handle.token.is_fresh and not self._table.is_stopped:
            self._expiry = self._loop.call_at(handle.token.expires + 1, self._watch_token)
        elif not self._table.is_stopped:
            self.refresh()
