"""The labels of buttons."""

from bot.words.language import Term
from engine.game.player import EarlyMove
from engine.hand.sizes import SizeKind

JOIN = Term("button", "Join")
LEAVE = Term("button", "Leave")
DEAL = Term("button", "Deal")
CHANGE_RULES = Term("button", "Change rules")
REMATCH = Term("button", "Rematch")

FOLD = Term("button", "Fold")
CHECK = Term("button", "Check")
CALL = Term("button", "Call {chips}")
CALL_ALL_IN = Term("button", "Call {chips} (all-in)")
BET = Term("button", "Bet")
RAISE = Term("button", "Raise")
BET_EXACTLY = Term("button", "Bet {chips}")
RAISE_EXACTLY = Term("button", "Raise to {chips}")
MIN = Term("button", "Min {chips}")
POT = Term("button", "Pot {chips}")
ALL_IN = Term("button", "All-in {chips}")

MY_CARDS = Term("button", "My cards")
SHOW_CARDS = Term("button", "Show cards")
RABBIT = Term("button", "Rabbit")
CUT = Term("button", "Cut the deck")
FAIR_DEAL = Term("button", "Fair deal")
HOST = Term("button", "Host")
END_GAME = Term("button", "End game")
NEXT_HAND = Term("button", "Next hand")
HINT = Term("button", "Hint")
REBUY = Term("button", "Rebuy")
TOP_UP = Term("button", "Top up {chips}")
SIT_OUT = Term("button", "Sit out")
COME_BACK = Term("button", "I'm back")
EXTRA_TIME = Term("button", "Extra time")
REVIEW = Term("button", "Review hand")
REVIEW_GAME = Term("button", "Review game")
SKIP = Term("button", "Skip to result")
PRACTICE_STYLE = Term("button", "Practice style")
MORE = Term("button", "More")
BACK = Term("button", "Back")
HELP = Term("button", "Help")
REFRESH = Term("button", "Refresh")

REGISTER = Term("button", "Register")
UNREGISTER = Term("button", "Unregister")
START = Term("button", "Start")
RE_ENTER = Term("button", "Re-enter for {chips}")
MY_TABLE = Term("button", "My table")
TAKE_SEAT = Term("button", "Take my seat")

CANCEL = Term("button", "Cancel")
PREVIOUS = Term("button", "Previous")
NEXT = Term("button", "Next")
NEWEST = Term("button", "Newest")
OLDER = Term("button", "Older")

SIZES = {
    SizeKind.MIN: MIN,
    SizeKind.TRIPLE: Term("button", "3x {chips}"),
    SizeKind.QUADRUPLE: Term("button", "4x {chips}"),
    SizeKind.HALF_POT: Term("button", "½ pot {chips}"),
    SizeKind.POT: POT,
    SizeKind.ALL_IN: ALL_IN,
}
EARLY = {
    EarlyMove.CHECK_FOLD: Term("button", "Check/fold"),
    EarlyMove.CHECK: CHECK,
    EarlyMove.CALL: CALL,
    EarlyMove.CALL_ANY: Term("button", "Call any"),
}
