"""One public message that is posted exactly once, and then kept up to date.

A post's nonce comes from the saved count of posts. So a post that is repeated, after a lost reply
or a crash, finds the first message instead of making a second. The message that a post replaces is
saved as stale until it has been deleted, since its buttons must not linger.
"""

import logging
from contextlib import suppress
from typing import Generic

from bot.chat.message import Message
from bot.chat.rest.api import Handle
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.rate_limiter import Slot
from bot.chat.sync.context import Context
from bot.chat.sync.placement import PlacementT
from bot.tables import pacing
from bot.tables.job import Job

log = logging.getLogger(__name__)


class KeptMessage(Generic[PlacementT]):
    """Posts, edits, moves and sweeps. A write gives True once it is known to be on screen, gives
    False if it should be made again at once, or raises `ApiError`."""

    def __init__(self, context: Context[PlacementT]) -> None:
        self._context = context
        self._api = context.api
        self._channel_id = context.key.channel_id
        self._placement = context.placement
        self._may_have_sent = not context.is_new
        self._to_delete: list[int] = []
        self._handles: dict[int, Handle] = {}  # of stale messages that a token can delete
        self.sweeper = Job(
            self._delete_next,
            context.services.tasks,
            f"An old message of {context.key.id} cannot be deleted yet",
            level=logging.INFO,
            may_run=context.is_active,
        )

    async def post(self, message: Message, page: int, slot: Slot | None = None) -> bool:
        is_first_try = not self._may_have_sent  # a repeat may be given the older message
        self._may_have_sent = True
        name = f"{self._context.key.id}/{self._placement.posts}"
        try:
            made = await self._api.send(self._channel_id, message, name, slot)
        except ApiError as error:
            if error.kind is not ErrorKind.MESSAGE_GONE:
                raise
            self._placement.posts += 1  # the name belongs to a message that has been deleted
            await self.move_down()
            return False
        self._may_have_sent = False
        await self._take(made, page)
        return is_first_try

    async def edit(self, message: Message, slot: Slot | None = None) -> bool:
        assert self._placement.message_id is not None
        try:
            await self._api.edit(self._channel_id, self._placement.message_id, message, slot)
        except ApiError as error:
            if error.kind not in (ErrorKind.MESSAGE_GONE, ErrorKind.MESSAGE_STUCK):
                raise
            log.info("The message of %s is posted again: %s.", self._context.key.id, error)
            await self.move_down()
            return False
        self._may_have_sent = False
        return True

    async def move_down(self) -> None:
        """Have the next write post a new message, at the foot of the channel."""
        self._placement.is_moving = True
        await self._context.save()

    def sweep(self) -> None:
        """Delete the stale messages. Call it once the new one is right, so that one always is."""
        if self._placement.stale:
            self._to_delete += [old for old in self._placement.stale if old not in self._to_delete]
            self.sweeper.start()

    async def _take(self, made: int, page: int) -> None:
        """Save a new message as the one that is kept."""
        placement = self._placement
        if placement.message_id:
            placement.stale.append(placement.message_id)
        placement.message_id = made
        placement.page = page
        placement.posts += 1
        placement.is_moving = False
        await self._context.save()

    async def _delete_next(self) -> bool:
        if self._to_delete:
            message_id = self._to_delete[0]
            try:
                await self._delete(message_id)
            except ApiError as error:
                is_gone = error.kind in (ErrorKind.MESSAGE_GONE, ErrorKind.CHANNEL_GONE)
                if not is_gone and self.sweeper.failing_for(error.kind) <= pacing.IDLE:
                    self._to_delete.append(self._to_delete.pop(0))  # the others may fare better
                    raise
            self._placement.stale.remove(self._to_delete.pop(0))
            if not self._to_delete:
                await self._context.try_to_save()
                self._context.changed()
        return not self._to_delete

    async def _delete(self, message_id: int) -> None:
        handle = self._handles.pop(message_id, None)
        if handle and handle.token.is_fresh and not self._api.wait_to_use(handle.token):
            with suppress(ApiError):
                return await self._api.delete_by_token(handle)
        return await self._api.delete(self._channel_id, message_id)
