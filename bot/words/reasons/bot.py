"""Why the bot says no, and what is possible instead."""

from collections.abc import Callable
from enum import Enum

from bot.refusal import BotReason
from bot.words.language import Language, Plural, Words, phrase
from bot.words.layout import paragraph
from bot.words.table import omaha


def _cannot_afford(lang: Language, chips: int, bankroll: int, on_seats: int, daily: int) -> str:
    short = Plural(
        "That takes {n} chip, and your bankroll has {bankroll}.",
        "That takes {n} chips, and your bankroll has {bankroll}.",
    )
    if on_seats:
        short = Plural(
            "That takes {n} chip, and your bankroll has {bankroll}, with {seats} more on seats.",
            "That takes {n} chips, and your bankroll has {bankroll}, with {seats} more on seats.",
        )
    cure = phrase("Games with computer players are free.")
    if daily:
        cure = phrase(
            "`/holdem daily` tops you up to {daily} once a day, and games with computer players "
            "are free."
        )
    return paragraph(
        lang.say(short, n=chips, bankroll=bankroll, seats=on_seats), lang.say(cure, daily=daily)
    )


BOT_REASONS: dict[Enum, Words | Callable[..., str]] = {
    BotReason.CANNOT_AFFORD: _cannot_afford,
    BotReason.CANNOT_SAVE: phrase(
        "I can't save right now, so nothing has changed and nobody will be timed out. Please try "
        "again in a moment."
    ),
    BotReason.FROZEN: phrase(
        "Something went wrong on our side, so this game is frozen. Your chips are safe. The host "
        "or a server manager can end it with `/holdem stop`, which returns them."
    ),
    BotReason.RESTARTING: phrase(
        "The bot is restarting. Your game is saved: try again in a moment."
    ),
    BotReason.OVERLOADED: phrase(
        "I'm running all the games that I can right now, so I can't open another. Try again in a "
        "few minutes."
    ),
    BotReason.HINT_NOT_PRACTICE: phrase(
        "Hints are only for practice games, with a computer player at the table."
    ),
    BotReason.HINT_OFF_TURN: phrase("You can ask for a hint when it's your turn."),
    BotReason.HINT_NOT_HOLDEM: omaha.NO_COACH,
    BotReason.HINT_FAILED: phrase("I couldn't work out a hint just now. Please try again."),
    BotReason.NOTHING_TO_REVIEW: phrase(
        "There is nothing to review. I review the practice hands that you have played to the end."
    ),
    BotReason.REVIEW_RUNNING: phrase("I'm still working on your last review."),
    BotReason.REVIEW_FAILED: phrase("I couldn't work out a review just now. Please try again."),
    BotReason.NOTHING_TO_SKIP: phrase(
        "You can skip to the result when only computer players are left in the hand."
    ),
    BotReason.CHANNEL_TAKEN: phrase(
        "There's already a game in this channel. See it with `/holdem table`, or start yours in "
        "another channel or a thread."
    ),
    BotReason.SERVER_FULL: Plural(
        "This server has {games} game open. Join it, or wait for it to end.",
        "This server has {games} games open. Join one, or wait for one to end.",
        "games",
    ),
    BotReason.HOSTS_TOO_MANY: Plural(
        "You already host {games} game. End it with `/holdem stop` first.",
        "You already host {games} games. End one with `/holdem stop` first.",
        "games",
    ),
    BotReason.CHANNEL_NOT_ALLOWED: phrase("This server keeps poker to {channels}."),
    BotReason.MISSING_PERMISSION: phrase(
        "I need the permission to {permissions} here to run a game. Ask a server manager for it, "
        "or try another channel."
    ),
    BotReason.NOT_IN_THREAD: phrase(
        "I'm not in this private thread, so I can't post the table. Mention <@{bot}> here to add "
        "me, and try again."
    ),
    BotReason.NOT_IN_SERVER: phrase(
        "This server has my commands, but I'm not a member, so I can't post the table. Ask a "
        "server manager to add me with my invite link."
    ),
    BotReason.THREAD_LOCKED: phrase(
        "This thread is locked, so I can't post the table. Ask a moderator to unlock it, or try "
        "another channel."
    ),
    BotReason.TABLE_SHUT_OUT: phrase(
        "I can't post in <#{channel}> just now, so its game is waiting. Join once its table is "
        "back."
    ),
    BotReason.DISCORD_UNREACHABLE: phrase(
        "Discord is not letting me post just now. Nothing has changed: please try again later."
    ),
    BotReason.NO_SEAT_ANYWHERE: phrase("You have no seat in any game in this server."),
    BotReason.HAND_NOT_KEPT: phrase("I have no record of that hand. It may have been void."),
    BotReason.WITH_SERVER_DEFAULTS: phrase(
        "{refusal} Options that you leave out have this server's own defaults."
    ),
    BotReason.NO_GAME_HERE: phrase("There's no game in this channel."),
    BotReason.NO_SUCH_CODE: phrase("No game in this server has that code. Check it with the host."),
    BotReason.GUEST_IS_BOT: phrase(
        "Bots can't be invited. The lobby has a button to add a computer player."
    ),
    BotReason.GUEST_IS_SEATED: phrase("They already have a seat."),
    BotReason.RULES_FORGOTTEN: phrase(
        "I no longer have that game's rules. Start a new one with `/holdem start`."
    ),
    BotReason.REMATCH_PRIVATE: phrase(
        "That game was private. You can start your own with `/holdem start`."
    ),
    BotReason.OLD_BUTTON: phrase("That button no longer works. See the game with `/holdem table`."),
    BotReason.NO_DAILY: phrase(
        "This server has no daily top-up. A server manager can grant chips."
    ),
    BotReason.DAILY_TAKEN: phrase(
        "You have had today's top-up. You can have another <t:{again_at}:R>."
    ),
    BotReason.DAILY_NOT_NEEDED: Plural(
        "The daily top-up brings you up to {goal} chip, and you have {chips}.",
        "The daily top-up brings you up to {goal} chips, and you have {chips}.",
        "goal",
    ),
    BotReason.DAILY_NOT_NEEDED_WITH_SEATS: Plural(
        "The daily top-up brings you up to {goal} chip, and you have {chips}, counting those on "
        "seats.",
        "The daily top-up brings you up to {goal} chips, and you have {chips}, counting those on "
        "seats.",
        "goal",
    ),
    BotReason.HAND_NOT_OVER: phrase("You can show your cards once the hand is over."),
    BotReason.NO_HANDS: phrase(
        "You have no hands in this server yet. Start a game with `/holdem play`."
    ),
    BotReason.HAND_UNREADABLE: phrase(
        "I can't read my record of that hand. Your chips and your other hands are not affected."
    ),
    BotReason.NOT_IN_HISTORY: phrase("That hand is not in your history. See `/holdem history`."),
    BotReason.EXPORT_RUNNING: phrase(
        "I'm still writing the history that you asked for. One moment."
    ),
    BotReason.EXPORT_FAILED: phrase("I couldn't write your history just now. Please try again."),
    BotReason.BOT_HAS_NO_STATS: phrase("Bots have no stats. Choose a person."),
    BotReason.WINS_HAVE_NO_SEASON: phrase(
        "Tournament wins are counted over all seasons. Leave out `season`."
    ),
    BotReason.NO_SUCH_SEASON: phrase("This server is in season {season}."),
    BotReason.CHIPS_ON_A_SEAT: phrase(
        "You still have chips on a seat. Use `/holdem leave` there first."
    ),
    BotReason.SEATED_IN: phrase(
        "You still have a seat in <#{channel}>. Ask again once you have left it."
    ),
    BotReason.LEAVING_IN: phrase(
        "You still have a seat in <#{channel}>. Ask again once the hand that you left has ended."
    ),
    BotReason.NOT_MANAGER: phrase("That is for people with the Manage Server permission."),
    BotReason.BOT_HAS_NO_BANKROLL: phrase("Bots have no bankroll. Choose a person."),
    BotReason.ALREADY_DONE: phrase("That has already been done."),
    BotReason.BANKROLL_TOO_SMALL: phrase(
        "Their bankroll has only {bankroll}. Chips on seats can't be taken."
    ),
    BotReason.PERSON_FORGOTTEN: phrase(
        "That person has been forgotten, so they have no chips to take."
    ),
    BotReason.NAME_HAS_MARKUP: phrase(
        "A name is plain text, so it can't hold that mention, link or timestamp. Type it in words."
    ),
    BotReason.LAST_CHANNEL: phrase(
        "Allow poker in another channel first. It is then kept to those you allow."
    ),
    BotReason.NO_GAME_THERE: phrase("There's no game in <#{channel}>."),
    BotReason.SEASON_ENDED: phrase("Season {season} has already ended."),
    BotReason.BARRED: phrase("A server manager has barred you from poker here. You can watch."),
    BotReason.NOT_BARRED: phrase("They are not barred. `/holdem-admin bar` lists those who are."),
    BotReason.LEDGER_FORGOTTEN: phrase("That person has been forgotten, and has no ledger."),
    BotReason.NEEDS_COMPUTERS: phrase(
        "Your opponents here are computer players, so `{option}` goes from 1 to {most}. Try "
        "`{example}`."
    ),
    BotReason.UNKNOWN_MOVE: phrase(
        "I don't know that move. Try fold, check, call, raise 100, all in or help."
    ),
    BotReason.MOVE_OFF_TURN: phrase("It's not your turn."),
    BotReason.MOVE_TOO_LATE: phrase("Play has moved on, so that move was not made."),
    BotReason.TERMINAL_FROZEN: phrase(
        "Something went wrong on our side. Try again, or start afresh with `holdem play --new`."
    ),
}
