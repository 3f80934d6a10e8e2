"""What the person at the keyboard may see of a game."""

from dataclasses import dataclass, replace

from bot.words.language import Language
from bot.words.terminal.screen import your_name
from engine.cards.card import Cards
from engine.cards.ranking import Strength
from engine.game.player import User
from engine.game.state import Game
from engine.views.private import PrivateView, own_hand, private_view
from engine.views.public import TableView, Turn, table_view

YOU = User(1, "You", "you")


@dataclass(frozen=True, slots=True)
class PlayerView:
    lang: Language
    table: TableView
    own: PrivateView | None  # None without a seat
    made: tuple[Strength, ...]  # by their cards in each run, even once folded
    marked: Cards

    @classmethod
    def of(cls, lang: Language, game: Game) -> "PlayerView":
        if (you := game.find(YOU.id)) and you.name == YOU.name:  # as it is stored
            game = game.with_player(replace(you, name=your_name(lang)))
        own = private_view(game, YOU.id) if game.humans else None
        return cls(lang, table_view(game), own, *own_hand(game, YOU.id))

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
