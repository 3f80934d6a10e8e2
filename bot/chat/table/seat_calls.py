"""Calling people from a table's waiting list to the seats that are held for them."""

import logging
from collections.abc import Callable

from bot.chat import ids
from bot.chat.game.context import GameContext
from bot.chat.message import Message
from bot.chat.pages import buttons
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.words.table.cash import SEAT_IS_HELD
from engine.game.state import Waiter

log = logging.getLogger(__name__)

_TRIES = 3


class SeatCalls:
    """Sends one call for each seat that is newly held."""

    def __init__(self, context: GameContext, on_posted: Callable[[int], None]) -> None:
        """`on_posted` is told the id of each call's message."""
        self._context = context
        self._on_posted = on_posted
        self._known: tuple[Waiter, ...] = ()

    def refresh(self) -> None:
        for waiter in self._context.table.game.cash.waiting:
            if waiter.held_until is not None and waiter not in self._known:
                self._context.services.tasks.spawn(self._call(waiter))
        self._known = self._context.table.game.cash.waiting

    async def _call(self, waiter: Waiter) -> None:
        """Its name keeps a retry or a restart from calling twice."""
        key = self._context.key
        lang = self._context.lang
        player = waiter.player
        text = lang.say(SEAT_IS_HELD, mention=f"<@{player}>")
        message = Message(text, [buttons.plain(lang, key.id, ids.Join)], pings=[player])
        name = f"{key.id}/seat/{player}/{waiter.held_until}"
        for _ in range(_TRIES):
            try:
                made = await self._context.api.send(key.channel_id, message, name)
                return self._on_posted(made)
            except ApiError as error:
                log.warning("Game %s could not call a player to their seat: %s.", key.id, error)
                if error.kind is not ErrorKind.PASSING:
                    break
        return None
