"""One person's ephemeral message in one channel, as it is edited, posted anew and left to rest.

Only a token of theirs can post it, and only the token that made it or last answered a click on it
can edit or delete it. A token lasts a quarter of an hour.
"""

import asyncio
from contextlib import suppress

from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.rest.api import TOKEN_SECONDS, Api, Handle, Token
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.tasks import Tasks

_IN_USE_SECONDS = 45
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
        self.token: Token | None = None  # their newest
        self.handle: Handle | None = None
        self.id = 0  # or, if Discord never told us, that of the interaction just before it
        self._is_id_known = False
        self.may_have_stray = False  # below it, from a post whose reply was lost

    @property
    def can_post(self) -> bool:
        return self.token is not None and self.token.is_fresh

    @property
    def can_edit(self) -> bool:
        return self.handle is not None and self.handle.token.is_fresh

    @property
    def is_in_use(self) -> bool:
        """Whether their last click was on it, and lately."""
        if self.token is None or self.handle is None or self.token.is_public:
            return False
        age = asyncio.get_running_loop().time() + TOKEN_SECONDS - self.token.expires
        return self.token.secret == self.handle.token.secret and age < _IN_USE_SECONDS

    def was_clicked(self, interaction: Interaction) -> bool:
        return interaction.origin.message_id == self.id

    def is_superseded(self, interaction: Interaction) -> bool:
        """Whether the click was on an older one: from before a restart, or on its way out."""
        is_other = interaction.origin.is_ephemeral and not self.was_clicked(interaction)
        return is_other and self.can_edit and self._is_id_known

    def restore(self, handle: Handle, message_id: int) -> None:
        self.token = handle.token
        self._take(handle, message_id, message_id)

    async def answer(self, interaction: Interaction, message: Message) -> None:
        if interaction.origin.is_ephemeral and interaction.can_update:
            try:
                await interaction.update(message)
            except ApiError as error:
                if error.kind is not ErrorKind.MESSAGE_GONE:
                    raise
            else:
                self.handle = None  # it is the same message, or past our reach
                return self._take(
                    Handle(interaction.token), interaction.origin.message_id, interaction.id
                )
        return self._take(*await interaction.reply_to_keep(message), interaction.id)

    async def post(self, message: Message) -> None:
        token = self.token
        assert token is not None
        try:
            made = await self._api.follow_up(token, message, private=True)
        except ApiError as error:
            self.may_have_stray = error.kind is ErrorKind.PASSING and error.status != 429
            if error.kind in (ErrorKind.TOKEN_DEAD, ErrorKind.CHANNEL_GONE) and self.token is token:
                self.token = None
            raise
        self.may_have_stray = False
        self._take(Handle(token, str(made)), made, made)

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
        await interaction.acknowledge()
        if interaction.can_update:
            with suppress(ApiError):
                await self._api.delete_by_token(Handle(interaction.token))

    def remove(self) -> None:
        if self.handle:
            self._tasks.spawn(self._delete(self.handle))
        self.handle = None

    def _take(self, handle: Handle, made: int | None, otherwise: int) -> None:
        self.remove()
        self.handle = handle
        self.id = made or otherwise
        self._is_id_known = made is not None

    async def _delete(self, handle: Handle) -> None:
        """Its buttons must not linger, so this is tried for as long as its token lives."""
        loop = asyncio.get_running_loop()
        began = loop.time()
        while True:
            try:
                return await self._api.delete_by_token(handle)
            except ApiError as error:
                if error.kind is not ErrorKind.PASSING or not handle.token.is_fresh:
                    return None
            await asyncio.sleep(max(1, (loop.time() - began) / 3))
