"""Servers' settings, kept in memory, since every drawing of a table asks for them."""

from bot.store import servers
from bot.store.database import Database
from bot.store.servers import ServerSettings


class SettingsCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, ServerSettings] = {}

    async def of(self, guild_id: int) -> ServerSettings:
        if guild_id not in self._known:
            read = await self._database.read(servers.settings, guild_id)
            self._known.setdefault(guild_id, read)
        return self._known[guild_id]

    def changed(self, guild_id: int, settings: ServerSettings) -> None:
        self._known[guild_id] = settings
