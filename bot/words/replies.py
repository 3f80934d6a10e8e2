"""Short answers to commands and clicks."""

from bot.words.language import Plural, Term, Words, phrase
from engine.hand.structure import Structure

# Trouble
BUG = phrase("Something went wrong on our side. Your chips are safe. Please try again.")
ONLY_IN_SERVERS = phrase("Poker is played in a server. Use `/holdem play` in one of its channels.")
NO_CHANNEL = phrase(
    "Discord did not tell me which channel this is, so I did nothing. Try again in a text channel."
)
COMMAND_OUTDATED = phrase("This command is being updated. Try again in a few minutes.")
BLOCKED = phrase(
    "Discord would not let me send my answer here. This server's AutoMod may object to it."
)
NO_FILE = phrase("Discord would not let me attach a file here.")
TOO_SLOW_FOR_BOX = phrase("I was too slow to open the box for that. Please click again.")
POSTING = phrase("I'm posting the table at the bottom of this channel.")
NO_ACCESS = phrase(
    "I can't post in this channel, so the game is paused and nobody will be timed out. It "
    "carries on once I have View Channel and Send Messages here. A thread must be unlocked, "
    "and if it is private, mention me to add me."
)
LEAVING_RETURNS_CHIPS = phrase("`/holdem leave` returns your chips.")
CONNECT = phrase("Connect")
VIEW_CHANNEL = phrase("View Channel")
SEND_MESSAGES = phrase("Send Messages")
CREATE_THREADS = phrase("Create Public Threads")
SEND_IN_THREADS = phrase("Send Messages in Threads")

# Seats
SEATED = Plural(
    "You're seated with {chips} chip. {link}", "You're seated with {chips} chips. {link}", "chips"
)
SEATED_LATE = Plural(
    "You're seated with {chips} chip, and play from the next hand. {link}",
    "You're seated with {chips} chips, and play from the next hand. {link}",
    "chips",
)
SEATED_LATE_TO_POST = Plural(
    "You're seated with {chips} chip, and post {price} to play from the next hand. {link}",
    "You're seated with {chips} chips, and post {price} to play from the next hand. {link}",
    "chips",
)
SEATED_BEHIND_BUTTON = Plural(
    "You're seated with {chips} chip, and play once the button has passed your seat. {link}",
    "You're seated with {chips} chips, and play once the button has passed your seat. {link}",
    "chips",
)
CODE = phrase(
    "Your game's code is **{code}**. Friends sit down with `/holdem join code: {code}`, or "
    "you can `/holdem invite` them. `/holdem table` tells you the code again."
)
LEAVING_ALL_IN = phrase("Your hand stays in for the showdown. You leave with whatever it wins.")
WHICH_GAME = phrase("You have a seat in several games. Which do you want to leave?")
LEAVE_NUMBER = phrase("Leave {n}")
CARDS_THERE = phrase("Tap **My cards** there to open your panel.")
LEFT_WITH_NOTHING = phrase("You've left the game.")
LEFT = phrase("You've left the game, and your stack is back in your bankroll.")
COMPUTER_JOINED = phrase("A computer player has joined.")
COMPUTER_LEFT = phrase("The computer player has left.")
STARTED = phrase("The game has started.")

# Hosting
PAUSED = phrase("{name} paused the game. Clocks and blinds wait for `/holdem resume`.")
PAUSED_FOR_A_WHILE = phrase(
    "{name} paused the game. A player can hold a hand for {time}, so it goes on {when} and is "
    "played out. The game then waits for `/holdem resume`."
)
PAUSED_AFTER_HAND = phrase(
    "{name} paused the game. This hand has been held once, so it is played out first. The game "
    "then waits for `/holdem resume`."
)
STOPPED = phrase("{name} stopped the game.")
STOPPING = phrase("{name} stopped the game: it ends after this hand.")

# Play
RAISE_BOX = phrase("Raise to (your total for this round)")
BET_BOX = phrase("Your bet")
# As the engine reads each, and as it is shown.
AMOUNT_EXAMPLES: dict[str, Words] = {
    "3x": Term("amount", "3x"),
    "5bb": Term("amount", "5bb"),
    "half": Term("amount", "half"),
    "75%": Term("amount", "75%"),
    "pot": Term("amount", "pot"),
    "all in": Term("amount", "all in"),
}
FACE_UP = phrase("Your cards are face up.")
SHOWS = phrase("{name} shows **{cards}** from hand {n}.")

# Chips
BANKROLL = phrase("Bankroll: {chips}")
ON_SEATS = phrase("On seats: {chips}")
DAILY_TIP = phrase("`/holdem daily` tops you up to {chips} once a day.")
TOPPED_UP = Plural(
    "Here is {chips} chip. Good luck!", "Here are {chips} chips. Good luck!", "chips"
)

# Being forgotten
FORGET_QUESTION = phrase(
    "This deletes your id, name, bankroll, ranks, stats, history and settings for this "
    "server. In other people's histories you become “Former player”. It can't be undone."
)
FORGET_KEEPS = phrase(
    "It is not a refill. If you leave with less than the starting bankroll, I keep a one-way "
    "token and that amount for {days} days, and you get that amount if you come back by then. "
    "If you have had today's top-up, a token remembers that for the rest of the day."
)
FORGET_LIFTS_NOTHING = phrase(
    "Tokens also keep a bar, your loss in this season, and what binds you in a game that is still "
    "open: a kick, the rebuys that you have used, and the stack and blinds to bring back."
)
FORGET_YES = phrase("Yes, forget me")
FORGOTTEN = phrase("Done. I have forgotten you in this server.")
CANCELLED = phrase("Nothing was changed.")

# By the betting, and whether the game is cash.
INVITATIONS = {
    (Structure.NO_LIMIT, False): phrase(
        "{guest}, {name} invites you to a no-limit hold'em tournament."
    ),
    (Structure.POT_LIMIT, False): phrase(
        "{guest}, {name} invites you to a pot-limit hold'em tournament."
    ),
    (Structure.NO_LIMIT, True): phrase(
        "{guest}, {name} invites you to a no-limit hold'em cash game."
    ),
    (Structure.POT_LIMIT, True): phrase(
        "{guest}, {name} invites you to a pot-limit hold'em cash game."
    ),
    (Structure.LIMIT, False): phrase("{guest}, {name} invites you to a limit hold'em tournament."),
    (Structure.LIMIT, True): phrase("{guest}, {name} invites you to a limit hold'em cash game."),
}
INVITATION_TO_OMAHA = phrase("{guest}, {name} invites you to play: {game}.")
