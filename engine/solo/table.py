"""A table for one person and five computers. It has no lobby and no clock.

The person is always `YOU`, so a saved game holds nobody's id or name.
"""

from dataclasses import replace

from engine.cards.deck import Deck
from engine.game import commands
from engine.game.apply import apply, open_game
from engine.game.player import User
from engine.game.state import Access, Game, Phase
from engine.rules.house import Difficulty, Mode, Rules

YOU = User(1, "You", "you")
SEATS = 6

PRACTICE = Rules(
    mode=Mode.CASH,
    chips=2000,
    small_blind=10,
    big_blind=20,
    level_hands=0,
    hands=None,
    clock=0,
    seats=SEATS,
    rebuys=None,
    computers=SEATS - 1,
    difficulty=Difficulty.NORMAL,
)


def seated(rules: Rules, deck: Deck) -> Game:
    """Everyone in their seat, ready for the first deal. The person has seat 0 and the button."""
    game, _ = open_game(rules, YOU, deck, Access())
    return replace(game, phase=Phase.DRAW)


def dealt(game: Game, next_deck: Deck, now: float) -> Game:
    """Deal the game's deck. A person who is out of chips first gets a new stack."""
    if not game.player(YOU.id).stack:
        game, _ = apply(game, commands.Rebuy(YOU.id), now=now)
    return apply(game, commands.NextHand(game.version, next_deck), now=now)[0]
