"""The words that are drawn in pictures."""

from bot.words.language import Plural, Term, phrase
from engine.hand.moves import Verb
from engine.views.felt import SeatState

# The table
HAND = phrase("Hand {n}")
ANTE = phrase("Ante {chips}")
BIG_BLIND_ANTE = phrase("BB ante {chips}")
BOMB_POT = phrase("Bomb pot")
RABBIT = phrase("Rabbit hunt")
BOUNTY = phrase("Bounty {chips}")
STRADDLE = Term("last move", "Straddle")
POT = phrase("Pot {chips}")
MAIN_POT = phrase("Main {chips}")
SIDE_POT = phrase("Side {chips}")
BETS = phrase("Bets {chips}")
WINS = phrase("Wins {chips}")
TO_WIN = phrase("{chance} to win")
YOU = Term("seat", "You")
ALL_IN = Term("seat", "All-in")
AWAY = Term("seat", "Away")
STATES = {
    SeatState.FOLDED: Term("seat", "Folded"),
    SeatState.MUCKED: Term("seat", "Mucked"),
    SeatState.LEFT: Term("seat", "Left"),
    SeatState.BUSTED: Term("seat", "Out of chips"),
    SeatState.WAITING: Term("seat", "Waiting"),
}
VERBS = {
    Verb.CHECK: Term("last move", "Check"),
    Verb.CALL: Term("last move", "Call"),
    Verb.BET: Term("last move", "Bet"),
    Verb.RAISE: Term("last move", "Raise"),
}

# The recap
WINNER = phrase("{name} wins")
LEADER = phrase("{name} finishes on top")
SHARED_WIN = Plural("{n} player shares first place", "{n} players share first place")
FINAL_STANDINGS = phrase("Final standings")
CASH_GAME = phrase("Cash game")
TOURNAMENT = phrase("Tournament")
PLAYERS = Plural("{n} player", "{n} players")
START = phrase("Start")
CHIPS = phrase("Chips")
NET = phrase("Net")
BOUGHT = Term("chips bought", "In")
TAKEN = Term("chips taken", "Out")
MORE = phrase("and {n} more")
BIGGEST_POT = phrase("Biggest pot · hand {n}")
BEST_HAND = phrase("Best hand shown · hand {n}")

# A bankroll
BANKROLL = phrase("Bankroll over time")
NO_CHANGE = phrase("No change")
EARLIER = phrase("Earlier")
NOW = phrase("Now")

RANKINGS = (
    (phrase("Royal flush"), phrase("Ace to ten, one suit")),
    (phrase("Straight flush"), phrase("Five in a row, one suit")),
    (phrase("Four of a kind"), phrase("Four of one rank")),
    (phrase("Full house"), phrase("Three of a kind and a pair")),
    (phrase("Flush"), phrase("Any five of one suit")),
    (phrase("Straight"), phrase("Five in a row, any suits")),
    (phrase("Three of a kind"), phrase("Three of one rank")),
    (phrase("Two pair"), phrase("Two different pairs")),
    (phrase("Pair"), phrase("Two of one rank")),
    (phrase("High card"), phrase("None of the above")),
)
# For each ranking, an example, and how many of the example's cards make the hand.
EXAMPLES = (
    ("As Ks Qs Js Ts", 5),
    ("9h 8h 7h 6h 5h", 5),
    ("Qs Qh Qd Qc 7s", 4),
    ("Ks Kh Kd 4c 4h", 5),
    ("Ad Jd 8d 6d 2d", 5),
    ("Tc 9d 8s 7h 6c", 5),
    ("7s 7h 7c Kd 3s", 3),
    ("Jh Jc 5s 5d Ah", 4),
    ("Th Ts Kc 6d 3h", 2),
    ("Ac Qd 9s 5h 2c", 1),
)
