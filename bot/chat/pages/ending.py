"""The end of a game."""

from bot.chat.pages.labels import Namer, place_mark, player_text
from bot.wording import counted, dotted, lines, listed, signed
from engine.cards.card import cards_text
from engine.cards.ranking import describe, strength
from engine.game.state import Ending
from engine.views.public import TableView
from engine.views.recap import Recap

MOST_STANDINGS = 15
_WHY = {
    Ending.HAND_LIMIT: "That was the last hand.",
    Ending.STOPPED: "The game was stopped.",
    Ending.DESERTED: "Not enough people are left in the game.",
    Ending.IDLE: "Nobody played for a day.",
    Ending.CLOSED: "The game was closed, and any hand in progress is void.",
    Ending.VOIDED: "I could not carry on with this game, so its last hand is void.",
}


def ending_text(view: TableView, name: Namer) -> str:
    recap = view.recap
    chips = "It was practice, so no bankroll moved." if view.practice else None
    return lines(
        "### Game over" + (f" after {counted(recap.hands, 'hand')}" if recap else ""),
        _WHY.get(view.ending) if view.ending else None,
        *(_recap_lines(recap, name) if recap else ()),
        f"-# {chips or 'Chips are back in the bankrolls. See `/holdem leaderboard`.'}",
    )


def _recap_lines(recap: Recap, name: Namer) -> list[str]:
    told = []
    if recap.is_won:
        firsts = [name(standing.name) for standing in recap.standings if standing.place == 1]
        told.append(f"**{listed(firsts)} {'wins' if len(firsts) == 1 else 'share first place'}!**")
    told += [
        dotted(
            f"{place_mark(standing.place)} {player_text(name(standing.name), standing.difficulty)}",
            f"{standing.chips:,} ({signed(standing.net)})",
        )
        for standing in recap.standings[:MOST_STANDINGS]
    ]
    if more := len(recap.standings[MOST_STANDINGS:]):
        told.append(f"…and {more:,} more.")
    if pot := recap.biggest_pot:
        who = name(pot.standing.name)
        told.append(f"💰 Biggest pot: {pot.chips:,} to {who}, in hand {pot.hand_number:,}.")
    if best := recap.best_hand:
        made = f"{describe(strength(best.cards))} ({cards_text(best.cards)})"
        told.append(f"✨ Best hand shown: {name(best.standing.name)}, with {made}.")
    return told
