"""What is said of a hand's replay."""

from bot.words.language import Term, phrase

REPLAY = Term("button", "Replay")
BIGGEST_POT = Term("button", "Biggest pot")
SHARE = Term("button", "Share here")
SHARE_WITH_CARDS = phrase("Yes, show my cards")
SHARE_WITHOUT_CARDS = Term("button", "Without my cards")
TITLE = phrase("🎬 Replay of hand {n}")
ALT = phrase("A hand, move by move. It ends so: {table}")
SHARED = phrase("🎬 {name} shares a replay of hand {n}.")
QUESTION = phrase(
    "Your cards were never shown in this hand. Show them to everyone in this channel? That can't "
    "be taken back."
)
