"""What a message does without, for a while, when Discord will not take its pictures or names."""

import asyncio
from collections.abc import Callable

from bot.chat.message import Message
from bot.chat.rest.errors import ApiError, ErrorKind

_FAILED_UPLOADS = 2  # in a row, before they are blamed
_FIRST_REST = 30  # seconds without pictures
_LONGEST_REST = 3600
_ROUND_SECONDS = 300
_MOST_ROUNDS = 16  # without names


class Fallbacks:
    """Says whether to use names and pictures now, and learns that from Discord's refusals."""

    def __init__(
        self, written: Callable[[], set[str]], rounds: Callable[[], float] | None = None
    ) -> None:
        """`written` gives all the text in it that people chose. `rounds` counts the chances to try
        that again, which come every five minutes unless it is given."""
        self._loop = asyncio.get_running_loop()
        self._written = written
        self._rounds = rounds or (lambda: self._loop.time() / _ROUND_SECONDS)
        self.may_attach = True
        self._failed_uploads = 0
        self._no_uploads_until = 0.0
        self._blocked: set[str] | None = None  # all that was written, when AutoMod objected
        self._no_names_until = 0.0
        self._rounds_to_skip = 0

    @property
    def has_names(self) -> bool:
        """They are tried again once something written has gone, and ever less often otherwise,
        since each block may alert the server's moderators."""
        if self._blocked is None:
            return True
        return self._rounds() >= self._no_names_until or not self._blocked <= self._written()

    @property
    def has_pictures(self) -> bool:
        """A picture and its alt text hold names, so they go when those do."""
        return self.may_attach and self._loop.time() >= self._no_uploads_until and self.has_names

    def explains(self, error: ApiError, message: Message | None, had_names: bool) -> bool:
        """Learn from a failed write. True if it is worth making again at once, with less."""
        if error.kind is ErrorKind.AUTOMOD and had_names:
            if self.has_names:
                self._rounds_to_skip = min(max(1, 2 * self._rounds_to_skip), _MOST_ROUNDS)
                self._blocked = self._written()
                self._no_names_until = self._rounds() + self._rounds_to_skip
        elif not (message and message.files):
            return False
        elif error.kind is ErrorKind.NO_ACCESS:
            self.may_attach = False
        elif error.kind is ErrorKind.NO_UPLOADS:
            self._no_uploads_until = self._loop.time() + _LONGEST_REST
        elif error.kind is ErrorKind.PASSING and error.status != 429:
            self._failed_uploads += self.has_pictures
            if (beyond := self._failed_uploads - _FAILED_UPLOADS) >= 0:
                rest = min(_FIRST_REST * 2**beyond, _LONGEST_REST)
                self._no_uploads_until = self._loop.time() + rest
        else:
            return False
        return True

    def succeeded(self, message: Message | None, had_names: bool) -> None:
        if message and message.files:
            self._failed_uploads = 0
        if had_names:
            self._blocked = None
            self._rounds_to_skip = 0
