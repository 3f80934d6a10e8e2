"""The preferences of the people at one table, and when each last clicked."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bot.store.database import StorageError
from bot.store.people import people
from bot.store.people.people import Pings, Preference, Preferences
from bot.tables.services import Services
from bot.tables.table import Screen, Table
from bot.words.catalogues import language
from bot.words.language import Language

ATTENTION_SECONDS = 60  # after a click


class _Click(NamedTuple):
    at: float
    language: str


class PreferenceCache:
    """Keeps them in memory, since every drawing asks for them."""

    def __init__(self, table: Table[Screen], services: Services) -> None:
        self._table = table
        self._services = services
        self._loop = asyncio.get_running_loop()
        self._wanted: dict[int, Preferences] = {}
        self._clicks: dict[int, _Click] = {}
        self._read_for: tuple[int, set[int]] | None = None  # a hand and who has had a seat
        self._lock = asyncio.Lock()

    @property
    def is_loaded(self) -> bool:
        return self._read_for is not None

    async def load(self) -> None:
        """Read them once for each hand, since other tables learn of people's DMs too."""
        async with self._lock:
            game = self._table.game
            known = {player.id for player in game.players if player.id > 0}
            if self._read_for != (game.hand_number, known):
                self._wanted = await self._services.database.read(
                    people.preferences, self._table.key.guild_id, known
                )
                self._clicks = {who: click for who, click in self._clicks.items() if who in known}
                self._read_for = (game.hand_number, known)

    def of(self, user_id: int) -> Preferences:
        """Someone whose wishes could not be read gets nothing that they may have turned off."""
        return self._wanted.get(user_id) or Preferences(cards_by_dm=False, turn_pings=Pings.NEVER)

    def chose(self, user_id: int, wanted: Preferences) -> None:
        if user_id in self._wanted:
            self._wanted[user_id] = wanted

    def learn(self, user_id: int, name: Preference, value: int | None) -> None:
        """Store what a try to DM them has taught."""
        learnt: dict[str, Any] = {name: value}
        self.chose(user_id, replace(self.of(user_id), **learnt))
        database = self._services.database
        guild_id = self._table.key.guild_id

        async def save() -> None:
            with suppress(StorageError):  # the next hand learns it again
                await database.write(people.remember, guild_id, user_id, name, value)

        self._services.tasks.spawn(save())

    def lang_of(self, user_id: int) -> Language:
        click = self._clicks.get(user_id)
        return language(click.language if click else self.of(user_id).language)

    def clicked(self, user_id: int, in_language: str) -> None:
        if self._table.game.find(user_id):
            self._clicks[user_id] = _Click(self._loop.time(), in_language)

    def is_attentive(self, user_id: int) -> bool:
        click = self._clicks.get(user_id)
        return click is not None and self._loop.time() - click.at < ATTENTION_SECONDS
