"""The room's public card: a page function on a kept message."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.chat.channels import Channels
from bot.chat.pages.room import card_message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.room.listing import Viewpoint
from bot.chat.sync.context import Context, Shared
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.kept_page import KeptPage
from bot.chat.sync.placement import Placement, read_placement
from bot.chat.table.screen import ChannelScreen
from bot.store.database import StorageError
from bot.store.games import room_cards
from bot.store.games.games import GameKey
from bot.store.games.room_cards import SavedCard
from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format
from bot.tables import pacing
from bot.tables.job import Job
from bot.tables.room import Room

ROOM_CARD = Format(Placement, upgrades.ROOM_CARD)

_SECONDS_BETWEEN_EDITS = 3
_SECONDS_BETWEEN_LOOKS = 15  # while an entry may close by the clock


class Card:
    """Keeps one card true or, once it is not wanted, deletes it and then its row."""

    def __init__(
        self,
        shared: Shared,
        saved: SavedCard,
        seen: Viewpoint,
        drop: Callable[[bool], Awaitable[bool]],
    ) -> None:
        self.is_wanted = saved.is_wanted
        self.is_stopped = False
        self._drop = drop
        self._seen = seen
        self._looking: asyncio.TimerHandle | None = None
        self._looking_at = 0.0
        guild_id, channel_id, *_ = saved
        write = shared.services.database.write
        context = Context(
            **vars(shared),
            key=GameKey(f"room/{channel_id}", guild_id, channel_id),
            placement=read_placement(ROOM_CARD, saved.screen),
            store=lambda at: write(
                room_cards.save_screen, guild_id, channel_id, ROOM_CARD.dump(at)
            ),
            is_new=False,
            is_stopped=lambda: self.is_stopped,
            changed=self.changed,
        )
        fallbacks = Fallbacks(lambda: {str(seen.listing(context.lang).night)})
        self.page = KeptPage(
            context,
            lambda: card_message(context.lang, seen.listing(context.lang, fallbacks.has_names)),
            fallbacks,
            seconds_between_edits=_SECONDS_BETWEEN_EDITS,
        )
        failure = f"The room's card in server {guild_id} must wait"
        self.job = Job(self._update, shared.services.tasks, failure, may_run=context.is_active)

    def changed(self) -> None:
        """Every move says this, so the card looks at most once a second."""
        self._look_within(1)

    def _look_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if self._looking:
            if self._looking_at <= loop.time() + seconds:
                return
            self._looking.cancel()
        self._looking_at = loop.time() + seconds
        self._looking = loop.call_later(seconds, self._look)

    def _look(self) -> None:
        self._looking = None
        if not self.is_stopped and self._seen.has_timed_entry():
            self._look_within(_SECONDS_BETWEEN_LOOKS)
        self.job.start()

    async def _update(self) -> bool:
        was_wanted = self.is_wanted
        try:
            await (self.page.update() if was_wanted else self.page.remove())
            if was_wanted:
                return True
        except ApiError as error:
            is_hopeless = self.job.failing_for(error.kind) > pacing.IDLE
            if not (is_hopeless or error.kind is ErrorKind.CHANNEL_GONE):
                raise
        return await self._drop(was_wanted)


class Cards:
    """The cards of this process's servers."""

    def __init__(self, shared: Shared, room: Room[ChannelScreen], channels: Channels) -> None:
        self._shared = shared
        self._room = room
        self._channels = channels
        self._database = shared.services.database
        self._cards: dict[int, dict[int, Card]] = {}  # by server and channel
        self._lock = asyncio.Lock()  # so that memory changes in the same order as the rows

    async def load(self, is_ours: Callable[[int], bool] = lambda _: True) -> None:
        for saved in await self._database.read(room_cards.load_all):
            if is_ours(saved.guild_id):
                self._add(saved)

    async def place(self, guild_id: int, channel_id: int | None) -> None:
        """Put the server's card at the foot of this channel, or else take it away."""
        fresh = Placement()
        fresh.start_afresh()  # an earlier card here may have used the first names
        screen = ROOM_CARD.dump(fresh)
        async with self._lock:
            await self._database.write(room_cards.place, guild_id, channel_id, screen)
            cards = self._cards.get(guild_id, {})
            if channel_id in cards:
                with suppress(StorageError):  # it is saved again before the next write
                    await cards[channel_id].page.move_down()
            elif channel_id:
                self._add(SavedCard(guild_id, channel_id, True, screen))
            for where, card in self._cards.get(guild_id, {}).items():
                card.is_wanted = where == channel_id
                card.job.hurry()

    def of(self, guild_id: int) -> list[Card]:
        return list(self._cards.get(guild_id, {}).values())

    def changed(self, guild_id: int) -> None:
        for card in self.of(guild_id) if guild_id in self._cards else ():
            card.changed()

    def look_again(self, is_affected: Callable[[int], bool], *, may_be_gone: bool) -> None:
        """Discord is back. Unless it has told us all that we missed, one may have been deleted."""
        for guild_id in filter(is_affected, self._cards):
            for card in self.of(guild_id):
                card.changed()
                if may_be_gone:
                    card.page.redraw()

    def stop(self, guild_id: int | None = None) -> None:
        """One server's data has been deleted, or else the process is ending."""
        for each in [guild_id] if guild_id else list(self._cards):
            for card in self._cards.pop(each, {}).values():
                card.is_stopped = True

    def _add(self, saved: SavedCard) -> None:
        seen_from_card = partial(self._channels.is_seen_from, saved.channel_id)
        seen = Viewpoint(self._room, saved.guild_id, seen_from_card)
        card = Card(self._shared, saved, seen, partial(self._drop, saved))
        self._cards.setdefault(saved.guild_id, {})[saved.channel_id] = card

    async def _drop(self, saved: SavedCard, was_wanted: bool) -> bool:
        """False if a manager has asked for it again meanwhile."""
        async with self._lock:
            card = self._cards.get(saved.guild_id, {}).get(saved.channel_id)
            if card is None or (card.is_wanted and not was_wanted):
                return card is None
            await self._database.write(room_cards.delete, saved.guild_id, saved.channel_id)
            card.is_stopped = True
            self._cards.get(saved.guild_id, {}).pop(saved.channel_id, None)
            return True
