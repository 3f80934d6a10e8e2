"""What the parts of one night's screen share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.message import Message
from bot.chat.night.chore import Chore
from bot.chat.night.placement import HALL, HallPlacement
from bot.chat.pages.night import Where
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.store.games import tournaments
from bot.store.settings_cache import SettingsCache
from bot.tables.director import Director
from bot.tables.services import Services
from bot.words.catalogues import language
from bot.words.language import ENGLISH, Language


@dataclass
class NightPlace:
    director: Director
    placement: HallPlacement
    settings: SettingsCache
    api: Api
    services: Services
    is_online: Callable[[], bool]
    changed: Callable[[], None]  # has every part look again
    is_saved: bool = True
    lang: Language = ENGLISH  # the server's, as the last chore began

    @property
    def where(self) -> Where:
        key, threads = self.director.key, self.placement.threads
        channels = {number: thread.id for number, thread in threads.items()}
        return Where(key.guild_id, key.channel_id, channels)

    def chore(self, what: str, work: Callable[[], Awaitable[None]]) -> Chore:
        """It does nothing while what was last done is unsaved, so a restart can tell what was."""

        async def saved_work() -> None:
            self.lang = language((await self.settings.of(self.director.key.guild_id)).speaks)
            if not self.is_saved:
                await self.save()
            await work()
            if chore.back_off.has_met(ErrorKind.PASSING):
                self.changed()  # which the try that failed may not have reached

        def may_run() -> bool:
            return self.is_online() and not self.director.is_stopped

        name = f"The {what} of night {self.director.key.id}"
        chore = Chore(name, saved_work, may_run, self.services.tasks)
        return chore

    async def save(self) -> None:
        self.is_saved = False
        saved = HALL.dump(self.placement)
        await self.services.database.write(tournaments.save_screen, self.director.key, saved)
        self.is_saved = True

    async def send(self, channel_id: int, message: Message, once_as: str) -> int:
        return await self.api.send(channel_id, message, f"{self.director.key.id}/{once_as}")

    async def tell(self, channel_id: int, message: Message, once_as: str) -> None:
        """A message that stays as it is sent. A moderator or AutoMod may have the last word."""
        try:
            await self.send(channel_id, message, once_as)
        except ApiError as error:
            if error.kind not in (ErrorKind.MESSAGE_GONE, ErrorKind.AUTOMOD):
                raise
