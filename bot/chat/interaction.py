"""One interaction, and its one first answer.

Discord wants that answer within three seconds. If none is ready in time, the interaction is
acknowledged by itself, and the real answer follows by its token.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from discord import Permissions

from bot.chat.escaping import escaped
from bot.chat.message import EPHEMERAL, Message, Modal
from bot.chat.rest.api import TOKEN_SECONDS, Api, Handle, Token
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.tasks import Tasks
from bot.words import replies
from bot.words.catalogues import DEFAULT, language
from bot.words.language import Words
from bot.words.layout import lines, small
from engine.game.player import User

log = logging.getLogger(__name__)

ACKNOWLEDGE_AFTER = 1.5


class Answer(IntEnum):
    """Discord's callback types."""

    LOST = 0
    MESSAGE = 4
    THINKING = 5
    ACKNOWLEDGED = 6
    UPDATE = 7
    MODAL = 9


class ChannelKind(Enum):
    """What, beyond our permissions, may keep us from posting in a channel."""

    ORDINARY = auto()
    VOICE = auto()
    ANNOUNCEMENTS = auto()
    LOCKED_THREAD = auto()
    PRIVATE_THREAD = auto()
    UNKNOWN_SERVER = auto()  # one that has our commands, and perhaps not us


class Origin(NamedTuple):
    """Who asked, and where."""

    user: User
    is_manager: bool
    guild_id: int
    channel_id: int
    parent_id: int | None  # of a thread
    permissions: Permissions  # ours, in this channel
    message_id: int | None = None  # under whose button it began
    is_ephemeral: bool = False  # that message
    channel_kind: ChannelKind = ChannelKind.ORDINARY
    language: str = DEFAULT  # theirs
    server_language: str = DEFAULT  # as Discord has it
    roles: tuple[int, ...] = ()  # theirs
    attachments: tuple[int, ...] = ()  # of that message
    can_see: Callable[[int], bool] = lambda _: True  # whether they can see another channel
    can_write: bool = True  # whether they can, in this channel


class Interaction:
    """One command, click or modal from one person, and the ways to answer it."""

    def __init__(
        self,
        interaction_id: int,
        token: str,
        origin: Origin,
        *,
        api: Api,
        tasks: Tasks,
        on_answer: Callable[[float], None],
    ) -> None:
        """`on_answer` is told the seconds that the first answer took."""
        self._api, self._tasks, self._on_answer = api, tasks, on_answer
        self.lang = language(origin.language)
        self.public_lang = language(origin.server_language)  # until the server's choice is known
        self._loop = asyncio.get_running_loop()
        self.say = self.lang.say
        self.id = interaction_id
        self.origin = origin
        self.user = origin.user
        self.is_manager = origin.is_manager
        self.guild_id = origin.guild_id
        self.channel_id = origin.channel_id
        self._asked_at = self._loop.time()
        self.token = Token(token, self._asked_at + TOKEN_SECONDS)
        self._answer: Answer | None = None
        self._may_have_arrived = False  # an answer whose upload failed
        self.has_spoken_in_public = False
        self.private_replies: list[Message] = []  # new messages, other than a panel
        self._answered, self._lock = asyncio.Event(), asyncio.Lock()
        self._timer = self._loop.call_later(ACKNOWLEDGE_AFTER, self._acknowledge_soon)

    @property
    def age(self) -> float:
        """The seconds since it reached us."""
        return self._loop.time() - self._asked_at

    @property
    def is_unanswered(self) -> bool:
        """False also when an answer may have arrived."""
        return self._answer is None and not self._may_have_arrived

    @property
    def answers_in_place(self) -> bool:
        """Whether its answer is the message that was clicked, and no new one."""
        return self._answer in (Answer.ACKNOWLEDGED, Answer.UPDATE)

    @property
    def can_update(self) -> bool:
        """Whether the message that was clicked can still be changed through this interaction."""
        is_open = self._answer in (None, Answer.ACKNOWLEDGED, Answer.UPDATE)
        return is_open and self.origin.message_id is not None and self.token.is_fresh

    def say_in_public(self, words: Words, /, **facts: object) -> str:
        """In the server's language, with `name` as that of whoever asked."""
        return self.public_lang.say(words, name=escaped(self.public_lang, self.user.name), **facts)

    async def usable_token(self) -> Token | None:
        """Waits for the first answer, before which Discord takes no follow-up."""
        await self._answered.wait()
        is_usable = self._answer not in (Answer.LOST, Answer.MODAL, Answer.THINKING)
        return self.token if is_usable else None

    async def reply(self, message: Message | str, *, public: bool = False) -> None:
        """Private unless `public`, and also when the answer comes too late to be anything else."""
        message = Message(message) if isinstance(message, str) else message
        if public and self.origin.is_ephemeral:
            await self.acknowledge()
            return await self.announce(message)
        try:
            await self._reply(message, public)
            self.has_spoken_in_public |= public
            self.private_replies += [] if public else [message]
        except ApiError as error:
            is_upload = error.kind in (ErrorKind.NO_UPLOADS, ErrorKind.NO_ACCESS, ErrorKind.PASSING)
            if message.files and is_upload:
                text = lines(message.text, small(self.say(replies.NO_FILE)))
                await self.reply(replace(message, text=text, files=()), public=public)
            elif public and error.kind in (ErrorKind.AUTOMOD, ErrorKind.NO_ACCESS):
                await self.reply(message)
            elif error.kind is ErrorKind.AUTOMOD and message.text != self.say(replies.BLOCKED):
                await self.reply(self.say(replies.BLOCKED))
            else:
                self._report(error)
        return None

    async def reply_to_keep(self, message: Message) -> tuple[Handle, int | None]:
        """A private reply that is to be edited, and its id if known. Raises `ApiError`."""
        return await self._reply(message, public=False, wants_id=True)

    async def reply_afterwards(self, message: Message | str) -> None:
        """A private word after whatever the first answer turns out to be."""
        await self._answered.wait()
        await self.reply(message)

    async def announce(self, message: Message | str) -> None:
        """A public word after whatever the first answer turns out to be, or else a private one."""
        message = Message(message) if isinstance(message, str) else message
        await self._answered.wait()
        try:
            if self.token.is_public:
                await self._api.follow_up(self.token, message)
            else:
                await self._api.send(self.origin.channel_id, message, f"{self.id}/{message.text}")
            self.has_spoken_in_public = True
        except ApiError:
            await self.reply(message)

    async def turn_page(self, message: Message) -> None:
        """Replace the message that was clicked, or else reply."""
        if self.origin.message_id is not None:
            with suppress(ApiError):
                return await self.update(message)
        return await self.reply(replace(message, kept_files=()))

    async def update(self, message: Message) -> None:
        """Replace the message that was clicked. Raises `ApiError`."""
        async with self._lock:
            if self._answer is None:
                await self._first(Answer.UPDATE, message)
            else:
                await self._api.edit_by_token(Handle(self.token), message)

    async def publish(self, message: Message) -> int | None:
        """Answer with a public message, and give its id. None if it is too late for that."""
        async with self._lock:
            if self._answer is not None or self.origin.is_ephemeral:
                return None
            made = await self._first(Answer.MESSAGE, message, public=True, wants_id=True)
            return made or await self._api.edit_by_token(Handle(self.token), message)

    async def open_modal(self, modal: Modal) -> None:
        async with self._lock:
            if self._answer is None:
                try:
                    await self._first(Answer.MODAL, modal)
                except ApiError as error:
                    self._report(error)
                return
        await self.reply(self.say(replies.TOO_SLOW_FOR_BOX))

    async def acknowledge(self) -> None:
        async with self._lock:
            if self._answer is None:
                is_command = self.origin.message_id is None
                try:
                    await self._first(Answer.THINKING if is_command else Answer.ACKNOWLEDGED, None)
                except ApiError as error:
                    self._settle(Answer.LOST)
                    self._report(error)

    async def dismiss(self) -> None:
        """Answer with nothing. Without a message to leave as it is, that takes two calls."""
        await self.acknowledge()
        async with self._lock:
            if self._answer is Answer.THINKING:
                with suppress(ApiError):
                    await self._api.delete_by_token(Handle(self.token))
                    self._answer = Answer.MESSAGE

    async def _reply(
        self, message: Message, public: bool, wants_id: bool = False
    ) -> tuple[Handle, int | None]:
        async with self._lock:
            if self._answer is None:
                made = await self._first(Answer.MESSAGE, message, public=public, wants_id=wants_id)
                return Handle(self.token), made
            if self._answer is Answer.THINKING:
                await self._api.edit_by_token(Handle(self.token), message)
                self._answer = Answer.MESSAGE
                return Handle(self.token), None
            # A first answer that seemed lost may have arrived, and be thinking still.
            made = await self._api.send_private(self.token, message)
            return Handle(self.token, str(made)), made

    async def _first(
        self,
        kind: Answer,
        content: Message | Modal | None,
        *,
        public: bool = False,
        wants_id: bool = False,
    ) -> int | None:
        data = content.payload() if content else {}
        if kind in (Answer.MESSAGE, Answer.THINKING) and not public:
            data["flags"] = EPHEMERAL
        body = {"type": int(kind), "data": data} if data else {"type": int(kind)}
        files = content.files if isinstance(content, Message) else ()
        try:
            made = await self._api.answer(
                self.id, self.token, body, files, wants_id, self._may_have_arrived
            )
        except ApiError as error:
            if files and error.kind is ErrorKind.PASSING:
                self._may_have_arrived = True  # there is still time to answer without the file
            elif error.kind in (
                ErrorKind.PASSING,
                ErrorKind.TOKEN_DEAD,
                ErrorKind.ALREADY_ANSWERED,
            ):
                self._settle(Answer.LOST)
            raise
        is_on_message = kind in (Answer.UPDATE, Answer.ACKNOWLEDGED)
        if not self.origin.is_ephemeral and (public or is_on_message):
            self.token = replace(self.token, is_public=True)
        self._settle(kind)
        return made

    def _settle(self, answer: Answer) -> None:
        self._answer = answer
        self._answered.set()
        self._timer.cancel()
        self._on_answer(self.age)

    def _acknowledge_soon(self) -> None:
        self._tasks.spawn(self.acknowledge())

    def _report(self, error: ApiError) -> None:
        if error.kind is ErrorKind.OUR_BUG:
            raise error
        log.warning("An answer in channel %s was not delivered: %s.", self.origin.channel_id, error)
