"""Keeps a table's public message right. One write is in flight at a time, with the newest state.

    start --> is the message right? --no--> choose a route --> write
                  |        ^                                     |
                 yes       +-------------------------------------+
                  |
          tell the table that it is shown

A write that fails is tried with less, or by another route. When the last route fails, the clock
stops and the writer backs off.

Clicks and commands that arrive meanwhile wait to be answered with the next write.
"""

import asyncio
import logging
from typing import NamedTuple, Protocol

from bot.chat.interaction import Interaction
from bot.chat.pages.table import Look, old_hand_message, placeholder_message, table_message
from bot.chat.private.panel import CLOCK_DRIFT
from bot.chat.rest.api import Api
from bot.chat.rest.back_off import BackOff
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.http import LONGEST_WAIT
from bot.chat.rest.rate_limiter import Slot, Ticket
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.table import notices
from bot.chat.table.message import LiveMessage
from bot.chat.table.pings import Attention
from bot.chat.table.route import Route
from bot.chat.table.sweeper import Sweeper
from bot.chat.table.waiting import Waiting
from bot.store.database import StorageError
from bot.tables import pacing
from bot.tables.services import Services
from bot.tables.table import Screen, Table
from bot.words.language import Language
from bot.words.table.hand import Clock
from engine.game.state import Game, Phase
from engine.views.public import TableView

log = logging.getLogger(__name__)


class Owner(Protocol):
    """What a writer needs from its table's screen."""

    fallbacks: Fallbacks

    @property
    def lang(self) -> Language: ...

    @property
    def is_online(self) -> bool: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def lacks_cards(self) -> bool: ...

    async def prepare(self) -> None: ...

    def look(self, view: TableView) -> Look: ...

    def follow_table(self) -> None: ...

    async def finish(self) -> None: ...


class _Plan(NamedTuple):
    route: Route
    interaction: Interaction | None
    slot: Slot | None
    ping: int | None


class Writer:
    def __init__(
        self,
        table: Table[Screen],
        message: LiveMessage,
        owner: Owner,
        attention: Attention,
        *,
        api: Api,
        services: Services,
    ) -> None:
        self._table, self._message, self._owner, self._attention = table, message, owner, attention
        self._api = api
        self._loop, self._spawn = asyncio.get_running_loop(), services.tasks.spawn
        self._sweeper = Sweeper(
            table.key,
            message.placement,
            self._start_again,
            api=api,
            services=services,
        )
        self._waiting, self._back_off = Waiting(services.tasks), BackOff(self._start_again)
        self._drawn: tuple[TableView, Look] | None = None  # or being drawn
        self._shown: TableView | None = None  # the last that is known to have arrived
        self._result: TableView | None = None  # the last one shown
        self._ticket: Ticket | None = None
        self._is_dirty = self._is_running = self._is_gone = False

    @property
    def is_in_place(self) -> bool:
        view, shown = self._table.view, self._shown
        return shown is not None and (shown.page, shown.turn) == (view.page, view.turn)

    @property
    def is_shut_out(self) -> bool:
        return self._back_off.has_met(ErrorKind.NO_ACCESS)

    def start(self) -> None:
        self._is_dirty = True
        if self._owner.is_online and not (
            self._is_gone or self._is_running or self._back_off.is_waiting
        ):
            self._is_running = True
            self._spawn(self._run())

    def redraw(self) -> None:
        """Draw now, even if nothing seems to have changed and even during a back-off."""
        self._drawn = None
        self._hurry()

    def try_again(self) -> None:
        """Cut a back-off short."""
        self._back_off.cut_short()
        self._sweeper.back_off.cut_short()

    def answer_click(self, click: Interaction) -> None:
        """With the table, if it was made on the live message."""
        self._waiting.clicks.append(click)
        self._hurry()

    def answer_command(self, command: Interaction) -> None:
        self._waiting.commands.append(command)
        self.redraw()

    def _start_again(self) -> None:
        if not self._table.is_stopped:
            self.start()

    def _hurry(self) -> None:
        self._back_off.cut_short()
        if self._waiting.clicks or self._waiting.commands:
            _call_off(self._ticket)  # an answer needs no slot
        self.start()
        if not self._is_running:
            self._waiting.dismiss_all()

    async def _run(self) -> None:
        try:
            while self._is_dirty and not (
                self._back_off.is_waiting or self._is_gone or self._table.is_frozen
            ):
                self._is_dirty = False
                await self._owner.prepare()
                await self._message.catch_up()
                plan = await self._plan()
                game = self._table.game
                if plan is None or await self._write(plan):
                    await self._is_shown(game)
                else:
                    self._is_dirty = True
        except StorageError:
            self._pause(ErrorKind.PASSING, "the database is unavailable")
        except Exception:
            self._table.freeze()
        finally:
            self._is_running = False
            self._waiting.dismiss_all()

    async def _plan(self) -> _Plan | None:
        """None if the message is already right. Whoever it will not answer is dismissed."""
        waiting, slot, message = self._waiting, None, self._message
        try:
            while True:
                game, view, message_id = (
                    self._table.game,
                    self._table.view,
                    message.placement.message_id,
                )
                click = waiting.click_on(message_id)
                ping = self._attention.whom_to_ping(game, self._owner.lacks_cards)
                is_buried = self._attention.must_come_down(game, message_id, view != self._shown)
                wants_new = (is_buried and self._message.can_move_at_once) or ping is not None
                if self._is_right(view) and not (wants_new or waiting.command):
                    waiting.dismiss_all()
                    return None
                route = message.route(
                    view,
                    wants_new=wants_new,
                    has_click=bool(click),
                    has_command=bool(waiting.command),
                )
                interaction = {Route.CLICK: click, Route.ANSWER: waiting.command}.get(route)
                waiting.dismiss_all(but=interaction)
                if not route.needs_slot:
                    return _Plan(route, interaction, None, ping)
                if taken := slot:
                    slot = None
                    return _Plan(route, None, taken, ping)
                slot = await self._turn_for(route)
        finally:
            if slot:
                slot.give_back()

    async def _turn_for(self, route: Route) -> Slot | None:
        """Waits before anything is drawn, so that what is sent is not stale. None to plan again."""
        wait_for = self._api.wait_to_send if route is Route.SEND else self._api.wait_to_edit
        if 0 < (wait := wait_for(self._table.key.channel_id)) <= LONGEST_WAIT:
            self._ticket = self._loop.create_future()
            self._loop.call_later(wait, _call_off, self._ticket)
        else:
            self._ticket = self._api.limiter.ticket()
        return await self._ticket

    def _is_right(self, view: TableView) -> bool:
        if self._drawn is None or self._message.placement.is_moving:
            return False
        if self._drawn[0] != view:
            # Skipped moves would use up the channel's edits, and the result would have to wait.
            return self._table.is_skipping
        look, is_timed = self._drawn[1], view.turn and view.turn.is_human and view.turn.clock
        drift = abs(self._owner.clock.deadline - look.clock.deadline)
        is_late = (
            is_timed and not view.paused and self._table.deadline is None and drift > CLOCK_DRIFT
        )
        return look.lacks_cards == self._owner.lacks_cards and not is_late

    async def _write(self, plan: _Plan) -> bool:
        """Whether the table, as it was when this began, is now on screen."""
        (route, interaction, slot, ping), game, view = plan, self._table.game, self._table.view
        look, is_shown, had_file = self._owner.look(view), False, False
        has_changed, before = view != self._shown, self._message.placement.message_id
        self._drawn = (view, look)  # before the call, so that a `redraw` during it stands
        try:
            if route is Route.FOLLOW_UP:
                await self._message.follow_up(view, placeholder_message(self._owner.lang, ping))
            else:
                drawing = table_message(self._owner.lang, self._table.key.id, view, look, ping)
                had_file = bool(drawing.files)
                is_shown = await self._message.write(route, view, drawing, interaction, slot)
        except ApiError as error:
            if not self._owner.fallbacks.explains(error, view, had_file, look.has_names):
                await self._recover(error, route, interaction)
        finally:
            if not is_shown:
                self._drawn = None
            if slot:
                slot.give_back()
            if self._message.placement.message_id != before:
                self._attention.posted(game, has_pinged=ping is not None, has_changed=has_changed)
        if is_shown:
            self._owner.fallbacks.succeeded(had_file, look.has_names)
            self._tidy_up(view, look)
            self._shown = view
            if interaction:
                self._waiting.answered(interaction)
        return is_shown

    def _tidy_up(self, view: TableView, look: Look) -> None:
        """A game's last result stays whole."""
        while self._message.replaced:
            short = None
            if self._result and self._result.page < view.page and view.phase is not Phase.OVER:
                short = old_hand_message(
                    self._owner.lang, self._table.key.id, self._result, look.has_names
                )
            self._sweeper.take(*self._message.replaced.pop(), short)
        self._result = view if view.phase is Phase.BETWEEN else None

    async def _is_shown(self, game: Game) -> None:
        if self._owner.is_online:
            self._table.shown(game)
        self._owner.follow_table()
        if self._message.placement.stale:
            self._sweeper.start()
        elif game.phase is Phase.OVER:
            await self._finish()
        self._back_off.succeeded()

    async def _finish(self) -> None:
        await self._owner.finish()
        self._is_gone = True

    async def _recover(
        self, error: ApiError, route: Route, interaction: Interaction | None
    ) -> None:
        kind, key = error.kind, self._table.key
        if kind is ErrorKind.OUR_BUG:
            raise error
        if kind is ErrorKind.CHANNEL_GONE:
            log.info("Game %s is closed: its channel is gone.", key.id)
            return await self._finish()
        if kind in (ErrorKind.MESSAGE_GONE, ErrorKind.MESSAGE_STUCK) and route is Route.EDIT:
            self._table.hidden()
            await self._message.start_moving()
        elif kind is ErrorKind.MESSAGE_GONE and route is Route.SEND:
            await self._message.skip_name()
        elif route.needs_slot or route is Route.FIND_ANSWER:
            return await self._wait_out(error)
        else:
            self._message.give_up_on(route)
            if interaction:
                self._waiting.dismiss(interaction)
        return log.info("Game %s is drawn another way: %s.", key.id, error)

    async def _wait_out(self, error: ApiError) -> None:
        table = self._table
        lasted = self._pause(error.kind, str(error))
        if lasted is None and error.kind is ErrorKind.NO_ACCESS:
            self._spawn(
                notices.tell_no_access(
                    self._owner.lang,
                    self._api,
                    table.key,
                    self._message.token,
                    bool(table.game.direction),
                )
            )
        if table.game.phase in (Phase.LOBBY, Phase.OVER) and (lasted or 0) > pacing.IDLE:
            await self._finish()

    def _pause(self, kind: ErrorKind, why: str) -> float | None:
        """Stop the clock until a later try. Gives how long the trouble has lasted, if not new."""
        self._table.hidden()
        self._is_dirty = True
        if (lasted := self._back_off.failed(kind)) is None:
            log.warning("Game %s is paused until it can be shown: %s.", self._table.key.id, why)
        return lasted


def _call_off(ticket: Ticket | None) -> None:
    if ticket and not ticket.done():
        ticket.set_result(None)
