"""A table's one live message, and the cheapest safe way to write it.

Nothing is written while the placement is unsaved. A restart can therefore find every message that
may have buttons: by its id, by sending its nonce again, or by the token that it answered.
"""

import asyncio
from collections import deque
from enum import Enum, auto

from bot.chat.delivery.ask import Ask
from bot.chat.delivery.placement import Placement
from bot.chat.message import Message
from bot.chat.rest.api import ORIGINAL, Api, Token
from bot.chat.rest.errors import ApiError, Trouble
from bot.chat.rest.rate_limiter import RateLimiter, Slot
from bot.store.database import Database
from bot.store.games import GameKey
from engine.game.state import Phase
from engine.views.public import TableView

# Reported, not published. It only picks a route: discord.py obeys the real limit.
_SENDS_PER_CHANNEL, _CHANNEL_WINDOW = 4, 5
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

    @property
    def is_edit(self) -> bool:
        return self in (Route.CLICK, Route.EDIT_BY_TOKEN, Route.EDIT)


class LiveMessage:
    def __init__(
        self, key: GameKey, saved: str | None, *, api: Api, limiter: RateLimiter, database: Database
    ) -> None:
        self._api, self._limiter, self._database = api, limiter, database
        self._key, self._loop = key, asyncio.get_running_loop()
        self.placement = Placement.read(saved)
        self.token: Token | None = None  # the newest from this channel
        self._editor: tuple[Token, str] | None = None  # a token that owns the message
        self._sends: deque[float] = deque(maxlen=_SENDS_PER_CHANNEL)
        self._may_have_sent = saved is not None
        self._is_saved = True

    def route(self, view: TableView, click: Ask | None, command: Ask | None) -> Route:
        placement = self.placement
        if placement.opening_token:
            return Route.FIND_ANSWER
        if placement.message_id and not (placement.is_moving or self._is_new_page(view)):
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
        is_cheaper = view.practice or not self._limiter.has_room() or self._is_channel_busy()
        return Route.FOLLOW_UP if is_cheaper and self.token and self.token.is_fresh else Route.SEND

    async def write(
        self, route: Route, view: TableView, message: Message, ask: Ask | None, slot: Slot | None
    ) -> bool:
        """True once `message` is known to be on screen. Otherwise write again."""
        api, placement = self._api, self.placement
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
        if is_shown and view.phase in (Phase.DRAW, Phase.BETWEEN) and not placement.is_settled:
            placement.is_settled = True
            await self._save()
        return is_shown

    def give_up_on(self, route: Route) -> None:
        """This way failed, so the next write takes another."""
        if route is Route.FOLLOW_UP:
            self.token = None
        elif route is Route.EDIT_BY_TOKEN:
            self._editor = None

    async def start_moving(self) -> None:
        """The next write posts a new message."""
        self.placement.is_moving = True
        await self._save()

    async def catch_up(self) -> None:
        """Make the save that last failed, if one did. Call this before each write."""
        if not self._is_saved:
            await self._save()

    async def _save(self) -> None:
        self._is_saved = False
        await self.placement.save(self._database, self._key)
        self._is_saved = True

    def _is_new_page(self, view: TableView) -> bool:
        if view.phase is Phase.OVER:  # a game can be closed at any point, or lose its page number
            return self.placement.is_settled
        return view.page > self.placement.page

    async def _answer(self, view: TableView, message: Message, ask: Ask) -> bool:
        if not ask.is_unanswered:
            return await self._take_answer(None, view, ask.token)
        self.placement.opening_token = ask.token.secret
        await self._save()
        try:
            made = await ask.publish(message)
        except ApiError:
            if ask.is_unanswered:  # after any other failure the message may exist
                self.placement.opening_token, self._is_saved = None, False
            raise
        return await self._take_answer(made, view, ask.token)

    async def _find_answer(self, view: TableView, message: Message) -> bool:
        token = Token(self.placement.opening_token or "", expires=0)
        try:
            made = await self._rewrite_answer(token, message)
        except ApiError as error:
            if error.trouble not in (Trouble.TOKEN_DEAD, Trouble.MESSAGE_GONE):
                raise
            made = None
        return await self._take_answer(made, view, token)

    async def _rewrite_answer(self, token: Token, message: Message) -> int | None:
        try:
            return await self._api.edit_by_token(token, ORIGINAL, message)
        except ApiError as error:
            if error.trouble is not Trouble.MESSAGE_STUCK:
                raise
        await self._api.delete_answer(token)  # only an edit would have given its id
        return None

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
        made = await self._api.send(slot, self._key.channel_id, message, name)
        self._may_have_sent = False
        await self._take(made, view, None)
        return is_first_try  # a repeat may have been given the older message

    async def _take(self, made: int, view: TableView, editor: tuple[Token, str] | None) -> None:
        placement = self.placement
        is_new_page = self._is_new_page(view)
        if placement.message_id and not (is_new_page and placement.is_settled):
            placement.stale.append(placement.message_id)
        placement.message_id, placement.page, placement.is_moving = made, view.page, False
        placement.is_settled &= not is_new_page
        placement.posts += 1
        self._editor = editor
        await self._save()

    def _is_channel_busy(self) -> bool:
        is_full = len(self._sends) == _SENDS_PER_CHANNEL
        return is_full and self._loop.time() - self._sends[0] < _CHANNEL_WINDOW
