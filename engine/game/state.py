"""Everything that a game remembers. It is stored as it stands, so a change of shape is a change
of the snapshot format (see docs/storage.md)."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from engine.cards.card import Card, Cards
from engine.cards.deck import Deck
from engine.cards.variant import Variant
from engine.game.chart import Chart
from engine.game.direction import Direction
from engine.game.player import Player, PlayerId
from engine.hand.moves import Position
from engine.hand.showdown import Result
from engine.hand.state import Hand
from engine.refusal import Reason, Refusal
from engine.rules.extras import Extra
from engine.rules.house import Rules

LAST_MINUTE = 60  # seconds for a move that a table with no clock will not wait for


class Phase(StrEnum):
    LOBBY = "lobby"
    DRAW = "draw"  # the draw for the first button is on show
    PLAYING = "playing"
    BETWEEN = "between"  # a hand's result is on show
    WAITING = "waiting"  # for enough players to deal
    OVER = "over"


class Ending(StrEnum):
    WON = "won"
    HAND_LIMIT = "hand limit"
    STOPPED = "stopped"
    DESERTED = "deserted"
    IDLE = "idle"
    CLOSED = "closed"
    VOIDED = "voided"  # its saved state could not be used


class Purse(StrEnum):
    """Whose chips the stacks are."""

    BANKROLL = "bankroll"
    PRACTICE = "practice"  # nobody's, since a computer player is in
    TOURNAMENT = "tournament"  # a prize tournament's, which holds the buy-ins and runs this table


class BlindSeats(NamedTuple):
    small: int  # even if nobody posted it there
    big: int


class Waiter(NamedTuple):
    player: PlayerId
    held_until: int | None  # a Unix time, once a seat is held for them


@dataclass(frozen=True, slots=True)
class NotableHand:
    player: PlayerId
    hand_number: int
    chips: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Highlights:
    """What a game's recap shows beside its standings."""

    chart: Chart = field(default_factory=Chart, metadata={"alias": "marks"})
    biggest_pot: NotableHand | None = None
    best_hand: NotableHand | None = None


@dataclass(frozen=True, slots=True)
class Access:
    """Who may sit down."""

    code: str = ""  # lets anyone into a private game
    invited: tuple[PlayerId, ...] = ()
    kicked: tuple[PlayerId, ...] = ()  # one who is still seated goes when the hand ends
    rematch_of: str = ""  # a game's id, whose Rematch button leads here


@dataclass(frozen=True, slots=True)
class Pause:
    """A pause that was asked for. Between hands it always stops the game."""

    since: int  # a Unix time
    holds_hand: bool = True  # or else the hand in progress is played out first
    holds_until: int | None = None  # a Unix time, if a player in the game paused in mid-hand


class FirstPause(NamedTuple):
    """When the game was first paused since the latest deal."""

    hand_number: int
    at: int  # a Unix time


class BlindsChange(NamedTuple):
    """New blinds for a cash game, which wait for the next orbit."""

    small: int
    big: int
    by: PlayerId  # 0 if they have no seat


@dataclass(frozen=True, slots=True)
class CashTable:
    """What only a cash game has."""

    waiting: tuple[Waiter, ...] = ()
    leavers: tuple[Player, ...] = ()  # saved in rows of their own, not with every move
    next_blinds: BlindsChange | None = None
    orbit_seat: int | None = None  # each orbit begins as the big blind comes to it


@dataclass(frozen=True, slots=True)
class ExtrasState:
    """What the house rules remember from hand to hand."""

    next_bomb_pot: int = 0  # its hand's number
    agreed: tuple[tuple[PlayerId, Extra], ...] = ()  # the standing choices of those who are seated


@dataclass(frozen=True, slots=True)
class Orbit:
    """The part of a mixed game that the next hand belongs to."""

    variant: Variant = Variant.HOLDEM
    began: int = 1  # its first hand's number
    hands_left: int | None = None  # unknown until that hand is dealt


@dataclass(frozen=True, slots=True)
class Game:
    """One table, from its lobby to its end."""

    rules: Rules
    host: PlayerId  # 0 once every person has left
    deck: Deck  # of the next hand
    access: Access = Access()
    players: tuple[Player, ...] = ()  # all but `cash.leavers`
    purse: Purse = Purse.BANKROLL
    direction: Direction | None = None  # set with a tournament's purse
    cash: CashTable = CashTable()
    extras: ExtrasState = ExtrasState()
    orbit: Orbit = Orbit()
    host_name: str = ""  # while the host is not among the players
    host_seen_at: int = 0  # in the lobby
    active_at: int = 0  # when a person last asked for anything
    now: int = 0  # the Unix time of the latest command
    phase: Phase = Phase.LOBBY
    version: int = 0  # counts commands
    decision: int = 0  # counts turns
    clock_used: int = 0  # the seconds of this decision's clock that are known to be spent
    pause: Pause | None = None
    held_hand: int = 0  # the latest that a player's pause has held up
    first_pause: FirstPause | None = None
    is_reading: bool = False  # a lone player has the coach's review open
    stopping: bool = False
    ending: Ending | None = None
    draw: tuple[tuple[tuple[PlayerId, Card], ...], ...] = ()  # round by round; empty in the lobby
    cut_by: tuple[PlayerId, ...] = ()
    button: int = 0  # a seat, which may be empty
    blind_seats: BlindSeats | None = None  # of the latest hand
    level: int = 0  # of the blinds
    level_began: int = 1  # the first hand at this level
    hands_played: int = 0
    seconds_played: float = 0.0
    hand: Hand | None = None
    hand_deck: Deck | None = None
    dealt: tuple[PlayerId, ...] = ()  # by position
    result: Result | None = None
    highlights: Highlights = Highlights()

    @property
    def everyone(self) -> list[Player]:
        """All who have ever sat here, in the order in which they came."""
        return sorted([*self.players, *self.cash.leavers], key=attrgetter("number"))

    @property
    def seated(self) -> list[Player]:
        return sorted([p for p in self.players if p.seated], key=attrgetter("seat"))

    @property
    def humans(self) -> list[Player]:
        return [player for player in self.seated if player.is_human]

    @property
    def staying(self) -> list[Player]:
        """The people who keep their seats after this hand."""
        return [p for p in self.humans if not p.leaving and p.id not in self.access.kicked]

    @property
    def paused(self) -> bool:
        """Whether a pause stops the game just now."""
        return self.pause is not None and (self.pause.holds_hand or self.phase is not Phase.PLAYING)

    @property
    def practice(self) -> bool:
        return self.purse is Purse.PRACTICE

    @property
    def has_lone_player(self) -> bool:
        """Whether one person is playing against computers, with nobody else to wait for."""
        has_begun = self.phase not in (Phase.LOBBY, Phase.OVER)
        return self.practice and has_begun and len(self.humans) == 1 and not self.cash.waiting

    @property
    def waits_for_player(self) -> bool:
        """Whether the next deal waits for a tap on Next hand."""
        return self.is_reading and self.phase is Phase.BETWEEN and self.has_lone_player

    @property
    def holds_buy_ins(self) -> bool:
        """Whether this is a lobby for prizes, where a seat costs the buy-in and not its stack."""
        return self.purse is Purse.BANKROLL and self.rules.has_prizes

    @property
    def is_at_night(self) -> bool:
        """Whether this is one table of a poker night. It has no host."""
        return self.direction is not None and self.direction.table > 0

    @property
    def staked(self) -> dict[PlayerId, int]:
        """The chips from bankrolls that each seat holds."""
        seats = self.seated if self.purse is Purse.BANKROLL else []
        if self.holds_buy_ins:
            return {p.id: self.rules.price for p in seats if p.stack and self.rules.price}
        return {p.id: p.stack + p.cash.top_up for p in seats if p.stack + p.cash.top_up}

    @property
    def hand_number(self) -> int:
        """Of the hand that is being played, or else of the last one."""
        return self.hands_played + (self.phase is Phase.PLAYING)

    @property
    def is_won(self) -> bool:
        return not self.rules.is_cash and self.ending in (Ending.WON, Ending.HAND_LIMIT)

    @property
    def is_last_hand(self) -> bool:
        return self.stopping or self.hand_number == self.rules.hands

    @property
    def is_button_dead(self) -> bool:
        """Whether the hand on the table was dealt with nobody on the button."""
        return bool(self.dealt) and self.player(self.dealt[-1]).seat != self.button

    @property
    def is_left_to_computers(self) -> bool:
        """Whether a hand is being played in which no person holds cards."""
        if self.hand is None or self.phase is not Phase.PLAYING:
            return False
        return not any(self.player(self.dealt[at]).is_human for at in self.hand.betting.live)

    @property
    def actor(self) -> Player | None:
        if self.hand is None or self.hand.betting.to_act is None:
            return None
        return self.player(self.dealt[self.hand.betting.to_act])

    @property
    def clock(self) -> int:
        """The seconds allowed for the open decision."""
        if (actor := self.actor) is None:
            return self.rules.clock
        if self.is_reading and self.has_lone_player:
            return 0
        is_awaited = actor.id in self.access.kicked or (self.stopping and self.direction)
        if not self.rules.clock and is_awaited:
            return LAST_MINUTE
        return self.rules.clock * (2 if actor.extra_time_at == self.decision else 1)

    def has_code(self, typed: str) -> bool:
        return "".join(typed.split()).upper() == self.access.code

    def find(self, player_id: PlayerId) -> Player | None:
        for player in chain(self.players, self.cash.leavers):
            if player.id == player_id:
                return player
        return None

    def player(self, player_id: PlayerId) -> Player:
        found = self.find(player_id)
        assert found is not None
        return found

    def at_table(self, player_id: PlayerId) -> Player:
        """The seated player, or a refusal for anyone else."""
        found = self.find(player_id)
        if found and found.leaving:
            raise Refusal(Reason.HAS_LEFT)
        if found and found.farewell and found.farewell.moved_to:
            raise Refusal(Reason.MOVED_TO_TABLE, table=found.farewell.moved_to)
        if found and not found.seated and not self.rules.is_cash:
            raise Refusal(Reason.KNOCKED_OUT)
        if found is None or not found.seated:
            can_join = self.rules.is_cash or self.phase is Phase.LOBBY
            raise Refusal(Reason.NOT_SEATED if can_join else Reason.ONLY_WATCHING)
        return found

    def position(self, player_id: PlayerId) -> Position | None:
        """Where the player is in the hand on the table."""
        return self.dealt.index(player_id) if player_id in self.dealt else None

    def is_in_hand(self, player_id: PlayerId) -> bool:
        return self.phase is Phase.PLAYING and player_id in self.dealt

    def is_live(self, player_id: PlayerId) -> bool:
        """Whether the player still holds cards in a hand that is being played."""
        live = self.hand.betting.live if self.hand and self.phase is Phase.PLAYING else ()
        return self.position(player_id) in live

    def left_in_pot(self, player_id: PlayerId) -> int:
        """The chips of a player who has folded and gone, while that hand goes on."""
        player = self.find(player_id)
        return player.stack if player and player.leaving and not self.is_live(player_id) else 0

    def may_rebuy(self, player: Player) -> bool:
        allowed = self.rules.rebuys
        return allowed is None or player.rebuys < allowed

    def with_player(self, player: Player) -> "Game":
        """The game with this player changed, or else added."""
        for at, old in enumerate(self.players):
            if old.id == player.id:
                if player.number != old.number:
                    player = replace(player, number=old.number)
                return replace(self, players=(*self.players[:at], player, *self.players[at + 1 :]))
        known = self.find(player.id)
        number = known.number if known else max((p.number + 1 for p in self.everyone), default=0)
        game = replace(self, players=(*self.players, replace(player, number=number)))
        if known is None:
            return game
        return game.with_cash(leavers=tuple(p for p in self.cash.leavers if p is not known))

    def with_cash(self, **changes: Any) -> "Game":
        return replace(self, cash=replace(self.cash, **changes))

    def with_access(self, **changes: Any) -> "Game":
        return replace(self, access=replace(self.access, **changes))
