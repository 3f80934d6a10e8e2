"""Seats in a cash game: buy-ins, missed blinds and the waiting list."""

from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import lines, small
from engine.views.private import PrivateView
from engine.views.public import TableView

JOIN_WAITING_LIST = Term("button", "Join waitlist")
LEAVE_WAITING_LIST = Term("button", "Leave waitlist")
CHANGE_BUY_IN = Term("button", "Buy-in")
TOP_UP = Term("button", "Top up")
WAIT = Term("button", "Wait for big blind")
POST = Term("button", "Post {chips} now")
SIT_OUT_AT_BIG_BLIND = Term("button", "Sit out at big blind")
LEDGER = Term("button", "Ledger")

BUY_IN_TITLE = phrase("Buy in")
BUY_IN_BOX = phrase("Your stack")
TOP_UP_TITLE = phrase("Top up")
TOP_UP_BOX = phrase("Top up to (your whole stack)")
EXAMPLES = phrase("{most}, min or max")

SEATED_TO_POST = Plural(
    "You're seated with {chips} chip, and post {price} to be dealt in. Or tap **Wait for big "
    "blind** on your panel. {link}",
    "You're seated with {chips} chips, and post {price} to be dealt in. Or tap **Wait for big "
    "blind** on your panel. {link}",
    "chips",
)
CAME_BACK_WITH = phrase(
    "You left in the last hour, so you come back with the stack that you took: {chips}."
)
WAITING = phrase(
    "The table is full, so you're {place} on the waiting list. I'll ping you when a seat is "
    "yours, and hold it for a minute."
)
LEFT_WAITING_LIST = phrase("You're off the waiting list.")
SEAT_WAS_NOT_TAKEN = phrase(
    "{mention}, your minute has passed, so you're off the waiting list. **Join** puts you back."
)
LIST_IS_CLOSED = phrase(
    "{mention}, no seat will come free in this game, so you're off its waiting list."
)
SEAT_IS_HELD = phrase("{mention}, a seat is free. It's yours if you tap **Join** within a minute.")


def waiting_list_text(lang: Language, view: TableView) -> str | None:
    words = Plural("{n} person on the waiting list", "{n} people on the waiting list")
    return small(lang.say(words, n=view.waiting)) if view.waiting else None


def gone_text(lang: Language, view: PrivateView) -> str:
    if view.is_kicked:
        return lang.say("You've been removed from this game, with your stack.")
    if view.cash.big_blinds_to_miss == 0:
        return lang.say("You missed three big blinds, so your seat was freed. You keep your stack.")
    return lang.say("You've left this game.")


def coming_in_text(lang: Language, view: PrivateView) -> str:
    """For someone who is ready, and has no cards."""
    if view.cash.price_to_play and view.cash.waits_for_big_blind:
        return lang.say("You're dealt in when the big blind reaches you.")
    if view.cash.price_to_play:
        words = phrase("You post **{chips}** to play the next hand.")
        if view.cash.is_left_out:
            words = phrase("You post **{chips}** to play, once the button has passed your seat.")
        return lang.say(words, chips=view.cash.price_to_play)
    if view.cash.is_left_out:
        return lang.say("You play once the button has passed your seat.")
    return lang.say("You play from the next hand.")


def seat_notes(lang: Language, view: PrivateView) -> str:
    """What is about to happen to their seat."""
    if view.has_left:
        return ""
    price = phrase("Coming back now posts {chips} for the blinds that you missed.")
    left = Plural(
        "Your seat is freed if you miss {n} more big blind.",
        "Your seat is freed if you miss {n} more big blinds.",
    )
    is_idle = view.away or view.may_rebuy
    notes = (
        lang.say("You leave the table after this hand.") if view.is_kicked else None,
        lang.say("You sit out at your next big blind.")
        if view.cash.sits_out_at_big_blind
        else None,
        lang.say(price, chips=view.cash.price_to_play)
        if view.away and view.cash.price_to_play
        else None,
        lang.say(left, n=view.cash.big_blinds_to_miss)
        if is_idle and view.cash.big_blinds_to_miss
        else None,
    )
    return lines(*map(small, notes))
