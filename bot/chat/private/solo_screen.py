"""A private game on Discord: one ephemeral message, and nothing else.

A tap is answered with the game as it stands, and its token makes the edits that follow. With no
token, as after a restart, the game stands still until the next tap. Any old copy of the panel that
is tapped becomes the panel.
"""

import asyncio
import logging
from contextlib import suppress
from zlib import crc32

from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.solo import SoloLook, scorecard_message, solo_message
from bot.chat.private.private_message import PrivateMessage
from bot.chat.rest.errors import ApiError
from bot.chat.sync.context import Shared
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.shedding import Shed
from bot.tables import pacing
from bot.tables.job import Job
from bot.tables.solo.results import scorecard
from bot.tables.solo.table import SoloTable
from bot.words import replies
from engine.game.state import Game
from engine.refusal import Refusal
from engine.solo.table import YOU
from engine.views.private import private_view


class SoloScreen:
    """Keeps a private game's panel true. One write is in flight at a time."""

    def __init__(self, table: "PanelTable", shared: Shared) -> None:
        self._table = table
        self._services = shared.services
        self._shedding = shared.shedding
        self._rank = crc32(table.key.id.encode()) / 2**32
        self._message = PrivateMessage(shared.api, shared.services.tasks)
        self._fallbacks = Fallbacks(set)
        self._writing = asyncio.Lock()
        self._job = Job(
            self._update,
            shared.services.tasks,
            f"Game {table.key.id} could not write its panel",
            level=logging.INFO,
            may_run=lambda: not table.is_stopped,
        )
        self._user_id = 0
        self._look = SoloLook()
        self._look_for = 0  # the decision that its hint, its note and More belong to
        self._drawn: Game | None = None

    def changed(self) -> None:
        self._job.start()

    def nudge(self) -> None:
        """Nobody is waiting."""

    def froze(self) -> None:
        self._look = self._look._replace(note=self._look.lang.say(replies.BUG))
        self._look_for = self._table.game.decision
        self._drawn = None
        self._job.start()

    async def answer(self, interaction: Interaction, look: SoloLook, decision: int) -> None:
        """With the panel: in place of a private message that was tapped, and otherwise anew."""
        async with self._writing:
            self._user_id = interaction.user.id
            self._look = look
            self._look_for = decision
            self._fallbacks.may_attach = interaction.origin.permissions.attach_files
            try:
                await self._write(interaction)
            except ApiError as error:
                self._drawn = None
                await interaction.dismiss()
                if error.is_bug:
                    raise
        self._job.hurry()

    def remove(self) -> None:
        self._message.remove()

    async def _update(self) -> bool:
        table = self._table
        async with self._writing:
            if table.is_stopped or not self._message.can_edit:
                table.hidden()
                return True
            game = table.game
            if game is not self._drawn and not table.is_passing:
                try:
                    await self._write(None)
                except ApiError:
                    self._drawn = None
                    table.hidden()
                    raise
            table.shown(game)
        if table.is_finished and table.game is self._drawn:
            await self._show_scorecard()
        return True

    async def _write(self, interaction: Interaction | None) -> None:
        """If Discord will not take the picture, the panel goes without it."""
        while True:
            game = self._table.game
            message = self._draw()
            try:
                if interaction is None:
                    await self._message.edit(message)
                else:
                    await self._message.answer(interaction, message)
            except ApiError as error:
                can_retry = interaction is not None or self._message.can_edit
                if not (self._fallbacks.explains(error, message, False) and can_retry):
                    raise
            else:
                self._fallbacks.succeeded(message, False)
                self._drawn = game
                if interaction and not self._message.was_clicked(interaction):
                    interaction.private_replies.append(message)  # below any table's panel
                return

    def _draw(self) -> Message:
        table = self._table
        look = self._look
        if self._look_for != table.game.decision:
            look = look._replace(is_open=False, note=None, hint=None)
        has_time = self._shedding.of(self._rank) < Shed.PICTURES
        if not (has_time and self._fallbacks.has_pictures):
            look = look._replace(has_picture=False)
        own = private_view(table.game, YOU.id)
        return solo_message(table.key.id, table.view, own, table.tried, look)

    async def _show_scorecard(self) -> None:
        """Once the last hand has been read. If this fails, any tap on the panel gives it."""
        table = self._table
        assert table.tried is not None
        await asyncio.sleep(pacing.pause_after(table.game, self._services.pace))
        with suppress(Refusal):
            card = await scorecard(self._services, self._user_id, table.tried)
            async with self._writing:
                if self._message.can_edit and not table.is_stopped:
                    await self._message.edit(scorecard_message(self._look.lang, card))
                    self._message.handle = None  # so that it stays


PanelTable = SoloTable[SoloScreen]
