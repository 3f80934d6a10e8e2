"""Getting a thread for each of a night's tables: an earlier night's, or else a new one.

Making a thread takes no nonce. So each has a fixed name, and after a restart or a lost reply we
look for that name first.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import ceil

from bot.chat.night.context import NightContext
from bot.chat.night.placement import SavedThread
from bot.chat.pages.night import thread_names
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.http import LONGEST_WAIT
from bot.store.database import StorageError
from bot.store.games import night_threads
from bot.words.night.public import Obstacle, ThreadTrouble

_OBSTACLES = {
    ErrorKind.NO_ACCESS: Obstacle.PERMISSION,
    ErrorKind.AUTOMOD: Obstacle.NAME,
    ErrorKind.TOO_MANY_THREADS: Obstacle.TOO_MANY,
}


class ThreadSupply:
    """Puts threads into a night's placement, one at a time, and knows why it cannot."""

    def __init__(
        self,
        context: NightContext,
        is_in_use: Callable[[int], bool],
        try_again: Callable[[], None],
    ) -> None:
        """`is_in_use` says whether a channel has a table. `try_again` ends a long wait."""
        self._context = context
        self._is_in_use = is_in_use
        self._try_again = try_again
        self._saved = context.placement.threads
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._refused_names = 0
        self.must_look = not context.is_new
        self.trouble: ThreadTrouble | None = None

    async def provide(self, number: int, is_wanted: Callable[[], bool]) -> None:
        async with self._lock:
            try:
                await self._look()
                if number not in self._saved and is_wanted():
                    await self._get(number)
                    self.trouble = None
            except ApiError as error:
                self._note(error)
                raise
            finally:
                self._context.changed()

    async def look(self) -> None:
        async with self._lock:
            await self._look()

    async def reopen(self, thread_id: int) -> bool:
        """False if a moderator has deleted or locked it."""
        try:
            await self._context.api.reopen(thread_id)
        except ApiError as error:
            if error.kind not in (ErrorKind.CHANNEL_GONE, ErrorKind.NO_ACCESS):
                raise
            return False
        return True

    async def _look(self) -> None:
        """Take up the threads that we made without hearing so, even those no longer wanted."""
        if not self.must_look:
            return
        context = self._context
        most = max(context.placement.threads_asked, context.director.tournament.tables_made)
        if numbers := set(range(1, most + 1)) - set(self._saved):
            found = await context.api.own_threads(context.key.guild_id, context.key.channel_id)
            for number in numbers:
                made = max(found.get(name, 0) for name in self._names(number))  # the newest
                if made and not self._is_in_use(made):
                    await self._take(number, made)
        self.must_look = False
        context.changed()

    async def _get(self, number: int) -> None:
        context = self._context
        context.placement.threads_asked = max(number, context.placement.threads_asked)
        await context.save()  # so that a restart looks for it, even if it replaces a lost one
        name = self._names(number)[0]
        old = await context.services.database.read(night_threads.find, context.key, name)
        is_open = old and not self._is_in_use(old) and await self.reopen(old)
        is_free = is_open and old and not self._is_in_use(old)  # another night may have been first
        await self._take(number, old if old and is_free else await self._make(number))

    async def _make(self, number: int) -> int:
        """A name that was refused is not tried again, since each try may alert the moderators."""
        context = self._context
        name, *plainer = self._names(number)[self._refused_names :]
        try:
            return await context.api.make_thread(context.key.channel_id, name)
        except ApiError as error:
            if error.kind is not ErrorKind.AUTOMOD or not plainer:
                raise
        self._refused_names += 1
        return await self._make(number)

    async def _take(self, number: int, thread_id: int) -> None:
        context = self._context
        services = context.services
        self._saved[number] = SavedThread(thread_id)
        await context.save()
        name = self._names(number)[0]
        with suppress(StorageError):  # the next night makes a new one
            await services.database.write(
                night_threads.keep, context.key, name, thread_id, services.now()
            )

    def _names(self, number: int) -> list[str]:
        return thread_names(self._context.lang, self._context.director.tournament, number)

    def _note(self, error: ApiError) -> None:
        if error.kind in _OBSTACLES:
            self.trouble = ThreadTrouble(_OBSTACLES[error.kind])
        elif error.status != 429:
            self.must_look |= error.kind is ErrorKind.PASSING  # the call may have taken effect
        elif error.retry_after > LONGEST_WAIT:
            until = ceil(self._context.services.now() + error.retry_after)
            if self.trouble is None or abs(until - self.trouble.until) > LONGEST_WAIT:
                self.trouble = ThreadTrouble(Obstacle.LIMIT, until)
            if self._timer:
                self._timer.cancel()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(error.retry_after, self._try_again)
