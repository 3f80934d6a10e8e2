"""A table on Discord: its public message, its players' panels and their DMs.

This is what the table, the handlers and the gateway talk to. `Writer` keeps the public message
right, and nothing else here can hold that up.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from zlib import crc32

from bot.chat.avatars import Avatars
from bot.chat.interaction import Interaction
from bot.chat.pages.panel import PanelLook
from bot.chat.pages.table import Look
from bot.chat.private.dms import Dms
from bot.chat.private.hole_cards import HoleCards
from bot.chat.private.panels import Panels
from bot.chat.private.preferences import Audience
from bot.chat.rest.api import Api
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.shedding import Shed, Shedding
from bot.chat.table import notices
from bot.chat.table.message import LiveMessage
from bot.chat.table.pings import Attention
from bot.chat.table.seat_calls import SeatCalls
from bot.chat.table.writer import Writer
from bot.store.database import StorageError
from bot.store.people.people import Preferences
from bot.store.servers import ServerSettings
from bot.store.settings_cache import SettingsCache
from bot.tables.services import Services
from bot.tables.table import Table
from bot.words.catalogues import language
from bot.words.language import Language
from bot.words.table.hand import Clock
from engine.views.public import TableView


class ChannelScreen:
    def __init__(
        self,
        table: "ChannelTable",
        saved: str | None,
        *,
        api: Api,
        services: Services,
        settings: SettingsCache,
        dms: Dms,
        avatars: Avatars,
        shedding: Shedding,
        is_online: Callable[[int], bool],
        let_go: Callable[["ChannelTable"], Awaitable[None]],
    ) -> None:
        """`let_go` closes the table, if need be, and drops it."""
        self._table, self._api = table, api
        self._services, self._settings, self._avatars = services, settings, avatars
        self._is_online, self._let_go = is_online, let_go
        self._server = ServerSettings()
        self._shedding, self._rank = shedding, crc32(table.key.id.encode()) / 2**32
        self.fallbacks, self._audience = Fallbacks(), Audience(table, services)
        self._attention = Attention(self._audience, table.game)
        self._message = LiveMessage(table.key, saved, api=api, database=services.database)
        self.panels = Panels(table, self, api=api, services=services)
        self.panels.restore(self._message.placement.panels)
        self._cards = HoleCards(
            table,
            self._message.placement,
            self.look_again,
            services=services,
            settings=settings,
            dms=dms,
            audience=self._audience,
            panels=self.panels,
        )
        self._seat_calls = SeatCalls(
            table, self.chatted, lambda: self.lang, api=api, tasks=services.tasks
        )
        self.writer = Writer(
            table,
            self._message,
            self,
            self._attention,
            api=api,
            services=services,
        )

    @property
    def message_id(self) -> int | None:
        return self._message.placement.message_id

    @property
    def lang(self) -> Language:
        """The server's."""
        return language(self._server.speaks)

    @property
    def is_online(self) -> bool:
        return self._is_online(self._table.key.guild_id)

    # What the table says.

    def changed(self) -> None:
        self.writer.start()
        if self.is_online:
            self._cards.refresh()
        if self._audience.is_loaded:  # or they might be in the wrong language
            self.follow_table()

    def nudge(self) -> None:
        self._attention.is_slow(self._table.game)
        self.writer.redraw()

    def froze(self) -> None:
        key, game = self._table.key, self._table.game
        self._services.tasks.spawn(notices.tell_frozen(self.lang, self._api, key, game))

    # What people do.

    def saw(self, interaction: Interaction) -> None:
        """Every interaction in the channel says what we may do there."""
        self.fallbacks.may_attach = interaction.origin.permissions.attach_files
        self._audience.clicked(interaction.user.id, interaction.origin.language)

    async def handled(self, interaction: Interaction) -> None:
        """And it leaves a token, once it has been answered."""
        self._audience.clicked(interaction.user.id, interaction.origin.language)
        if token := await interaction.usable_token():
            self._message.take_token(token)
            self.panels.take_token(interaction.user.id, token)
        if interaction.has_spoken_in_public:
            self.chatted(interaction.id)
        elif (turn := self._table.view.turn) and turn.player == interaction.user.id:
            self.look_again()  # they may no longer lack their cards

    def carry(self, interaction: Interaction) -> None:
        """Answer with what was clicked: the table, or else the player's panel."""
        if interaction.origin.message_id is None or interaction.origin.is_ephemeral:
            self.panels.answer(interaction)
        else:
            self.writer.answer_click(interaction)

    def post_for(self, command: Interaction) -> None:
        """Answer with the table, at the foot of the channel."""
        self.writer.answer_command(command)

    def chatted(self, message_id: int) -> None:
        self._attention.chatted(message_id)
        self.panels.chatted()
        if self._attention.must_come_down(self._table.game, self.message_id, has_changed=False):
            self.writer.start()

    def deleted(self, message_id: int) -> None:
        """Nobody is timed out under a table that a moderator has removed."""
        if message_id == self.message_id and self._table.deadline is not None:
            self.writer.redraw()

    def chose(self, user_id: int, wanted: Preferences) -> None:
        self._audience.chose(user_id, wanted)
        self.panels.refresh()

    def look_again(self) -> None:
        if not self._table.is_stopped:
            self.changed()

    # What the writer and the panels ask.

    @property
    def clock(self) -> Clock:
        seconds = self._table.seconds_left
        return Clock(seconds, self._services.now() + seconds)

    @property
    def shed(self) -> Shed:
        return self._shedding.of(self._rank)

    @property
    def is_in_place(self) -> bool:
        return self.writer.is_in_place

    @property
    def lacks_cards(self) -> bool:
        turn = self._table.view.turn
        return turn is not None and self._cards.is_lacking(turn.player)

    async def prepare(self) -> None:
        self._server = await self._settings.of(self._table.key.guild_id)
        await self._audience.load()
        await self.panels.old_moves_gone()

    async def give_way(self) -> None:
        await self._shedding.give_way()

    def look(self, view: TableView) -> Look:
        has_names = self.fallbacks.has_names(view)
        is_over_cap = self._server.is_over_cap(view.rules)
        if not self._has_picture(has_names) or (self.shed is Shed.TABLE_PICTURES and view.turn):
            return Look(self.clock, False, has_names, {}, self.lacks_cards, is_over_cap)
        # In the lobby too, so that they are fetched before the first deal.
        shown = [seat.player for seat in view.seats] + [each.who.id for each in view.placings]
        avatars = self._avatars.of(self._table.key.guild_id, shown, self.shed < Shed.PICTURES)
        return Look(self.clock, True, has_names, avatars, self.lacks_cards, is_over_cap)

    def look_for(self, user_id: int) -> PanelLook:
        has_names = self.fallbacks.has_names(self._table.view)
        has_picture = self._has_picture(has_names)
        text_only = self._audience.wants(user_id).text_only
        may_draw = has_picture and self.shed < Shed.PICTURES
        return PanelLook(
            may_draw and not text_only,
            has_picture and text_only,
            has_names,
            lang=self._audience.lang_of(user_id),
        )

    def messages_below(self, message_id: int) -> int:
        return self._attention.messages_below(message_id)

    def follow_table(self) -> None:
        if self.is_online:
            self._seat_calls.refresh()
        self.panels.refresh()

    def panel_lost(self) -> None:
        if self.lacks_cards:
            self.writer.start()

    def panel_went_live(self) -> None:
        async def save() -> None:
            with suppress(StorageError):  # at worst, a restart leaves a panel behind
                await placement.save(self._services.database, self._table.key)

        placement = self._message.placement
        if not self.shed:
            placement.panels = self.panels.to_save()
            self._services.tasks.spawn(save())

    async def finish(self) -> None:
        await self._let_go(self._table)
        self.panels.close()
        players = (player.id for player in self._table.game.players)
        self._avatars.release(self._table.key.guild_id, players)

    def _has_picture(self, has_names: bool) -> bool:
        """A picture and its alt text hold names."""
        return self._server.pictures and self.fallbacks.has_pictures and has_names


ChannelTable = Table[ChannelScreen]
