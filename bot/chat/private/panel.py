"""One player's panel, which keeps itself true. One write is in flight at a time.

A click of theirs that waits is answered first. Otherwise `panel_step` says what to do.

A panel is a convenience: a failure only makes it try again later. The table waits for one only,
and briefly, before it calls a player whose panel still offers the moves of their turn before.
"""

import asyncio
import logging
from collections.abc import Callable

from bot.chat.game.context import CLOCK_DRIFT, GameContext
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.panel import anchor_message, panel_message, resting_message
from bot.chat.private.panel_content import Content, PanelContent
from bot.chat.private.panel_step import Situation, Step, choose_step
from bot.chat.private.private_message import PrivateMessage
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.follow_ups import Allowance
from bot.chat.sync.shedding import Shed
from bot.tables.job import Job
from engine.game.state import Phase

_FOLLOW_CHAT_AFTER = 0.3  # seconds
_BETWEEN_FOLLOWS = 2
_LONGEST_HOLD = 2
_SHORT_REPLY = 300  # characters, which leave a panel's buttons in view
_SAVE_TOKEN_EVERY = 120  # seconds


class Panel:
    """Keeps one player's private message showing their seat."""

    def __init__(self, user_id: int, context: GameContext, on_moved: Callable[[], None]) -> None:
        """`on_moved` is called when it has become another message, or its saved token is old."""
        self._user_id = user_id
        self._context = context
        self._table = context.table
        self._on_moved = on_moved
        self._spawn = context.services.tasks.spawn
        self._loop = asyncio.get_running_loop()
        self.message = PrivateMessage(context.api, context.services.tasks)
        self._content = PanelContent(user_id, context)
        self._job = Job(
            self._update,
            context.services.tasks,
            f"Game {context.key.id} could not write a player's panel",
            level=logging.INFO,
            on_idle=self._on_idle,
        )
        self._waiting: Interaction | None = None  # to be answered with the panel
        self._drawn: Content | None = None
        self._deadline = 0.0  # as drawn
        self._followed_at = 0.0
        self._placed_for: int | None = None  # the decision for which it is at the foot
        self._following: asyncio.TimerHandle | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._offers: int | None = None  # the decision whose moves may be on screen
        self._written: asyncio.Event | None = None  # while the table waits for it
        self._saved: tuple[int, float] = (0, 0)  # its id, and when that token dies

    @property
    def reaches(self) -> bool:
        """Whether it shows the player's cards, or is about to."""
        if self._drawn and self._drawn.own.hand_number == self._table.game.hand_number:
            return True
        may_post = self._context.follow_ups.allowance(self._context.key) is not Allowance.NONE
        can_post = may_post and self.message.can_post
        can_write = can_post or self.message.can_edit or self._waiting is not None
        return can_write and not self._job.is_pausing

    @property
    def is_finished(self) -> bool:
        """Whether its player has gone, and it has nothing more to say."""
        if (player := self._table.game.find(self._user_id)) is None:
            return True
        is_idle = not (self._job.is_running or self._job.is_pausing)
        return is_idle and not player.seated and self._content.now().is_last

    def answer(self, interaction: Interaction, *, more: bool, note: str | None) -> None:
        self._dismiss_waiting()
        self._waiting = interaction
        self._content.open(more)
        self.note(note)

    def note(self, text: str | None) -> None:
        if text:
            self._content.note(text)
        self.refresh()

    def hint(self, decision: int, text: str) -> None:
        self._content.hint(decision, text)

    def replied(self, replies: list[Message]) -> None:
        """Their next turn starts below these. A long one must not hide a clock that is running."""
        self.message.is_above_reply = True
        is_long = sum(len(each.text) for each in replies) > _SHORT_REPLY
        if (is_long or any(each.files for each in replies)) and self._table.game.clock:
            self._placed_for = None
            self.refresh()

    def chatted(self) -> None:
        """On their turn it follows the chat down, but not so often that it is hard to hit."""
        if self._drawn and self._drawn.decision is not None and self._following is None:
            at = max(self._loop.time() + _FOLLOW_CHAT_AFTER, self._followed_at + _BETWEEN_FOLLOWS)
            self._following = self._loop.call_at(at, self._follow_chat)

    def refresh(self) -> None:
        if not self._is_known:
            if not self._job.is_running:
                self.message.remove()
        elif self._waiting:
            self._job.hurry()
        elif not (self._job.is_running or self._job.is_pausing) and self._next_step():
            self._job.start()
        elif self._table.game.result:
            self._content.now()

    async def old_moves_gone(self) -> None:
        try:
            async with asyncio.timeout(_LONGEST_HOLD):
                while self._has_old_moves:
                    self._written = asyncio.Event()
                    await self._written.wait()
        except TimeoutError:
            self._offers = None
        self._written = None

    def close(self) -> None:
        for timer in (self._following, self._expiry):
            if timer:
                timer.cancel()

    @property
    def _is_known(self) -> bool:
        """False once they have been forgotten."""
        return self._table.game.find(self._user_id) is not None

    @property
    def _has_old_moves(self) -> bool:
        is_old = self._offers not in (None, self._table.game.decision)
        return is_old and (self._job.is_running or self.message.can_edit)

    @property
    def _holds_up_table(self) -> bool:
        actor = self._table.game.actor
        return actor is not None and actor.id == self._user_id and self._has_old_moves

    def _can_be_shed(self) -> bool:
        """Cheap to ask, since it is asked of every panel on every move."""
        shed = self._context.shed
        game = self._table.game
        drawn = self._drawn
        if not shed or self._has_old_moves or game.phase is Phase.OVER:
            return False
        is_expiring = self.message.handle and not self.message.can_edit
        if is_expiring or not game.player(self._user_id).seated:
            return False
        has_cards = drawn is not None and drawn.own.hand_number == game.hand_number
        if (turn := self._table.view.turn) and turn.player == self._user_id:
            return has_cards and shed >= Shed.TURNS and self._offers is None
        return has_cards or shed >= Shed.PICTURES

    def _next_step(self) -> Step | None:
        message = self.message
        context = self._context
        drawn = self._drawn
        if not (message.handle or self._table.game.hand):
            return None
        if self._can_be_shed():
            return None
        content = self._content.now()
        own = content.own
        is_turn = content.decision is not None
        is_changed = content is not drawn and content != drawn
        is_above_table = message.id < (context.placement.message_id or 0)
        if (
            not (is_turn or is_changed or is_above_table or message.may_have_stray)
            and message.can_edit
        ):
            return None  # as most are, after most moves
        is_timed = is_turn and self._table.game.clock > 0
        is_late = is_timed and abs(context.deadline - self._deadline) > CLOCK_DRIFT
        is_sat_out = own.away and own.timeouts > 0 and drawn is not None and not drawn.own.away
        return choose_step(
            Situation(
                is_turn=is_turn,
                is_new_turn=is_turn and self._placed_for != content.decision,
                is_stale=is_late or is_changed,
                has_news=is_sat_out or drawn is None or drawn.own.hand_number != own.hand_number,
                has_old_moves=self._has_old_moves,
                may_have_stray=message.may_have_stray,
                is_last=content.is_last,
                is_in_use=message.is_in_use or context.shed > Shed.NOTHING,
                is_above_table=is_above_table,
                is_above_reply=message.is_above_reply,
                is_worth_following=(own.is_live or content.has_offer) and not context.shed,
                allowance=context.follow_ups.allowance(context.key),
                messages_below=context.channel.messages_below(message.id),
                is_table_in_place=context.is_table_in_place,
                can_post=message.can_post,
                can_edit=message.can_edit,
                exists=message.handle is not None,
            )
        )

    async def _update(self) -> bool:
        if not self._holds_up_table:
            await self._context.shedding.give_way()
        while self._is_known and (next_up := self._waiting or self._next_step()):
            self._waiting = None
            await self._write(next_up)
            self._wake_table()
        return True

    def _wake_table(self) -> None:
        if self._written:
            self._written.set()

    def _on_idle(self) -> None:
        self._wake_table()
        if not self._is_known:
            self.message.remove()
            self._dismiss_waiting()
        elif self._waiting:  # it came during a write that failed
            self._job.hurry()
        if not self.reaches:
            self._context.changed()  # the table may have to call them

    def _dismiss_waiting(self) -> None:
        if self._waiting:
            self._spawn(self._waiting.dismiss())
        self._waiting = None

    async def _write(self, step: Step | Interaction) -> None:
        context = self._context
        interaction = step if isinstance(step, Interaction) else None
        if interaction and self.message.is_superseded(interaction):
            self._spawn(self.message.remove_clicked(interaction))
            return
        content = self._content.now()
        look = content.look
        deadline = context.deadline
        view = self._table.view
        avatars = context.avatars_of(view) if look.has_picture else {}
        drawing = panel_message(context.key.id, view, content.own, look, deadline, avatars)
        self._offers = self._offers or content.decision
        is_placed = step is not Step.EDIT or context.is_table_in_place
        try:
            if interaction:
                await self.message.answer(interaction, drawing)
            elif step is Step.POST:
                context.follow_ups.posting(context.key)
                await self.message.post(drawing, anchor_message(look.lang))
            elif step is Step.EDIT:
                await self.message.edit(drawing)
            else:
                self._drawn = None
                await self.message.leave(resting_message(look.lang, context.key.id))
                return
        except ApiError as error:
            if self._drawn:  # the write may have arrived
                self._drawn = self._drawn._replace(seats=object())
            if step is Step.POST and error.status == 429 and not context.api.is_banned:
                context.follow_ups.refused(context.key, error.retry_after)
            is_explained = context.fallbacks.explains(error, drawing, look.has_names)
            if is_explained and not self._waiting:
                self._waiting = interaction
            elif interaction:
                self._spawn(interaction.dismiss())
            if is_explained:
                return
            if not interaction and self._table.is_stopped and error.kind is not ErrorKind.PASSING:
                self.message.token = self.message.handle = None
            raise
        self._drawn = content
        self._deadline = deadline
        self._offers = content.decision
        self._save_if_moved()
        if is_placed or content.decision is None:
            self._placed_for = content.decision
            if context.channel.messages_below(self.message.id):
                self.chatted()
        if self._expiry is None:
            self._watch_token()

    def _save_if_moved(self) -> None:
        """Any token that could once edit it still can, so the newest need not be saved."""
        if handle := self.message.handle:
            saved_id, saved_until = self._saved
            if (
                saved_id != self.message.id
                or handle.token.expires > saved_until + _SAVE_TOKEN_EVERY
            ):
                self._saved = (self.message.id, handle.token.expires)
                self._on_moved()

    def _follow_chat(self) -> None:
        self._following = None
        if self._context.channel.messages_below(self.message.id):
            self._placed_for = None
            self._followed_at = self._loop.time()
            self.refresh()

    def _watch_token(self) -> None:
        self._expiry = None
        handle = self.message.handle
        if handle and handle.token.is_fresh and not self._table.is_stopped:
            self._expiry = self._loop.call_at(handle.token.expires + 1, self._watch_token)
        elif not self._table.is_stopped:
            self.refresh()
