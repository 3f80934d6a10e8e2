"""What a check has made, and has yet to remove."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.tasks import Tasks

Removal = Callable[[], Awaitable[object]]

_RETRY_PAUSES = (10, 60, 400)  # seconds; the manager is told to look after ten minutes


class Leftovers:
    """Removes each thing, by the name that the report gives it, however the check ends."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._removals: dict[str, Removal] = {}

    def add(self, name: str, removal: Removal) -> None:
        self._removals[name] = removal

    def discard(self, name: str) -> None:
        self._removals.pop(name, None)

    async def make(
        self,
        name: str,
        create: Callable[[], Awaitable[int | None]],
        find: Callable[[], Awaitable[int | None]],
        remove: Callable[[int], Awaitable[object]],
    ) -> int:
        """Create a thing, and give its id. If the reply is lost, `find` looks for it later."""

        async def find_and_remove() -> None:
            if found := await find():
                await remove(found)

        try:
            made = await create()
        except ApiError as error:
            if error.kind is ErrorKind.PASSING and error.status != 429:
                self.add(name, find_and_remove)
            raise
        assert made is not None
        self.add(name, partial(remove, made))
        return made

    async def remove(self, name: str) -> None:
        """Raises `ApiError`, and then leaves it for `clear`."""
        await self._removals[name]()
        self.discard(name)

    async def clear(self, pauses: tuple[int, ...] = _RETRY_PAUSES) -> list[str]:
        """Name those that could not be removed. One that may yet be is tried again later."""
        left = []
        for name in reversed(list(self._removals)):
            try:
                await self.remove(name)
            except ApiError as error:
                if error.status != 404:  # or someone else has removed it
                    left.append(f"{name} ({error})")
                if error.kind is not ErrorKind.PASSING:
                    self.discard(name)
        if self._removals and pauses:
            later = asyncio.get_running_loop().call_later
            later(pauses[0], lambda: self._tasks.spawn(self.clear(pauses[1:])))
        return left
