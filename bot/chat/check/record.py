"""What a check has found so far, and every call that it has made."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.chat.message import Json
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.watching import Exchange, watching
from bot.words.admin.check import Cause, Point

_BY_KIND = {
    ErrorKind.PASSING: Cause.OUTAGE,
    ErrorKind.NO_UPLOADS: Cause.NO_UPLOADS,
    ErrorKind.AUTOMOD: Cause.AUTOMOD,
    ErrorKind.TOO_MANY_THREADS: Cause.TOO_MANY,
    ErrorKind.DM_CLOSED: Cause.DM_CLOSED,
    ErrorKind.DMS_TOO_FAST: Cause.LIMITED,
    ErrorKind.QUARANTINED: Cause.QUARANTINED,
}
_BY_CODE = {
    10062: Cause.SLOW,
    30038: Cause.TOO_MANY,  # events
    50001: Cause.SHUT_OUT,
    50013: Cause.SHUT_OUT,
    160005: Cause.SHUT_OUT,
}


class Failure(NamedTuple):
    """Why a point failed."""

    cause: Cause
    detail: str  # for the report, so in English, and with no name or id


class Failed(Exception):
    """Discord took the call, but did not do what a game relies on."""

    def __init__(self, detail: str, cause: Cause = Cause.UNEXPECTED) -> None:
        super().__init__(detail)
        self.failure = Failure(cause, detail)


class Stopped(Exception):
    """Discord has asked us to slow down, so nothing more is tried."""


class Record:
    """Holds each point's outcome and each call, and stops the check at the first rate limit."""

    def __init__(self) -> None:
        self.outcomes: dict[Point, Failure | None] = {}  # of those tried; None if it passed
        self.calls: list[tuple[Point | None, Exchange]] = []
        self._is_limited = False

    @property
    def last_reply(self) -> Json:
        return self.calls[-1][1].body

    def has_passed(self, point: Point) -> bool:
        return point in self.outcomes and self.outcomes[point] is None

    def expect_accepted(self) -> None:
        """Raise the last call's `ApiError`, for a caller that has kept it to itself."""
        call = self.calls[-1][1]
        if not 200 <= call.status < 300:
            raise ApiError(call.status, call.body.get("code", 0))

    @contextmanager
    def trying(self, point: Point, *, is_all: bool = True) -> Iterator[None]:
        """Fail the point if this block fails, and go on after it. Otherwise pass the point, if
        the block `is_all` of it. Raises `Stopped`."""

        def watch(exchange: Exchange) -> None:
            self._note(point, exchange)
            if exchange.status == 429:  # before `Api` can try again
                self._stop(point, "HTTP 429")

        if self._is_limited:
            self._stop(point, "not tried, after an HTTP 429")
        try:
            with watching(watch):
                yield
        except Failed as failed:
            self.outcomes[point] = failed.failure
        except ApiError as error:
            cause = _BY_CODE.get(error.code) or _BY_KIND.get(error.kind, Cause.UNEXPECTED)
            if error.status == 429 or cause is Cause.LIMITED:
                self._stop(
                    point, f"{error}, or a limit from before; wait {error.retry_after:.0f} s"
                )
            self.outcomes[point] = Failure(cause, str(error))
        else:
            if is_all:
                self.outcomes.setdefault(point, None)

    @contextmanager
    def noting(self, point: Point | None = None) -> Iterator[None]:
        """Keep the calls of a block that has to go on even after a limit."""
        with watching(lambda exchange: self._note(point, exchange)):
            yield

    def _note(self, point: Point | None, exchange: Exchange) -> None:
        self.calls.append((point, exchange))
        self._is_limited |= exchange.status == 429

    def _stop(self, point: Point, detail: str) -> None:
        self.outcomes[point] = Failure(Cause.LIMITED, detail)
        raise Stopped from None
