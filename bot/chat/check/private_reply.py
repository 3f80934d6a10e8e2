"""The private message through which a check speaks to its manager."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.check.context import CheckContext
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.rest.api import Handle, Token
from bot.chat.rest.errors import ApiError


class PrivateReply:
    """Gets a message to the manager by whichever way works, since any may be what is broken."""

    def __init__(self, check: CheckContext) -> None:
        self._check = check
        self._token: Token | None = None  # the newest
        self.handle: Handle | None = None

    def heard(self, interaction: Interaction) -> None:
        self._token = interaction.token

    async def move(self, interaction: Interaction, message: Message, leaving: str) -> None:
        """Go on in a follow-up. The old message becomes a leftover of that name."""
        api = self._check.api
        made = await api.follow_up(interaction.token, message, private=True)
        if self.handle:
            self._check.leftovers.add(leaving, partial(api.delete_by_token, self.handle))
        self.handle = Handle(interaction.token, str(made))

    async def show(self, message: Message, *, needs_files: bool = False) -> bool:
        """Whether it got through, by an edit or else as a new message."""
        with self._check.record.noting():
            if await self._deliver(message):
                return True
            may_do_without = bool(message.files) and not needs_files
            return may_do_without and await self._deliver(replace(message, files=()))

    async def _deliver(self, message: Message) -> bool:
        api = self._check.api
        if self.handle:
            with suppress(ApiError):
                await api.edit_by_token(self.handle, message)
                return True
        if self._token:
            with suppress(ApiError):
                made = await api.follow_up(self._token, message, private=True)
                self.handle = Handle(self._token, str(made))
                return True
        return False
