"""A night's screen: its one message, its reminder, its threads and its event.

The message is edited while it is the sign-up, the live view or the result. Between those it is
posted anew, at the foot of the channel, and the old one is deleted. So is a live view that chat
has buried.
"""

import asyncio
from functools import partial

from bot.chat.game.context import BURIED_BY, Channel
from bot.chat.message import Message
from bot.chat.night.context import night_context
from bot.chat.night.event import update_event
from bot.chat.night.notices import tell_no_shows, tell_regulars
from bot.chat.night.threads import Threads
from bot.chat.pages.night import NightLook, Where, night_message, reminders, title
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.calls import call_subscribers, playing
from bot.chat.sync.context import Shared
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.kept_page import KeptPage
from bot.chat.table.screen import ChannelScreen
from bot.tables import pacing
from bot.tables.director import Director
from bot.tables.room import Room
from bot.words.night.podium import PICTURED
from bot.words.room import CALL_TO_NIGHT
from engine.tournament.standings import standings
from engine.tournament.state import Stage

_SIGN_UP, _LIVE, _RESULT = range(3)
_SECONDS_BETWEEN_MOVES = 30


class NightScreen:
    """What a night's director, the handlers and the gateway talk to."""

    def __init__(
        self,
        director: Director,
        saved: str | None,
        shared: Shared,
        room: Room[ChannelScreen],
        nights: dict[str, "NightScreen"],
    ) -> None:
        """It is in `nights`, by its tournament's id, until it has nothing more to do."""
        self.director = director
        self._room = room
        self._nights = nights
        self._context = context = night_context(shared, director, saved, self.changed)
        self._fallbacks = Fallbacks(self._written)
        self.message = KeptPage(context, self._draw, self._fallbacks, page=self._page)
        self._threads = Threads(context, self._is_in_use)
        self._message_job = context.job("message", self._update_message)
        self._event_job = context.job("event", partial(update_event, context))
        self._was_result_shown = False
        self._channel = Channel()
        self._may_move_at = 0.0  # by the event loop's clock
        nights[director.key.id] = self

    @property
    def is_online(self) -> bool:
        return self._context.is_online()

    @property
    def where(self) -> Where:
        return self._context.where

    @property
    def message_id(self) -> int | None:
        return self._context.placement.message_id

    @property
    def shows_result(self) -> bool:
        return self.message.shown_page == _RESULT and not self._context.placement.stale

    def changed(self) -> None:
        if self.director.key.id not in self._room.directors:
            self._nights.pop(self.director.key.id, None)
        if self.shows_result and not self._was_result_shown:
            self._was_result_shown = True
            for other in self._neighbours():
                other.changed()
        self._context.games_changed(self.director.key.guild_id)
        self._threads.start()
        self._message_job.start()
        self._event_job.start()

    def chatted(self, message_id: int) -> None:
        """Someone has written in the night's own channel."""
        self._channel.chat.append(message_id)
        if self._must_come_down():
            self._message_job.start()

    def try_again(self) -> None:
        """We may be allowed more than we were."""
        self._threads.try_again()
        for job in (self._message_job, self._event_job, self.message.sweeper):
            job.try_again()

    def is_shut_out(self, channel_id: int) -> bool:
        table = self._room.in_channel(channel_id)
        return table is not None and table.screen.is_shut_out

    async def _update_message(self) -> None:
        try:
            if not self.shows_result and (self.message_id or self._may_post()):
                if self._must_come_down():
                    self._may_move_at = asyncio.get_running_loop().time() + _SECONDS_BETWEEN_MOVES
                    await self.message.move_down()
                await self.message.update()
                await tell_regulars(self._context, self._fallbacks.has_names)
                await self._call_subscribers()
                await self._remind()
                if self.shows_result:
                    self.changed()
            await tell_no_shows(self._context, self._fallbacks.has_names)
        except ApiError as error:
            is_over = self.director.tournament.stage is Stage.OVER
            is_hopeless = is_over and self._message_job.failing_for(error.kind) > pacing.IDLE
            if not (is_hopeless or error.kind is ErrorKind.CHANNEL_GONE):
                raise
            return await self._room.abandon_tournament(self.director)
        is_tidy = self._threads.are_done and not self._context.placement.listed_as
        if self.shows_result and is_tidy and not self.director.tables:
            await self._room.retire_tournament(self.director)
        return None

    def _must_come_down(self) -> bool:
        """Not while nothing happens in it, nor below a table that is played in this channel."""
        tournament = self.director.tournament
        is_live = self._context.placement.page == _LIVE and tournament.stage is Stage.PLAYING
        if not is_live or tournament.paused or self._room.in_channel(self.director.key.channel_id):
            return False
        is_buried = self._channel.messages_below(self.message_id or 0) >= BURIED_BY
        return is_buried and asyncio.get_running_loop().time() >= self._may_move_at

    def _page(self) -> int:
        """Each new thread puts a line in the channel, so the live view waits for them."""
        tournament = self.director.tournament
        if tournament.stage is Stage.OVER:
            return _RESULT
        are_open = tournament.tables and all(table.game for table in tournament.tables)
        return _LIVE if are_open else self._context.placement.page

    def _draw(self) -> Message:
        context = self._context
        tournament = self.director.tournament
        leaders = standings(tournament)[:PICTURED] if tournament.stage is Stage.OVER else []
        look = NightLook(
            has_picture=context.server.pictures and self._fallbacks.has_pictures,
            has_names=self._fallbacks.has_names,
            avatars=context.avatars.of(context.key.guild_id, (each.who.id for each in leaders)),
            trouble=self._threads.trouble,
        )
        return night_message(context.lang, tournament, self.where, look)

    def _written(self) -> set[str]:
        tournament = self.director.tournament
        assert tournament.night is not None
        return {tournament.night.name, *(entry.user.name for entry in tournament.entries)}

    async def _call_subscribers(self) -> None:
        context = self._context
        tournament = self.director.tournament
        if context.placement.has_called or tournament.stage is not Stage.SIGN_UP:
            return
        context.placement.has_called = True
        await context.save()
        assert tournament.night is not None
        name = title(context.lang, tournament, self._fallbacks.has_names)
        text = context.lang.say(CALL_TO_NIGHT, title=name, link=self.where.link())
        but = playing(self._room, context.key.guild_id)
        but.update([tournament.night.organiser], (entry.id for entry in tournament.entries))
        try:
            await call_subscribers(context, context.key, context.lang, text, but)
        except ApiError as error:
            context.placement.has_called = error.status != 429  # which passes, and is tried again
            raise

    async def _remind(self) -> None:
        context = self._context
        tournament = self.director.tournament
        starts_at = tournament.night.starts_at if tournament.night else None
        is_due = tournament.is_near and tournament.stage is Stage.SIGN_UP
        if not is_due or context.placement.reminded_of == starts_at:
            return
        parts = reminders(context.lang, tournament, self._fallbacks.has_names)
        for number, message in enumerate(parts):
            await context.tell(context.key.channel_id, message, f"{starts_at}/{number}")
        context.placement.reminded_of = starts_at
        await context.save()

    def _may_post(self) -> bool:
        """The next night's sign-up goes below the last one's result."""
        if self.director.tournament.stage is Stage.OVER:
            return True
        ended = (n for n in self._neighbours() if n.director.tournament.stage is Stage.OVER)
        return all(night.shows_result for night in ended)

    def _neighbours(self) -> list["NightScreen"]:
        channel_id = self.director.key.channel_id
        return [n for n in self._nights.values() if n.director.key.channel_id == channel_id]

    def _is_in_use(self, channel_id: int) -> bool:
        is_ours = any(channel_id in night.where.threads.values() for night in self._neighbours())
        return is_ours or self._room.in_channel(channel_id) is not None
