"""Storing what interactions say of people and servers, for when nobody has just clicked."""

from contextlib import suppress

from cachetools import LRUCache

from bot.store import servers
from bot.store.database import Database, StorageError
from bot.store.people import people
from bot.store.settings_cache import SettingsCache
from engine.game.player import User

MOST_PEOPLE = 8192


class Profiles:
    """Keeps stored names and languages current. What was checked lately costs no query."""

    def __init__(self, database: Database, settings: SettingsCache) -> None:
        self._database = database
        self._settings = settings
        # Only hashes, so that no name or id outlives `/holdem forget` here.
        self._checked: LRUCache[int, int] = LRUCache(MOST_PEOPLE)

    async def server_language(self, guild_id: int, in_discord: str) -> str:
        """The language of what is said in public."""
        with suppress(StorageError):
            settings = await self._settings.of(guild_id)
            if settings.discord_language != in_discord:
                settings = await self._database.write(servers.note_language, guild_id, in_discord)
                self._settings.changed(guild_id, settings)
            return settings.speaks
        return in_discord

    async def refresh(self, guild_id: int, who: User, language: str | None = None) -> None:
        """Store a changed name or language. Nothing is stored about someone who never played."""
        key = hash((guild_id, who.id))
        if self._checked.get(key) == hash((who, language)):
            return
        with suppress(StorageError):  # their next click tries again
            if stored := await self._database.read(people.profile, guild_id, who.id):
                current = (who, language or stored[1])
                if stored != current:
                    await self._database.write(people.update_profile, guild_id, *current)
                self._checked[key] = hash((who, language))

    def doubt(self, guild_id: int, user_id: int) -> None:
        """What is stored about them has been changed by other means."""
        self._checked.pop(hash((guild_id, user_id)), None)
