"""What a seat cost while someone was typing `/holdem join`, which names no price."""

from collections.abc import Callable

from engine.game.player import PlayerId
from engine.game.price import least_price, yet_to_agree
from engine.game.state import Game

_SECONDS_TO_TYPE = 10


class RecentPrice:
    """Remembers a lobby's price for a moment after it has risen."""

    def __init__(self, game: Game, now: Callable[[], float]) -> None:
        self._now = now
        self._current = self._earlier = least_price(game.rules, game.practice)
        self._changed_at = 0.0
        self._unpaid: set[PlayerId] = set()
        self._just_asked: set[PlayerId] = set()  # to agree, by a ping that names the current price

    def note(self, lobby: Game) -> None:
        unpaid = {player.id for player in yet_to_agree(lobby)}
        if (price := least_price(lobby.rules, lobby.practice)) != self._current:
            self._earlier = self._lowest()
            self._current = price
            self._changed_at = self._now()
            self._just_asked = unpaid - self._unpaid
        self._unpaid = unpaid

    def seen_by(self, player_id: PlayerId) -> int:
        return self._current if player_id in self._just_asked else self._lowest()

    def _lowest(self) -> int:
        """Of the last few seconds."""
        is_new = self._now() - self._changed_at < _SECONDS_TO_TYPE
        return min(self._earlier, self._current) if is_new else self._current
