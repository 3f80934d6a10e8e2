"""The jobs of each server that has used `/holdem-admin community`."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.community.crowning import IsHarmless, crown
from bot.chat.community.notices import post_notices
from bot.chat.sync.context import Shared
from bot.store.community import seasons, settings
from bot.store.upkeep.scrubbing import Scrubber
from bot.tables.job import Job
from bot.times.months import month_begins, next_month

_LONGEST_SLEEP = 600  # seconds, since the timers' clock may drift from the date


class Keeper:
    """Ends one server's seasons on time, and keeps its champion's role, news and log current."""

    def __init__(
        self,
        shared: Shared,
        guild_id: int,
        move_role: Callable[[], Awaitable[bool]],
        may_run: Callable[[], bool],
    ) -> None:
        def job(what: str, work: Callable[[], Awaitable[bool]]) -> Job:
            failure = f"The {what} of server {guild_id} must wait"
            return Job(work, shared.services.tasks, failure, may_run=may_run)

        self._shared = shared
        self._guild_id = guild_id
        self._timer: asyncio.TimerHandle | None = None
        self._season = job("season", self._end_season_if_due)
        self.role = job("champion's role", move_role)
        self.notices = job("news or log", partial(post_notices, shared, guild_id))

    def changed(self) -> None:
        """Look at everything now, even what has been failing. It is called seldom."""
        for job in (self._season, self.role, self.notices):
            job.hurry()

    async def _end_season_if_due(self) -> bool:
        """After an outage of months, just one season ends."""
        services = self._shared.services
        guild_id = self._guild_id
        chosen = await services.database.read(settings.load, guild_id)
        zone = (await self._shared.settings.of(guild_id)).timezone
        now = services.now()
        sleep: float = _LONGEST_SLEEP
        if (month := chosen.season_ends_in) is not None:
            sleep = min(sleep, month_begins(month, zone) - now)
            if sleep <= 0:
                following = next_month(now, zone, chosen.seasons.months)
                await services.database.write(seasons.end_on_time, guild_id, month, following, now)
                self.changed()
                return False
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(max(sleep, 1), self.changed)
        return True


class Keepers:
    """A `Keeper` for each of this process's servers that needs one."""

    def __init__(self, shared: Shared, scrubber: Scrubber, is_harmless: IsHarmless) -> None:
        self._shared = shared
        self.is_harmless = is_harmless
        self._move_role = partial(crown, shared, scrubber, is_harmless)
        self._keepers: dict[int, Keeper] = {}
        self._is_stopped = False

    async def load(self, is_ours: Callable[[int], bool] = lambda _: True) -> None:
        for guild_id in await self._shared.services.database.read(settings.servers_with_one):
            if is_ours(guild_id):
                self.of(guild_id)

    def of(self, guild_id: int) -> Keeper:
        def may_run() -> bool:
            return not self._is_stopped and self._shared.is_server_online(guild_id)

        if guild_id not in self._keepers:
            move_role = partial(self._move_role, guild_id)
            self._keepers[guild_id] = Keeper(self._shared, guild_id, move_role, may_run)
        return self._keepers[guild_id]

    def changed(self, guild_id: int) -> None:
        if keeper := self._keepers.get(guild_id):
            keeper.changed()

    def try_again(self, is_affected: Callable[[int], bool]) -> None:
        """Discord is back, or we may be allowed more than we were."""
        for guild_id, keeper in self._keepers.items():
            if is_affected(guild_id):
                keeper.changed()

    def stop(self) -> None:
        self._is_stopped = True
