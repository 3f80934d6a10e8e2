"""When a table is posted anew at the foot of its channel: to ping a player, since an edit notifies
nobody, or because chat has buried it.

A buried table comes down with its next change, and once more during a person's turn. One at which
nothing happens stays where it is, however much is said.
"""

import asyncio

from bot.chat.game.context import BURIED_BY, GameContext
from bot.store.people.people import Pings
from engine.game.state import Game

_SETTLED_SECONDS = 5  # before a table comes down with nothing new to show


class Reposts:
    """Decides on reposts, and remembers for which decision each kind was last made."""

    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._loop = asyncio.get_running_loop()
        self._posted_at = 0.0
        self._begun = context.table.game.decision  # a restart does not begin the open turn again
        self._slow: int | None = None
        self._pinged: int | None = None
        self._lowered: int | None = None

    def note_slow(self, game: Game) -> None:
        self._slow = game.decision

    def whom_to_ping(self, game: Game, lacks_cards: bool) -> int | None:
        actor = game.actor
        if actor is None or not actor.is_human or game.paused or self._pinged == game.decision:
            return None
        preferences = self._context.preferences
        when = preferences.of(actor.id).turn_pings
        if self._begun != game.decision:
            self._begun = game.decision
            if when is Pings.ALWAYS or actor.timeouts or not preferences.is_attentive(actor.id):
                self._slow = game.decision
        is_due = lacks_cards or self._slow == game.decision
        return actor.id if is_due and when is not Pings.NEVER else None

    def must_come_down(self, game: Game, has_changed: bool) -> bool:
        message_id = self._context.placement.message_id
        if message_id is None or self._context.channel.messages_below(message_id) < BURIED_BY:
            return False
        is_turn = game.actor is not None and game.actor.is_human and not game.paused
        is_settled = self._loop.time() - self._posted_at >= _SETTLED_SECONDS
        return has_changed or (is_turn and is_settled and self._lowered != game.decision)

    def posted(self, game: Game, *, has_pinged: bool, has_changed: bool) -> None:
        self._posted_at = self._loop.time()
        if has_pinged:
            self._pinged = game.decision
        if not has_changed:
            self._lowered = game.decision
