"""Sending DMs, and what every table knows about them."""

import asyncio
import logging

from bot.chat.game.preferences import PreferenceCache
from bot.chat.message import Message
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.rate_limiter import Ticket
from bot.store.people.people import Preferences
from bot.tables.services import Services

log = logging.getLogger(__name__)

_CLOSED_REST = 86_400  # seconds
_QUARANTINE_REST = 3600
_OPENING_REST = 120


class Dms:
    """Opens DM channels and sends to them, and holds back when Discord has objected."""

    def __init__(self, api: Api, services: Services) -> None:
        self._api = api
        self._services = services
        self._loop = asyncio.get_running_loop()
        self._no_opening_until = self._quarantined_until = 0.0

    @property
    def is_quarantined(self) -> bool:
        return self._loop.time() < self._quarantined_until

    def may_send(self, wanted: Preferences) -> bool:
        closed_at = wanted.dm_closed_at
        is_closed = closed_at is not None and self._services.now() - closed_at < _CLOSED_REST
        is_open = bool(wanted.dm_channel_id) or self._loop.time() >= self._no_opening_until
        return wanted.cards_by_dm and is_open and not (is_closed or self.is_quarantined)

    def has_room(self, wanted: Preferences) -> bool:
        """Whether one could go at once."""
        if wanted.dm_channel_id is None:
            return self._api.limiter.has_room_for_dm(calls=2)
        return self._api.limiter.has_room_for_dm(1) and not self._api.wait_to_send(
            wanted.dm_channel_id
        )

    async def send(
        self,
        preferences: PreferenceCache,
        user_id: int,
        message: Message,
        once_as: str,
        queue: list[Ticket],
    ) -> bool:
        """False if it was not tried. Setting the tickets in `queue` to None calls it off. Raises
        `ApiError`, having noted what that means for later ones."""
        channel_id = preferences.of(user_id).dm_channel_id
        # Opening and sending are paid for together, so that the second is not left waiting.
        tickets = [self._api.limiter.ticket(can_wait=True) for _ in range(1 if channel_id else 2)]
        queue += tickets
        slots = [slot for ticket in tickets if (slot := await ticket)]
        try:
            if len(slots) < len(tickets) or not self.may_send(preferences.of(user_id)):
                return False
            if not channel_id:
                channel_id = await self._api.open_dm(user_id, slots[0])
                preferences.learn(user_id, "dm_channel_id", channel_id)
            await self._api.send(channel_id, message, once_as, slots[-1])
        except ApiError as error:
            self._note(preferences, user_id, error.kind)
            raise
        finally:
            for slot in slots:
                slot.give_back()
        return True

    def _note(self, preferences: PreferenceCache, user_id: int, kind: ErrorKind) -> None:
        if kind is ErrorKind.QUARANTINED:
            if not self.is_quarantined:
                log.warning(
                    "Discord has quarantined this bot, so it can DM nobody. Players get their "
                    "cards in the channel, and DMs are tried again in an hour. Appeal to Discord."
                )
            self._quarantined_until = self._loop.time() + _QUARANTINE_REST
        elif kind is ErrorKind.DMS_TOO_FAST:
            self._no_opening_until = self._loop.time() + _OPENING_REST
        elif kind is ErrorKind.CHANNEL_GONE:
            preferences.learn(user_id, "dm_channel_id", None)
        elif kind is ErrorKind.DM_CLOSED:
            preferences.learn(user_id, "dm_closed_at", int(self._services.now()))
