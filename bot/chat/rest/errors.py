"""Discord's refusals, sorted by what we do about them."""

from enum import Enum, auto


class Trouble(Enum):
    PASSING = auto()  # 5xx, a reset or a timeout. The call may have taken effect.
    ALREADY_ANSWERED = auto()
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    MESSAGE_STUCK = auto()  # it exists, but can no longer be edited
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()
    NO_UPLOADS = auto()
    AUTOMOD = auto()
    DM_CLOSED = auto()
    DMS_TOO_FAST = auto()
    QUARANTINED = auto()  # the bot may DM nobody
    OUR_BUG = auto()


_BY_CODE = {
    40060: Trouble.ALREADY_ANSWERED,
    10015: Trouble.TOKEN_DEAD,
    10062: Trouble.TOKEN_DEAD,
    50027: Trouble.TOKEN_DEAD,
    10008: Trouble.MESSAGE_GONE,
    30046: Trouble.MESSAGE_STUCK,
    50083: Trouble.MESSAGE_STUCK,  # an archived thread, which a new message reopens
    10003: Trouble.CHANNEL_GONE,
    50001: Trouble.NO_ACCESS,
    50013: Trouble.NO_ACCESS,
    160005: Trouble.NO_ACCESS,
    40005: Trouble.NO_UPLOADS,
    400001: Trouble.NO_UPLOADS,
    200000: Trouble.AUTOMOD,
    50007: Trouble.DM_CLOSED,
    50278: Trouble.DM_CLOSED,
    40003: Trouble.DMS_TOO_FAST,
    20026: Trouble.QUARANTINED,
    50006: Trouble.OUR_BUG,
    50035: Trouble.OUR_BUG,
}


class ApiError(Exception):
    """Carries no request or reply, since those hold tokens and hole cards."""

    def __init__(self, status: int, code: int = 0, retry_after: float = 0) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no reply from Discord")
        self.status, self.retry_after = status, retry_after
        otherwise = Trouble.NO_ACCESS if 400 <= status < 500 and status != 429 else Trouble.PASSING
        self.trouble = _BY_CODE.get(code, otherwise)
