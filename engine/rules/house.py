"""The house rules of one game."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.hand.structure import Structure
from engine.rules.extras import Extra

MAX_SEATS = 10


class Mode(StrEnum):
    TOURNAMENT = "tournament"
    CASH = "cash"


class Prizes(StrEnum):
    STACKS = "stacks"  # everyone keeps what they end with
    LADDER = "ladder"
    WINNER = "winner"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Rules:
    mode: Mode = Mode.TOURNAMENT
    chips: int = 2000
    min_chips: int | None = None  # the least buy-in, if players may choose one below `chips`
    small_blind: int = 10
    big_blind: int = 20
    level_hands: int = 10  # blinds rise by hands or by minutes of play; with both 0 they stay
    level_minutes: int = 0
    hands: int | None = 500
    clock: int = 30  # seconds; 0 is off
    seats: int = MAX_SEATS
    structure: Structure = Structure.NO_LIMIT
    extras: tuple[Extra, ...] = ()
    ante: int = 0
    rebuys: int | None = 0  # None is unlimited
    computers: int = 0
    difficulty: Difficulty = field(default=Difficulty.NORMAL, metadata={"alias": "level"})
    private: bool = False
    prizes: Prizes = Prizes.STACKS
    buy_in: int | None = None  # for prizes; None is as much as `chips`
    lineup: tuple[Difficulty, ...] = ()  # each computer player's own, for a rematch

    @property
    def limit(self) -> bool:
        return self.structure is Structure.LIMIT

    @property
    def is_cash(self) -> bool:
        return self.mode is Mode.CASH

    @property
    def has_prizes(self) -> bool:
        return self.prizes is not Prizes.STACKS

    @property
    def price(self) -> int:
        """What a seat takes from a bankroll."""
        return self.buy_in if self.has_prizes and self.buy_in is not None else self.chips

    @property
    def least_chips(self) -> int:
        return self.min_chips or self.chips

    @property
    def has_buy_in_range(self) -> bool:
        return self.least_chips < self.chips
