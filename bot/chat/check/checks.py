"""Letting checks begin, and passing taps to the one that is running."""

import asyncio
import math
from collections import deque
from contextlib import suppress

from bot.chat import ids
from bot.chat.check.check import Check
from bot.chat.check.context import CheckContext
from bot.chat.check.leftovers import Leftovers
from bot.chat.check.record import Record
from bot.chat.interaction import Interaction
from bot.chat.message import Json
from bot.chat.rest.api import Api, Handle
from bot.chat.rest.errors import ApiError
from bot.tables.services import Services
from bot.words.admin import check as words

SECONDS_BETWEEN = 180  # in one server, from the end of one check
# Discord bans an address for 10,000 refused calls in ten minutes. A check makes under a hundred.
MOST_IN_A_WINDOW = 10
_WINDOW = 600  # seconds


class Checks:
    """Runs one check at a time in the whole process, and few enough that none can bring a ban."""

    def __init__(self, api: Api, services: Services) -> None:
        self._api = api
        self._services = services
        self._loop = asyncio.get_running_loop()
        self._running: Check | None = None
        self._ended: deque[tuple[float, int]] = deque(maxlen=MOST_IN_A_WINDOW)  # when, and where
        self.commands: list[Json] = []  # as they are registered

    async def begin(self, interaction: Interaction) -> None:
        if self._running:
            return await interaction.reply(interaction.say(words.BUSY))
        if (seconds := self._wait_in(interaction.guild_id)) > 0:
            wait = interaction.lang.roughly(math.ceil(seconds))
            return await interaction.reply(interaction.say(words.TOO_SOON, time=wait))
        context = CheckContext(
            self._services.new_id(),
            interaction.origin,
            interaction.lang,
            interaction.public_lang,
            self._api,
            self._services,
            Record(),
            Leftovers(self._services.tasks),
        )
        self._running = Check(context, self._note_end)
        return await self._running.begin(interaction, self.commands)

    async def tapped(self, interaction: Interaction, clicked: ids.CheckStep) -> None:
        check = self._running
        if check is None or check.context.id != clicked.check:
            await self._tidy_after_crash(interaction)
            await interaction.reply(interaction.say(words.OVER))
        elif interaction.user.id != check.context.origin.user.id:
            await interaction.reply(interaction.say(words.NOT_YOURS))
        else:
            await check.tapped(interaction, clicked.step)

    def stop(self) -> None:
        """The process is ending."""
        if self._running:
            self._services.tasks.spawn(self._running.end())

    def _wait_in(self, guild_id: int) -> float:
        free_at = [at + SECONDS_BETWEEN for at, where in self._ended if where == guild_id]
        if len(self._ended) == MOST_IN_A_WINDOW:
            free_at.append(self._ended[0][0] + _WINDOW)
        return max(free_at) - self._loop.time() if free_at else 0

    def _note_end(self) -> None:
        assert self._running is not None
        self._ended.append((self._loop.time(), self._running.context.origin.guild_id))
        self._running = None

    async def _tidy_after_crash(self, interaction: Interaction) -> None:
        """Delete a check's public message that has outlived it."""
        if interaction.origin.message_id and not interaction.origin.is_ephemeral:
            await interaction.acknowledge()
            with suppress(ApiError):
                await self._api.delete_by_token(Handle(interaction.token))
