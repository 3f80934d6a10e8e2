"""One player's panel, which keeps itself true. One write is in flight at a time.

A click of theirs that waits is answered first. Otherwise `panel_step` says what to do.

A panel is a convenience: a failure only makes it try again later. The table waits for one only,
and briefly, before it calls a player whose panel still offers the moves of their turn before.
"""

import asyncio
import logging
from typing import Protocol

from bot.chat.interaction import Interaction
from bot.chat.pages.panel import PanelLook, panel_message, resting_message
from bot.chat.private.panel_content import Content, PanelContent
from bot.chat.private.panel_step import Situation, Step, choose_step
from bot.chat.private.private_message import PrivateMessage
from bot.chat.rest.back_off import BackOff
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.shedding import Shed
from bot.tables.table import Screen, Table
from bot.tables.tasks import Tasks
from bot.words.table.hand import Clock
from engine.game.state import Phase

log = logging.getLogger(__name__)

CLOCK_DRIFT = 2  # seconds by which a countdown may be early before it is drawn again
_FOLLOW_CHAT_AFTER, _BETWEEN_FOLLOWS = 0.3, 2
_LONGEST_HOLD = 2  # seconds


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

    @property
    def shed(self) -> Shed: ...

    async def give_way(self) -> None: ...

    def messages_below(self, message_id: int) -> int: ...

    def look_for(self, user_id: int) -> PanelLook: ...

    def panel_lost(self) -> None: ...

    def panel_went_live(self) -> None: ...


class Panel:
    def __init__(
        self,
        user_id: int,
        table: Table[Screen],
        around: Surroundings,
        message: PrivateMessage,
        *,
        tasks: Tasks,
    ) -> None:
        self._user_id, self._table, self._around, self.message = user_id, table, around, message
        self._spawn, self._loop = tasks.spawn, asyncio.get_running_loop()
        self._back_off = BackOff(self.refresh)
        self._content = PanelContent(user_id, table, around.look_for)
        self._ask: Interaction | None = None
        self._drawn: Content | None = None
        self._deadline = 0.0  # as drawn
        self._followed_at = 0.0
        self._placed_for: int | None = None  # the decision for which it is at the foot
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
        if (player := self._table.game.find(self._user_id)) is None:
            return True
        is_idle = not (self._is_running or self._back_off.is_waiting)
        return is_idle and not player.seated and self._content.now().is_last

    def answer(self, interaction: Interaction, *, more: bool, note: str | None) -> None:
        if self._ask:
            self._spawn(self._ask.dismiss())
        self._ask = interaction
        self._content.open(more)
        self.note(note)

    def note(self, text: str | None) -> None:
        if text:
            self._content.note(text)
        self.refresh()

    def chatted(self) -> None:
        """On their turn it follows the chat down, but not so often that it is hard to hit."""
        if self._drawn and self._drawn.decision is not None and self._following is None:
            at = max(self._loop.time() + _FOLLOW_CHAT_AFTER, self._followed_at + _BETWEEN_FOLLOWS)
            self._following = self._loop.call_at(at, self._follow_chat)

    def refresh(self) -> None:
        if not self._is_known:
            if not self._is_running:
                self.message.remove()
            return
        if not self._is_running and (self._ask or self._next_step()):
            self._is_running = True
            self._spawn(self._run())
        elif self._table.game.result:
            self._content.now()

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
    def _is_known(self) -> bool:
        """False once they have been forgotten."""
        return self._table.game.find(self._user_id) is not None

    @property
    def _has_old_moves(self) -> bool:
        is_old = self._offers not in (None, self._table.game.decision)
        return is_old and (self._is_running or self.message.can_edit)

    @property
    def _holds_up_table(self) -> bool:
        actor = self._table.game.actor
        return actor is not None and actor.id == self._user_id and self._has_old_moves

    def _can_be_shed(self) -> bool:
        """Cheap to ask, since it is asked of every panel on every move."""
        shed, game, drawn = self._around.shed, self._table.game, self._drawn
        if not shed or self._has_old_moves or game.phase is Phase.OVER:
            return False
        if not game.player(self._user_id).seated or (
            self.message.handle and not self.message.can_edit
        ):
            return False
        has_cards = drawn is not None and drawn.own.hand_number == game.hand_number
        if (turn := self._table.view.turn) and turn.player == self._user_id:
            return has_cards and shed >= Shed.TURNS and self._offers is None
        return has_cards or shed >= Shed.PICTURES

    def _next_step(self) -> Step | None:
        message, around, drawn = self.message, self._around, self._drawn
        if self._back_off.is_waiting or not (message.handle or self._table.game.hand):
            return None
        if self._can_be_shed():
            return None
        content = self._content.now()
        is_turn, own = content.decision is not None, content.own
        is_timed = is_turn and self._table.game.clock > 0
        is_late = is_timed and abs(around.clock.deadline - self._deadline) > CLOCK_DRIFT
        is_sat_out = own.away and own.timeouts > 0 and drawn is not None and not drawn.own.away
        return choose_step(
            Situation(
                is_turn=is_turn,
                is_new_turn=is_turn and self._placed_for != content.decision,
                is_stale=is_late or (content is not drawn and content != drawn),
                has_news=is_sat_out or drawn is None or drawn.own.hand_number != own.hand_number,
                has_old_moves=self._has_old_moves,
                may_have_stray=message.may_have_stray,
                is_last=content.is_last,
                is_in_use=message.is_in_use or around.shed > Shed.NOTHING,
                is_above_table=message.id < (around.message_id or 0),
                messages_below=around.messages_below(message.id),
                is_table_in_place=around.is_in_place,
                can_post=message.can_post,
                can_edit=message.can_edit,
                exists=message.handle is not None,
            )
        )

    async def _run(self) -> None:
        try:
            if not self._holds_up_table:
                await self._around.give_way()
            while self._is_known and (next_up := self._ask or self._next_step()):
                self._ask = None
                await self._write(next_up)
                self._written.set()
        finally:
            self._is_running = False
            if not self._is_known:
                self.message.remove()
            if interaction := self._ask:
                self._ask = None
                await interaction.dismiss()

    async def _write(self, step: Step | Interaction) -> None:
        key, view, clock = self._table.key, self._table.view, self._around.clock
        interaction, content = step if isinstance(step, Interaction) else None, self._content.now()
        if interaction and self.message.is_superseded(interaction):
            self._spawn(self.message.remove_clicked(interaction))
            return
        drawing = panel_message(content.look.lang, key.id, view, content.own, content.look, clock)
        self._offers = self._offers or content.decision
        is_placed = step is not Step.EDIT or self._around.is_in_place
        try:
            if interaction:
                await self.message.answer(interaction, drawing)
            elif step is Step.POST:
                await self.message.post(drawing)
            elif step is Step.EDIT:
                await self.message.edit(drawing)
            else:
                self._drawn = None
                await self.message.leave(resting_message(content.look.lang, key.id))
                self._around.panel_lost()
                return
        except ApiError as error:
            self._recover(error, interaction, content, bool(drawing.files))
            return
        self._back_off.succeeded()
        self._drawn, self._deadline, self._offers = content, clock.deadline, content.decision
        if content.decision not in (None, self._placed_for) or (content.decision and interaction):
            self._around.panel_went_live()
        if is_placed or content.decision is None:
            self._placed_for = content.decision
            if self._around.messages_below(self.message.id):
                self.chatted()
        if self._expiry is None:
            self._watch_token()

    def _recover(
        self, error: ApiError, interaction: Interaction | None, content: Content, had_file: bool
    ) -> None:
        key, view, fallbacks = self._table.key, self._table.view, self._around.fallbacks
        if error.kind is ErrorKind.OUR_BUG:
            raise error
        log.info("Game %s could not write a player's panel: %s.", key.id, error)
        if self._drawn:  # the write may have arrived
            self._drawn = self._drawn._replace(seats=object())
        if fallbacks.explains(error, view, had_file, content.look.has_names):
            self._ask = self._ask or interaction
            return
        if interaction:
            self._spawn(interaction.dismiss())
        elif self._table.is_stopped and error.kind is not ErrorKind.PASSING:
            self.message.token = self.message.handle = None
        self._back_off.failed(error.kind)
        self._around.panel_lost()

    def _follow_chat(self) -> None:
        self._following = None
        if self._around.messages_below(self.message.id):
            self._placed_for, self._followed_at = None, self._loop.time()
            self.refresh()

    def _watch_token(self) -> None:
        self._expiry, handle = None, self.message.handle
        if handle and handle.token.is_fresh and not self._table.is_stopped:
            self._expiry = self._loop.call_at(handle.token.expires + 1, self._watch_token)
        elif not self._table.is_stopped:
            self.refresh()
