"""The tables of this process as Discord reaches them: what every handler is given."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.chat.avatars import Avatars
from bot.chat.channels import Channels
from bot.chat.check.checks import Checks
from bot.chat.community.crowning import IsHarmless
from bot.chat.community.keepers import Keepers
from bot.chat.interaction import Interaction, Origin
from bot.chat.night.screen import NightScreen
from bot.chat.private.dms import Dms
from bot.chat.private.solo_screen import SoloScreen
from bot.chat.profiles import Profiles
from bot.chat.replay_limit import ReplayLimit
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.room.card import Cards
from bot.chat.sync.context import Shared
from bot.chat.sync.follow_ups import FollowUps
from bot.chat.sync.shedding import Shedding
from bot.chat.table.screen import ChannelScreen, ChannelTable
from bot.refusal import BotReason
from bot.store.database import StorageError
from bot.store.settings_cache import SettingsCache
from bot.tables.director import Director
from bot.tables.room import Room
from bot.tables.services import Services
from bot.tables.solo.awake import AwakeGames
from bot.words import replies
from bot.words.catalogues import language
from bot.words.reasons.refusals import explain
from engine.refusal import Reason, Refusal
from engine.tournament.state import Stage

log = logging.getLogger(__name__)

# One person's flood queues behind itself, and past a point is not answered at all.
AT_ONCE_PER_PERSON = 3
WAITING_PER_PERSON = 500
GRACE_TO_CLICK_AGAIN = 10


class App:
    """Holds the room and its screens, runs handlers, and passes on what the gateway says."""

    def __init__(
        self,
        services: Services,
        api: Api,
        is_online: Callable[[int], bool],
        avatars: Avatars,
        is_harmless: IsHarmless,
        channels: Channels,
    ) -> None:
        """`is_online` says whether a server's clicks can reach us."""
        self.services = services
        self.database = services.database
        self.api = api
        self.avatars = avatars
        self.channels = channels
        self.settings = SettingsCache(services.database)
        self.profiles = Profiles(services.database, self.settings)
        self.dms = Dms(api, services)
        self.checks = Checks(api, services)
        self.shedding = Shedding()
        self.replay_limit = ReplayLimit()
        self.shared = Shared(
            api,
            services,
            self.settings,
            avatars,
            self.shedding,
            FollowUps(),
            self._games_changed,
            is_online,
        )
        self.room: Room[ChannelScreen] = Room(
            services, self._make_screen, self._server_deleted, self._make_night
        )
        self.keepers = Keepers(self.shared, self.room.scrubber, is_harmless)
        self.solo = AwakeGames[SoloScreen](services, lambda table: SoloScreen(table, self.shared))
        self.cards = Cards(self.shared, self.room, channels)
        self.nights: dict[str, NightScreen] = {}
        # The finished games whose players were called back within the hour.
        self.rematches_called = TTLCache[str, bool](10_000, 3600, services.now)
        self._slowest_answer = 0.0  # in seconds, since it was last logged
        self._moves_logged = 0
        self.on_answer: Callable[[float], None] = lambda _: None  # is told each one's seconds
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._asking: Counter[int] = Counter()
        self._turns: dict[int, asyncio.Semaphore] = {}

    def interaction(self, interaction_id: int, token: str, origin: Origin) -> Interaction:
        return Interaction(
            interaction_id,
            token,
            origin,
            api=self.api,
            tasks=self.services.tasks,
            on_answer=self._note_answer,
        )

    def opening(self, guild_id: int) -> asyncio.Lock:
        """Held while looking for a table and opening one, so that two people end up at the same."""
        return self._opening.setdefault(guild_id, asyncio.Lock())

    def is_flooding(self, user_id: int) -> bool:
        return self._asking[user_id] >= WAITING_PER_PERSON

    async def handle(
        self, interaction: Interaction, handler: Callable[[], Awaitable[None]]
    ) -> None:
        """Run a handler, and see that the person hears back whatever happens."""
        user_id = interaction.user.id
        origin = interaction.origin
        self._asking[user_id] += 1
        if table := self.room.in_channel(interaction.channel_id):
            table.screen.saw(interaction)
            if night := self.night_of(table):
                night.director.saw(user_id, table)
        if user_id not in self._turns:
            self._turns[user_id] = asyncio.Semaphore(AT_ONCE_PER_PERSON)
        try:
            async with self._turns[user_id]:
                speaks = await self.profiles.server_language(
                    origin.guild_id, origin.server_language
                )
                interaction.public_lang = language(speaks)
                try:
                    await handler()
                except Refusal as refusal:
                    await interaction.reply(explain(interaction.lang, refusal))
        except Exception:
            log.exception("A bug while answering in channel %s.", interaction.channel_id)
            await interaction.reply(interaction.say(replies.BUG))
        finally:
            self._asking[user_id] -= 1
            if not self._asking[user_id]:
                del self._asking[user_id], self._turns[user_id]
        await self.profiles.refresh(origin.guild_id, interaction.user, origin.language)
        if table := self.room.in_channel(interaction.channel_id):
            await table.screen.handled(interaction)

    def table_here(self, interaction: Interaction) -> ChannelTable:
        if table := self.room.in_channel(interaction.channel_id):
            return table
        if self.has_night(interaction.guild_id, interaction.channel_id):
            raise Refusal(BotReason.ONLY_NIGHTS_THERE, channel=str(interaction.channel_id))
        raise Refusal(BotReason.NO_GAME_HERE)

    def has_night(self, guild_id: int, channel_id: int) -> bool:
        """Whether one is planned or running in this channel."""
        return any(night.where.channel_id == channel_id for night in self.nights_in(guild_id))

    def table(self, interaction: Interaction, game_id: str) -> ChannelTable:
        table = self.room.find(game_id)
        if table is None or table.key.guild_id != interaction.guild_id:
            raise Refusal(Reason.GAME_OVER)
        return table

    def director(self, interaction: Interaction, tournament_id: str) -> Director:
        director = self.room.directors.get(tournament_id)
        if director is None or director.key.guild_id != interaction.guild_id:
            raise Refusal(Reason.NIGHT_OVER)
        return director

    def night(self, interaction: Interaction, tournament_id: str) -> NightScreen:
        if night := self.nights.get(self.director(interaction, tournament_id).key.id):
            return night
        raise Refusal(Reason.NIGHT_OVER)

    def night_of(self, table: ChannelTable) -> NightScreen | None:
        return self.nights.get(table.game.direction.tournament) if table.game.direction else None

    def nights_in(self, guild_id: int) -> list[NightScreen]:
        """Those that are planned or running, oldest first."""
        here = (each for each in self.room.directors_in(guild_id) if each.display)
        return [
            self.nights[each.key.id] for each in here if each.tournament.stage is not Stage.OVER
        ]

    def try_again(self, guild_id: int) -> None:
        """We may be able to post again."""
        self.keepers.try_again(guild_id.__eq__)
        for card in self.cards.of(guild_id):
            card.job.try_again()
            card.changed()  # since who sees which table may have changed too
        for table in self.room.in_server(guild_id):
            table.screen.try_again()
        for night in list(self.nights.values()):
            if night.director.key.guild_id == guild_id:
                night.try_again()

    def chatted(self, channel_id: int, message_id: int) -> None:
        """Someone else has written a message."""
        if table := self.room.in_channel(channel_id):
            table.screen.chatted(message_id)
        for night in self.nights.values():
            if night.director.key.channel_id == channel_id:
                night.chatted(message_id)

    def message_deleted(self, guild_id: int, channel_id: int, message_id: int) -> None:
        if table := self.room.in_channel(channel_id):
            table.screen.deleted(message_id)
        for night in self.nights_in(guild_id):
            night.message.deleted(message_id)
        for card in self.cards.of(guild_id):
            card.page.deleted(message_id)

    def redraw(self, guild_id: int) -> None:
        self.cards.changed(guild_id)
        for table in self.room.in_server(guild_id):
            table.screen.redraw()
        for night in self.nights_in(guild_id):
            night.changed()

    def disconnected(self, is_affected: Callable[[int], bool]) -> None:
        """Clocks stand still while clicks cannot reach us."""
        for table in self.room:
            if is_affected(table.key.guild_id):
                table.hidden(grace=0)

    def reconnected(self, is_affected: Callable[[int], bool], *, were_clicks_lost: bool) -> None:
        """Clocks go on from where they stood. A resume replays every click, and needs no grace."""
        self.keepers.try_again(is_affected)
        self.cards.look_again(is_affected, may_be_gone=were_clicks_lost)
        for table in self.room:
            if is_affected(table.key.guild_id):
                table.hidden(grace=GRACE_TO_CLICK_AGAIN if were_clicks_lost else 0)
                table.screen.look_again()
        for director in list(self.room.directors.values()):
            if is_affected(director.key.guild_id):
                director.look_again()

    async def close_if_gone(self, table: ChannelTable) -> None:
        """Discord tells of a deleted channel, but not of the archived threads that went with it."""
        try:
            await self.api.look_at(table.key.channel_id, can_wait=True)
        except ApiError as error:
            if error.kind is ErrorKind.CHANNEL_GONE:
                await self.channel_deleted(table.key.channel_id)

    async def channel_deleted(self, channel_id: int) -> None:
        for night in self.nights.values():
            if night.where.channel_id == channel_id:
                night.message.redraw()  # which finds the channel gone
        if table := self.room.in_channel(channel_id):
            try:
                await table.screen.finish()
            except StorageError:
                table.screen.redraw()  # which finds the channel gone, and keeps trying

    def log_activity(self) -> None:
        """Called once a minute. Says nothing when nobody played."""
        if moves := self.services.moves_made - self._moves_logged:
            log.info(
                "Last minute: %d games, %d moves, slowest answer %d ms. "
                "Queued: %d table calls, %d DM calls, %d saves.",
                len(self.room),
                moves,
                1000 * self._slowest_answer,
                *self.api.limiter.queue_depths,
                self.database.queue_depth,
            )
        self._moves_logged += moves
        self._slowest_answer = 0

    def _note_answer(self, seconds: float) -> None:
        self._slowest_answer = max(self._slowest_answer, seconds)
        self.on_answer(seconds)

    def _games_changed(self, guild_id: int) -> None:
        self.cards.changed(guild_id)

    def _server_deleted(self, guild_id: int) -> None:
        self.settings.deleted(guild_id)
        self.cards.stop(guild_id)

    def _make_screen(self, table: ChannelTable, saved: str | None) -> ChannelScreen:
        return ChannelScreen(table, saved, self.shared, self.dms, self._retire)

    async def _retire(self, table: ChannelTable) -> None:
        await self.room.abandon(table)
        self.keepers.changed(table.key.guild_id)  # its result may be news

    def _make_night(self, director: Director, saved: str | None) -> NightScreen:
        return NightScreen(director, saved, self.shared, self.room, self.nights)
