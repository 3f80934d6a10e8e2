"""What a command did that matters outside the game."""

from dataclasses import dataclass

from engine.game.state import PlayerId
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


Event = BoughtIn | CashedOut | HandEnded | CardsShown | RabbitHunted | TournamentWon
# A command's handlers append to this list as they go.
Events = list[Event]
