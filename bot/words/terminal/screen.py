"""What `holdem play` says, apart from the commentary."""

from bot.words.language import Language, Plural, Term, phrase
from engine.game.state import Ending
from engine.hand.moves import Verb
from engine.hand.structure import Structure

# Flags
ABOUT = phrase(
    "Play against computer players in the terminal.\n\nThe game is saved after every move, "
    "and carries on when you come back."
)
NEW_FLAG = phrase("Drop the saved game and start one")
COMPUTERS_FLAG = phrase("Computer players to play against ({usual}, or as many as fit)")
UNUSED_FLAG = phrase("Has no effect in the terminal")

# The saved game
UNREADABLE = phrase("Your saved game could not be read, so this is a new one.")
SAVED = phrase("Your game is saved. Run `holdem play` to carry on.")
SAVED_AT = phrase("Your game is saved at hand #{n}. Run `holdem play` to carry on.")
RESUMING = phrase("Resuming your saved game.")
RESUMING_AT = phrase("Resuming your saved game at hand #{n}.")
FOR_A_NEW_ONE = phrase("For a new one, run `holdem play --new`.")
KEEPS_RULES = phrase("It keeps its own rules, so `{flags}` applies only to a new game.")
TO_DROP_IT = phrase("To drop it and start one, run `holdem play --new {flags}`.")

# The table
BLINDS = {
    Structure.NO_LIMIT: phrase("Blinds {stakes}"),
    Structure.LIMIT: phrase("Limit, blinds {stakes}"),
    Structure.POT_LIMIT: phrase("Pot-limit, blinds {stakes}"),
}
POT = phrase("Pot {chips}")
MAIN_POT = phrase("Main pot {chips}")
YOUR_CARDS = phrase("Your cards")
YOU_FOLDED = phrase("You folded")
YOU_HOLD = phrase("You hold {cards}")
WON = phrase("won {chips}")
TO_WIN = phrase("{chance} to win")
ALL_IN_FOR = phrase("all-in {chips}")
BLIND = phrase("blind {chips}")
STRADDLE = phrase("straddle {chips}")

# Prompts
YOUR_TURN = phrase("Your turn")
ASKING = phrase("Your turn: {moves} · ? Help")
ASKING_IN_TIME = phrase("Your turn ({seconds} s): {moves} · ? Help")
SECONDS = phrase("{n} s")
THINKING = phrase("{name} is thinking…")
WORKING = phrase("Thinking…")
HALF_POT = phrase("Half pot {chips}")
REBUY = phrase("Rebuy {chips}")
SHOW_KEYS = phrase("Keys")
QUIT = phrase("Quit")
KEYS_TITLE = phrase("Keys. The game waits; any key goes back.")
PAGE_TITLE = phrase("The game waits; any key goes back.")
RAISE_QUESTION = phrase("Raise to ({least} to {most}):")
BET_QUESTION = phrase("Bet ({least} to {most}):")
AMOUNT_HELP = phrase("Enter bets, Esc goes back. Try 100, 1.2k, 5bb or pot.")
CONFIRM_END = phrase("Press e again to end the game after this hand.")
TIME_IS_UP = phrase("Your time is up.")
TOO_LATE = phrase("Time ran out. Press Enter to go on.")
MAY_REBUY = phrase("You're out of chips. You can rebuy.")
MAY_REBUY_NOW = phrase("You're out of chips. You can rebuy before the next deal.")
SAT_OUT = phrase("The clock ran out twice, so you're sitting out.")
TYPE_TO_PLAY = phrase("Type {word} to play on, or quit.")
NO_MOVES = Plural("No move in {n} line, so I'm stopping.", "No move in {n} lines, so I'm stopping.")

# The end
BOUGHT = phrase("bought {chips}")
YOU_WIN = phrase("You win!")
BIGGEST_POT = phrase("Biggest pot: {name}, with {chips} in hand {n}.")
BEST_HAND = phrase("Best hand shown: {name}, with {hand} ({cards}).")
WHY = {
    Ending.HAND_LIMIT: phrase("That was the last hand."),
    Ending.STOPPED: phrase("You ended the game."),
    Ending.DESERTED: phrase("You're out of chips, so the others are placed by their stacks."),
    Ending.IDLE: phrase("Nobody played for a day."),
}

LAST_MOVES = {
    Verb.CHECK: Term("last move", "check"),
    Verb.CALL: Term("last move", "call {chips}"),
    Verb.BET: Term("last move", "bet {chips}"),
    Verb.RAISE: Term("last move", "raise to {chips}"),
}
KEY_MEANINGS = {
    "f": phrase("Give up the hand"),
    "c": phrase("Check, or call a bet"),
    "r": phrase("Bet or raise to a total: 100, 1.2k, 5bb"),
    "1": phrase("The smallest bet or raise"),
    "2": phrase("Bet or raise half the pot"),
    "3": phrase("Bet or raise the pot"),
    "a": phrase("Put in every chip"),
    "h": phrase("A good move, and the reason for it"),
    "v": phrase("Your costliest decisions in the last hand"),
    "g": phrase("Your costliest decisions in this game"),
    "k": phrase("Which hand beats which"),
    "j": phrase("Skip to the result, once you have folded"),
    "x": phrase("Double the clock, while you have extra time"),
    "b": phrase("Buy back in, if the game allows"),
    "t": phrase("Refill your stack in a cash game"),
    "i": phrase("Play on after sitting out"),
    "s": phrase("Straddle when left of the big blind, or stop"),
    "w": phrase("Agree to run all-ins twice, or stop"),
    "n": phrase("Turn the cards that would have come"),
    "e": phrase("End the game after this hand"),
    "q": phrase("Save and leave"),
    "?": phrase("This list"),
}


def your_name(lang: Language) -> str:
    return lang.say(Term("the name of the player's own seat", "You"))
