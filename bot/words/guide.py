"""`/holdem help`."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.words.language import Language, Term, phrase
from bot.words.layout import lines, small
from bot.words.table import omaha, pictures
from engine.cards.card import cards_text, parse_cards

FIRST_JOIN = phrase("Welcome! New to hold'em? `/holdem help` explains it in two minutes.")
START_GAME = Term("button", "Start a game")
OTHER_LANGUAGE = phrase(
    "The table is in {language}, this server's language for poker. Your own messages are in yours."
)
MANAGER_CAN_CHANGE = phrase("A manager can change it with `/holdem-admin settings language:`.")
YOU_CAN_CHANGE = phrase("You can change it with `/holdem-admin settings language:`.")
_FOOTER = phrase(
    "Chips are for play only: they can't be bought, sold or cashed out. "
    "You must be 13 or older, and of your country's minimum age for Discord."
)


class Topic(NamedTuple):
    tab: Term
    title: str
    text: str


BASICS = Topic(
    Term("help tab", "Basics"),
    phrase("How a hand goes"),
    phrase("""\
1. Two players post forced bets, the **blinds**. Everyone gets two private cards, and bets.
2. Five shared cards are turned: the **flop** (three), the **turn** and the **river**, \
with betting after each.
3. The best five of your seven cards win the pot. So does being the last who has not folded.
You can **fold** (give up), **check** (pass, if there is no bet), **call** (match the bet), \
**bet** or **raise**.

Begin with `/holdem play`."""),
)
RANKINGS = Topic(
    Term("help tab", "Hand rankings"),
    phrase("Hand rankings, best first"),
    phrase("""\
High to low: A K Q J 10 9 8 7 6 5 4 3 2.
Suits are equal. A 2 3 4 5 is a straight."""),
)
KICKERS = Topic(
    Term("help tab", "Kickers"),
    phrase("Kickers"),
    phrase("""\
A hand is always five cards. When two players have the same pair, two pair, three or four of a \
kind, the highest of their other cards decides. That card is the **kicker**.

On a board of {board}, both {king} and {queen} make a pair of aces. The king beats the queen.

If the best five are equal, the pot is split."""),
)
ALL_INS = Topic(
    Term("help tab", "All-ins"),
    phrase("All-ins and side pots"),
    phrase("""\
You can always call with what you have. That is going **all-in**: you bet no more, and stay in to \
the end.

From each opponent you can win only as much as you put in. Anything more that the others bet goes \
into a **side pot**, which only they can win.

Say you are all-in for 100 and two others put in 300 each. The **main pot** of 300 is for all \
three of you. The side pot of 400 is for those two."""),
)
TIPS = Topic(
    Term("help tab", "Tips"),
    phrase("Tips"),
    phrase("""\
- **Play fewer hands.** Strong players fold about three in four before the flop.
- **Use your position.** Play more hands on the button, and fewer when you act early.
- **Bet your strong hands.** Half the pot or more wins bigger pots.
- **Don't chase draws.** A flush comes on the next card about one time in five. \
If the call is over a fifth of the final pot, usually fold.
- Against computer players, **Hint** names a good move and says why. \
**Review hand** shows your costliest decisions."""),
)
COMMANDS = Topic(
    Term("help tab", "Commands"),
    phrase("Commands"),
    phrase("""\
`/holdem play` finds you a game. `/holdem start` opens one by your own rules.
`/holdem join`, `invite`, `leave`, `ledger`
`/holdem table` brings the table down, and tells a private game's host its code.
`/holdem pause`, `resume`, `stop`, `kick`, `host` are for the host.
`/holdem-night create` plans a tournament over many tables, and `list` shows them.
`/holdem balance`, `daily`, `leaderboard`, `stats`, `history`
`/holdem settings`: cards by DM, pings (always, when slow or never) and text only.
`/holdem forget` deletes your data in this server."""),
)
PANEL = Topic(
    Term("help tab", "Your panel"),
    phrase("Your panel"),
    phrase("""\
Only you see it. It has your cards, which also come by DM, and keeps itself up to date. \
**My cards**, under the table, brings it back.
- On your turn: **Fold**, **Check** or **Call**, ready sizes, and **Raise**, which takes \
`120`, `3x`, `half` or `50%`. If your time runs out, you check or fold.
- Off your turn: choose a move early.
- **More** has Sit out, Leave, Extra time, Top up, Show cards, Fair deal and Help.
- **Review hand** tells a hand street by street."""),
)
TERMS = Topic(
    Term("help tab", "Poker words"),
    phrase("Poker words"),
    phrase("""\
**Button**: marks who acts last after the flop. It moves left each hand.
**Draw for the button**: at the start, the highest card takes it.
**Draw**: a hand that is one card short of a straight or flush.
**Street**: one round of betting.
**Showdown**: comparing hands at the end.
**Muck**: to throw away a beaten hand without showing it.
**Fingerprint**: proof that the next deck is fixed in advance.
**Cut**: to reorder that deck by a word of yours, so nobody can stack it."""),
)
HOUSE_RULES = Topic(
    Term("help tab", "Extras"),
    phrase("This table's house rules"),
    phrase("-# The host chose them in `/holdem start`."),
)
CASH = Topic(
    Term("help tab", "Cash"),
    phrase("Cash games"),
    phrase("""\
Come and go as you like: `/holdem start mode: cash`.
- If you join late or miss blinds, you **post** them to play at once, or **wait for the big blind**.
- **Sit out at big blind**, under More, wastes no hand. Missing three frees your seat.
- Come back within an hour, and you bring the stack that you left with.
- `/holdem ledger` shows who is up or down."""),
)
OMAHA = Topic(
    Term("help tab", "Omaha"),
    phrase("Omaha: two cards must play"),
    phrase("""\
You get four cards. Your hand is **exactly two** of them and **exactly three** of the board.

On {hearts}, holding {one_heart} is only a pair of kings: one heart makes no flush. \
Holding {two_hearts} is a flush.

The two that play are raised in the picture. In **pot-limit**, the usual betting, you raise by \
the pot at most. There is no 7-2 bounty. The rest is as in hold'em."""),
)

# A topic's place here is its number in button ids.
PAGES = (BASICS, RANKINGS, KICKERS, ALL_INS, TIPS, COMMANDS, PANEL, TERMS, CASH)
TABS = ((BASICS, PANEL, TERMS), (RANKINGS, KICKERS, CASH), (ALL_INS, TIPS, COMMANDS))

_EXAMPLE = {
    "board": "Ac 9d 7s 4h 2c",
    "king": "As Kd",
    "queen": "Ah Qs",
    "hearts": "Qh Jh 7h 6h 2s",
    "one_heart": "Ah Ks Kd 2c",
    "two_hearts": "4h 3h 9c 8d",
}
_BESIDE_OMAHA = {BASICS: omaha.RULE, HOUSE_RULES: omaha.RULE, TIPS: omaha.NO_TIPS}


def topic_text(
    lang: Language,
    topic: Topic,
    has_picture: bool,
    house_rules: Sequence[str] = (),
    has_omaha: bool = False,
) -> str:
    example = {name: cards_text(parse_cards(cards)) for name, cards in _EXAMPLE.items()}
    return lines(
        f"### {lang.say(topic.title)}",
        *(f"- {rule}" for rule in house_rules if topic is HOUSE_RULES),
        lang.say(topic.text, **example),
        *(_rankings(lang) if topic is RANKINGS and not has_picture else ()),
        lang.say(_BESIDE_OMAHA[topic]) if has_omaha and topic in _BESIDE_OMAHA else None,
        small(lang.say(_FOOTER)) if topic is BASICS else None,
    )


def _rankings(lang: Language) -> list[str]:
    return [
        lang.say("{n}. **{hand}**: {meaning}", n=n, hand=lang.say(hand), meaning=lang.say(meaning))
        for n, (hand, meaning) in enumerate(pictures.RANKINGS, 1)
    ]
