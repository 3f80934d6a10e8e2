"""`/holdem help`."""

from bot.words.language import phrase

FIRST_JOIN = phrase(
    "Welcome to the table! New to hold'em? `/holdem help` explains it in two minutes. "
    "Your cards come by DM, and **My cards** always shows them to you alone."
)
FOOTER = phrase(
    "Chips are for play only: they can't be bought, sold or cashed out. "
    "You must be 13 or older to play."
)
RANKINGS = phrase("Hand rankings")
PAGES = {
    phrase("How a hand goes"): phrase("""\
Type `/holdem start`. Friends click **Join**, and the host clicks **Deal**. \
On your own? Try `/holdem start computers: 3 level: easy`.

1. Two players post forced bets, the **blinds**. Everyone gets two private cards, and bets.
2. Three shared cards are turned, the **flop**. Everyone still in bets again.
3. Then a fourth, the **turn**, and a fifth, the **river**, each with more betting.
4. The best five cards, from your two and the shared five, win the pot. \
So does being the last who has not folded.

On your turn you can **fold** (give up the hand), **check** (pass, if there is no bet), \
**call** (match the bet), or **bet** or **raise**. If your clock runs out, you check or fold."""),
    RANKINGS: phrase("""\
Best first. No suit is better than another.
1. **Straight flush**: five in a row, of one suit. Ace high, it is a royal flush.
2. **Four of a kind**
3. **Full house**: three of one rank and two of another.
4. **Flush**: five of one suit.
5. **Straight**: five in a row. The ace can be high or low.
6. **Three of a kind**
7. **Two pair**
8. **Pair**
9. **High card**"""),
    phrase("Kickers"): phrase("""\
A hand is always five cards. When two players have the same pair, two pair, three or four of a \
kind, the highest of their other cards decides. That card is the **kicker**.

On a board of A♣ 9♦ 7♠ 4♥ 2♣, both A♠ K♦ and A♥ Q♠ make a pair of aces. \
The king beats the queen.

A sixth card never counts. If the best five are equal, the pot is split."""),
    phrase("All-ins and side pots"): phrase("""\
You can always call with what you have. That is going **all-in**: you bet no more, and stay in to \
the end.

From each opponent you can win only as much as you put in. Anything more that the others bet goes \
into a **side pot**, which only they can win.

Say you are all-in for 100 and two others put in 300 each. The **main pot** of 300 is for all \
three of you. The side pot of 400 is for those two."""),
    phrase("Tips"): phrase("""\
- **Play fewer hands.** Strong players fold about three hands in four before the flop.
- **Use your position.** The button acts last after the flop and sees what everyone does first. \
Play more hands there, and fewer when you act early.
- **Bet your strong hands.** Half the pot or more wins bigger pots, and makes draws pay.
- **Don't chase draws.** A flush draw comes in on the next card about one time in five. \
If the call is more than a fifth of the final pot, it is usually a fold.
- Against computer players, **Hint** tells you your chances."""),
    phrase("Commands"): phrase("""\
**Playing**
`/holdem start` opens a table. Its options set the house rules.
`/holdem join`, `invite`, `leave`
`/holdem table` brings the table to the bottom of the channel.
`/holdem pause`, `resume`, `stop` are for the host.
**My cards** also has early moves, Sit out, Extra time and Top up.
**Next deck** is the fingerprint of the next hand's cards, fixed in advance. **Cut the deck** \
reorders them by a word of yours, so that nobody can stack the deck.

**Chips and records**
`/holdem balance`, `daily`, `leaderboard`, `stats`, `history`

**You**
`/holdem settings` turns DMs and pings on or off.
`/holdem forget` deletes what this server's game knows about you."""),
}
