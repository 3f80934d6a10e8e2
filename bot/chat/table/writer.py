"""One try at making a table's public message right, with the newest state.

    is the message right? --no--> choose a route --> wait for a slot --> draw --> write

A write that fails is tried with less, or by another route. When the last route fails, its error is
raised. Clicks and commands that arrive meanwhile wait to be answered with the next write.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from bot.chat.game.context import CLOCK_DRIFT, GameContext
from bot.chat.interaction import Interaction
from bot.chat.pages.table import Look, placeholder_message, table_message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.http import LONGEST_WAIT
from bot.chat.rest.rate_limiter import Slot, Ticket
from bot.chat.sync.shedding import Shed
from bot.chat.table.message import TableMessage
from bot.chat.table.reposts import Reposts
from bot.chat.table.route import Route
from bot.chat.table.waiting import Waiting
from engine.game.state import Game
from engine.views.public import TableView

log = logging.getLogger(__name__)


class _Plan(NamedTuple):
    route: Route
    interaction: Interaction | None
    slot: Slot | None
    ping: int | None


class Writer:
    """Decides whether a table's message needs writing, and draws and writes it."""

    def __init__(self, context: GameContext, lacks_cards: Callable[[], bool]) -> None:
        """`lacks_cards` says whether the player to act has no way to their cards."""
        self._context = context
        self._table = context.table
        self._lacks_cards = lacks_cards
        self.message = TableMessage(context)
        self.reposts = Reposts(context)
        self.waiting = Waiting(context.services.tasks)
        self._drawn: tuple[TableView, Look] | None = None  # or being drawn
        self._ticket: Ticket | None = None

    def doubt(self) -> None:
        """Have the next try write, even if nothing seems to have changed."""
        self._drawn = None

    def stop_queueing(self) -> None:
        """Plan again without waiting for a slot, since an answer needs none."""
        _call_off(self._ticket)

    async def try_once(self) -> Game | None:
        """Gives the state that is now on screen, or None to be called again."""
        plan = await self._plan()
        game = self._table.game
        return game if plan is None or await self._write(plan) else None

    async def _plan(self) -> _Plan | None:
        """None if the message is already right. Whoever it will not answer is dismissed."""
        waiting = self.waiting
        slot = None
        try:
            while True:
                game = self._table.game
                view = self._table.view
                click = waiting.click_on(self._context.placement.message_id)
                ping = self.reposts.whom_to_ping(game, self._lacks_cards())
                is_buried = self.reposts.must_come_down(game, view != self._context.channel.shown)
                wants_new = (is_buried and self.message.can_move_at_once) or ping is not None
                if self._is_right(view) and not (wants_new or waiting.command):
                    waiting.dismiss_all()
                    return None
                route = self.message.route(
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
        api = self._context.api
        wait_for = api.wait_to_send if route is Route.SEND else api.wait_to_edit
        if 0 < (wait := wait_for(self._table.key.channel_id)) <= LONGEST_WAIT:
            loop = asyncio.get_running_loop()
            self._ticket = loop.create_future()
            loop.call_later(wait, _call_off, self._ticket)
        else:
            self._ticket = api.limiter.ticket()
        return await self._ticket

    def _is_right(self, view: TableView) -> bool:
        if self._drawn is None or self._context.placement.is_moving:
            return False
        drawn, look = self._drawn
        if drawn != view:
            # Skipped moves would use up the channel's edits, and the result would have to wait.
            return self._table.is_skipping
        is_timed = view.turn and view.turn.is_human and view.turn.clock and not view.paused
        drift = abs(self._context.deadline - look.deadline)
        is_late = is_timed and self._table.deadline is None and drift > CLOCK_DRIFT
        return look.lacks_cards == self._lacks_cards() and not is_late

    def _look(self, view: TableView) -> Look:
        context = self._context
        is_shed = context.shed is Shed.TABLE_PICTURES and view.turn is not None
        has_picture = context.has_pictures and not is_shed
        # In the lobby too, so that they are fetched before the first deal.
        avatars = context.avatars_of(view) if has_picture else {}
        return Look(
            context.deadline,
            has_picture,
            context.fallbacks.has_names,
            avatars,
            self._lacks_cards(),
            context.server.is_over_cap(view.rules),
        )

    async def _write(self, plan: _Plan) -> bool:
        """Whether the table, as it was when this began, is now on screen."""
        route, interaction, slot, ping = plan
        context = self._context
        game = self._table.game
        view = self._table.view
        look = self._look(view)
        old_id = context.placement.message_id
        drawing = None
        is_shown = False
        self._drawn = (view, look)  # before the call, so that a `doubt` during it stands
        try:
            if route is Route.FOLLOW_UP:
                drawing = placeholder_message(context.lang, ping)
            else:
                drawing = table_message(context.lang, context.key.id, view, look, ping)
            is_shown = await self.message.write(route, view, drawing, interaction, slot)
            if route is Route.EDIT and not is_shown:  # the message is gone
                self._table.hidden()
        except ApiError as error:
            if not context.fallbacks.explains(error, drawing, look.has_names):
                self._change_route(error, plan)
        finally:
            if not is_shown:
                self._drawn = None
            if slot:
                slot.give_back()
            if context.placement.message_id != old_id:
                has_changed = view != context.channel.shown
                self.reposts.posted(game, has_pinged=ping is not None, has_changed=has_changed)
        if is_shown:
            context.fallbacks.succeeded(drawing, look.has_names)
            context.channel.shown = view
            self.message.shrink_last_result(view, look.has_names)
            if interaction:
                self.waiting.answered(interaction)
        return is_shown

    def _change_route(self, error: ApiError, plan: _Plan) -> None:
        """Raises the error if no other route can do better."""
        is_last = plan.route.needs_slot or plan.route is Route.FIND_ANSWER
        if is_last or error.kind in (ErrorKind.OUR_BUG, ErrorKind.CHANNEL_GONE):
            raise error
        log.info("Game %s is drawn another way: %s.", self._table.key.id, error)
        self.message.give_up_on(plan.route)
        if plan.interaction:
            self.waiting.dismiss(plan.interaction)


def _call_off(ticket: Ticket | None) -> None:
    if ticket and not ticket.done():
        ticket.set_result(None)
