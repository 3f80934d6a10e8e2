"""What everyone who has sat in a game has put in and taken out. All of it is public."""

from dataclasses import dataclass

from engine.game.state import Game
from engine.rules.house import Difficulty


@dataclass(frozen=True, slots=True)
class LedgerLine:
    name: str
    difficulty: Difficulty | None
    bought: int
    taken: int
    holds: int | None  # as the hand began, with any top-up; None once they have left
    net: int


def ledger(game: Game) -> list[LedgerLine]:
    """From the biggest winner down."""
    return [
        LedgerLine(
            name=player.name,
            difficulty=player.difficulty,
            bought=player.bought + player.taken_earlier,
            taken=player.taken + player.taken_earlier,
            holds=player.stack + player.top_up if player.seated else None,
            net=player.net,
        )
        for player in sorted(game.players, key=lambda player: -player.net)
    ]
