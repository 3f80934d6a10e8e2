"""The bot's process, through all its lives. It does for a `App` what the gateway client does."""

from contextlib import suppress
from random import Random

from discord import Permissions

from bot.chat.app import App
from bot.chat.avatars import Avatars
from bot.chat.handlers.finding import room
from bot.chat.interaction import Origin
from bot.chat.invite import PERMISSIONS
from bot.chat.rest.api import Api
from bot.chat.rest.rate_limiter import RateLimiter
from bot.store.database import StorageError
from bot.tables.services import Services
from engine.cards.card import cards_text

_GRANTED = {
    may_attach: Permissions(PERMISSIONS.value, attach_files=may_attach)
    for may_attach in (False, True)
}


class InlineWorker:
    async def run(self, function, *args, seconds):
        return function(*args)

    def close(self):
        pass


class RichInSevenDeuces(Services):
    """Prefers a deck that deals a 7-2 at a table of two or three, since one would be rare."""

    def new_deck(self):
        for _ in range(12):
            deck = super().new_deck()
            ranks = [card[0] for card in cards_text(deck.cards()[:6]).split()]
            pairs = (*zip(ranks[:2], ranks[2:], strict=False), *zip(ranks, ranks[3:], strict=False))
            if {"7", "2"} in map(set, pairs):
                break
        return deck


class Channels:
    """Everyone sees every channel."""

    def __init__(self, discord):
        self.discord = discord

    def is_seen_from(self, here_id, channel_id):
        return True

    def can_post_in(self, channel_id):
        return True

    def parent_of(self, channel_id):
        parent = self.discord.channels[channel_id].parent
        return parent and parent.id


class Process:
    def __init__(self, loop, rng, disk, network):
        self.loop, self.rng, self.disk, self.network = loop, rng, disk, network
        self.pace, self.share = rng.choice((0, 0.3, 1)), rng.choice((0.1, 0.25, 1))
        self.slots = network.global_limit = RateLimiter(self.share)._free
        self.channels = Channels(network.discord)
        self.app = None
        self.is_online = False
        self.online_since = 0
        self.removed_from = set()
        self._missed = []  # channels that were deleted while the gateway was down
        self.went_offline = lambda: None

    @property
    def tables(self):
        return list(self.app.room) if self.app else []

    def start(self):
        """A start that cannot read the disk only exits, so the disk is well for this one."""
        self.disk.heal()
        self._missed.clear()
        self.started_at = self.loop.time()
        rng, worker = Random(self.rng.getrandbits(64)), InlineWorker()
        database = self.disk.database()
        services = RichInSevenDeuces(database, self.pace, self.loop.date, rng, worker, worker)
        api = Api(self.network, application_id=1, share=self.share)
        avatars = Avatars(download=None, tasks=services.tasks)  # nobody here has one
        self.app = App(
            services, api, lambda _: self.is_online, avatars, lambda *_: True, self.channels
        )
        services.tasks.spawn(self.app.room.load())
        services.tasks.spawn(self.app.keepers.load())
        services.tasks.spawn(self.app.cards.load())
        self.loop.run_for(1)
        self.connect()

    def kill(self):
        self.disconnect()
        self.app = None
        self.loop.drop_everything()
        self.network.sever()
        for asked in self.network.discord.interactions.values():
            asked.is_excused |= self.loop.time() - asked.at < 120

    def terminate(self):
        self.app.solo.stop()
        self.loop.create_task(self.app.room.close(seconds=1))
        self.loop.run_for(1)
        self.kill()

    def connect(self, were_clicks_lost=True):
        self.is_online, self.online_since = True, self.loop.time()
        self.app.reconnected(lambda _: True, were_clicks_lost=were_clicks_lost)
        self.check_servers()
        while self._missed:  # a resume replays these, and after a new session the client looks
            self.channel_deleted(self._missed.pop())

    def disconnect(self):
        if self.is_online:
            self.went_offline()
            self.is_online = False
            self.app.disconnected(lambda _: True)

    def deliver(self, asked, person, is_manager, handler, *args):
        if not self.is_online:
            asked.is_excused = True
            return
        app, channel, clicked = self.app, asked.channel, asked.clicked
        origin = Origin(
            user=person,
            is_manager=is_manager,
            guild_id=channel.guild_id,
            channel_id=channel.id,
            parent_id=channel.parent and channel.parent.id,
            permissions=_GRANTED[channel.upload_refusal != 50013],
            message_id=clicked and clicked.id,
            is_ephemeral=bool(clicked and clicked.reader),
        )
        ask = app.interaction(asked.id, asked.token, origin)
        app.services.tasks.spawn(room.handle(app, ask, lambda: handler(app, ask, *args)))

    def channel_updated(self, channel):
        if self.is_online:
            self.app.try_again(channel.guild_id)

    def channel_deleted(self, channel):
        if self.is_online:
            self.app.services.tasks.spawn(self.app.channel_deleted(channel.id))
        else:
            self._missed.append(channel)

    def chatted(self, channel, message_id):
        if self.is_online:
            self.app.chatted(channel.id, message_id)

    def check_servers(self):
        async def check():
            with suppress(StorageError):
                await self.app.room.check_servers(lambda guild: guild not in self.removed_from)

        if self.is_online:
            self.app.services.tasks.spawn(check())
