"""A kept message that needs only a function to draw it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.chat.message import Message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.context import Context
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.kept_message import KeptMessage
from bot.chat.sync.placement import PlacementT


class KeptPage(KeptMessage[PlacementT]):
    """A kept message that shows whatever `draw` gives, and is edited only when that differs.

    `draw` asks `fallbacks` what to leave out. When `page` changes, the message is posted anew.
    """

    def __init__(
        self,
        context: Context[PlacementT],
        draw: Callable[[], Message],
        fallbacks: Fallbacks,
        *,
        page: Callable[[], int] = lambda: 0,
        seconds_between_edits: float = 1.5,
    ) -> None:
        super().__init__(context)
        self._draw = draw
        self._fallbacks = fallbacks
        self._page = page
        self._seconds_between_edits = seconds_between_edits
        self._drawn: Message | None = None  # or being drawn
        self._is_resting = False  # after an edit
        self.shown_page: int | None = None

    def redraw(self) -> None:
        """Write it even if nothing has changed, to learn whether it is still there."""
        self._drawn = None
        self.shown_page = None
        self._context.changed()

    def deleted(self, message_id: int) -> None:
        if message_id == self._placement.message_id:
            self.redraw()

    async def update(self) -> None:
        """Make the message right. Call it from a `Job` that the context's `changed` starts."""
        await self._context.prepare()
        while not await self._try_once():
            pass
        self.sweep()

    async def remove(self) -> None:
        """Delete it. A post that may have arrived unheard is found first, by making it again."""
        placement = self._placement
        if placement.is_moving:
            await self.update()
        for message_id in filter(None, [placement.message_id, *placement.stale]):
            try:
                await self._delete(message_id)
            except ApiError as error:
                if error.kind is not ErrorKind.MESSAGE_GONE:
                    raise
        self._drawn = None

    async def _try_once(self) -> bool:
        placement = self._placement
        page = self._page()
        is_in_place = placement.message_id is not None and not placement.is_moving
        if is_in_place and page != placement.page:
            await self.move_down()
            return False
        if is_in_place and self._drawn and self._is_resting:
            return True
        message = self._draw()
        is_right = is_in_place and message == self._drawn
        return is_right or await self._write(message, page, is_in_place)

    async def _write(self, message: Message, page: int, is_edit: bool) -> bool:
        had_names = self._fallbacks.has_names
        is_shown = False
        self._drawn = message  # before the call, so that a `redraw` during it stands
        if self._placement.posts:  # a role hears only of the first
            message = replace(message, role=None)
        try:
            is_shown = await (self.edit(message) if is_edit else self.post(message, page))
        except ApiError as error:
            if not self._fallbacks.explains(error, message, had_names):
                self._fallbacks.may_attach = True  # it was not the picture that was refused
                raise
        finally:
            if not is_shown:
                self._drawn = None
            self.shown_page = page if self._drawn else None
        if is_shown:
            self._fallbacks.succeeded(message, had_names)
            if is_edit and not self._is_resting:
                self._is_resting = True
                asyncio.get_running_loop().call_later(self._seconds_between_edits, self._wake)
        return is_shown

    def _wake(self) -> None:
        self._is_resting = False
        self._context.changed()
