"""One person's ephemeral message in one channel, as it is edited, posted anew and left to rest.

Only a token of theirs can post it, and only the token that made it or last answered a click on it
can edit or delete it. A token lasts a quarter of an hour.

A post quotes its token's first answer, which is usually the message that it replaces. Were that
deleted, the post would be headed "Original message was deleted". So it shrinks to one line, the
*anchor*, whose token then makes the posts of the next ten minutes.
"""

import asyncio
from contextlib import suppress

from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.rest.api import ORIGINAL, Api, Handle, Token
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.tasks import Tasks

_IN_USE_SECONDS = 45
_RENEW_ANCHOR = 240  # seconds before its token dies
_LOST = (
    ErrorKind.TOKEN_DEAD,
    ErrorKind.MESSAGE_GONE,
    ErrorKind.MESSAGE_STUCK,
    ErrorKind.CHANNEL_GONE,
)


class PrivateMessage:
    """Posts, edits and deletes it. A write that finds a token or the message gone drops that, and
    then raises its `ApiError`."""

    def __init__(self, api: Api, tasks: Tasks) -> None:
        self._api = api
        self._tasks = tasks
        self._loop = asyncio.get_running_loop()
        self.token: Token | None = None  # their newest
        self.handle: Handle | None = None
        self.id = 0  # or, if Discord never told us, that of the interaction just before it
        self._replaced: tuple[int, ...] = ()  # the four ids that it last had
        self._is_id_known = False
        self._anchor: Handle | None = None
        self._anchor_id = 0
        self._in_use_until = 0.0
        self.may_have_stray = False  # below it, from a post whose reply was lost
        self.is_above_reply = False  # some other private message of ours

    @property
    def can_post(self) -> bool:
        return self.token is not None and self.token.is_fresh

    @property
    def can_edit(self) -> bool:
        return self.handle is not None and self.handle.token.is_fresh

    @property
    def is_in_use(self) -> bool:
        """Whether they clicked it lately, and have not turned to the table since."""
        is_theirs = self.token is not None and not self.token.is_public
        return is_theirs and self.handle is not None and self._loop.time() < self._in_use_until

    def was_clicked(self, interaction: Interaction) -> bool:
        return interaction.origin.message_id == self.id

    def is_superseded(self, interaction: Interaction) -> bool:
        """Whether the click was on one that is on its way out."""
        return interaction.origin.message_id in self._replaced and self.can_edit

    def restore(self, handle: Handle, message_id: int) -> None:
        self.token = handle.token
        self._take(handle, message_id)

    async def answer(self, interaction: Interaction, message: Message) -> None:
        """Any private message that they click becomes this one, such as a panel lost in a crash."""
        clicked = interaction.origin.message_id
        self._in_use_until = self._loop.time() + _IN_USE_SECONDS
        if clicked and interaction.origin.is_ephemeral and interaction.can_update:
            try:
                await interaction.update(message)
            except ApiError as error:
                if error.kind is not ErrorKind.MESSAGE_GONE:
                    raise
            else:
                if clicked == self.id or self._may_be(clicked):
                    self.handle = None
                return self._take(Handle(interaction.token), clicked)
        self.is_above_reply = False
        handle, made = await interaction.reply_to_keep(message)
        self._take(handle, made or interaction.id, is_id_known=made is not None)
        return None

    async def post(self, message: Message, anchor: Message) -> None:
        """`anchor` is what the old message shrinks to, if the new one quotes it."""
        assert self.token is not None
        quoted = Handle(self.token) if self._is_quoted_by(self.token) else None
        token = self.token
        if self._anchor and self._anchor.token.lasts(_RENEW_ANCHOR if quoted else 0):
            token = self._anchor.token
        was_above_reply = self.is_above_reply
        self.is_above_reply = False
        try:
            made = await self._api.follow_up(token, message, private=True)
        except ApiError as error:
            self.is_above_reply |= was_above_reply
            self.may_have_stray = error.kind is ErrorKind.PASSING and error.status != 429
            if error.kind in (ErrorKind.TOKEN_DEAD, ErrorKind.CHANNEL_GONE):
                self._anchor = None
                self.token = None if self.token is token else self.token
            raise
        self.may_have_stray = False
        if quoted and quoted.token is token:
            self._drop_anchor()
            self._anchor = quoted
            self._anchor_id = self.id
            self._tasks.spawn(self._shrink(quoted, anchor))
            self._replaced = (*self._replaced[-3:], self.id)
            self.handle = None
        self._take(Handle(token, str(made)), made)

    async def edit(self, message: Message) -> None:
        assert self.handle is not None
        try:
            await self._api.edit_by_token(self.handle, message)
        except ApiError as error:
            if error.kind is ErrorKind.MESSAGE_STUCK:
                self._tasks.spawn(self._delete(self.handle))
            if error.kind in _LOST:
                self.handle = None
            raise

    async def leave(self, message: Message) -> None:
        """Its last edit, in the minute that its token has left."""
        try:
            await self.edit(message)
        finally:
            self.handle = None

    async def remove_clicked(self, interaction: Interaction) -> None:
        """Its deletion may have failed. One that is to be the anchor stays."""
        await interaction.acknowledge()
        if interaction.can_update and interaction.origin.message_id != self._anchor_id:
            with suppress(ApiError):
                await self._api.delete_by_token(Handle(interaction.token))

    def remove(self) -> None:
        self._drop_anchor()
        self._drop_message()

    def _is_quoted_by(self, token: Token) -> bool:
        handle = self.handle
        return handle is not None and (handle.token.secret, handle.which) == (
            token.secret,
            ORIGINAL,
        )

    def _may_be(self, message_id: int) -> bool:
        """Whether that could be this message, whose id Discord never told us."""
        return not self._is_id_known and message_id > self.id

    def _take(self, handle: Handle, message_id: int, *, is_id_known: bool = True) -> None:
        self._drop_message()
        self.handle = handle
        self.id = message_id
        self._is_id_known = is_id_known

    def _drop_message(self) -> None:
        if self.handle:
            self._replaced = (*self._replaced[-3:], self.id)
            self._tasks.spawn(self._delete(self.handle))
        self.handle = None

    def _drop_anchor(self) -> None:
        if self._anchor and self._anchor.token.is_fresh:
            self._tasks.spawn(self._delete(self._anchor))
        self._anchor = None

    async def _shrink(self, handle: Handle, anchor: Message) -> None:
        try:
            await self._api.edit_by_token(handle, anchor)
        except ApiError:
            await self._delete(handle)

    async def _delete(self, handle: Handle) -> None:
        """Its buttons must not linger, so this is tried for as long as its token lives."""
        began = self._loop.time()
        while True:
            try:
                return await self._api.delete_by_token(handle)
            except ApiError as error:
                if error.kind is not ErrorKind.PASSING or not handle.token.is_fresh:
                    return None
            await asyncio.sleep(max(1, (self._loop.time() - began) / 3))
