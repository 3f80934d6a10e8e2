"""Discord's refusals, sorted by what we do about them."""

from collections.abc import Iterator
from enum import Enum, auto

from bot.tables.job import TryLater


class ErrorKind(Enum):
    PASSING = auto()  # 5xx, a reset or a timeout. The call may have taken effect.
    ALREADY_ANSWERED = auto()
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    MESSAGE_STUCK = auto()  # it exists, but can no longer be edited
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()
    NO_UPLOADS = auto()
    AUTOMOD = auto()  # or Discord's own list of words that a name may not have
    TOO_MANY_THREADS = auto()
    DM_CLOSED = auto()
    DMS_TOO_FAST = auto()
    QUARANTINED = auto()  # the bot may DM nobody
    OUR_BUG = auto()


_BY_CODE = {
    40060: ErrorKind.ALREADY_ANSWERED,
    10015: ErrorKind.TOKEN_DEAD,
    10062: ErrorKind.TOKEN_DEAD,
    50027: ErrorKind.TOKEN_DEAD,
    10008: ErrorKind.MESSAGE_GONE,
    30046: ErrorKind.MESSAGE_STUCK,
    50083: ErrorKind.MESSAGE_STUCK,  # an archived thread, which a new message reopens
    10003: ErrorKind.CHANNEL_GONE,
    50001: ErrorKind.NO_ACCESS,
    50013: ErrorKind.NO_ACCESS,
    160005: ErrorKind.NO_ACCESS,
    40005: ErrorKind.NO_UPLOADS,
    400001: ErrorKind.NO_UPLOADS,
    200000: ErrorKind.AUTOMOD,
    200001: ErrorKind.AUTOMOD,
    20031: ErrorKind.AUTOMOD,
    160006: ErrorKind.TOO_MANY_THREADS,
    50007: ErrorKind.DM_CLOSED,
    50278: ErrorKind.DM_CLOSED,
    40003: ErrorKind.DMS_TOO_FAST,
    20026: ErrorKind.QUARANTINED,
    50006: ErrorKind.OUR_BUG,
    50035: ErrorKind.OUR_BUG,
}


class ApiError(TryLater):
    """Carries no request or reply, since those hold tokens and hole cards."""

    def __init__(self, status: int, code: int = 0, retry_after: float = 0) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no reply from Discord")
        self.status = status
        self.code = code
        self.retry_after = retry_after
        otherwise = (
            ErrorKind.NO_ACCESS if 400 <= status < 500 and status != 429 else ErrorKind.PASSING
        )
        self.kind: ErrorKind = _BY_CODE.get(code, otherwise)
        self.is_bug = self.kind is ErrorKind.OUR_BUG
        if self.kind is not ErrorKind.PASSING:
            self.least_pause = 3


def wrong_fields(errors: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Each field of a refused body, with its error's code. Messages can quote hole cards."""
    for key, below in errors.items() if isinstance(errors, dict) else ():
        if key == "_errors":
            yield from (f"{'.'.join(path) or 'body'} ({each.get('code')})" for each in below)
        else:
            yield from wrong_fields(below, (*path, key))
