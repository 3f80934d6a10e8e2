"""The bot's process, through all its lives. It does for a `Venue` what the gateway client does."""

from contextlib import suppress
from random import Random

from discord import Permissions

from bot.chat.delivery.api import Api
from bot.chat.delivery.ask import Ask, Origin
from bot.chat.delivery.budget import Budget
from bot.chat.delivery.outlet import Outlet
from bot.chat.venue import Venue, screen_of
from bot.store.database import StorageError
from bot.tables.services import Services

_GRANTED = {
    may_attach: Permissions(view_channel=True, send_messages=True, attach_files=may_attach)
    for may_attach in (False, True)
}


class InlineWorker:
    async def run(self, function, *args, seconds):
        return function(*args)

    def close(self):
        pass


class Process:
    def __init__(self, loop, luck, disk, network):
        self.loop, self.luck, self.disk, self.network = loop, luck, disk, network
        self.pace, self.share = luck.choice((0, 0.3, 1)), luck.choice((0.1, 0.25, 1))
        self.slots = network.global_limit = Budget(self.share)._free
        self.venue = None
        self.is_online = False
        self.online_since = 0
        self.removed_from = set()
        self.went_offline = lambda: None

    @property
    def tables(self):
        return list(self.venue.room) if self.venue else []

    def start(self):
        """A start that cannot read the disk only exits, so the disk is well for this one."""
        self.disk.heal()
        luck, worker = Random(self.luck.getrandbits(64)), InlineWorker()
        services = Services(self.disk.database(), self.pace, self.loop.date, luck, worker, worker)
        api = Api(self.network, application_id=1)
        self.venue = Venue(Outlet(services, api, Budget(self.share), lambda _: self.is_online))
        services.tasks.spawn(self.venue.room.load())
        self.loop.run_for(1)
        self.connect()

    def kill(self):
        self.disconnect()
        self.venue = None
        self.loop.drop_everything()
        self.network.sever()
        for asked in self.network.discord.interactions.values():
            asked.is_excused |= self.loop.time() - asked.at < 120

    def terminate(self):
        self.loop.create_task(self.venue.room.close(seconds=1))
        self.loop.run_for(1)
        self.kill()

    def connect(self):
        self.is_online, self.online_since = True, self.loop.time()
        self.venue.reconnected(lambda _: True)
        self.check_servers()

    def disconnect(self):
        if self.is_online:
            self.went_offline()
            self.is_online = False
            self.venue.disconnected(lambda _: True)

    def deliver(self, asked, person, is_manager, handler, *args):
        if not self.is_online:
            asked.is_excused = True
            return
        venue, channel, clicked = self.venue, asked.channel, asked.clicked
        origin = Origin(
            user=person,
            is_manager=is_manager,
            guild_id=channel.guild_id,
            channel_id=channel.id,
            parent_id=None,
            permissions=_GRANTED[channel.upload_refusal != 50013],
            message_id=clicked and clicked.id,
            is_ephemeral=bool(clicked and clicked.reader),
        )
        ask = Ask(venue.outlet, asked.id, asked.token, origin)
        venue.services.tasks.spawn(venue.handle(ask, lambda: handler(venue, ask, *args)))

    def channel_updated(self, channel):
        for table in self.venue.room.in_server(channel.guild_id) if self.is_online else ():
            screen_of(table).try_again()

    def channel_deleted(self, channel):
        async def abandon(table):
            try:
                await self.venue.room.abandon(table)
            except StorageError:
                screen_of(table).redraw()

        if self.is_online and (table := self.venue.room.in_channel(channel.id)):
            self.venue.services.tasks.spawn(abandon(table))

    def check_servers(self):
        async def check():
            with suppress(StorageError):
                await self.venue.room.check_servers(lambda guild: guild not in self.removed_from)

        if self.is_online:
            self.venue.services.tasks.spawn(check())
