"""Why poker says no, and what is possible instead."""

from enum import Enum

from bot.words.language import Plural, Words, phrase
from engine.refusal import Reason

POKER_REASONS: dict[Enum, Words] = {
    Reason.BETTING_OVER: phrase("The betting is over."),
    Reason.CANNOT_CHECK: phrase("You can't check: it costs {call} to call."),
    Reason.NOTHING_TO_CALL: phrase("There is nothing to call. You can check."),
    Reason.NOTHING_TO_GIVE_UP: phrase(
        "A player who is all-in or has folded has nothing to give up."
    ),
    Reason.BET_RANGE: phrase("You can bet between {least} and {most}."),
    Reason.BET_EXACTLY: phrase("You can bet exactly {to}."),
    Reason.RAISE_RANGE: phrase("You can raise to between {least} and {most}."),
    Reason.RAISE_EXACTLY: phrase("You can raise to exactly {to}."),
    Reason.BET_UP_TO_POT: phrase("You can bet between {least} and {most}, the pot limit."),
    Reason.RAISE_UP_TO_POT: phrase("You can raise to between {least} and {most}, the pot limit."),
    Reason.CALL_TAKES_ALL: phrase("You can't raise: calling takes all your chips."),
    Reason.NOBODY_TO_RAISE: phrase("You can't raise: no opponent has chips left to answer."),
    Reason.BETTING_CAPPED: phrase("You can't raise: limit allows four bets a round."),
    Reason.NOT_REOPENED: phrase("You can't raise: a short all-in does not reopen the betting."),
    Reason.UNREADABLE_AMOUNT: phrase(
        "I can't read that amount. Try 100, 1.2k, 5bb, 3x, half, 75%, pot or all in. {allowed}"
    ),
    Reason.NO_BET_TO_MULTIPLY: phrase(
        "Nobody has bet yet, so there is no bet to multiply. Try half, 75% or pot. {allowed}"
    ),
    Reason.FRACTION_OF_A_CHIP: phrase(
        "Chips are whole, and that comes to a fraction of one. {allowed}"
    ),
    Reason.OUT_OF_RANGE: phrase("`{option}` goes from {least} to {most}. Try `{example}`."),
    Reason.NOT_A_CHOICE: phrase("`{option}` is one of {choices}. Try `{example}`."),
    Reason.CLOCK_TOO_SHORT: Plural(
        "The clock needs at least {least} second. Try `{example}`, or `{off}` for none.",
        "The clock needs at least {least} seconds. Try `{example}`, or `{off}` for none.",
        "least",
    ),
    Reason.UNREADABLE_BLINDS: phrase(
        "The blinds are two whole amounts above zero. Try `{example}`."
    ),
    Reason.BLINDS_REVERSED: phrase("The small blind comes first. Try `{example}`."),
    Reason.UNREADABLE_LEVELS: phrase(
        "Blinds rise after some hands or some minutes, or not at all. Try `{by_hands}`, "
        "`{by_time}` or `{off}`."
    ),
    Reason.CASH_BLINDS_RISE: phrase("A cash game has fixed blinds. Try `{fixed}`, or `{rising}`."),
    Reason.BLIND_OVER_STACK: phrase(
        "A big blind of {big_blind} is more than a stack of {chips}. Try `{example}`."
    ),
    Reason.ANTE_OVER_BLIND: phrase(
        "The ante can be at most the big blind, {big_blind}. Try `{example}`."
    ),
    Reason.UNKNOWN_EXTRA: phrase("The extras are any of {choices}. Try `{example}`."),
    Reason.TWO_ANTES: phrase(
        "The big-blind ante takes the place of everyone's ante. Try `{example}`."
    ),
    Reason.ONLY_COMPUTERS: Plural(
        "{computers} computer player leaves you none of the {seats} seats. Try `{example}`.",
        "{computers} computer players leave you none of the {seats} seats. Try `{example}`.",
        "computers",
    ),
    Reason.TOO_FEW_SEATS: Plural(
        "That would be {players} players for {seats} seat. Try more seats, or fewer players.",
        "That would be {players} players for {seats} seats. Try more seats, or fewer players.",
        "seats",
    ),
    Reason.RULES_ARE_FIXED: phrase(
        "The game has started, so its rules are fixed. The lobby of a rematch can change them."
    ),
    Reason.GAME_OVER: phrase("That game has ended. Start another with `/holdem play`."),
    Reason.MOVED_ON: phrase("The game has moved on."),
    Reason.NOT_HOST: phrase("Only the host or a server manager can do that."),
    Reason.ALREADY_STARTED: phrase("The cards are already in the air."),
    Reason.TOO_FEW_PLAYERS: phrase(
        "It takes two to play. Wait for a friend to join, or add a computer player."
    ),
    Reason.PAUSED: phrase("The game is paused. The host can carry on with `/holdem resume`."),
    Reason.NOT_PAUSED: phrase("The game is not paused."),
    Reason.ALREADY_PAUSED: phrase("The game is already paused. Carry on with `/holdem resume`."),
    Reason.NOTHING_TO_PAUSE: phrase("The game has not started, so there is nothing to pause."),
    Reason.ALREADY_STOPPING: phrase(
        "The game already ends after this hand. If it is stuck, a server manager can use "
        "`/holdem-admin close`."
    ),
    Reason.NOT_SEATED: phrase("You're not seated in this game. Click Join to play."),
    Reason.ONLY_WATCHING: phrase(
        "You're not seated in this game. You can watch, or find a seat with `/holdem play`."
    ),
    Reason.HAS_LEFT: phrase("You've left this game."),
    Reason.MOVED_TO_TABLE: phrase("You have moved to table {table}. **My table** takes you there."),
    Reason.KNOCKED_OUT: phrase(
        "You're out of this tournament. You can watch, or find a seat with `/holdem play`."
    ),
    Reason.ALREADY_SEATED: phrase("You're already seated."),
    Reason.STILL_SEATED: phrase("You still have a seat."),
    Reason.LEFT_THIS_HAND: phrase("You left during this hand. You can join again when it is over."),
    Reason.TOURNAMENT_STARTED: phrase(
        "This tournament has started. You can watch, or find a seat with `/holdem play`."
    ),
    Reason.LAST_HAND: phrase("This game ends after this hand. You can join the next one."),
    Reason.TABLE_FULL: Plural(
        "The {seats} seat is taken. You can watch.",
        "All {seats} seats are taken. You can watch.",
        "seats",
    ),
    Reason.NO_SEAT_FOR_COMPUTER: Plural(
        "The {seats} seat is taken.", "All {seats} seats are taken.", "seats"
    ),
    Reason.NO_COMPUTER: phrase("There is no computer player to remove."),
    Reason.COMPUTERS_ONLY_IN_LOBBY: phrase(
        "Computer players come and go only before the first deal."
    ),
    Reason.PRIVATE_GAME: phrase(
        "This game is private. Ask the host for an invitation, or for the code to give to "
        "`/holdem join`."
    ),
    Reason.WRONG_CODE: phrase(
        "That is not this game's code. Ask the host for an invitation, or for the code to give to "
        "`/holdem join`."
    ),
    Reason.ONLY_HOST_INVITES: phrase(
        "Only the host or a manager can invite people to a private game."
    ),
    Reason.SIT_OUT_IN_LOBBY: phrase("The game has not started. You can click Leave."),
    Reason.ALREADY_AWAY: phrase("You're already sitting out."),
    Reason.NOT_AWAY: phrase("You're not sitting out."),
    Reason.STILL_HAS_CHIPS: phrase("A rebuy is for a player who has run out of chips."),
    Reason.NO_REBUYS_LEFT: phrase("You have no rebuys left in this game."),
    Reason.BUSTED_FOR_GOOD: phrase("You ran out of chips and have no rebuys left in this game."),
    Reason.REBUY_TOO_LATE: phrase("That was the last hand, so there is nothing to rebuy for."),
    Reason.NO_TOP_UPS: phrase("Only a cash game has top-ups."),
    Reason.STACK_IS_FULL: Plural(
        "You can top up once you have fewer than {chips} chip.",
        "You can top up once you have fewer than {chips} chips.",
        "chips",
    ),
    Reason.OLD_DECISION: phrase("That decision has already been made. Play has moved on."),
    Reason.OLD_DECISION_NEW_TURN: phrase(
        "That decision has already been made. It's your turn again: use the newest buttons."
    ),
    Reason.NOT_YOUR_TURN: phrase(
        "It's not your turn yet. You can choose a move early under My cards."
    ),
    Reason.OUT_OF_HAND: phrase("It's not your turn: you're out of this hand."),
    Reason.NO_DECISION_COMING: phrase("You have no decision coming in this hand."),
    Reason.BETTING_CHANGED: phrase("The betting has changed since then. Open My cards again."),
    Reason.EARLY_MOVE_CLOSED: phrase("That move is not open to you now. Open My cards again."),
    Reason.NO_CLOCK: phrase("This game has no clock. Take your time."),
    Reason.EXTRA_TIME_USED: phrase("You have already used your extra time in this game."),
    Reason.EXTRA_TIME_OFF_TURN: phrase("You can take extra time when it's your turn."),
    Reason.CLOCK_EXTENDED: phrase("The player took extra time."),
    Reason.BAD_CUT: Plural(
        "Cut with one word of up to {longest} letter or digit.",
        "Cut with one word of up to {longest} letters or digits.",
        "longest",
    ),
    Reason.DECK_WAS_DEALT: phrase(
        "That deck has just been dealt, so nothing was cut. **Fair deal** shows the next."
    ),
    Reason.NO_SECOND_ENTRY: phrase(
        "Only someone who has not had a seat in it can join this tournament now."
    ),
    Reason.NOT_IDLE: phrase("Someone is playing that game again, so it stays open."),
    Reason.NOT_ALONE: phrase("Other people are in this game now. You can `/holdem leave` it."),
    Reason.ALREADY_CUT: phrase(
        "Each seat cuts a deck once. You can cut again after the next deal."
    ),
    Reason.NEXT_HAND_BEGUN: phrase("The next hand has begun. Click Show cards again."),
    Reason.NOT_DEALT_IN: phrase("You had no cards in that hand."),
    Reason.ALREADY_SHOWN: phrase("Your cards from that hand are already face up."),
    Reason.NO_RABBIT: phrase(
        "A rabbit hunt follows a hand that ended before the river, at a table that allows it."
    ),
    Reason.RABBIT_IS_OUT: phrase("Those cards have been turned. Review hand shows them."),
    Reason.RABBIT_TOO_LATE: phrase("The next hand has begun. Click Rabbit again."),
    Reason.NOT_PLAYED_HERE: phrase(
        "This table doesn't play that. A host can add it to a new game with `{example}`."
    ),
}
