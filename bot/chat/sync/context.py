"""What the parts of a screen are given. A part reaches the others only by calling `changed`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic

from bot.chat.avatars import Avatars
from bot.chat.rest.api import Api
from bot.chat.sync.follow_ups import FollowUps
from bot.chat.sync.placement import PlacementT
from bot.chat.sync.shedding import Shedding
from bot.store.database import StorageError
from bot.store.games.games import GameKey
from bot.store.servers import ServerSettings
from bot.store.settings_cache import SettingsCache
from bot.tables.services import Services
from bot.words.catalogues import language
from bot.words.language import Language


@dataclass(frozen=True)
class Shared:
    """What every screen of this process uses."""

    api: Api
    services: Services
    settings: SettingsCache
    avatars: Avatars
    shedding: Shedding
    follow_ups: FollowUps
    games_changed: Callable[[int], None]  # in this server
    is_server_online: Callable[[int], bool]  # whether its clicks can reach us


@dataclass
class _Latest:
    server: ServerSettings = field(default_factory=ServerSettings)
    is_saved: bool = True


@dataclass(frozen=True, kw_only=True)
class Context(Shared, Generic[PlacementT]):
    """One screen's channel, its placement and its server's settings."""

    key: GameKey
    placement: PlacementT
    store: Callable[[PlacementT], Awaitable[None]]
    is_new: bool  # no earlier process can have sent anything for it
    is_stopped: Callable[[], bool]
    changed: Callable[[], None]  # has every part look again
    _latest: _Latest = field(default_factory=_Latest)

    @property
    def server(self) -> ServerSettings:
        """As `prepare` last found them."""
        return self._latest.server

    @property
    def lang(self) -> Language:
        """The language of what is said in public."""
        return language(self.server.speaks)

    def is_online(self) -> bool:
        return self.is_server_online(self.key.guild_id)

    def is_active(self) -> bool:
        return self.is_online() and not self.is_stopped()

    async def prepare(self) -> None:
        """Call before each write. It reads the settings, and repeats a save that failed: nothing
        may be written while the placement is unsaved, or a restart could not tell what was."""
        self._latest.server = await self.settings.of(self.key.guild_id)
        if not self._latest.is_saved:
            await self.save()

    async def save(self) -> None:
        self.save_before_next_write()
        await self.store(self.placement)
        self._latest.is_saved = True

    def save_before_next_write(self) -> None:
        self._latest.is_saved = False

    async def try_to_save(self) -> None:
        """For a change that a restart can do without."""
        with suppress(StorageError):
            await self.store(self.placement)
