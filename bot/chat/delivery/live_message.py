"""A table's one live message, and the cheapest safe way to write it."""

import asyncio
import logging
from collections import deque
from enum import Enum, auto

from bot.chat.delivery.api import ORIGINAL, Token
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.budget import Slot
from bot.chat.delivery.errors import ApiError, Trouble
from bot.chat.delivery.outlet import Outlet
from bot.chat.delivery.placement import Placement
from bot.chat.message import Message
from bot.store.games import GameKey
from engine.game.public import TableView
from engine.game.state import Phase

log = logging.getLogger(__name__)

# Reported, not published. It only picks a route: discord.py obeys the real limit.
_SENDS_PER_CHANNEL, _CHANNEL_WINDOW = 4, 5
_DELETE_PAUSES = (0, 1, 3, 10)
# A follow-up has no nonce, so a lost reply leaves a message that we cannot find. It therefore
# starts with no buttons, and gets them by an edit once its id is saved.
_PLACEHOLDER = Message("-# Shuffling…")


class Route(Enum):
    CLICK = auto()  # as the answer to a click on it
    EDIT_BY_TOKEN = auto()
    EDIT = auto()
    ANSWER = auto()  # a new message, as the answer to a command
    FIND_ANSWER = auto()  # an ANSWER whose outcome we never learnt
    FOLLOW_UP = auto()
    SEND = auto()

    @property
    def needs_slot(self) -> bool:
        return self in (Route.EDIT, Route.SEND)


class LiveMessage:
    def __init__(self, outlet: Outlet, key: GameKey, saved: str | None) -> None:
        self._outlet, self._key, self._loop = outlet, key, asyncio.get_running_loop()
        self.placement = Placement.read(saved)
        self.token: Token | None = None  # the newest from this channel
        self._editor: tuple[Token, str] | None = None  # a token that owns the message
        self._sends: deque[float] = deque(maxlen=_SENDS_PER_CHANNEL)
        self._may_have_sent = saved is not None
        self._is_settled = True  # whether it shows something that should stay in the channel
        self._sweeping = asyncio.Lock()

    def route(self, view: TableView, click: Ask | None, command: Ask | None) -> Route:
        placement = self.placement
        if placement.opening_token:
            return Route.FIND_ANSWER
        if placement.message_id and view.page <= placement.page and not placement.is_moving:
            if command:
                return Route.ANSWER
            if click:
                return Route.CLICK
            return Route.EDIT_BY_TOKEN if self._editor and self._editor[0].is_fresh else Route.EDIT
        if self._may_have_sent or placement.is_moving:
            return Route.SEND
        if command:
            return Route.ANSWER
        # Computer players move without a click, and only a follow-up leaves a token to edit by.
        is_cheaper = view.practice or not self._outlet.budget.has_room() or self._is_channel_busy()
        return Route.FOLLOW_UP if is_cheaper and self.token and self.token.is_fresh else Route.SEND

    async def write(
        self, route: Route, view: TableView, message: Message, ask: Ask | None, slot: Slot | None
    ) -> bool:
        """True once `message` is known to be on screen. Otherwise write again."""
        api, placement = self._outlet.api, self.placement
        is_shown = True
        if route is Route.CLICK and ask:
            await ask.update(message)
            self._editor = (ask.token, ORIGINAL)
        elif route is Route.EDIT_BY_TOKEN and self._editor:
            await api.edit_by_token(*self._editor, message)
        elif route is Route.EDIT and slot and placement.message_id:
            await api.edit(slot, self._key.channel_id, placement.message_id, message)
            self._may_have_sent = False
        elif route is Route.ANSWER and ask:
            is_shown = await self._answer(view, message, ask)
        elif route is Route.FIND_ANSWER:
            is_shown = await self._find_answer(view, message)
        elif route is Route.FOLLOW_UP and (token := self.token):
            made = await api.follow_up(token, _PLACEHOLDER)
            await self._take(made, view, (token, str(made)))
            is_shown = False
        else:
            assert slot is not None
            is_shown = await self._send(view, message, slot)
        if is_shown:
            self._is_settled = view.phase in (Phase.DRAW, Phase.BETWEEN)
        return is_shown

    def give_up_on(self, route: Route) -> None:
        """This way failed, so the next write takes another."""
        if route is Route.FOLLOW_UP:
            self.token = None
        elif route is Route.EDIT_BY_TOKEN:
            self._editor = None

    def lose(self) -> None:
        """The message cannot be edited, so the next write posts another."""
        if self.placement.message_id:
            self.placement.stale.append(self.placement.message_id)
        self.placement.message_id = self._editor = None

    async def start_moving(self) -> None:
        self.placement.is_moving = True
        await self.save()

    async def save(self) -> None:
        await self.placement.save(self._outlet.services.database, self._key)

    async def sweep(self) -> None:
        """Delete the messages that this one replaced."""
        async with self._sweeping:
            for message_id in list(self.placement.stale):
                if await self._delete(message_id):
                    self.placement.stale.remove(message_id)
                    await self.save()

    async def _answer(self, view: TableView, message: Message, ask: Ask) -> bool:
        self.placement.opening_token = ask.token.secret
        await self.save()
        try:
            made = await ask.publish(message)
        except ApiError as error:
            if error.trouble is not Trouble.PASSING:
                self.placement.opening_token = None
            raise
        return await self._take_answer(made, view, ask.token)

    async def _find_answer(self, view: TableView, message: Message) -> bool:
        token = Token(self.placement.opening_token or "", expires=0)
        try:
            made = await self._outlet.api.edit_by_token(token, ORIGINAL, message)
        except ApiError as error:
            if error.trouble in (Trouble.PASSING, Trouble.NO_UPLOADS, Trouble.AUTOMOD):
                raise
            made = None
        return await self._take_answer(made, view, token)

    async def _take_answer(self, made: int | None, view: TableView, token: Token) -> bool:
        self.placement.opening_token = None
        if made:
            await self._take(made, view, (token, ORIGINAL))
        else:
            await self.start_moving()
        return made is not None

    async def _send(self, view: TableView, message: Message, slot: Slot) -> bool:
        is_first_try, self._may_have_sent = not self._may_have_sent, True
        self._sends.append(self._loop.time())
        name = f"{self._key.id}/{self.placement.posts}"
        made = await self._outlet.api.send(slot, self._key.channel_id, message, name)
        self._may_have_sent = False
        await self._take(made, view, None)
        return is_first_try  # a repeat may have been given the older message

    async def _take(self, made: int, view: TableView, editor: tuple[Token, str] | None) -> None:
        placement = self.placement
        if view.page <= placement.page or not self._is_settled:
            self.lose()
        placement.message_id, placement.page, placement.is_moving = made, view.page, False
        placement.posts += 1
        self._editor, self._is_settled = editor, False
        await self.save()

    async def _delete(self, message_id: int) -> bool:
        for pause in _DELETE_PAUSES:
            await asyncio.sleep(pause)
            try:
                slot = await self._outlet.budget.slot()
                await self._outlet.api.delete(slot, self._key.channel_id, message_id)
            except ApiError as error:
                if error.trouble is Trouble.PASSING:
                    continue
                if error.trouble is not Trouble.MESSAGE_GONE:
                    log.warning("Game %s cannot delete an old message: %s.", self._key.id, error)
            return True
        return False

    def _is_channel_busy(self) -> bool:
        is_full = len(self._sends) == _SENDS_PER_CHANNEL
        return is_full and self._loop.time() - self._sends[0] < _CHANNEL_WINDOW
