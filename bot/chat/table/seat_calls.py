"""Calling people from a table's waiting list to the seats that are held for them."""

import logging
from collections.abc import Callable

from bot.chat import ids
from bot.chat.message import Message
from bot.chat.pages import buttons
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.table import Screen, Table
from bot.tables.tasks import Tasks
from bot.words.language import Language
from bot.words.table.cash import SEAT_IS_HELD
from engine.game.state import Waiter

log = logging.getLogger(__name__)

_TRIES = 3


class SeatCalls:
    def __init__(
        self,
        table: Table[Screen],
        on_posted: Callable[[int], None],
        lang: Callable[[], Language],
        *,
        api: Api,
        tasks: Tasks,
    ) -> None:
        """`on_posted` is told the id of each call's message."""
        self._table, self._on_posted = table, on_posted
        self._lang, self._api, self._tasks = lang, api, tasks
        self._known: tuple[Waiter, ...] = ()

    def refresh(self) -> None:
        for waiter in self._table.game.waiting:
            if waiter.held_until is not None and waiter not in self._known:
                self._tasks.spawn(self._call(waiter))
        self._known = self._table.game.waiting

    async def _call(self, waiter: Waiter) -> None:
        """Its name keeps a retry or a restart from calling twice."""
        key, player = self._table.key, waiter.player
        text = self._lang().say(SEAT_IS_HELD, mention=f"<@{player}>")
        message = Message(text, [buttons.plain(self._lang(), key.id, ids.Join)], pings=[player])
        name = f"{key.id}/seat/{player}/{waiter.held_until}"
        for _ in range(_TRIES):
            try:
                return self._on_posted(await self._api.send(key.channel_id, message, name))
            except ApiError as error:
                log.warning("Game %s could not call a player to their seat: %s.", key.id, error)
                if error.kind is not ErrorKind.PASSING:
                    break
        return None
