"""What one player's panel should show now, and the little that it remembers to know that."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from bot.chat.game.context import GameContext
from bot.chat.pages.panel import PanelLook
from bot.chat.sync.shedding import Shed
from engine.game.state import Game, Phase
from engine.tournament.entering import may_enter_again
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
    seats: object  # compared only: they count while it shows them
    waits_for_player: bool

    @property
    def is_last(self) -> bool:
        return self.is_over or (self.own.has_left and not (self.own.hole or self.has_offer))

    @property
    def has_offer(self) -> bool:
        farewell = self.own.farewell
        return self.own.may_rebuy or (farewell is not None and farewell.may_enter_again)


class _Remark(NamedTuple):
    hand_number: int
    decision: int
    text: str


class PanelContent:
    """Works out a panel's content, once for each state of the game."""

    def __init__(self, user_id: int, context: GameContext) -> None:
        self._user_id = user_id
        self._context = context
        self._table = context.table
        self._loop = asyncio.get_running_loop()
        self._opened_at: float | None = None  # More
        self._note: _Remark | None = None  # for one hand
        self._hint: _Remark | None = None  # for one decision
        self._last_hand: tuple[int, Outcome] | None = None
        self._last: tuple[Game, PanelLook, Content] | None = None

    def open(self, more: bool) -> None:
        self._opened_at = self._loop.time() if more else None
        self._note = None
        self._last = None

    def note(self, text: str) -> None:
        game = self._table.game
        self._note = _Remark(game.hand_number, game.decision, text)
        self._last = None

    def hint(self, decision: int, text: str) -> None:
        self._hint = _Remark(self._table.game.hand_number, decision, text)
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
        own = self._with_present_offer(private_view(game, self._user_id))
        if own.outcome:
            self._last_hand = (own.hand_number, own.outcome)
        decision = game.decision if own.turn and game.actor and not game.paused else None
        if decision is not None and self._loop.time() - (self._opened_at or 0) > _BROWSING_SECONDS:
            is_same_turn = self._last is None or self._last[2].decision == decision
            self._opened_at = self._opened_at if is_same_turn else None
        last = self._last_hand
        note = self._note
        if note and (note.hand_number != own.hand_number or decision not in (None, note.decision)):
            note = None  # a turn has no room for what was said before it
        is_turn = decision is not None
        look = look._replace(
            has_picture=look.has_picture and is_turn,
            has_seats=look.has_seats or (is_turn and not look.has_picture),
            is_open=self._opened_at is not None,
            last_hand=last[1] if last and last[0] >= own.hand_number - 1 else None,
            note=note.text if note else None,
            hint=self._hint.text if self._hint and self._hint.decision == decision else None,
        )
        seats = self._table.view.seats if look.has_seats or look.has_picture else None
        is_over = game.phase is Phase.OVER
        return Content(own, look, decision, game.paused, is_over, seats, game.waits_for_player)

    def _with_present_offer(self, own: PrivateView) -> PrivateView:
        """The table heard of a re-entry offer once, and does not hear when it lapses."""
        director = self._table.director
        if not (own.farewell and own.farewell.may_enter_again and director):
            return own
        entry = director.tournament.find(self._user_id)
        stands = entry is not None and may_enter_again(director.tournament, entry)
        return own._replace(farewell=replace(own.farewell, may_enter_again=stands))
