"""Why a prize tournament says no, and what is possible instead."""

from enum import Enum

from bot.words.language import Words, phrase
from engine.refusal import Reason

NIGHT_REASONS: dict[Enum, Words] = {
    Reason.BOUNTY_OVER_BUY_IN: phrase(
        "A bounty is part of the buy-in, so it can't be more than {buy_in}. Try `{example}`."
    ),
    Reason.LATE_OVER_LENGTH: phrase(
        "Late entry can't last longer than the night, which is {minutes} minutes. Try `{example}`."
    ),
    Reason.REPEAT_NEEDS_START: phrase("A repeating night needs a time. Add `{example}`."),
    Reason.BUY_IN_IS_PAID: phrase(
        "People have already paid {buy_in} to enter, so the buy-in can't change. Cancel this "
        "night, which refunds them, and create another."
    ),
    Reason.ALREADY_ENTERED: phrase("You're already in this tournament."),
    Reason.NOT_ENTERED: phrase("You're not registered for this night."),
    Reason.ENTRY_CLOSED: phrase("Entry has closed. You can still watch any table."),
    Reason.HAS_FORFEITED: phrase("You left this tournament, so you can't enter it again."),
    Reason.NO_MORE_ENTRIES: phrase("You've already used your one re-entry."),
    Reason.NIGHT_FULL: phrase("This night is full: it takes {entries} entries."),
    Reason.TOO_LATE_TO_UNREGISTER: phrase(
        "The night has started, so the buy-in can't be returned. `/holdem leave` gives up your "
        "seat."
    ),
    Reason.TOO_FEW_ENTRIES: phrase("It takes two players to start. Others can click Register."),
    Reason.NIGHT_NOT_STARTED: phrase("That night has not started yet."),
    Reason.NIGHT_STARTED: phrase("That night has already started."),
    Reason.NIGHT_IS_PAUSED: phrase("That night is already paused. `/holdem-night resume` goes on."),
    Reason.NIGHT_OVER: phrase("That tournament has ended. `/holdem-night list` shows what's next."),
    Reason.NOT_THEIRS_TO_STOP: phrase(
        "A tournament for prizes stops early only if everyone who is still in agrees, or a server "
        "manager stops it."
    ),
}
