"""When a table is posted anew at the foot of its channel: to ping a player, since an edit notifies
nobody, or because chat has buried it.

A buried table comes down with its next change, and once more during a person's turn. One at which
nothing happens stays where it is, however much is said.
"""

import asyncio
from collections import deque

from bot.chat.private.preferences import Audience
from bot.store.people.people import Pings
from engine.game.state import Game

BURIED_BY = 3  # messages
_SETTLED_SECONDS = 5  # before a table comes down with nothing new to show


class Attention:
    def __init__(self, audience: Audience, game: Game) -> None:
        self._audience, self._loop = audience, asyncio.get_running_loop()
        self._chat: deque[int] = deque(maxlen=BURIED_BY)  # the newest messages' ids
        self._posted_at = 0.0
        # Each of these is a decision. The one that is open at a restart has had its start.
        self._begun = game.decision
        self._slow: int | None = None
        self._pinged: int | None = None
        self._lowered: int | None = None

    def chatted(self, message_id: int) -> None:
        self._chat.append(message_id)

    def messages_below(self, message_id: int) -> int:
        """Ids rise with time. It counts no further than `BURIED_BY`."""
        return sum(other > message_id for other in self._chat)

    def is_slow(self, game: Game) -> None:
        self._slow = game.decision

    def whom_to_ping(self, game: Game, lacks_cards: bool) -> int | None:
        actor = game.actor
        if actor is None or not actor.is_human or game.paused or self._pinged == game.decision:
            return None
        when = self._audience.wants(actor.id).turn_pings
        if self._begun != game.decision:
            self._begun = game.decision
            if when is Pings.ALWAYS or actor.timeouts or not self._audience.is_attentive(actor.id):
                self._slow = game.decision
        is_due = lacks_cards or self._slow == game.decision
        return actor.id if is_due and when is not Pings.NEVER else None

    def must_come_down(self, game: Game, message_id: int | None, has_changed: bool) -> bool:
        if message_id is None or self.messages_below(message_id) < BURIED_BY:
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
