"""What a seat cost while someone was typing `/holdem join`, which names no price."""

from collections.abc import Callable

from engine.game.price import least_price
from engine.game.state import Game

_SECONDS_TO_TYPE = 10


class RecentPrice:
    """Remembers a lobby's price for a moment after it has risen."""

    def __init__(self, game: Game, now: Callable[[], float]) -> None:
        self._now = now
        self._current = self._earlier = least_price(game.rules, game.practice)
        self._changed_at = 0.0

    def note(self, lobby: Game) -> None:
        if (price := least_price(lobby.rules, lobby.practice)) != self._current:
            self._earlier = self.lately()
            self._current = price
            self._changed_at = self._now()

    def lately(self) -> int:
        """The lowest of the last few seconds."""
        is_new = self._now() - self._changed_at < _SECONDS_TO_TYPE
        return min(self._earlier, self._current) if is_new else self._current
