"""Each player's cards: by DM when there is room, else at once as an ephemeral message."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.chat.delivery.placement import Placement
from bot.chat.pages.panel import dm_message, panel_message
from bot.chat.rest.api import Api, Token
from bot.chat.rest.errors import ApiError, Trouble
from bot.chat.rest.rate_limiter import RateLimiter, Slot, Ticket
from bot.store import people
from bot.store.database import StorageError
from bot.store.people import Preferences
from bot.store.settings_cache import SettingsCache
from bot.tables.services import Services
from bot.tables.table import Screen, Table
from bot.words.language import Language
from bot.words.layout import lines, small
from bot.words.panel import DM_CLOSED
from engine.views.private import PrivateView, private_view

log = logging.getLogger(__name__)

_CLOSED_DM_REST = 86_400
_OPENING_REST = 120
_STUCK_DM = 0.5  # a call that has taken this long is waiting on that DM's own limit
_RETRY_PAUSES = (1, 3, 10)


@dataclass
class DmTraffic:
    """What every table knows of the bot's DMs, by the event loop's clock."""

    no_opening_until: float = 0
    started: dict[int, float] = field(default_factory=dict)  # each user's call in flight


@dataclass
class _Delivery:
    """One player's cards for one hand."""

    user_id: int
    view: PrivateView
    wanted: Preferences  # kept up to date with what each try teaches
    has_picture: bool


class HoleCards:
    def __init__(
        self,
        table: Table[Screen],
        placement: Placement,
        *,
        lang: Language,
        api: Api,
        limiter: RateLimiter,
        services: Services,
        settings: SettingsCache,
        dms: DmTraffic,
    ) -> None:
        self._api, self._limiter, self._services = api, limiter, services
        self._lang, self._settings, self._dms = lang, settings, dms
        self._table, self._placement = table, placement
        self._loop = asyncio.get_running_loop()
        self._hand = placement.cards_sent
        self._tokens: dict[int, Token] = {}
        self._owed: set[int] = set()
        self._unreachable: set[int] = set()  # owed, and waiting for their next click
        self._to_be_told: set[int] = set()  # that their DMs are closed
        self._tickets: list[Ticket] = []

    def deal(self) -> None:
        """Send this hand's cards, unless that has been done."""
        game = self._table.game
        if game.hand is None or game.hand_number == self._hand:
            return
        players = [game.player(player_id) for player_id in game.dealt]
        views = {p.id: private_view(game, p.id) for p in players if p.is_human and p.seated}
        self._hand, self._owed, self._unreachable = game.hand_number, set(views), set()
        self._tokens = {p.id: self._tokens[p.id] for p in game.humans if p.id in self._tokens}
        for ticket in self._tickets:
            if not ticket.done():
                ticket.set_result(None)
        self._tickets = []
        self._services.tasks.spawn(self._send_all(views))

    async def reach(self, user_id: int, token: Token) -> None:
        game = self._table.game
        if game.find(user_id):
            self._tokens[user_id] = token
        if user_id in self._unreachable and game.is_in_hand(user_id):
            self._unreachable.remove(user_id)
            view = private_view(game, user_id)
            if await self._show_privately(user_id, view):
                await self._delivered(user_id, view)

    def looked(self, user_id: int) -> None:
        """The player has opened My cards, so their next click need not bring them."""
        self._unreachable.discard(user_id)

    async def _send_all(self, views: dict[int, PrivateView]) -> None:
        services, guild_id = self._services, self._table.key.guild_id
        try:
            wanted = await services.database.read(people.preferences, guild_id, views)
            has_picture = (await self._settings.of(guild_id)).pictures
        except StorageError:
            wanted, has_picture = dict.fromkeys(views, Preferences(cards_by_dm=False)), False
        for user_id, view in views.items():
            services.tasks.spawn(self._send(_Delivery(user_id, view, wanted[user_id], has_picture)))

    async def _send(self, delivery: _Delivery) -> None:
        user_id, view = delivery.user_id, delivery.view
        for pause in _RETRY_PAUSES:
            is_by_dm = self._may_dm(delivery) and (
                self._has_room(delivery) or not self._token(user_id)
            )
            if is_by_dm and await self._dm(delivery):
                return await self._delivered(user_id, view)
            if view.hand_number != self._hand and is_by_dm:
                return None
            if await self._show_privately(user_id, view):
                return await self._delivered(user_id, view)
            if not self._may_dm(delivery) and not self._token(user_id):
                break
            await asyncio.sleep(pause)
            if view.hand_number != self._hand:
                return None
        if view.hand_number == self._hand:
            self._unreachable.add(user_id)
        return None

    def _may_dm(self, delivery: _Delivery) -> bool:
        wanted, now = delivery.wanted, self._services.now()
        is_closed = wanted.dm_closed_at and now - wanted.dm_closed_at < _CLOSED_DM_REST
        may_open = self._loop.time() >= self._dms.no_opening_until
        return wanted.cards_by_dm and not is_closed and (bool(wanted.dm_channel_id) or may_open)

    def _has_room(self, delivery: _Delivery) -> bool:
        now, calls = self._loop.time(), 1 if delivery.wanted.dm_channel_id else 2
        is_stuck = now - self._dms.started.get(delivery.user_id, now) > _STUCK_DM
        return not is_stuck and self._limiter.has_room(dms=calls)

    def _token(self, user_id: int) -> Token | None:
        token = self._tokens.get(user_id)
        return token if token and token.is_fresh else None

    async def _dm(self, delivery: _Delivery) -> bool:
        key, user_id = self._table.key, delivery.user_id
        channel_id = delivery.wanted.dm_channel_id
        # Opening and sending are paid for together, so that the second is not left waiting.
        if not (slots := await self._slots(1 if channel_id else 2)):
            return False
        self._dms.started.setdefault(user_id, self._loop.time())
        try:
            if not self._may_dm(delivery):  # Discord asked for a rest while this one was queued
                return False
            message = dm_message(self._lang, key, delivery.view, delivery.has_picture)
            if not channel_id:
                channel_id = await self._api.open_dm(slots[0], user_id)
                self._remember(delivery, "dm_channel_id", channel_id)
            # With the cards, since a restored backup deals the same hand numbers anew.
            name = f"{key.id}/{delivery.view.hand_number}/{user_id}/{delivery.view.hole}"
            await self._api.send(slots[-1], channel_id, message, name)
        except ApiError as error:
            self._note(delivery, error)
            return False
        finally:
            self._dms.started.pop(user_id, None)
            for slot in slots:
                slot.give_back()
        return True

    async def _slots(self, count: int) -> list[Slot]:
        """None at all if the next hand is dealt first."""
        tickets = [self._limiter.ticket(for_dm=True) for _ in range(count)]
        self._tickets += tickets
        slots = [slot for ticket in tickets if (slot := await ticket)]
        if len(slots) == count:
            return slots
        for slot in slots:
            slot.give_back()
        return []

    def _note(self, delivery: _Delivery, error: ApiError) -> None:
        log.info("Game %s could not send a DM: %s.", self._table.key.id, error)
        if error.trouble is Trouble.DMS_TOO_FAST:
            self._dms.no_opening_until = self._loop.time() + _OPENING_REST
        elif error.trouble is Trouble.CHANNEL_GONE:
            self._remember(delivery, "dm_channel_id", None)
        elif error.trouble is not Trouble.PASSING:
            if not delivery.wanted.dm_closed_at:
                self._to_be_told.add(delivery.user_id)
            self._remember(delivery, "dm_closed_at", int(self._services.now()))

    async def _show_privately(self, user_id: int, view: PrivateView) -> bool:
        if not (token := self._token(user_id)):
            return False
        message = panel_message(self._lang, self._table.key.id, view)
        if user_id in self._to_be_told:
            message = replace(message, text=lines(message.text, small(self._lang.say(DM_CLOSED))))
        try:
            await self._api.send_private(token, message)
        except ApiError as error:
            log.info("Game %s could not show a player their cards: %s.", self._table.key.id, error)
            if error.trouble is not Trouble.PASSING and self._tokens.get(user_id) is token:
                del self._tokens[user_id]
            return False
        self._to_be_told.discard(user_id)
        return True

    async def _delivered(self, user_id: int, view: PrivateView) -> None:
        if view.hand_number == self._hand and user_id in self._owed:
            self._owed.remove(user_id)
            if not self._owed:
                self._placement.cards_sent = self._hand
                with suppress(StorageError):  # at worst, a restart sends them again
                    await self._placement.save(self._services.database, self._table.key)

    def _remember(
        self, delivery: _Delivery, name: Literal["dm_channel_id", "dm_closed_at"], value: int | None
    ) -> None:
        services, guild_id = self._services, self._table.key.guild_id
        learnt: dict[str, Any] = {name: value}
        delivery.wanted = replace(delivery.wanted, **learnt)

        async def save() -> None:
            with suppress(StorageError):  # the next hand learns it again
                await services.database.write(
                    people.remember, guild_id, delivery.user_id, name, value
                )

        services.tasks.spawn(save())
