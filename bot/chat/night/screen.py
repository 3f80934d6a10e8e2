"""A night's screen: what its director, the handlers and the gateway talk to."""

from collections.abc import Callable
from functools import partial

from bot.chat.avatars import Avatars
from bot.chat.night.context import NightPlace
from bot.chat.night.event import update_listing
from bot.chat.night.message import NoticeBoard
from bot.chat.night.placement import HallPlacement
from bot.chat.night.threads import Threads
from bot.chat.pages.night import NightLook, Where
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.table.screen import ChannelScreen
from bot.store.settings_cache import SettingsCache
from bot.tables import pacing
from bot.tables.director import Director
from bot.tables.room import Room
from bot.tables.services import Services
from bot.words.night.podium import PICTURED
from engine.tournament.standings import standings
from engine.tournament.state import Stage


class NightScreen:
    def __init__(
        self,
        director: Director,
        saved: str | None,
        *,
        api: Api,
        services: Services,
        settings: SettingsCache,
        avatars: Avatars,
        is_online: Callable[[int], bool],
        room: Room[ChannelScreen],
        nights: dict[str, "NightScreen"],
    ) -> None:
        """It is in `nights`, by its tournament's id, until it has nothing more to do."""
        self.director, self._room, self._nights = director, room, nights
        self._settings, self._avatars = settings, avatars
        self._is_online, is_new = partial(is_online, director.key.guild_id), saved is None
        placement = HallPlacement.read(saved)
        self._place = place = NightPlace(
            director, placement, settings, api, services, self._is_online, self.changed
        )
        self.board = NoticeBoard(place, self._look, self._may_post, is_new=is_new)
        self._threads = Threads(place, self._is_in_use, is_new=is_new)
        self._chores = [
            place.chore("message", self._update_board),
            place.chore("event", partial(update_listing, place)),
        ]
        self._was_shown = False  # its result
        self._failing_since: float | None = None  # to show it
        nights[director.key.id] = self

    @property
    def is_online(self) -> bool:
        return self._is_online()

    @property
    def where(self) -> Where:
        return self._place.where

    @property
    def message_id(self) -> int | None:
        return self._place.placement.message_id

    def changed(self) -> None:
        if self.director.key.id not in self._room.directors:
            self._nights.pop(self.director.key.id, None)
        if self.board.shows_result and not self._was_shown:
            self._was_shown = True
            for other in self._neighbours():
                other.changed()
        self._threads.start()
        for chore in self._chores:
            chore.start()

    def try_again(self) -> None:
        """We may be allowed more than we were."""
        self._threads.try_again()
        for chore in self._chores:
            chore.back_off.cut_short()

    def is_shut_out(self, channel_id: int) -> bool:
        table = self._room.in_channel(channel_id)
        return table is not None and table.screen.writer.is_shut_out

    async def _update_board(self) -> None:
        try:
            await self.board.update()
        except ApiError as error:
            if not (error.kind is ErrorKind.CHANNEL_GONE or self._has_given_up()):
                raise
            return await self._room.abandon_tournament(self.director)
        is_tidy = self._threads.are_done and not self._place.placement.listed_as
        if self.board.shows_result and is_tidy and not self.director.tables:
            await self._room.retire_tournament(self.director)
        return None

    def _has_given_up(self) -> bool:
        """On showing a result, after a day of trying."""
        if self.director.tournament.stage is not Stage.OVER:
            return False
        now = self._place.services.now()
        self._failing_since = self._failing_since or now
        return now - self._failing_since > pacing.IDLE

    async def _look(self) -> NightLook:
        guild_id, tournament = self.director.key.guild_id, self.director.tournament
        has_picture = (await self._settings.of(guild_id)).pictures
        leaders = standings(tournament)[:PICTURED] if tournament.stage is Stage.OVER else []
        avatars = self._avatars.of(guild_id, (placing.who.id for placing in leaders))
        return NightLook(has_picture, avatars=avatars, lacks_threads=self._threads.is_refused)

    def _may_post(self) -> bool:
        """The next night's sign-up goes below the last one's result."""
        if self.director.tournament.stage is Stage.OVER:
            return True
        ended = (n for n in self._neighbours() if n.director.tournament.stage is Stage.OVER)
        return all(night.board.shows_result for night in ended)

    def _neighbours(self) -> list["NightScreen"]:
        channel_id = self.director.key.channel_id
        return [n for n in self._nights.values() if n.director.key.channel_id == channel_id]

    def _is_in_use(self, channel_id: int) -> bool:
        is_ours = any(channel_id in night.where.threads.values() for night in self._neighbours())
        return is_ours or self._room.in_channel(channel_id) is not None
