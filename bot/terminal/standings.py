"""The end of a game."""

from rich.text import Text

from bot.terminal.commentary import does
from bot.terminal.felt import player_kind
from bot.terminal.ink import BAD, GOOD, QUIET, painted
from bot.terminal.player_view import YOU
from bot.wording import counted, listed, signed
from engine.cards.card import cards_text
from engine.cards.ranking import describe, strength
from engine.game.state import Ending
from engine.views.public import TableView
from engine.views.recap import Recap

_ROOMY = 52
_WHY = {
    Ending.HAND_LIMIT: "That was the last hand.",
    Ending.STOPPED: "You ended the game.",
    Ending.DESERTED: "You're out, so the others are placed by their stacks.",
    Ending.IDLE: "Nobody played for a day.",
}


def final_standings(view: TableView, width: int) -> list[Text]:
    recap = view.recap
    after = f" after {counted(recap.hands, 'hand')}" if recap else ""
    told = [Text(), Text(f"Game over{after}", "bold")]
    if view.ending in _WHY:
        told.append(Text(_WHY[view.ending]))
    if recap is None:
        return told
    if recap.is_won:
        firsts = [standing.name for standing in recap.standings if standing.place == 1]
        words = (
            does(firsts[0], "win") if len(firsts) == 1 else f"{listed(firsts)} share first place"
        )
        told.append(Text(f"{words}!", GOOD if YOU.name in firsts else "bold"))
    return [*told, Text(), *_places(recap, width >= _ROOMY), Text(), *_highlights(recap)]


def _places(recap: Recap, is_roomy: bool) -> list[Text]:
    digits = max(len(f"{standing.chips:,}") for standing in recap.standings)
    net_digits = max(len(signed(standing.net)) for standing in recap.standings)
    return [
        Text.assemble(
            (f"{standing.place:>3}. {standing.name:<7}", "" if standing.difficulty else "bold"),
            (f"{player_kind(standing.difficulty):<17}" if is_roomy else "", QUIET),
            f"{standing.chips:>{digits},}  ",
            (f"{signed(standing.net):>{net_digits}}", BAD if standing.net < 0 else GOOD),
        )
        for standing in recap.standings
    ]


def _highlights(recap: Recap) -> list[Text]:
    told = []
    if pot := recap.biggest_pot:
        who = pot.standing.name
        told.append(Text(f"Biggest pot: {who}, with {pot.chips:,} in hand {pot.hand_number:,}."))
    if best := recap.best_hand:
        made = f"{describe(strength(best.cards))} ({cards_text(best.cards)})"
        told.append(painted(f"Best hand shown: {best.standing.name}, with {made}."))
    return told
