"""What a command did that matters outside the game."""

from dataclasses import dataclass

from engine.game.player import Player, PlayerId
from engine.hand.record import HandRecord


@dataclass(frozen=True, slots=True)
class BoughtIn:
    """Chips go from a bankroll to a seat."""

    player: PlayerId
    chips: int


@dataclass(frozen=True, slots=True)
class CashedOut:
    """Chips go from a seat to a bankroll."""

    player: PlayerId
    chips: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    record: HandRecord
    players: tuple[PlayerId, ...]  # by position


@dataclass(frozen=True, slots=True)
class CardsShown:
    player: PlayerId
    hand_number: int


@dataclass(frozen=True, slots=True)
class RabbitHunted:
    player: PlayerId
    hand_number: int


@dataclass(frozen=True, slots=True)
class TournamentWon:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class LeaversChanged:
    """Of a cash game's leavers, those who are new or changed, and those who no longer are one."""

    changed: tuple[Player, ...]
    dropped: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class StandInBinds:
    """Someone was forgotten, and what binds their stand-in must bind them if they come back."""

    player: PlayerId
    stand_in: PlayerId
    until: int | None  # a Unix time; None is the end of the game


Event = (
    BoughtIn | CashedOut | HandEnded | CardsShown | RabbitHunted | TournamentWon
    | LeaversChanged | StandInBinds
)  # fmt: skip
# A command's handlers append to this list as they go.
Events = list[Event]
