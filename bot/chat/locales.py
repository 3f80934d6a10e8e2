"""Taking up the languages that Discord tells us of, for when nobody has just clicked."""

from contextlib import suppress

from cachetools import LRUCache

from bot.store import servers
from bot.store.database import Database, StorageError
from bot.store.people import people
from bot.store.settings_cache import SettingsCache

MOST_PEOPLE = 8192


class Locales:
    def __init__(self, database: Database, settings: SettingsCache) -> None:
        self._database, self._settings = database, settings
        self._stored: LRUCache[int, str] = LRUCache(MOST_PEOPLE)  # by a hash of server and user

    async def of_server(self, guild_id: int, in_discord: str) -> str:
        """The language of what is said in public."""
        with suppress(StorageError):
            settings = await self._settings.of(guild_id)
            if settings.discord_language != in_discord:
                settings = await self._database.write(servers.note_language, guild_id, in_discord)
                self._settings.changed(guild_id, settings)
            return settings.speaks
        return in_discord

    async def note_reader(self, guild_id: int, user_id: int, code: str) -> None:
        """A stranger stays one."""
        if self._stored.get(key := hash((guild_id, user_id))) == code:
            return
        with suppress(StorageError):  # their next click tries again
            if stored := await self._database.read(people.language, guild_id, user_id):
                if stored != code:
                    await self._database.write(people.remember, guild_id, user_id, "language", code)
                self._stored[key] = code

    def forget(self, guild_id: int, user_id: int) -> None:
        self._stored.pop(hash((guild_id, user_id)), None)
