"""What a prize tournament has told one of its tables. `engine.tournament` writes all of it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.hand.betting import Stakes
from engine.rules.blinds import NextLevel


class Hold(StrEnum):
    """Why a table's next hand is not dealt yet."""

    BREAK = "break"
    HAND_FOR_HAND = "hand for hand"
    PLAYERS = "players"  # who are to come from other tables
    ENDING = "ending"  # the tournament was stopped, and other tables are finishing their hands


class News(StrEnum):
    """Told with one hand."""

    FINAL_TABLE = "final table"
    HAND_FOR_HAND = "hand for hand"
    IN_THE_MONEY = "in the money"
    ENTRY_CLOSED = "entry closed"


@dataclass(frozen=True, slots=True)
class Direction:
    tournament: str
    table: int  # from 1 at a poker night; 0 is a game that was started in its own channel
    stakes: Stakes | None = None  # of the latest deal; None leaves them to the game's rules
    next_level: NextLevel | None = None
    hold: Hold | None = None
    break_ends_at: int | None = None  # a Unix time
    news: tuple[News, ...] = ()


@dataclass(frozen=True, slots=True)
class Farewell:
    """Why a player no longer has a seat here. With nothing set, their place is not known yet."""

    place: int = 0
    prize: int = 0
    bounties: int = 0  # in chips
    points: int = 0  # hundredths of a league point, once the tournament is over
    may_enter_again: bool = False
    moved_to: int = 0  # a table
    is_no_show: bool = False

    @property
    def awaits_place(self) -> bool:
        return not (self.place or self.moved_to or self.is_no_show)
