"""What the public sees. Messages and pictures are made from these, and hold no hidden card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.ranking import Strength
from engine.cards.variant import Variant
from engine.hand.betting import Stakes
from engine.hand.moves import Action
from engine.rules.house import Difficulty


class SeatState(StrEnum):
    PLAYING = "playing"
    ALL_IN = "all-in"
    FOLDED = "folded"
    MUCKED = "mucked"
    LEFT = "left"
    AWAY = "away"
    BUSTED = "out of chips"
    WAITING = "next hand"  # seated, but not dealt into this hand


class PublicSeat(NamedTuple):
    seat: int  # counted from 0, clockwise
    name: str
    username: str  # for when the name cannot be drawn
    difficulty: Difficulty | None  # set for a computer player
    stack: int
    state: SeatState
    bet: int = 0
    is_button: bool = False  # wears its mark, as the last to act after the flop
    is_button_dead: bool = False  # wears it for a seat that was not dealt in
    to_act: bool = False
    last_action: Action | None = None  # on this street
    shown: Cards = ()
    won: int = 0
    chance: float | None = None  # of winning, 0 to 1, during an all-in run-out
    player: int = 0  # their id
    is_away: bool = False  # whatever their `state` in this hand
    has_straddled: bool = False
    bounty: int = 0  # gained or lost by a 7-2
    made: tuple[Strength, ...] = ()  # by the cards that are shown, in each run
    marked: Cards = ()  # those of them that play in some run, if not all can


class Run(NamedTuple):
    board: Cards
    winning_cards: Cards = ()
    winning_hand: Strength = 0


@dataclass(frozen=True, slots=True)
class Felt:
    """The table during a hand or at its end."""

    number: int
    stakes: Stakes
    seats: tuple[PublicSeat, ...]  # in seat order
    board: Cards
    pots: tuple[int, ...]  # main pot first, without the bets still in front of the seats
    is_over: bool = False
    winning_cards: Cards = ()  # the five that won the main pot at a showdown; more in a split
    winning_hand: Strength = 0  # 0 without a showdown
    second_run: Run | None = None  # the fields above are then the first's
    big_blind_ante: int = 0
    is_bomb_pot: bool = False
    may_hunt: bool = False
    rabbit: Cards = ()
    variant: Variant = Variant.HOLDEM

    @property
    def runs(self) -> tuple[Run, ...]:
        first = Run(self.board, self.winning_cards, self.winning_hand)
        return (first, self.second_run) if self.second_run else (first,)

    @property
    def pot(self) -> int:
        """Every chip in play, with the bets."""
        return sum(self.pots) + sum(seat.bet for seat in self.seats)
