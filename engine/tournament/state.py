"""Everything that a tournament remembers. It is stored as it stands (see docs/storage.md)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar

from engine.game.direction import News
from engine.game.player import PlayerId, User
from engine.rules.blinds import Levels
from engine.rules.house import Rules
from engine.tournament.night import Night
from engine.tournament.prizes import divided, ladder_for, usual_shares

MOST_ENTRIES = 200

# Gives a random number below the one that it is given.
Chance = Callable[[int], int]


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    OVER = "over"


class Conclusion(StrEnum):
    WON = "won"
    HAND_LIMIT = "hand limit"
    STOPPED = "stopped"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    MISSED = "missed"  # nobody was there to start it
    LAPSED = "lapsed"  # it had no time, and nobody touched its sign-up for a week
    FAILED = "failed"  # its tables, or its own saved state, could not be used

    @property
    def is_paid(self) -> bool:
        """Otherwise it is refunded."""
        return self in (Conclusion.WON, Conclusion.HAND_LIMIT, Conclusion.STOPPED)


class Status(StrEnum):
    """Of a table."""

    DEALT = "dealt"  # a hand whose result the tournament has not heard
    SHOWING = "showing"  # a result, or its first seats
    WAITING = "waiting"  # to be allowed to deal
    RELEASED = "released"  # to deal one hand, in hand-for-hand


@dataclass(frozen=True, slots=True)
class Registered:
    table: ClassVar[None] = None
    stack: ClassVar[int] = 0


@dataclass(frozen=True, slots=True)
class Seated:
    table: int
    stack: int  # as its last known hand ended


@dataclass(frozen=True, slots=True)
class Moving:
    table: int  # where they already count
    stack: int
    is_next_big_blind: bool  # so that changing tables never skips it


@dataclass(frozen=True, slots=True)
class Out:
    merit: tuple[int, int, int]  # the greater takes the better place: a round, a moment, a stack
    has_forfeited: bool
    table: ClassVar[None] = None
    stack: ClassVar[int] = 0


@dataclass(frozen=True, slots=True)
class Entry:
    """One person's, however often they have bought in."""

    user: User
    where: Registered | Seated | Moving | Out
    buy_ins: int = 1
    bounties: int = 0  # won, in chips
    call: int = 0  # the tournament's count of calls, when they were last given a table
    came_from: int = 0  # the table before that one
    entered_at: float = 0.0  # the seconds that had been played by then
    has_clicked: bool = False  # at their table
    has_played: bool = False
    is_away: bool = False
    has_extra_time: bool = True

    @property
    def id(self) -> PlayerId:
        return self.user.id

    @property
    def table(self) -> int | None:
        return self.where.table

    @property
    def stack(self) -> int:
        return self.where.stack


@dataclass(frozen=True, slots=True)
class TableNote:
    number: int
    game: str | None = None  # None until it has been opened
    status: Status = Status.SHOWING
    heard: tuple[News, ...] = ()


@dataclass(frozen=True, slots=True)
class Offer:
    """An offer to stop early, with what its shares rest on. It lapses when that changes."""

    number: int  # names it on its buttons
    buy_ins: int
    stacks: tuple[tuple[PlayerId, int], ...]
    bets: int  # and calls and raises, in the hands that were in progress
    agreed: tuple[PlayerId, ...] = ()


class Standing(StrEnum):
    """How a regular's entry stands for one night. They are told of all but the first two."""

    SETTLED = "settled"
    DUE = "due"
    ENTERED = "entered"
    REFUSED = "refused"  # as for lack of chips. This and the rest end it
    NO_SHOW = "no-show"
    PRICE_RAISED = "price raised"

    @property
    def has_ended(self) -> bool:
        return self not in (Standing.SETTLED, Standing.DUE, Standing.ENTERED)


@dataclass(frozen=True, slots=True)
class Regular:
    """Someone who has asked to be entered in every night of a series."""

    id: PlayerId
    standing: Standing = Standing.SETTLED


@dataclass(frozen=True)
class Tournament:
    id: str
    rules: Rules  # of each table
    night: Night | None = None  # None for a game that was started in its own channel
    stage: Stage = Stage.SIGN_UP
    conclusion: Conclusion | None = None
    version: int = 0  # counts changes
    entries: tuple[Entry, ...] = ()
    tables: tuple[TableNote, ...] = ()  # by rising number
    tables_made: int = 0
    tables_lost: int = 0  # since a hand last ended
    calls: int = 0  # counts the times that players were given tables
    chips_in_play: int = 0
    remind_at: int | None = None  # a Unix time
    is_near: bool = False  # that time has come
    levels: Levels | None = None
    seconds_played: float = 0.0
    breaks: int = 0
    break_ends_at: int | None = None
    paused: bool = False
    is_paused_by_player: bool = False
    is_entry_open: bool = True
    is_hand_for_hand: bool = False
    round: int = 0  # rises with each hand that ends; in hand-for-hand, once for all tables
    stopping: Conclusion | None = None  # once the hands in progress have ended
    offer: Offer | None = None
    is_too_short: bool = True  # to count, until a table has had a showdown or a second hand
    no_shows: tuple[PlayerId, ...] = ()  # who have been refunded, and not yet told
    cancelled_by: User | None = None
    touched_at: int | None = None  # the Unix time of the last entry, withdrawal or edit
    regulars: tuple[Regular, ...] = ()

    @cached_property
    def alive(self) -> list[Entry]:
        return [entry for entry in self.entries if not isinstance(entry.where, Out)]

    @cached_property
    def by_table(self) -> dict[int, list[Entry]]:
        """With those who are on their way to each."""
        found: dict[int, list[Entry]] = {table.number: [] for table in self.tables}
        for entry in self.entries:
            if (number := entry.where.table) is not None and number in found:
                found[number].append(entry)
        return found

    @cached_property
    def buy_ins(self) -> int:
        return sum(entry.buy_ins for entry in self.entries)

    @property
    def bounty(self) -> int:
        return self.night.bounty if self.night else 0

    @property
    def pool(self) -> int:
        return self.buy_ins * (self.rules.price - self.bounty)

    @property
    def field(self) -> int:
        """How many entries the prizes go by. A re-entry is one; a rebuy only adds to the pool."""
        return self.buy_ins if self.night else len(self.entries)

    @property
    def league_field(self) -> int:
        """The same, of those who played."""
        played = [entry for entry in self.entries if entry.has_played]
        return sum(entry.buy_ins for entry in played) if self.night else len(played)

    @property
    def shares(self) -> tuple[int, ...]:
        """Of a night's pool, by place. An organiser's own are cut to one for each player."""
        chosen = self.night.payouts if self.night else ()
        return chosen[: max(1, len(self.entries))] or usual_shares(self.field)

    @property
    def ladder(self) -> tuple[int, ...]:
        if self.night and self.night.payouts:
            return divided(self.pool, self.shares)
        return ladder_for(self.rules, self.pool, self.field)

    @property
    def staked(self) -> dict[PlayerId, int]:
        """The chips from bankrolls that wait to be paid out or refunded."""
        entries = () if self.stage is Stage.OVER or not self.rules.price else self.entries
        return {entry.id: entry.buy_ins * self.rules.price for entry in entries}

    @property
    def adds_up(self) -> bool:
        return sum(entry.stack for entry in self.entries) == self.chips_in_play

    def find(self, player_id: PlayerId) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == player_id), None)

    def table(self, number: int) -> TableNote | None:
        return next((table for table in self.tables if table.number == number), None)

    def with_entries(self, changed: Iterable[Entry]) -> "Tournament":
        entries = tuple({entry.user.id: entry for entry in (*self.entries, *changed)}.values())
        return self if entries == self.entries else replace(self, entries=entries)

    def without(self, entry: Entry) -> "Tournament":
        others = tuple(other for other in self.entries if other.id != entry.id)
        return replace(self, entries=others, chips_in_play=self.chips_in_play - entry.stack)

    def with_table(self, table: TableNote) -> "Tournament":
        tables = {each.number: each for each in (*self.tables, table)}
        return replace(self, tables=tuple(tables.values()))

    def with_status(self, number: int, status: Status) -> "Tournament":
        table = self.table(number)
        return (
            self.with_table(replace(table, status=status))
            if table and table.status is not status
            else self
        )
