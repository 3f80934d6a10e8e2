"""What the person at the keyboard may see of a game."""

from dataclasses import dataclass, replace

from bot.words.language import Language
from bot.words.terminal.screen import your_name
from engine.game.state import Game, User
from engine.views.private import PrivateView, private_view
from engine.views.public import TableView, Turn, table_view

YOU = User(1, "You", "you")


@dataclass(frozen=True, slots=True)
class PlayerView:
    lang: Language
    table: TableView
    own: PrivateView | None  # None without a seat

    @classmethod
    def of(cls, lang: Language, game: Game) -> "PlayerView":
        if (you := game.find(YOU.id)) and you.name == YOU.name:  # as it is stored
            game = game.with_player(replace(you, name=your_name(lang)))
        return cls(lang, table_view(game), private_view(game, YOU.id) if game.humans else None)

    @property
    def turn(self) -> Turn | None:
        """The open decision, if it is the person's."""
        turn = self.table.turn
        return turn if turn and turn.is_human else None

    @property
    def may_rebuy(self) -> bool:
        return self.own is not None and self.own.may_rebuy

    @property
    def is_away(self) -> bool:
        return self.own is not None and self.own.away
