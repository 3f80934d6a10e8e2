"""What a table does without, for a while, when Discord will not take its pictures or its names."""

import asyncio

from bot.chat.rest.errors import ApiError, ErrorKind
from engine.views.public import TableView

_FAILED_UPLOADS = 2  # in a row, before they are blamed
_FIRST_REST, _LONGEST_REST = 30, 3600
_MOST_HANDS = 16


class Fallbacks:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.may_attach = True  # as the last interaction said
        self._failed_uploads, self._no_uploads_until = 0, 0.0
        self._blocked: set[str] | None = None  # all that players had written, when AutoMod objected
        self._no_names_until = self._hands_to_skip = 0

    @property
    def has_pictures(self) -> bool:
        return self.may_attach and self._loop.time() >= self._no_uploads_until

    def has_names(self, view: TableView) -> bool:
        """They are tried again once something written has gone, and ever less often otherwise,
        since each block may alert the server's moderators."""
        if self._blocked is None:
            return True
        return view.page >= self._no_names_until or not self._blocked <= _written(view)

    def explains(self, error: ApiError, view: TableView, had_file: bool, had_names: bool) -> bool:
        """Whether the same way is worth trying again, now or with less."""
        if error.kind is ErrorKind.AUTOMOD and had_names:
            if self.has_names(view):
                self._hands_to_skip = min(max(1, 2 * self._hands_to_skip), _MOST_HANDS)
                self._blocked, self._no_names_until = (
                    _written(view),
                    view.page + self._hands_to_skip,
                )
        elif not had_file:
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

    def succeeded(self, had_file: bool, had_names: bool) -> None:
        if had_file:
            self._failed_uploads = 0
        if had_names:
            self._blocked, self._hands_to_skip = None, 0


def _written(view: TableView) -> set[str]:
    return {seat.name for seat in view.seats} | {word for _, word in view.cuts}
