"""A table on Discord: its public message, its players' panels and their DMs."""

import logging
from collections.abc import Awaitable, Callable

from bot.chat.game.context import game_context
from bot.chat.interaction import Interaction
from bot.chat.private.dms import Dms
from bot.chat.private.hole_cards import HoleCards
from bot.chat.private.panels import Panels
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.context import Shared
from bot.chat.table import notices
from bot.chat.table.announcements import Announcements
from bot.chat.table.recent_price import RecentPrice
from bot.chat.table.writer import Writer
from bot.store.database import StorageError
from bot.store.people.people import Preferences
from bot.tables import pacing
from bot.tables.job import Job
from bot.tables.table import Table
from engine.game.state import Phase
from engine.rules.house import Rules

log = logging.getLogger(__name__)


class ChannelScreen:
    """What the table, the handlers and the gateway talk to.

    Its job keeps the public message right. While that fails, the table's clock stands still.
    """

    def __init__(
        self,
        table: "ChannelTable",
        saved: str | None,
        shared: Shared,
        dms: Dms,
        let_go: Callable[["ChannelTable"], Awaitable[None]],
    ) -> None:
        """`let_go` closes the table, if need be, and drops it."""
        self._table = table
        self._let_go = let_go
        self._context = context = game_context(shared, table, saved)
        self.panels = Panels(context)
        self._cards = HoleCards(context, dms, self.panels)
        self.announcements = Announcements(context, self.chatted)
        self._writer = Writer(context, self._cards.is_actor_lacking)
        self._is_finished = False
        self.parent_id: int | None = None  # of a thread that we have just made for it
        self.price = RecentPrice(table.game, shared.services.now)
        self.may_call_at = 0.0  # a Unix time
        self.agreed_for_real: dict[int, Rules] = {}  # by guest of a practice game
        self._job = Job(
            self._update,
            shared.services.tasks,
            f"Game {table.key.id} is paused until it can be shown",
            may_run=self._may_write,
            on_idle=self._writer.waiting.dismiss_all,
        )
        context.games_changed(table.key.guild_id)

    @property
    def message_id(self) -> int | None:
        return self._context.placement.message_id

    @property
    def is_shut_out(self) -> bool:
        """Whether Discord refuses us the table's channel."""
        return self._job.has_met(ErrorKind.NO_ACCESS)

    # What the table says.

    def changed(self) -> None:
        if self._table.game.phase is Phase.LOBBY:
            self.price.note(self._table.game)
        if self.agreed_for_real:  # leaving takes it back
            for gone in self.agreed_for_real.keys() - {p.id for p in self._table.game.staying}:
                del self.agreed_for_real[gone]
        self._job.start()
        self._context.games_changed(self._table.key.guild_id)
        if self._context.is_online():
            self._cards.refresh()
        if self._context.preferences.is_loaded:  # or they might be in the wrong language
            self._refresh_rest()

    def nudge(self) -> None:
        self._writer.reposts.note_slow(self._table.game)
        self.redraw()

    def froze(self) -> None:
        self._context.games_changed(self._table.key.guild_id)
        self._context.services.tasks.spawn(notices.tell_frozen(self._context, self._table.game))

    # What people do.

    def saw(self, interaction: Interaction) -> None:
        """Every interaction in the channel says what we may do there."""
        self._context.fallbacks.may_attach = interaction.origin.permissions.attach_files
        self._context.preferences.clicked(interaction.user.id, interaction.origin.language)

    def seated(self, interaction: Interaction) -> None:
        """A newcomer's language is not stored yet, and the deal may come first."""
        self._context.preferences.clicked(interaction.user.id, interaction.origin.language)

    async def handled(self, interaction: Interaction) -> None:
        """Keep the interaction's token, once it has been answered."""
        self._context.preferences.clicked(interaction.user.id, interaction.origin.language)
        if token := await interaction.usable_token():
            self._writer.message.take_token(token)
            self.panels.take_token(interaction.user.id, token)
        self.panels.replied(interaction)
        if interaction.has_spoken_in_public:
            self.chatted(interaction.id)
        elif (turn := self._table.view.turn) and turn.player == interaction.user.id:
            self.look_again()  # they may no longer lack their cards

    def carry(self, interaction: Interaction) -> None:
        """Answer with what was clicked: the table, or else the player's panel."""
        if interaction.origin.message_id is None or interaction.origin.is_ephemeral:
            self.panels.answer(interaction)
        else:
            self._writer.waiting.clicks.append(interaction)
            self._hurry()

    def post_for(self, command: Interaction) -> None:
        """Answer with the table, at the foot of the channel."""
        self._writer.waiting.commands.append(command)
        self.redraw()

    def chatted(self, message_id: int) -> None:
        self._context.channel.chat.append(message_id)
        self.panels.chatted()
        if self._writer.reposts.must_come_down(self._table.game, has_changed=False):
            self._job.start()

    def deleted(self, message_id: int) -> None:
        """An open game comes back after a purge, since it holds chips and the channel."""
        if message_id == self.message_id and self._table.game.ending is None:
            self.redraw()

    def chose(self, user_id: int, wanted: Preferences) -> None:
        self._context.preferences.chose(user_id, wanted)
        self.panels.refresh()

    # What the gateway says.

    def look_again(self) -> None:
        self._context.changed()

    def redraw(self) -> None:
        """Draw now, even if nothing seems to have changed and even during a back-off."""
        self._writer.doubt()
        self._hurry()

    def try_again(self) -> None:
        """We may be allowed more than we were."""
        self._job.try_again()
        self._writer.message.sweeper.try_again()

    async def finish(self) -> None:
        """Close the table, if it is still open, and drop it."""
        await self._let_go(self._table)
        self._is_finished = True
        self.panels.close()
        players = (player.id for player in self._table.game.everyone)
        self._context.avatars.release(self._table.key.guild_id, players)

    # Keeping the public message right.

    def _may_write(self) -> bool:
        """A table that has stopped may make its last write, but does not keep trying."""
        has_given_up = self._table.is_stopped and self._job.is_failing
        is_over = self._is_finished or self._table.is_frozen or has_given_up
        return self._context.is_online() and not is_over

    def _hurry(self) -> None:
        waiting = self._writer.waiting
        if waiting.clicks or waiting.commands:
            self._writer.stop_queueing()
        self._job.hurry()
        if not self._job.is_running:
            waiting.dismiss_all()

    def _refresh_rest(self) -> None:
        if self._context.is_online():
            self.announcements.refresh()
        self.panels.refresh()

    async def _update(self) -> bool:
        try:
            return await self._show()
        except ApiError as error:
            if error.is_bug:
                self._table.freeze()
            else:
                await self._wait_or_give_up(error)
        except StorageError:
            self._table.hidden()
            raise
        except Exception:
            self._table.freeze()
        return True

    async def _show(self) -> bool:
        await self._context.preferences.load()
        await self.panels.old_moves_gone()
        await self._context.prepare()
        if (game := await self._writer.try_once()) is None:
            return False
        if self._context.is_online():
            self._table.shown(game)
        self._refresh_rest()
        self._writer.message.sweep()
        if game.phase is Phase.OVER and not self._context.placement.stale:
            await self.finish()
        return True

    async def _wait_or_give_up(self, error: ApiError) -> None:
        """Stop the clock, and raise the error again if a later try is worth making."""
        self._table.hidden()
        if error.kind is ErrorKind.NO_ACCESS and not self.is_shut_out:
            telling = notices.tell_no_access(self._context, self._writer.message.token)
            self._context.services.tasks.spawn(telling)
        holds_no_hand = self._table.game.phase in (Phase.LOBBY, Phase.OVER)
        is_hopeless = holds_no_hand and self._job.failing_for(error.kind) > pacing.IDLE
        if not (is_hopeless or error.kind is ErrorKind.CHANNEL_GONE):
            raise error
        log.info("Game %s is closed, since its channel is out of reach.", self._table.key.id)
        await self.finish()


ChannelTable = Table[ChannelScreen]
