"""What one table sends by DM: each player's cards, and word that they have been sat out."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from bot.chat.game.context import GameContext
from bot.chat.message import Message
from bot.chat.pages.panel import dm_message
from bot.chat.private.dms import Dms
from bot.chat.private.panels import Panels
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.rate_limiter import Ticket
from bot.store.database import StorageError
from bot.words.labels import table_link
from bot.words.table import panel as words
from engine.game.state import Game
from engine.views.private import PrivateView, private_view

log = logging.getLogger(__name__)

_RETRY_PAUSES = (1, 3, 10)


class HoleCards:
    """Sends the DMs of each hand, and knows whom they did not reach."""

    def __init__(self, context: GameContext, dms: Dms, panels: Panels) -> None:
        self._context = context
        self._table = context.table
        self._preferences = context.preferences
        self._dms = dms
        self._panels = panels
        self._hand = 0
        self._without_dm: set[int] = set()  # in this hand
        self._sat_out = _sat_out(context.table.game)
        self._queue: list[Ticket] = []

    def refresh(self) -> None:
        game = self._table.game
        spawn = self._context.services.tasks.spawn
        before = self._sat_out
        self._sat_out = _sat_out(game)
        for user_id in sorted(self._sat_out - before):
            spawn(self._tell_sat_out(user_id, game.version))
        if game.hand is None or game.hand_number == self._hand:
            return
        self._hand = game.hand_number
        self._without_dm = set()
        for ticket in self._queue:
            if not ticket.done():
                ticket.set_result(None)
        self._queue = []
        dealt = (player for player in game.humans if player.id in game.dealt)
        spawn(self._send_all({player.id: private_view(game, player.id) for player in dealt}))

    def is_actor_lacking(self) -> bool:
        """Whether the player to act has no way to their cards until they click."""
        turn = self._table.view.turn
        return turn is not None and self._is_lacking(turn.player)

    def _is_lacking(self, user_id: int) -> bool:
        return user_id in self._without_dm and not self._panels.reaches(user_id)

    async def _send_all(self, views: dict[int, PrivateView]) -> None:
        context = self._context
        hand = self._hand
        has_picture = False
        with suppress(StorageError):
            await self._preferences.load()
            has_picture = (await context.settings.of(context.key.guild_id)).pictures
        sending = (self._send(user_id, view, has_picture) for user_id, view in views.items())
        if all(await asyncio.gather(*sending)) and context.placement.cards_sent < hand:
            context.placement.cards_sent = hand
            await context.try_to_save()  # at worst, a restart sends them again

    async def _send(self, user_id: int, view: PrivateView, has_picture: bool) -> bool:
        """False if a restart should try again."""
        key = self._table.key
        wants = self._preferences.of
        lang_of = self._preferences.lang_of
        is_settled = True
        for pause in _RETRY_PAUSES:
            if not self._dms.may_send(wants(user_id)):
                break
            if self._context.placement.cards_sent == view.hand_number:  # before a restart
                return True
            has_panel = self._panels.reaches(user_id)
            if has_panel and not self._dms.has_room(wants(user_id)):
                is_settled = False  # the panel may not have been written before a crash
                break
            message = dm_message(
                lang_of(user_id), key, view, has_picture and not wants(user_id).text_only
            )
            is_watching = has_panel and self._preferences.is_attentive(user_id)
            message = replace(message, is_silent=is_watching)
            # With the cards, since a restored backup deals the same hand numbers anew.
            name = f"{key.id}/{view.hand_number}/{user_id}/{view.hole}"
            was_closed = wants(user_id).dm_closed_at is not None
            try:
                if await self._dms.send(self._preferences, user_id, message, name, self._queue):
                    return True
            except ApiError as error:
                log.info("Game %s could not send a DM: %s.", key.id, error)
                has_picture = False  # the upload may be what fails
                if error.kind is ErrorKind.DM_CLOSED and not was_closed:
                    self._panels.note(user_id, lang_of(user_id).say(words.DM_CLOSED))
            if self._dms.may_send(wants(user_id)):
                await asyncio.sleep(pause)
            if view.hand_number != self._hand:
                return False
        else:
            is_settled = False
        if self._dms.is_quarantined and wants(user_id).cards_by_dm:
            self._panels.note(user_id, lang_of(user_id).say(words.NO_DMS))
        if view.hand_number == self._hand:
            self._without_dm.add(user_id)
            if self._is_lacking(user_id):
                self._context.changed()
        return is_settled

    async def _tell_sat_out(self, user_id: int, version: int) -> None:
        key = self._table.key
        text = self._preferences.lang_of(user_id).say(
            words.SAT_OUT, link=table_link(key.guild_id, key.channel_id)
        )
        if self._dms.may_send(self._preferences.of(user_id)):
            name = f"{key.id}/away/{version}/{user_id}"
            with suppress(ApiError):  # their panel and the table say so too
                await self._dms.send(self._preferences, user_id, Message(text), name, [])


def _sat_out(game: Game) -> set[int]:
    return {player.id for player in game.humans if player.away and player.timeouts}
