"""Giving up a seat."""

from bot.words.language import Plural, Term, phrase

YES = Term("button", "Yes, leave")
ASK_FORFEIT = Plural(
    "Leave this tournament? You give up your {chips} chip and finish below everyone who is still "
    "in. Your buy-in is not returned, and you can't come back.",
    "Leave this tournament? You give up your {chips} chips and finish below everyone who is still "
    "in. Your buy-in is not returned, and you can't come back.",
    "chips",
)
ASK_NO_SHOW = phrase("Leave this tournament? You never took your seat, so any buy-in comes back.")
ASK_TO_LEAVE = phrase(
    "Leave this tournament? You keep your stack of {chips}, but finish below everyone who is still "
    "in, and can't come back."
)
POT_STAYS = phrase("Your hand is folded, and your {chips} in the pot stay there.")
SIT_OUT_INSTEAD = phrase("For a break, **Sit out** keeps your seat.")
