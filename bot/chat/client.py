"""The bot's connection to Discord's gateway."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial

import aiohttp
import discord

from bot import memory
from bot.chat.app import App
from bot.chat.avatars import Avatars, download_avatar
from bot.chat.channels import Channels
from bot.chat.community.roles import is_harmless
from bot.chat.greeting import greeting
from bot.chat.handlers.finding.room import say_hello
from bot.chat.incoming import run_click
from bot.chat.invite import invite_link
from bot.chat.partial_events import fill_in_before
from bot.chat.rest.api import Api
from bot.chat.rest.http import Http
from bot.chat.slash.registration import Registration
from bot.chat.slash.tree import Tree
from bot.chat.table.screen import ChannelTable
from bot.shards import Shards, shard_of
from bot.store.database import StorageError
from bot.tables.services import Services
from bot.words.catalogues import code_for

log = logging.getLogger(__name__)

_NEWLY_JOINED = timedelta(days=1)

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_MINUTES_BETWEEN_SERVER_CHECKS = 60


class Client(discord.AutoShardedClient):
    """Passes the gateway's events to the `App`."""

    app: App
    registration: Registration
    rest: Http

    def __init__(self, services: Services, shards: Shards, session: aiohttp.ClientSession) -> None:
        super().__init__(
            # Messages come without their text. They say only that chat has pushed a table up.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            connector=session.connector,
            max_messages=None,
            shard_count=shards.count,
        )
        self.shard_ids = list(shards.ids) or None
        fill_in_before(self._connection.parsers)
        self._services = services
        self._shards = shards
        self._session = session
        self._online: set[int] = set()  # shards
        self._unavailable: set[int] = set()  # servers in an outage of Discord's
        self._heard_from: set[int] = set()  # servers, lately: discord.py's list may be behind
        self._chores: list[asyncio.Task[None]] = []
        self._time = asyncio.get_running_loop().time
        self._began_at = self._time()
        self._dropped_at: dict[int, float] = {}  # by shard
        self._greeted_in: int | None = None  # this many servers
        self.is_set_up = asyncio.Event()  # from when there is an `app`
        self.on_answer: Callable[[float], None] = lambda _: None  # set it before logging in

    @property
    def seconds_offline(self) -> float:
        """For how long the shard that has been away longest has been. 0 if none is."""
        away = set(self.shard_ids or range(self.shard_count or 1)) - self._online
        since = [self._dropped_at.get(shard, self._began_at) for shard in away]
        return self._time() - min(since) if since else 0

    @property
    def owner_id(self) -> int:
        """Of the application, or of the team that owns it."""
        assert self.application is not None
        team = self.application.team
        return (team.owner_id if team else None) or self.application.owner.id

    async def login(self, token: str) -> None:
        """Waits out a ban first. Failing would have a supervisor knock again and again."""
        self._session.headers["User-Agent"] = self.http.user_agent
        self.rest = Http(self._session, token, self._whole_server)
        await self.rest.wait_out_ban()
        await super().login(token)

    async def setup_hook(self) -> None:
        """Games are loaded before the gateway connects, and move again once their shard has."""
        assert self.application_id is not None
        api = Api(self.rest, self.application_id, self._shards.share)
        avatars = Avatars(partial(download_avatar, self._session), self._services.tasks, api.member)
        self.app = App(
            self._services, api, self._is_online, avatars, self._is_harmless, Channels(self)
        )
        self.app.on_answer = self.on_answer
        await self.app.room.load(self._shards.serves)
        await self.app.keepers.load(self._shards.serves)
        await self.app.cards.load(self._shards.serves)
        commands = await Tree(self, self.app).payload()
        self.app.checks.commands = commands
        self.registration = Registration(api, self._services.tasks, commands)
        log.info("Invite the bot to a server: %s", invite_link(self.application_id))
        log.info("Open games: %d", len(self.app.room))
        measuring = self.app.shedding.measure(
            lambda: len(self.app.room) + len(self.app.solo), self.app.database
        )
        self._chores = [asyncio.create_task(self._do_chores()), asyncio.create_task(measuring)]
        self.is_set_up.set()

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        if self._chores:
            self.registration.stop()
            self.app.keepers.stop()
            self.app.cards.stop()
            self.app.checks.stop()
            self.app.solo.stop()
            await self.app.room.close(seconds=1)
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._heard_from.add(interaction.guild_id or 0)
        if interaction.type in _CLICKS:
            await run_click(self.app, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.app.chatted(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.app.message_deleted(event.guild_id or 0, event.channel_id, event.message_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            self.app.message_deleted(event.guild_id or 0, event.channel_id, message_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._back_online(shard_id, were_clicks_lost=True)
        self.registration.start()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._back_online(shard_id, were_clicks_lost=False)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id in self._online:  # it is told again at each try that fails
            self._dropped_at[shard_id] = self._time()
        self._online.discard(shard_id)
        self.app.disconnected(lambda guild_id: self._shard_of(guild_id) == shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        await self._check_servers()
        ours = (table for table in self.app.room if self._shard_of(table.key.guild_id) == shard_id)
        self._look_for_lost_channels(ours)

    async def on_ready(self) -> None:
        if self._greeted_in is None:
            self._greet()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self._greeted_in == 0:  # the invitation has worked
            self._greet()
        await self._check_servers()
        await self._say_hello(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._heard_from.discard(guild.id)
        self._unavailable.discard(guild.id)
        await self._check_servers()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._unavailable.add(guild.id)
        self.app.disconnected(lambda guild_id: guild_id == guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.app.cards.changed(guild.id)  # only now do we know who sees its channels
        if self._greeted_in == 0:
            self._greet()
        if guild.id in self._unavailable:
            self._unavailable.remove(guild.id)
            self.app.reconnected(lambda guild_id: guild_id == guild.id, were_clicks_lost=True)
        await self._say_hello(guild)  # it may have been joined while the bot was off

    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        self.app.try_again(role.guild.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.app.try_again(channel.guild.id)

    async def on_thread_update(self, _: object, thread: discord.Thread) -> None:
        if table := self.app.room.in_channel(thread.id):
            table.screen.parent_id = None  # the gateway knows better from now on
        self.app.try_again(thread.guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """We were added to it, or it was reopened."""
        self.app.try_again(thread.guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.app.channel_deleted(channel.id)
        self._look_for_lost_channels(self.app.room.in_server(channel.guild.id))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.app.channel_deleted(thread.thread_id)

    async def _say_hello(self, guild: discord.Guild) -> None:
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at and discord.utils.utcnow() - joined_at < _NEWLY_JOINED:
            places = self.app.channels.for_hello(guild)
            await say_hello(self.app, guild.id, places, code_for(guild.preferred_locale.value))

    def _greet(self) -> None:
        assert self.user is not None
        servers = [guild.name or str(guild.id) for guild in self.guilds]
        self._greeted_in = len(servers)
        for line in greeting(
            self.user.display_name, servers, invite_link(self.app.api.application_id)
        ):
            log.info("%s", line)

    def _back_online(self, shard_id: int, *, were_clicks_lost: bool) -> None:
        self._online.add(shard_id)
        self.app.reconnected(
            lambda guild_id: self._shard_of(guild_id) == shard_id, were_clicks_lost=were_clicks_lost
        )

    def _shard_of(self, guild_id: int) -> int:
        return shard_of(guild_id, self.shard_count or 1)

    def _is_online(self, guild_id: int) -> bool:
        return self._shard_of(guild_id) in self._online and guild_id not in self._unavailable

    def _is_harmless(self, guild_id: int, role_id: int) -> bool:
        guild = self.get_guild(guild_id)
        role = guild.get_role(role_id) if guild else None
        return role is not None and is_harmless(role)

    def _whole_server(self, place_id: int) -> list[int]:
        """The ids of a server and all its channels, from any one of them."""
        guild = getattr(self.get_channel(place_id), "guild", None) or self.get_guild(place_id)
        return [place.id for place in (guild, *guild.channels, *guild.threads)] if guild else []

    def _look_for_lost_channels(self, tables: Iterable[ChannelTable]) -> None:
        """Among those that the gateway does not vouch for: archived threads, above all."""
        for table in tables:
            guild = self.get_guild(table.key.guild_id)
            if guild is None or guild.unavailable:
                continue
            channel = guild.get_channel_or_thread(table.key.channel_id)
            if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
                self._services.tasks.spawn(self.app.close_if_gone(table))

    async def _check_servers(self) -> None:
        def is_member(guild_id: int) -> bool | None:
            """An unavailable server is still listed, so it is not taken for gone."""
            if self._shard_of(guild_id) not in self._online:
                return None
            return guild_id in self._heard_from or self.get_guild(guild_id) is not None

        try:
            if not self.is_closed():
                await self.app.room.check_servers(is_member)
        except StorageError:
            log.warning("Could not tidy up after servers that removed the bot. Will try again.")

    async def _do_chores(self) -> None:
        minutes = 0
        while True:
            await asyncio.sleep(60)
            minutes += 1
            memory.return_freed()
            self._heard_from.clear()
            self.app.log_activity()
            if minutes % _MINUTES_BETWEEN_SERVER_CHECKS == 0:
                self._services.tasks.spawn(self._check_servers())
                self._look_for_lost_channels(self.app.room)
