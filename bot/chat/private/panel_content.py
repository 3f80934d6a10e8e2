"""What one player's panel should show now, and the little that it remembers to know that."""

import asyncio
from typing import NamedTuple

from bot.chat.game.context import GameContext
from bot.chat.pages.panel import PanelLook
from bot.chat.sync.shedding import Shed
from engine.game.state import Game, Phase
from engine.views.outcome import Outcome
from engine.views.private import PrivateView, private_view

_BROWSING_SECONDS = 5  # More that was opened this lately stays open when a turn begins


class Content(NamedTuple):
    """All that a panel shows but the clock. It is written only when this changes."""

    own: PrivateView
    look: PanelLook
    decision: int | None  # if it is theirs to make
    is_paused: bool
    is_over: bool
    seats: object  # if it lists them in words

    @property
    def is_last(self) -> bool:
        return self.is_over or (self.own.has_left and not self.own.hole)


class PanelContent:
    """Works out a panel's content, once for each state of the game."""

    def __init__(self, user_id: int, context: GameContext) -> None:
        self._user_id = user_id
        self._context = context
        self._table = context.table
        self._loop = asyncio.get_running_loop()
        self._opened_at: float | None = None  # More
        self._note: tuple[int, str] | None = None  # for one hand
        self._last_hand: tuple[int, Outcome] | None = None
        self._last: tuple[Game, PanelLook, Content] | None = None

    def open(self, more: bool) -> None:
        self._opened_at = self._loop.time() if more else None
        self._note = None
        self._last = None

    def note(self, text: str) -> None:
        self._note = (self._table.game.hand_number, text)
        self._last = None

    def now(self) -> Content:
        """It keeps a hand's result only if it is called while that is on the table."""
        game = self._table.game
        look = self._look()
        last = self._last
        if last is None or last[0] is not game or last[1] != look:
            last = self._last = game, look, self._work_out(game, look)
        return last[2]

    def _look(self) -> PanelLook:
        context = self._context
        has_pictures = context.has_pictures
        text_only = context.preferences.of(self._user_id).text_only
        return PanelLook(
            has_pictures and not text_only and context.shed < Shed.PICTURES,
            has_pictures and text_only,
            context.fallbacks.has_names,
            lang=context.preferences.lang_of(self._user_id),
        )

    def _work_out(self, game: Game, look: PanelLook) -> Content:
        own = private_view(game, self._user_id)
        if own.outcome:
            self._last_hand = (own.hand_number, own.outcome)
        decision = game.decision if own.turn and game.actor and not game.paused else None
        if decision is not None and self._loop.time() - (self._opened_at or 0) > _BROWSING_SECONDS:
            is_same_turn = self._last is None or self._last[2].decision == decision
            self._opened_at = self._opened_at if is_same_turn else None
        last = self._last_hand
        note = self._note
        look = look._replace(
            has_picture=look.has_picture and decision is not None,
            is_open=self._opened_at is not None,
            last_hand=last[1] if last and last[0] >= own.hand_number - 1 else None,
            note=note[1] if note and note[0] == own.hand_number else None,
        )
        seats = self._table.view.seats if look.has_seats else None
        return Content(own, look, decision, game.paused, game.phase is Phase.OVER, seats)
