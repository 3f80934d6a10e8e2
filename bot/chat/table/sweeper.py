"""Tidying the messages that a table's live message replaced.

A result shrinks to a line, which is tried once. Any other is deleted however long that takes,
since its buttons must not linger.
"""

import logging
from collections.abc import Callable
from contextlib import suppress

from bot.chat.message import Message
from bot.chat.rest.api import Api, Handle
from bot.chat.rest.back_off import BackOff
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.table.placement import Placement
from bot.store.database import StorageError
from bot.store.games.games import GameKey
from bot.tables import pacing
from bot.tables.services import Services

log = logging.getLogger(__name__)

_MOST_SHRINKING = 10


class Sweeper:
    def __init__(
        self,
        key: GameKey,
        placement: Placement,
        look_again: Callable[[], None],
        *,
        api: Api,
        services: Services,
    ) -> None:
        """`look_again` is called when a sweep has finished, or one that failed is due again."""
        self._api, self._services = api, services
        self._key, self._placement = key, placement
        self._look_again, self.back_off = look_again, BackOff(look_again)
        self._is_running = False
        self._handles: dict[int, Handle] = {}  # of those to be deleted
        self._shrinking = 0

    def take(self, message_id: int, handle: Handle | None, short: Message | None) -> None:
        """`short` is what it shrinks to, if it is a result that stays."""
        if message_id in self._placement.stale:
            if handle:
                self._handles[message_id] = handle
        elif short and self._shrinking < _MOST_SHRINKING:
            self._shrinking += 1
            self._services.tasks.spawn(self._shrink(message_id, handle, short))

    def start(self) -> None:
        """Only while the live message is right, so that the table is never off the screen."""
        if not (self._is_running or self.back_off.is_waiting):
            self._is_running = True
            self._services.tasks.spawn(self._sweep(list(self._placement.stale)))

    async def _sweep(self, message_ids: list[int]) -> None:
        stale = self._placement.stale
        for message_id in message_ids:
            is_done = await self._delete(message_id)
            stale.remove(message_id)
            if not is_done:
                stale.append(message_id)  # last, in case the trouble is with this one alone
                self._is_running = False
                return
        with suppress(StorageError):  # deleting them again after a restart does no harm
            await self._placement.save(self._services.database, self._key)
        self._is_running = False
        self._look_again()

    async def _delete(self, message_id: int) -> bool:
        """False if it is to be tried again."""
        handle = self._handles.pop(message_id, None)
        if handle and handle.token.is_fresh and not self._api.wait_to_use(handle.token):
            with suppress(ApiError):
                await self._api.delete_by_token(handle)
                return True
        try:
            await self._api.delete(self._key.channel_id, message_id)
        except ApiError as error:
            if error.kind not in (ErrorKind.MESSAGE_GONE, ErrorKind.CHANNEL_GONE):
                if (lasted := self.back_off.failed(error.kind)) is None:
                    log.info("Game %s cannot delete an old message yet: %s.", self._key.id, error)
                return (lasted or 0) > pacing.IDLE
        self.back_off.succeeded()
        return True

    async def _shrink(self, message_id: int, handle: Handle | None, short: Message) -> None:
        try:
            if handle and handle.token.is_fresh:
                await self._api.edit_by_token(handle, short)
            else:
                slot = await self._api.limiter.slot(can_wait=True)
                await self._api.edit(self._key.channel_id, message_id, short, slot)
        except ApiError as error:
            log.info("Game %s could not shrink an old hand: %s.", self._key.id, error)
        finally:
            self._shrinking -= 1
