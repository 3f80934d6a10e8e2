"""Taking up people's changed names. A name that was checked lately costs no query."""

from contextlib import suppress

from cachetools import LRUCache

from bot.store.database import Database, StorageError
from bot.store.people import people
from engine.game.state import User

MOST_PEOPLE = 8192


class NameWatch:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Only hashes, since strangers and people who were forgotten are among them.
        self._checked: LRUCache[int, int] = LRUCache(MOST_PEOPLE)

    def has_checked(self, guild_id: int, who: User) -> bool:
        return self._checked.get(hash((guild_id, who.id))) == hash(who)

    async def check(self, guild_id: int, who: User) -> None:
        if self.has_checked(guild_id, who):
            return
        with suppress(StorageError):  # their next click tries again
            if await self._database.read(people.stored, guild_id, who.id) not in (None, who):
                await self._database.write(people.rename, guild_id, who)
            self._checked[hash((guild_id, who.id))] = hash(who)

    def doubt(self, guild_id: int, user_id: int) -> None:
        """A name that may be out of date has been stored for them."""
        self._checked.pop(hash((guild_id, user_id)), None)
