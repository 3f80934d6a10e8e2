"""What every screen shares."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.chat.delivery.api import Api
from bot.chat.delivery.budget import Budget
from bot.store import servers
from bot.store.servers import ServerSettings
from bot.tables.services import Services


@dataclass
class Outlet:
    services: Services
    api: Api
    budget: Budget
    is_online: Callable[[int], bool]  # whether this server's clicks can reach us
    slowest_answer: float = 0  # in seconds, since it was last logged
    no_new_dms_until: float = 0  # by the event loop's clock
    dm_started: dict[int, float] = field(default_factory=dict)  # of each user's call in flight
    known_settings: dict[int, ServerSettings] = field(default_factory=dict)

    async def settings(self, guild_id: int) -> ServerSettings:
        if guild_id not in self.known_settings:
            read = await self.services.database.read(servers.settings, guild_id)
            self.known_settings.setdefault(guild_id, read)
        return self.known_settings[guild_id]
