"""A table on Discord. One write is in flight at a time, and it carries the newest state."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.avatars import Avatars
from bot.chat.delivery import notices
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.hole_cards import DmTraffic, HoleCards
from bot.chat.delivery.live_message import LiveMessage, Route
from bot.chat.delivery.sweeper import Sweeper
from bot.chat.delivery.waiting import Waiting
from bot.chat.message import Message
from bot.chat.pages.table import Look, table_message
from bot.chat.rest.api import Api
from bot.chat.rest.back_off import BackOff
from bot.chat.rest.errors import ApiError, Trouble
from bot.chat.rest.rate_limiter import RateLimiter, Slot, Ticket
from bot.store import people
from bot.store.database import StorageError
from bot.store.servers import ServerSettings
from bot.store.settings_cache import SettingsCache
from bot.tables import pacing
from bot.tables.services import Services
from bot.tables.table import Table
from bot.words.language import Language
from engine.game.state import Game, Phase
from engine.views.public import TableView

log = logging.getLogger(__name__)

_UPLOADS_REST = 3600


class ChannelScreen:
    def __init__(
        self,
        table: "ChannelTable",
        saved: str | None,
        *,
        lang: Language,
        api: Api,
        limiter: RateLimiter,
        services: Services,
        settings: SettingsCache,
        dms: DmTraffic,
        avatars: Avatars,
        is_online: Callable[[int], bool],
        let_go: Callable[["ChannelTable"], Awaitable[None]],
    ) -> None:
        """`let_go` closes the table, if need be, and drops it."""
        self._table, self._api, self._limiter, self._services = table, api, limiter, services
        self._settings, self._is_online, self._let_go = settings, is_online, let_go
        self._lang, self._loop, self._spawn = lang, asyncio.get_running_loop(), services.tasks.spawn
        self._avatars = avatars
        self._message = LiveMessage(
            table.key, saved, api=api, limiter=limiter, database=services.database
        )
        placement = self._message.placement
        self.cards = HoleCards(
            table,
            placement,
            lang=lang,
            api=api,
            limiter=limiter,
            services=services,
            settings=settings,
            dms=dms,
        )
        self._sweeper = Sweeper(
            table.key, placement, self._look_again, api=api, limiter=limiter, services=services
        )
        self._waiting, self._back_off = Waiting(services.tasks), BackOff(self._look_again)
        self._nudged: int | None = None  # a decision
        self._ping: tuple[int, int] | None = None  # a decision and its player
        self._drawn: TableView | None = None
        self._is_dirty = self._is_running = self._is_gone = False
        self._ticket: Ticket | None = None
        self._may_attach = self._may_name = True
        self._no_uploads_until = 0.0

    @property
    def message_id(self) -> int | None:
        return self._message.placement.message_id

    def changed(self) -> None:
        self._is_dirty = True
        if self._is_gone or not self._is_online(self._table.key.guild_id):
            return
        self.cards.deal()
        if not (self._is_running or self._back_off.is_waiting):
            self._is_running = True
            self._spawn(self._run())

    def nudge(self) -> None:
        self._nudged = self._table.game.decision
        self.changed()

    def froze(self) -> None:
        self._spawn(
            notices.tell_frozen(
                self._lang, self._api, self._limiter, self._table.key, self._table.game.version
            )
        )

    def redraw(self) -> None:
        """Draw now, even if nothing seems to have changed and even during a back-off."""
        self._drawn = None
        self._hurry()

    def try_again(self) -> None:
        """Cut a back-off short."""
        self._back_off.cut_short()
        self._sweeper.back_off.cut_short()

    def carry(self, click: Ask) -> None:
        """Answer this click with the table, if it was made on the live message."""
        self._waiting.clicks.append(click)
        self._hurry()

    def post_for(self, command: Ask) -> None:
        """Answer with the table, at the bottom of the channel."""
        self._waiting.commands.append(command)
        self.redraw()

    def saw(self, ask: Ask) -> None:
        """Every interaction in the channel says what we may do there, and brings a token."""
        self._may_attach = ask.origin.permissions.attach_files
        self._spawn(self._keep_token(ask))

    async def _keep_token(self, ask: Ask) -> None:
        if token := await ask.usable_token():
            self._message.token = token
            await self.cards.reach(ask.user.id, token)

    def _look_again(self) -> None:
        if not self._table.is_stopped:
            self.changed()

    def _hurry(self) -> None:
        self._back_off.cut_short()
        is_awaited = self._waiting.clicks or self._waiting.commands
        if is_awaited and self._ticket and not self._ticket.done():
            self._ticket.set_result(None)  # an answer needs no slot
        self.changed()
        if not self._is_running:
            self._waiting.dismiss_all()

    async def _run(self) -> None:
        try:
            while self._is_dirty and not (
                self._back_off.is_waiting or self._is_gone or self._table.is_frozen
            ):
                self._is_dirty = False
                await self._show()
        except StorageError:
            self._pause(Trouble.PASSING, "the database is unavailable")
        except Exception:
            self._table.freeze()
        finally:
            self._is_running = False
            self._waiting.dismiss_all()

    async def _show(self) -> None:
        settings = await self._settings.of(self._table.key.guild_id)
        await self._message.catch_up()
        await self._heed_nudge()
        route, ask, slot = await self._choose_route()
        game = self._table.game
        if route is None or await self._write(route, ask, slot, settings):
            await self._shown(game)
            self._back_off.succeeded()
        else:
            self._is_dirty = True

    async def _heed_nudge(self) -> None:
        game, decision, self._nudged = self._table.game, self._nudged, None
        if decision == game.decision and game.actor:
            database, player = self._services.database, game.actor.id
            wanted = await database.read(people.preferences, self._table.key.guild_id, [player])
            self._ping = (game.decision, player) if wanted[player].turn_pings else None
            await self._message.start_moving()

    async def _choose_route(self) -> tuple[Route | None, Ask | None, Slot | None]:
        """No route if the screen is already right. Whoever it will not answer is dismissed."""
        waiting, slot = self._waiting, None
        try:
            while True:
                view, click = self._table.view, waiting.click_on(self.message_id)
                route = self._message.route(view, click, waiting.command)
                if route.is_edit and view == self._drawn and not self._needs_new_countdown(view):
                    waiting.dismiss_all()
                    return None, None, None
                ask = {Route.CLICK: click, Route.ANSWER: waiting.command}.get(route)
                waiting.dismiss_all(but=ask)
                if not route.needs_slot:
                    return route, ask, None
                if taken := slot:
                    slot = None
                    return route, None, taken
                self._ticket = self._limiter.ticket()
                slot = await self._ticket
        finally:
            if slot:
                slot.give_back()

    def _needs_new_countdown(self, view: TableView) -> bool:
        is_timed = view.turn is not None and view.turn.is_human and view.turn.clock > 0
        return is_timed and not view.paused and self._table.deadline is None

    async def _write(
        self, route: Route, ask: Ask | None, slot: Slot | None, settings: ServerSettings
    ) -> bool:
        """Whether the table, as it was when this began, is now on screen."""
        view, is_shown = self._table.view, False
        self._drawn = view  # before the call, so that a `redraw` during it stands
        try:
            drawing = self._draw(view, route, settings)
            is_shown = await self._message.write(route, view, drawing, ask, slot)
        except ApiError as error:
            await self._recover(error, route, ask, bool(drawing.files))
        finally:
            if not is_shown:
                self._drawn = None
            if slot:
                slot.give_back()
        if is_shown and ask:
            self._waiting.answered(ask)
        if is_shown and route is Route.SEND:
            self._ping = None
        return is_shown

    def _draw(self, view: TableView, route: Route, settings: ServerSettings) -> Message:
        table = self._table
        may_upload = self._may_attach and self._loop.time() >= self._no_uploads_until
        deadline = table.deadline or self._services.now() + table.game.clock
        look = Look(deadline, settings.pictures and may_upload and self._may_name, self._may_name)
        if look.has_picture:  # in the lobby too, so that they are fetched before the first deal
            seated = (seat.player for seat in view.seats)
            look = replace(look, avatars=self._avatars.of(table.key.guild_id, seated))
        drawing = table_message(self._lang, table.key.id, view, look)
        if route is Route.SEND and self._ping and self._ping[0] == table.game.decision:
            return replace(drawing, pings=[self._ping[1]])
        return drawing

    async def _shown(self, game: Game) -> None:
        if self._is_online(self._table.key.guild_id):
            self._table.shown(game)
        if self._message.placement.stale:
            self._sweeper.start()
        elif game.phase is Phase.OVER:
            await self._finish()

    async def _finish(self) -> None:
        await self._let_go(self._table)
        self._is_gone = True

    async def _recover(
        self, error: ApiError, route: Route, ask: Ask | None, had_file: bool
    ) -> None:
        trouble, is_last_resort = error.trouble, route.needs_slot or route is Route.FIND_ANSWER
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
            self._table.hidden()
            await self._message.start_moving()
        elif is_last_resort:
            return await self._wait_out(error)
        else:
            self._message.give_up_on(route)
            if ask:
                self._waiting.dismiss(ask)
        return log.info("Game %s is drawn another way: %s.", self._table.key.id, error)

    async def _wait_out(self, error: ApiError) -> None:
        table = self._table
        lasted = self._pause(error.trouble, str(error))
        if lasted is None and error.trouble is Trouble.NO_ACCESS:
            self._spawn(
                notices.tell_no_access(self._lang, self._api, table.key, self._message.token)
            )
        if table.game.phase in (Phase.LOBBY, Phase.OVER) and (lasted or 0) > pacing.IDLE:
            await self._finish()

    def _pause(self, trouble: Trouble, why: str) -> float | None:
        """Stop the clock until a later try. Gives how long the trouble has lasted, if not new."""
        self._table.hidden()
        self._is_dirty = True
        if (lasted := self._back_off.failed(trouble)) is None:
            log.warning("Game %s is paused until it can be shown: %s.", self._table.key.id, why)
        return lasted


ChannelTable = Table[ChannelScreen]
