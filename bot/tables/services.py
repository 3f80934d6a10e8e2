"""What every table shares."""

import logging
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.refusal import BotReason
from bot.store.database import Database
from bot.tables import pacing
from bot.tables.tasks import Tasks
from bot.tables.worker import Worker, WorkerFailed
from engine.cards.card import DECK, Cards
from engine.cards.deck import Deck
from engine.cards.variant import Variant
from engine.coach.hint import Hint, hint
from engine.computer import decide
from engine.game.state import Game
from engine.hand.betting import legal_moves
from engine.hand.moves import Move
from engine.refusal import Refusal
from engine.views.private import actor_view

log = logging.getLogger(__name__)


@dataclass
class Services:
    database: Database
    pace: float = 1
    now: Callable[[], float] = time.time  # for dates; timers use the event loop's clock
    rng: random.Random = field(default_factory=random.SystemRandom)
    worker: Worker = field(default_factory=Worker)
    # Apart, so that no table waits on a file or a review.
    exporter: Worker = field(default_factory=Worker)
    tasks: Tasks = field(default_factory=Tasks)
    exporting: set[int] = field(default_factory=set)  # the users whose history is being written
    reviewing: set[int] = field(default_factory=set)  # the users whose review is being made
    moves_made: int = 0

    def shuffled(self) -> Cards:
        return tuple(self.rng.sample(DECK, len(DECK)))

    def new_id(self) -> str:
        return self.rng.randbytes(8).hex()

    def new_deck(self) -> Deck:
        return Deck.sealed(self.shuffled(), self.rng.randbytes(32).hex())

    async def computer_move(self, game: Game) -> Move:
        assert game.actor is not None and game.actor.difficulty is not None
        view, seed = actor_view(game), self.rng.getrandbits(63)
        try:
            return await self.worker.run(
                decide, game.actor.difficulty, view, seed, seconds=pacing.THINKING_LIMIT
            )
        except WorkerFailed as failure:
            log.warning("A computer player checks or folds: %s", failure)
            return legal_moves(view.betting).check_or_fold

    async def hint(self, game: Game, player_id: int) -> Hint:
        game.at_table(player_id)
        if not game.practice:
            raise Refusal(BotReason.HINT_NOT_PRACTICE)
        if game.hand and game.hand.variant is not Variant.HOLDEM:
            raise Refusal(BotReason.HINT_NOT_HOLDEM)
        if game.actor is None or game.actor.id != player_id:
            raise Refusal(BotReason.HINT_OFF_TURN)
        try:
            return await self.worker.run(hint, actor_view(game), seconds=pacing.THINKING_LIMIT)
        except WorkerFailed:
            raise Refusal(BotReason.HINT_FAILED) from None
