"""Servers' settings, kept in memory, since every drawing of a table asks for them."""

from cachetools import LRUCache

from bot.store import servers
from bot.store.database import Database
from bot.store.servers import ServerSettings

MOST_SERVERS = 5000


class SettingsCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, ServerSettings] = LRUCache(MOST_SERVERS)

    async def of(self, guild_id: int) -> ServerSettings:
        if known := self._known.get(guild_id):
            return known
        read = await self._database.read(servers.settings, guild_id)
        settings = self._known.get(guild_id) or read  # a manager may have changed them meanwhile
        self._known[guild_id] = settings
        return settings

    async def change(self, guild_id: int, /, **changes: object) -> ServerSettings:
        settings = await self._database.write(servers.change_settings, guild_id, **changes)
        self.changed(guild_id, settings)
        return settings

    def changed(self, guild_id: int, settings: ServerSettings) -> None:
        self._known[guild_id] = settings

    def deleted(self, guild_id: int) -> None:
        self._known.pop(guild_id, None)
