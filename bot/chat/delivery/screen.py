"""A table on Discord. One write is in flight at a time, and it carries the newest state."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.delivery.ask import Ask
from bot.chat.delivery.budget import Slot, Ticket
from bot.chat.delivery.errors import ApiError, Trouble
from bot.chat.delivery.hole_cards import HoleCards
from bot.chat.delivery.live_message import LiveMessage, Route
from bot.chat.delivery.outlet import Outlet
from bot.chat.message import Message
from bot.chat.pages.table import Look, table_message
from bot.store import people
from bot.store.database import StorageError
from bot.tables import pacing
from bot.tables.table import FROZEN, Table
from engine.game.public import TableView
from engine.game.state import Phase

log = logging.getLogger(__name__)

_FIRST_RETRY = {Trouble.PASSING: 0.25, Trouble.NO_ACCESS: 3}
_LONGEST_RETRY = 300
_UPLOADS_REST = 3600
_NO_ACCESS = (
    "I can't post in this channel, so the game is paused and nobody will be timed out. It carries "
    "on once I have View Channel and Send Messages here and, in a thread, it is unlocked."
)


class ChannelScreen:
    def __init__(
        self,
        outlet: Outlet,
        table: Table,
        saved: str | None,
        let_go: Callable[[Table], Awaitable[None]],
    ) -> None:
        """`let_go` closes the table, if need be, and drops it."""
        self._outlet, self._table, self._let_go = outlet, table, let_go
        self._loop, self._spawn = asyncio.get_running_loop(), outlet.services.tasks.spawn
        self._message = LiveMessage(outlet, table.key, saved)
        self.cards = HoleCards(outlet, table, self._message)
        self._clicks: list[Ask] = []
        self._command: Ask | None = None
        self._nudged: int | None = None  # a decision
        self._ping: tuple[int, int] | None = None  # a decision and its player
        self._drawn: TableView | None = None
        self._is_dirty = self._is_running = self._is_gone = False
        self._ticket: Ticket | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._failing: tuple[Trouble, float] | None = None  # with what, and since when
        self._may_attach = self._may_name = True
        self._no_uploads_until = 0.0

    @property
    def message_id(self) -> int | None:
        return self._message.placement.message_id

    def changed(self) -> None:
        self._is_dirty = True
        if not self._outlet.is_online(self._table.key.guild_id) or self._is_gone:
            return
        self.cards.deal()
        if not self._is_running and self._retry is None:
            self._is_running = True
            self._spawn(self._run())

    def nudge(self) -> None:
        self._nudged = self._table.game.decision
        self.changed()

    def froze(self) -> None:
        self._spawn(self._announce(FROZEN))

    def redraw(self) -> None:
        """Draw now, even if nothing seems to have changed and even during a back-off."""
        self._drawn = None
        self._hurry()

    def try_again(self) -> None:
        """Cut a back-off short."""
        if self._retry:
            self._hurry()

    def carry(self, click: Ask) -> None:
        """Answer this click with the table, if it was made on the live message."""
        self._clicks.append(click)
        self._hurry()

    def post_for(self, command: Ask) -> None:
        """Answer with the table, at the bottom of the channel."""
        self._dismiss_command()
        self._command = command
        self.redraw()

    def saw(self, ask: Ask) -> None:
        """Every interaction in the channel says what we may do there, and brings a token."""
        self._may_attach = ask.origin.permissions.attach_files
        self._spawn(self._keep_token(ask))

    async def _keep_token(self, ask: Ask) -> None:
        if token := await ask.usable_token():
            self._message.token = token
            await self.cards.reach(ask.user.id, token)

    def _hurry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        if self._ticket and not self._ticket.done() and (self._clicks or self._command):
            self._ticket.set_result(None)
        self.changed()

    async def _run(self) -> None:
        try:
            while self._is_dirty and not (self._retry or self._is_gone or self._table.is_frozen):
                self._is_dirty = False
                await self._show()
        except StorageError:
            self._back_off(Trouble.PASSING, "the database is unavailable")
        except Exception:
            self._table.freeze()
        finally:
            self._is_running = False
            self._take_click(None)
            self._dismiss_command()

    async def _show(self) -> None:
        table, message = self._table, self._message
        settings = await self._outlet.settings(table.key.guild_id)
        await self._heed_nudge()
        route, slot = await self._choose_route()
        game, view = table.game, table.view
        ask = self._take_click(route)
        if route is None:
            return
        if route is Route.ANSWER:
            ask, self._command = self._command, None
        has_picture = settings.pictures and self._may_attach and self._may_name
        has_picture = has_picture and self._loop.time() >= self._no_uploads_until
        deadline = table.deadline or self._outlet.services.now() + game.clock
        drawing = table_message(table.key.id, view, Look(deadline, has_picture, self._may_name))
        if self._ping and self._ping[0] == game.decision and route is Route.SEND:
            drawing = replace(drawing, ping=self._ping[1])
        self._drawn = None
        try:
            is_shown = await message.write(route, view, drawing, ask, slot)
        except ApiError as error:
            await self._recover(error, route, ask, bool(drawing.files))
            is_shown = False
        else:
            if route is Route.ANSWER and not is_shown:
                self._command = ask
        self._is_dirty |= not is_shown
        if is_shown:
            self._drawn, self._failing = view, None
            if route is Route.SEND:
                self._ping = None
            if self._outlet.is_online(table.key.guild_id):
                table.shown(game)
            await self._tidy(view)

    async def _heed_nudge(self) -> None:
        game, decision, self._nudged = self._table.game, self._nudged, None
        if decision == game.decision and game.actor:
            database, player = self._outlet.services.database, game.actor.id
            wanted = await database.read(people.preferences, self._table.key.guild_id, [player])
            self._ping = (game.decision, player) if wanted[player].turn_pings else None
            await self._message.start_moving()

    async def _choose_route(self) -> tuple[Route | None, Slot | None]:
        """None if the screen is already right."""
        slot = None
        while True:
            view = self._table.view
            route = self._message.route(view, self._live_click(), self._command)
            is_edit = route in (Route.EDIT, Route.EDIT_BY_TOKEN, Route.CLICK)
            is_right = is_edit and view == self._drawn and not self._needs_new_countdown(view)
            if slot and (is_right or not route.needs_slot):
                slot.give_back()
            if is_right:
                self._table.shown(self._table.game)
                return None, None
            if slot or not route.needs_slot:
                return route, slot if route.needs_slot else None
            self._take_click(None)
            self._dismiss_command()
            self._ticket = self._outlet.budget.ticket()
            slot = await self._ticket

    def _needs_new_countdown(self, view: TableView) -> bool:
        is_timed = view.turn is not None and view.turn.is_person and view.turn.clock > 0
        return is_timed and not view.paused and self._table.deadline is None

    def _live_click(self) -> Ask | None:
        live = (c for c in self._clicks[::-1] if c.origin.message_id == self.message_id)
        return next((click for click in live if click.can_update), None)

    def _take_click(self, route: Route | None) -> Ask | None:
        """The click that this write answers. The others are only acknowledged."""
        taken = self._live_click() if route is Route.CLICK else None
        for click in self._clicks:
            if click is not taken:
                self._spawn(click.acknowledge())
        self._clicks = []
        return taken

    def _dismiss_command(self) -> None:
        if command := self._command:
            self._command = None
            self._spawn(command.reply("I'm posting the table at the bottom of this channel."))

    async def _tidy(self, view: TableView) -> None:
        if view.phase is Phase.OVER:
            await self._message.sweep()
            await self._finish()
        elif self._message.placement.stale:
            self._spawn(self._message.sweep())

    async def _finish(self) -> None:
        await self._let_go(self._table)
        self._is_gone = True

    async def _recover(
        self, error: ApiError, route: Route, ask: Ask | None, had_file: bool
    ) -> None:
        trouble, is_last_resort = error.trouble, route.needs_slot or route is Route.FIND_ANSWER
        can_ask_again = True
        if trouble is Trouble.OUR_BUG:
            raise error
        if trouble is Trouble.CHANNEL_GONE:
            log.info("Game %s is closed: its channel is gone.", self._table.key.id)
            return await self._finish()
        if trouble is Trouble.AUTOMOD and self._may_name:
            self._may_name = False
        elif trouble is Trouble.NO_UPLOADS and had_file:
            self._no_uploads_until = self._loop.time() + _UPLOADS_REST
        elif trouble is Trouble.NO_ACCESS and had_file:
            self._may_attach = False
        elif trouble in (Trouble.MESSAGE_GONE, Trouble.MESSAGE_STUCK) and route is Route.EDIT:
            self._message.lose()
        elif is_last_resort:
            return self._back_off(trouble, str(error))
        else:
            self._message.give_up_on(route)
            can_ask_again = False
        log.info("Game %s is drawn another way: %s.", self._table.key.id, error)
        if ask and route is Route.ANSWER:
            self._command = self._command or ask
            if not can_ask_again:
                self._dismiss_command()
        elif ask and can_ask_again:
            self._clicks.insert(0, ask)
        elif ask:
            self._spawn(ask.acknowledge())
        return None

    def _back_off(self, trouble: Trouble, why: str) -> None:
        """Stop the clock, and try again ever less often: Discord bans those who keep knocking."""
        table, now = self._table, self._loop.time()
        table.hidden()
        if self._failing is None or self._failing[0] is not trouble:
            self._failing = (trouble, now)
            log.warning("Game %s is paused until it can be shown: %s.", table.key.id, why)
            if trouble is Trouble.NO_ACCESS:
                self._spawn(self._announce(_NO_ACCESS, by_channel=False))
        failed_for = now - self._failing[1]
        if table.game.phase in (Phase.LOBBY, Phase.OVER) and failed_for > pacing.IDLE:
            self._spawn(self._finish())
        pause = min(max(_FIRST_RETRY.get(trouble, 3), failed_for / 3), _LONGEST_RETRY)
        self._is_dirty = True
        self._retry = self._loop.call_later(pause, self._hurry)

    async def _announce(self, text: str, *, by_channel: bool = True) -> None:
        api, key, token = self._outlet.api, self._table.key, self._message.token
        try:
            if by_channel:
                name = f"{key.id}/notice/{self._table.game.version}"
                await api.send(
                    await self._outlet.budget.slot(), key.channel_id, Message(text), name
                )
            elif token and token.is_fresh:
                await api.follow_up(token, Message(text))
        except ApiError as error:
            log.warning("The players of game %s could not be told: %s.", key.id, error)
