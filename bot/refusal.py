"""Why the bot says no, when poker itself would not. Each goes into a `Refusal`."""

from enum import Enum, auto


class BotReason(Enum):
    # Running
    CANNOT_SAVE = auto()
    FROZEN = auto()
    RESTARTING = auto()
    OVERLOADED = auto()
    HINT_NOT_PRACTICE = auto()
    HINT_OFF_TURN = auto()
    HINT_FAILED = auto()

    # Opening and joining
    CHANNEL_TAKEN = auto()
    SERVER_FULL = auto()
    HOSTS_TOO_MANY = auto()
    CHANNEL_NOT_ALLOWED = auto()
    MISSING_PERMISSION = auto()
    NOT_IN_THREAD = auto()
    NOT_IN_SERVER = auto()
    THREAD_LOCKED = auto()
    TABLE_SHUT_OUT = auto()
    DISCORD_UNREACHABLE = auto()
    NO_SEAT_ANYWHERE = auto()
    WITH_SERVER_DEFAULTS = auto()
    NO_GAME_HERE = auto()
    NO_SUCH_CODE = auto()
    GUEST_IS_BOT = auto()
    GUEST_IS_SEATED = auto()
    RULES_FORGOTTEN = auto()
    REMATCH_PRIVATE = auto()
    OLD_BUTTON = auto()

    # Bankrolls
    CANNOT_AFFORD = auto()
    OTHER_CANNOT_AFFORD = auto()
    OTHER_CANNOT_AFFORD_CHANGE = auto()
    NO_DAILY = auto()
    DAILY_TAKEN = auto()
    DAILY_NOT_NEEDED = auto()
    DAILY_NOT_NEEDED_WITH_SEATS = auto()

    # Times
    TIME_UNREADABLE = auto()
    TIME_PAST = auto()
    TIME_TOO_FAR = auto()
    TIME_NEEDS_HOUR = auto()
    TIME_NEEDS_ZONE = auto()
    TIME_AM_OR_PM = auto()
    TIME_WAIT_OR_HOUR = auto()
    TIME_DAY_OR_MONTH = auto()
    TIME_WRONG_WEEKDAY = auto()
    TIME_SKIPPED = auto()
    TIME_DOUBLED = auto()
    ZONE_UNKNOWN = auto()
    ZONE_AMBIGUOUS = auto()

    # Records
    HAND_NOT_OVER = auto()
    HAND_NOT_KEPT = auto()
    NO_HANDS = auto()
    HAND_UNREADABLE = auto()
    NOT_IN_HISTORY = auto()
    EXPORT_RUNNING = auto()
    EXPORT_FAILED = auto()
    BOT_HAS_NO_STATS = auto()
    WINS_HAVE_NO_SEASON = auto()
    NO_SUCH_SEASON = auto()
    CHIPS_ON_A_SEAT = auto()
    SEATED_IN = auto()
    LEAVING_IN = auto()

    # Managing
    NOT_MANAGER = auto()
    BOT_HAS_NO_BANKROLL = auto()
    ALREADY_DONE = auto()
    BANKROLL_TOO_SMALL = auto()
    PERSON_FORGOTTEN = auto()
    LAST_CHANNEL = auto()
    NO_GAME_THERE = auto()
    SEASON_ENDED = auto()
    BARRED = auto()
    NOT_BARRED = auto()
    LEDGER_FORGOTTEN = auto()

    # Poker nights
    TOO_MANY_NIGHTS = auto()
    NOT_ORGANISER = auto()
    NOT_IN_ORGANISER_ROLE = auto()
    NIGHT_NEEDS_TEXT_CHANNEL = auto()
    NIGHT_NEEDS_PERMISSION = auto()
    ROLE_NOT_MENTIONABLE = auto()
    CANNOT_MENTION_ROLE = auto()
    REPEAT_NEEDS_ZONE = auto()
    NO_NIGHT_HERE = auto()
    NO_SUCH_NIGHT = auto()
    WHICH_NIGHT = auto()
    NOTHING_TO_EDIT = auto()
    ENTERED_IN = auto()

    # The terminal
    NEEDS_COMPUTERS = auto()
    UNKNOWN_MOVE = auto()
    MOVE_OFF_TURN = auto()
    MOVE_TOO_LATE = auto()
    TERMINAL_FROZEN = auto()
