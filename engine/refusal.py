"""The one way that the product says no."""

from enum import Enum, auto


class Refusal(Exception):
    """Something asked for is not allowed. It changes nothing and is not a bug.

    It holds a reason and the facts that explain it, for whoever talks to the player to put into
    words. The facts never hold a hidden card or a user's own text.
    """

    def __init__(self, reason: Enum, /, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts


class Reason(Enum):
    """Why poker says no."""

    # Betting
    BETTING_OVER = auto()
    CANNOT_CHECK = auto()
    NOTHING_TO_CALL = auto()
    NOTHING_TO_GIVE_UP = auto()
    BET_RANGE = auto()
    BET_EXACTLY = auto()
    RAISE_RANGE = auto()
    RAISE_EXACTLY = auto()
    BET_UP_TO_POT = auto()
    RAISE_UP_TO_POT = auto()
    CALL_TAKES_ALL = auto()
    NOBODY_TO_RAISE = auto()
    BETTING_CAPPED = auto()
    NOT_REOPENED = auto()
    UNREADABLE_AMOUNT = auto()
    FRACTION_OF_A_CHIP = auto()
    NO_BET_TO_MULTIPLY = auto()

    # Options
    OUT_OF_RANGE = auto()
    NOT_A_CHOICE = auto()
    CLOCK_TOO_SHORT = auto()
    UNREADABLE_BLINDS = auto()
    BLINDS_REVERSED = auto()
    UNREADABLE_LEVELS = auto()
    CASH_BLINDS_RISE = auto()
    BLIND_OVER_STACK = auto()
    ANTE_OVER_BLIND = auto()
    UNKNOWN_EXTRA = auto()
    TWO_ANTES = auto()
    ONLY_COMPUTERS = auto()
    TOO_FEW_SEATS = auto()
    RULES_ARE_FIXED = auto()
    RANGE_NEEDS_CASH = auto()
    RANGE_OUT_OF_BOUNDS = auto()

    # Running a game
    GAME_OVER = auto()
    MOVED_ON = auto()
    NOT_HOST = auto()
    ALREADY_STARTED = auto()
    TOO_FEW_PLAYERS = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    ALREADY_PAUSED = auto()
    NOTHING_TO_PAUSE = auto()
    ALREADY_STOPPING = auto()

    # Hosting
    HOST_DEALS = auto()
    NO_PERSON_SEATED = auto()
    AGREE_FIRST = auto()
    TOO_FEW_AGREED = auto()
    PRICE_HAS_RISEN = auto()
    KICKING_YOURSELF = auto()
    THEY_HAVE_NO_SEAT = auto()
    KICK_COSTS_A_PRIZE = auto()
    TABLE_HAS_NO_HOST = auto()
    ALREADY_KICKED = auto()
    KICKED = auto()
    ONLY_HOST_FORGIVES = auto()
    ALREADY_HOST = auto()
    BLINDS_RISE_ALONE = auto()
    SAME_BLINDS = auto()
    BLINDS_TOO_STEEP = auto()

    # Seats in a cash game
    NO_BLINDS_OWED = auto()
    BLINDS_ARE_TAKEN = auto()
    ALREADY_WAITING = auto()
    NOT_WAITING = auto()
    WAITING_LIST_FULL = auto()
    STACK_RANGE = auto()
    STACK_EXACTLY = auto()
    RETURN_RANGE = auto()
    RETURN_EXACTLY = auto()
    UNREADABLE_STACK = auto()
    EXTRA_TIME_COMES_BACK = auto()

    # Seats
    NOT_SEATED = auto()
    ONLY_WATCHING = auto()
    HAS_LEFT = auto()
    KNOCKED_OUT = auto()
    MOVED_TO_TABLE = auto()
    ALREADY_SEATED = auto()
    STILL_SEATED = auto()
    LEFT_THIS_HAND = auto()
    TOURNAMENT_STARTED = auto()
    LAST_HAND = auto()
    TABLE_FULL = auto()
    NO_SEAT_FOR_COMPUTER = auto()
    NO_COMPUTER = auto()
    COMPUTERS_ONLY_IN_LOBBY = auto()
    PRIVATE_GAME = auto()
    WRONG_CODE = auto()
    ONLY_HOST_INVITES = auto()
    SIT_OUT_IN_LOBBY = auto()
    ALREADY_AWAY = auto()
    NOT_AWAY = auto()

    # Chips
    STILL_HAS_CHIPS = auto()
    NO_REBUYS_LEFT = auto()
    BUSTED_FOR_GOOD = auto()
    REBUY_TOO_LATE = auto()
    NO_TOP_UPS = auto()
    STACK_IS_FULL = auto()

    # Turns
    OLD_DECISION = auto()
    OLD_DECISION_NEW_TURN = auto()
    NOT_YOUR_TURN = auto()
    OUT_OF_HAND = auto()
    NO_DECISION_COMING = auto()
    BETTING_CHANGED = auto()
    EARLY_MOVE_CLOSED = auto()
    NO_CLOCK = auto()
    EXTRA_TIME_USED = auto()
    EXTRA_TIME_OFF_TURN = auto()
    CLOCK_EXTENDED = auto()

    # Prize tournaments
    PRIZES_NEED_TOURNAMENT = auto()
    BUY_IN_NEEDS_PRIZES = auto()
    EXTRA_NOT_FOR_PRIZES = auto()
    BOUNTY_OVER_BUY_IN = auto()
    LATE_OVER_LENGTH = auto()
    REPEAT_NEEDS_START = auto()
    UNREADABLE_STRUCTURE = auto()
    LEVEL_LENGTH = auto()
    TOO_MANY_LEVELS = auto()
    LEVEL_REVERSED = auto()
    BLINDS_FALL = auto()
    FIRST_LEVEL_OVER_STACK = auto()
    UNREADABLE_PAYOUTS = auto()
    PAYOUTS_DO_NOT_ADD_UP = auto()
    PAYOUTS_RISE = auto()
    DOES_NOT_REPEAT = auto()
    BUY_IN_IS_PAID = auto()
    PRICE_RAISED = auto()
    ALREADY_ENTERED = auto()
    NOT_ENTERED = auto()
    ENTRY_CLOSED = auto()
    HAS_FORFEITED = auto()
    NO_MORE_ENTRIES = auto()
    NIGHT_FULL = auto()
    TOO_LATE_TO_UNREGISTER = auto()
    TOO_FEW_ENTRIES = auto()
    NIGHT_NOT_STARTED = auto()
    NIGHT_STARTED = auto()
    NIGHT_IS_PAUSED = auto()
    NIGHT_OVER = auto()
    NOT_THEIRS_TO_STOP = auto()
    STACKS_NOT_SETTLED = auto()
    OFFER_LAPSED = auto()
    NOT_STILL_IN = auto()
    HAS_NOT_AGREED = auto()
    ENTRANT_CANNOT_CANCEL = auto()

    # Cards
    BAD_CUT = auto()
    ALREADY_CUT = auto()
    DECK_WAS_DEALT = auto()
    NOT_ALONE = auto()
    NEXT_HAND_BEGUN = auto()
    NOT_DEALT_IN = auto()
    ALREADY_SHOWN = auto()
    NO_RABBIT = auto()
    RABBIT_IS_OUT = auto()
    RABBIT_TOO_LATE = auto()
    NOT_PLAYED_HERE = auto()
