"""What a game remembers of each player. Like `state.py`, it is stored as it stands."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from engine.game.direction import Farewell
from engine.habits.counts import Habits
from engine.hand.moves import Street
from engine.rules.house import Difficulty

# People have positive ids of the caller's choosing. Computer players have negative ones.
PlayerId = int


class EarlyMove(StrEnum):
    CHECK_FOLD = "check/fold"
    CHECK = "check"
    CALL = "call"
    CALL_ANY = "call any"


@dataclass(frozen=True, slots=True)
class EarlyChoice:
    move: EarlyMove
    hand_number: int
    street: Street
    bet: int


@dataclass(frozen=True, slots=True)
class User:
    id: PlayerId
    name: str
    username: str


class Exit(NamedTuple):
    """How a player went out. The greater of two takes the better place."""

    hands_played: int  # one more for leaving when no hand was left to deal
    with_chips: bool
    stack: int  # on leaving, or else before the hand that took it


@dataclass(frozen=True, slots=True)
class CashSeat:
    """What a player has in a cash game. A tournament uses only a latecomer's debt."""

    top_up: int = 0  # paid for, and added when the hand ends
    taken_earlier: int = 0  # before they came back
    left_at: int | None = None  # a Unix time
    kept_until: int | None = None  # a Unix time; out of chips, they can then lose the seat
    owes_big_blind: bool = False
    owes_small_blind: bool = False
    missed_big_blinds: int = 0  # since they last played
    waits_for_big_blind: bool = False  # instead of posting what they owe
    sits_out_at_big_blind: bool = False

    @property
    def owes_blinds(self) -> bool:
        return self.owes_big_blind or self.owes_small_blind


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who has, or once had, a seat in a game."""

    id: PlayerId
    name: str
    username: str
    seat: int
    # Set for a computer player.
    difficulty: Difficulty | None = field(default=None, metadata={"alias": "level"})
    # During a hand: what it began with, less anything taken on leaving. In a lobby: 0 until they
    # agree to a price that has risen.
    stack: int = 0
    bought: int = 0  # less `cash.taken_earlier`
    taken: int = 0  # on leaving this seat
    rebuys: int = 0
    entered_after: int = 0  # so many hands, as a tournament's latecomer
    number: int = 0  # in the order of first sitting down; `Game.with_player` gives it
    seated: bool = True  # those who left are remembered for the standings
    leaving: bool = False
    away: bool = False
    timeouts: int = 0  # in a row
    has_played: bool = False  # made a move of their own other than a fold
    extra_time_at: int | None = None  # the decision that it was spent on
    early: EarlyChoice | None = None  # one that a bet overtook stays until their next move
    out: Exit | None = None
    cash: CashSeat = CashSeat()
    farewell: Farewell | None = None  # in a prize tournament
    habits: Habits = field(default_factory=Habits)  # counted in practice games, for the computers

    def with_cash(self, **changes: Any) -> "Player":
        return replace(self, cash=replace(self.cash, **changes))

    @property
    def net(self) -> int:
        return self.stack + self.cash.top_up + self.taken - self.bought

    @property
    def is_busted(self) -> bool:
        return self.out is not None and not self.out.with_chips

    @property
    def has_left(self) -> bool:
        return self.out is not None and self.out.with_chips

    @property
    def is_human(self) -> bool:
        return self.difficulty is None
