"""What the person at the keyboard may see of a game."""

from dataclasses import dataclass

from engine.game.private import PrivateView, private_view
from engine.game.public import TableView, Turn, table_view
from engine.game.state import Game, Person

YOU = Person(1, "You", "you")


@dataclass(frozen=True, slots=True)
class Sight:
    table: TableView
    own: PrivateView | None  # None without a seat

    @classmethod
    def of(cls, game: Game) -> "Sight":
        return cls(table_view(game), private_view(game, YOU.id) if game.people else None)

    @property
    def turn(self) -> Turn | None:
        """The open decision, if it is the person's."""
        turn = self.table.turn
        return turn if turn and turn.is_person else None

    @property
    def may_rebuy(self) -> bool:
        return self.own is not None and self.own.may_rebuy

    @property
    def is_away(self) -> bool:
        return self.own is not None and self.own.away
