"""Which variant each hand is. A mixed game plays an orbit of each in turn.

The next hand's variant is settled as this one is dealt, which is when the next deck is sealed.
Whoever knows that deck can therefore not choose between two ways to deal it.
"""

from dataclasses import replace
from typing import NamedTuple

from engine.cards.deck import Deck
from engine.cards.variant import Variant
from engine.game.state import Game, Orbit
from engine.rules.house import GameChoice

_OTHER = {Variant.HOLDEM: Variant.OMAHA, Variant.OMAHA: Variant.HOLDEM}


class Change(NamedTuple):
    """The variant that a mixed game turns to next."""

    variant: Variant
    hands_before: int  # after the one on the table


def of_next_hand(game: Game) -> Variant:
    if game.rules.game is GameChoice.MIXED:
        return game.orbit.variant
    return Variant.OMAHA if game.rules.game is GameChoice.OMAHA else Variant.HOLDEM


def with_fitting_deck(before: Game, after: Game, fresh: Deck | None) -> Game:
    """A deck that was sealed for one variant is never dealt as another. Its cuts go with it."""
    if of_next_hand(after) is of_next_hand(before):
        return after
    assert fresh is not None
    return replace(after, deck=fresh, cut_by=())


def orbit_after_deal(game: Game, players: int, moves_button: bool) -> Orbit:
    """An orbit has a hand for each player of its first, and never more to go than players."""
    orbit = game.orbit
    if game.rules.game is not GameChoice.MIXED:
        return orbit
    if left := min(orbit.hands_left or players, players) - moves_button:
        return replace(orbit, hands_left=left)
    return Orbit(_OTHER[orbit.variant], began=game.hands_played + 2)


def coming_change(game: Game) -> Change | None:
    if game.rules.game is not GameChoice.MIXED or game.hand is None or game.is_last_hand:
        return None
    return Change(_OTHER[game.hand.variant], game.orbit.hands_left or 0)


def has_just_changed(game: Game) -> bool:
    """Whether the hand on the table is the first of its orbit."""
    return game.rules.game is GameChoice.MIXED and game.orbit.began == game.hand_number
