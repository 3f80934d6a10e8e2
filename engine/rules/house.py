"""The house rules of one game."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.cards.variant import Variant
from engine.hand.structure import Structure
from engine.rules.extras import Extra

MAX_SEATS = 10
USUAL_STRUCTURES = {Variant.HOLDEM: Structure.NO_LIMIT, Variant.OMAHA: Structure.POT_LIMIT}


class Mode(StrEnum):
    TOURNAMENT = "tournament"
    CASH = "cash"


class GameChoice(StrEnum):
    """Which variants a table plays."""

    HOLDEM = "holdem"
    OMAHA = "omaha"
    MIXED = "mixed"  # an orbit of each in turn

    @property
    def usual_structure(self) -> Structure | None:
        """None leaves each variant its own."""
        return None if self is GameChoice.MIXED else USUAL_STRUCTURES[Variant(self)]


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
    structure: Structure | None = Structure.NO_LIMIT  # None gives each of mixed games its own
    extras: tuple[Extra, ...] = ()
    ante: int = 0
    rebuys: int | None = 0  # None is unlimited
    computers: int = 0
    difficulty: Difficulty = field(default=Difficulty.NORMAL, metadata={"alias": "level"})
    private: bool = False
    prizes: Prizes = Prizes.STACKS
    buy_in: int | None = None  # for prizes; None is as much as `chips`
    lineup: tuple[Difficulty, ...] = ()  # each computer player's own, for a rematch
    game: GameChoice = GameChoice.HOLDEM

    def structure_of(self, variant: Variant) -> Structure:
        return self.structure or USUAL_STRUCTURES[variant]

    def with_game(self, game: GameChoice) -> "Rules":
        """The betting goes with the game, unless an unusual one was chosen."""
        is_usual = self.structure is self.game.usual_structure
        return replace(
            self, game=game, structure=game.usual_structure if is_usual else self.structure
        )

    @property
    def has_omaha(self) -> bool:
        return self.game is not GameChoice.HOLDEM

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
