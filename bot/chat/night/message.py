"""A night's one message in its channel, and its reminder.

The message is edited while it is the sign-up, the live view or the result. Between those it is
posted anew, at the foot of the channel, and the old one is deleted.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.message import Message
from bot.chat.night.context import NightPlace
from bot.chat.pages.night import NightLook, night_message, reminders
from bot.chat.rest.errors import ApiError, ErrorKind
from engine.tournament.state import Stage

_SIGN_UP, _LIVE, _RESULT = range(3)
_SECONDS_BETWEEN_EDITS = 1.5
_MOST_FAILED_UPLOADS = 3


class NoticeBoard:
    def __init__(
        self,
        place: NightPlace,
        look: Callable[[], Awaitable[NightLook]],
        may_post: Callable[[], bool],
        *,
        is_new: bool,
    ) -> None:
        self._place, self._placement, self._director = place, place.placement, place.director
        self._look, self._may_post, self._loop = look, may_post, asyncio.get_running_loop()
        self._drawn: tuple[int, Message] | None = None  # with its page
        self._may_have_sent = not is_new
        self._has_names = self._has_picture = True
        self._failed_uploads, self._edit_after = 0, 0.0
        self._resting: asyncio.TimerHandle | None = None

    @property
    def shows_result(self) -> bool:
        return self._drawn is not None and self._drawn[0] == _RESULT and not self._placement.stale

    def deleted(self, message_id: int) -> None:
        if message_id == self._placement.message_id:
            self.look_for_message()

    def look_for_message(self) -> None:
        self._drawn = None
        self._place.changed()

    async def update(self) -> None:
        """Raises `ApiError`."""
        if self.shows_result or not (self._placement.message_id or self._may_post()):
            return
        while not await self._write():
            pass
        await self._delete_stale()
        await self._remind()
        if self.shows_result:
            self._place.changed()

    def _page(self) -> int:
        """Each new thread puts a line in the channel, so the live view waits for them."""
        tournament = self._director.tournament
        if tournament.stage is Stage.OVER:
            return _RESULT
        are_open = tournament.tables and all(table.game for table in tournament.tables)
        return _LIVE if are_open else self._placement.page

    async def _write(self) -> bool:
        """False to be called again."""
        look = await self._look()
        look = replace(
            look, has_names=self._has_names, has_picture=look.has_picture and self._has_picture
        )
        page, placement = self._page(), self._placement
        is_posted = placement.message_id is not None and page == placement.page
        if is_posted and self._drawn and self._loop.time() < self._edit_after:
            self._resting = self._resting or self._loop.call_at(self._edit_after, self._wake)
            return True
        message = night_message(
            self._place.lang, self._director.tournament, self._place.where, look
        )
        if is_posted and self._drawn == (page, message):
            return True
        self._drawn = None
        try:
            is_shown = await (self._edit(message) if is_posted else self._post(page, message))
        except ApiError as error:
            await self._recover(error, message, is_posted)
            return False
        self._drawn = (page, message) if is_shown else None
        return is_shown

    def _wake(self) -> None:
        self._resting, self._edit_after = None, 0
        self._place.changed()

    async def _edit(self, message: Message) -> bool:
        assert self._placement.message_id is not None
        channel_id = self._director.key.channel_id
        await self._place.api.edit(channel_id, self._placement.message_id, message)
        self._edit_after = self._loop.time() + _SECONDS_BETWEEN_EDITS
        return True

    async def _post(self, page: int, message: Message) -> bool:
        placement, channel_id = self._placement, self._director.key.channel_id
        if placement.posts:  # a role hears only of the first
            message = replace(message, role=None)
        is_first_try, self._may_have_sent = not self._may_have_sent, True
        made = await self._place.send(channel_id, message, f"post/{placement.posts}")
        self._may_have_sent = False
        if placement.message_id:
            placement.stale.append(placement.message_id)
        placement.message_id, placement.page, placement.posts = made, page, placement.posts + 1
        await self._place.save()
        return is_first_try  # a repeat may have been given the older message

    async def _recover(self, error: ApiError, message: Message, was_edit: bool) -> None:
        placement, kind = self._placement, error.kind
        if kind is ErrorKind.AUTOMOD and self._has_names:
            self._has_names = False
        elif kind in (ErrorKind.MESSAGE_GONE, ErrorKind.MESSAGE_STUCK):
            if was_edit and placement.message_id:
                placement.stale.append(placement.message_id)
                placement.message_id = None
            else:  # the name belongs to a message that has been deleted
                placement.posts += 1
            await self._place.save()
        elif message.files and kind in (ErrorKind.NO_UPLOADS, ErrorKind.NO_ACCESS):
            self._has_picture = False
        else:
            self._failed_uploads += bool(message.files)
            self._has_picture &= self._failed_uploads < _MOST_FAILED_UPLOADS
            raise error

    async def _delete_stale(self) -> None:
        place, stale = self._place, self._placement.stale
        while stale:
            try:
                await place.api.delete(self._director.key.channel_id, stale[0])
            except ApiError as error:
                if error.kind is not ErrorKind.MESSAGE_GONE:
                    raise
            del stale[0]
            await place.save()

    async def _remind(self) -> None:
        place, tournament = self._place, self._director.tournament
        starts_at = tournament.night.starts_at if tournament.night else None
        is_due = tournament.is_near and tournament.stage is Stage.SIGN_UP
        if not is_due or self._placement.reminded_of == starts_at:
            return
        for part, message in enumerate(reminders(place.lang, tournament, self._has_names)):
            await place.tell(self._director.key.channel_id, message, f"{starts_at}/{part}")
        self._placement.reminded_of = starts_at
        await place.save()
