"""Why a prize tournament says no, and what is possible instead."""

from enum import Enum

from bot.refusal import BotReason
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
    Reason.UNREADABLE_STRUCTURE: phrase(
        "Give the minutes of a level, as `{by_time}`, or the blinds too, as `{in_full}`. Each "
        "level is a small and a big blind, with no ante."
    ),
    Reason.LEVEL_LENGTH: phrase("A level lasts from 1 to {most} minutes. Try `{example}`."),
    Reason.TOO_MANY_LEVELS: phrase(
        "Give at most {most} levels. The blinds go on rising after your last."
    ),
    Reason.LEVEL_REVERSED: phrase(
        "In level {level}, the small blind of {small} is more than the big blind of {big}."
    ),
    Reason.BLINDS_FALL: phrase(
        "Blinds can't fall, but level {level} goes from {before} to {after}."
    ),
    Reason.FIRST_LEVEL_OVER_STACK: phrase(
        "The first big blind, {big_blind}, is more than the starting stack of {chips}. Lower it "
        "in `levels`, or raise `chips`."
    ),
    Reason.UNREADABLE_PAYOUTS: phrase(
        "Give each paid place its percentage, from first, for up to {most} places. Try `{example}`."
    ),
    Reason.PAYOUTS_DO_NOT_ADD_UP: phrase("Those payouts add up to {total}%. They must make 100%."),
    Reason.PAYOUTS_RISE: phrase(
        "Place {worse} would win more than place {better}. List the payouts from first place down."
    ),
    Reason.DOES_NOT_REPEAT: phrase("That night doesn't repeat, so there is no next one to enter."),
    Reason.BUY_IN_IS_PAID: phrase(
        "People have already paid {buy_in} to enter, so the buy-in can't change. Cancel this "
        "night, which refunds them, and create another."
    ),
    Reason.PRICE_RAISED: phrase("The buy-in has gone up to **{buy_in}**. Register at that price?"),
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
    Reason.STACKS_NOT_SETTLED: phrase(
        "The last hand's stacks aren't settled yet. Ask again once the next hand is dealt."
    ),
    Reason.OFFER_LAPSED: phrase(
        "This offer to stop has lapsed, or was taken back. `/holdem stop` makes a new one."
    ),
    Reason.NOT_STILL_IN: phrase("Only those who are still in have a say in stopping."),
    Reason.HAS_NOT_AGREED: phrase("You haven't agreed to stop, so there is nothing to take back."),
    Reason.ENTRANT_CANNOT_CANCEL: phrase(
        "You entered this night, so now that it has begun only a server manager can cancel it. "
        "`/holdem stop` offers everyone fair shares instead."
    ),
    BotReason.ONLY_NIGHTS_THERE: phrase(
        "<#{channel}> has poker nights, but no table of its own. Use a night's own buttons, or "
        "`/holdem-night list` to find them. `/holdem start` opens a table there."
    ),
    Reason.PRIZES_NEED_TOURNAMENT: phrase(
        "A cash game has no buy-in or prizes: everyone keeps their stack. Try `{example}`."
    ),
    Reason.BUY_IN_NEEDS_PRIZES: phrase(
        "With `{stacks}`, a seat costs its stack and there is no separate buy-in. Try `{example}`."
    ),
    Reason.EXTRA_NOT_FOR_PRIZES: phrase(
        "A tournament for prizes is played without {extras}. Leave that out, or play with "
        "`{example}`."
    ),
    BotReason.FROZEN_AT_NIGHT: phrase(
        "Something went wrong on our side, so this table is frozen. Your stack is safe, and I'll "
        "call you to another table within two minutes."
    ),
    BotReason.TOO_MANY_NIGHTS: phrase(
        "A server can have {nights} nights planned or running. `/holdem-night list` shows them,"
        " and `/holdem-night cancel` frees a place."
    ),
    BotReason.NOT_ORGANISER: phrase(
        "Only server managers can run poker nights here. They can let a role do so too, with "
        "`/holdem-admin organisers`."
    ),
    BotReason.NOT_IN_ORGANISER_ROLE: phrase(
        "Only server managers and <@&{role}> can run poker nights here."
    ),
    BotReason.NIGHT_NEEDS_TEXT_CHANNEL: phrase(
        "A night's tables are threads, so create it in an ordinary text channel."
    ),
    BotReason.NIGHT_NEEDS_PERMISSION: phrase(
        "A poker night needs me to have {permissions} in this channel. A server manager can "
        "allow it in the channel's permissions, or with [this link](<{link}>)."
    ),
    BotReason.ROLE_NOT_MENTIONABLE: phrase(
        "Choose a role that you could mention yourself, other than everyone."
    ),
    BotReason.CANNOT_MENTION_ROLE: phrase(
        "I can't ping <@&{role}>. Turn on **Allow anyone to @mention this role** in its "
        "settings, or leave `ping` out."
    ),
    BotReason.NO_NIGHT_HERE: phrase(
        "This channel has no poker night. Choose one with `night`, or see `/holdem-night list`."
    ),
    BotReason.NO_SUCH_NIGHT: phrase(
        "No night that is planned or running has that name. See `/holdem-night list`."
    ),
    BotReason.WHICH_NIGHT: phrase(
        "That could be more than one night. Pick one from the suggestions for `night`."
    ),
    BotReason.NOTHING_TO_EDIT: phrase(
        "Add the options that you want to change, such as `starts` or `minutes`."
    ),
    BotReason.ENTERED_IN: phrase(
        "You're entered in a tournament in <#{channel}>, which holds your buy-in. Unregister, "
        "or ask again when it has ended."
    ),
}
