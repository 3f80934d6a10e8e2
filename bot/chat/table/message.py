"""A table's kept message, which can also be written with its players' tokens.

A restart can find every message that may have buttons: by its id, by sending its nonce again, or by
the token that it answered.
"""

import logging

from bot.chat.game.context import GameContext
from bot.chat.game.placement import GamePlacement
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.table import old_hand_message
from bot.chat.rest.api import Handle, Token
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.rate_limiter import Slot
from bot.chat.sync.kept_message import KeptMessage
from bot.chat.table.route import Route, Situation, choose_route
from bot.store.database import StorageError
from engine.game.state import Phase
from engine.views.public import TableView

log = logging.getLogger(__name__)

_SLOW = 1  # seconds of waiting for a channel's own limit
_MOST_SHRINKING = 10


class TableMessage(KeptMessage[GamePlacement]):
    """Chooses the cheapest safe route and writes by it. A result stays, and shrinks to a line."""

    def __init__(self, context: GameContext) -> None:
        super().__init__(context)
        self.token: Token | None = None  # the newest from this channel
        self._public_token: Token | None = None
        self._editor: Handle | None = None
        self._opener: Interaction | None = None  # whose answer may be this message
        self._starts_page = False  # whether the write in hand does
        self._result: TableView | None = None  # on screen
        self._to_shrink: tuple[int, Handle | None] | None = None  # its message, once replaced
        self._shrinking = 0

    def take_token(self, token: Token) -> None:
        self.token = token
        if token.is_public:
            self._public_token = token

    @property
    def can_move_at_once(self) -> bool:
        return self._can_delete_at_once and not self._api.wait_to_send(self._channel_id)

    @property
    def _can_delete_at_once(self) -> bool:
        """A move that can wait must leave no buttons behind for longer than a call takes."""
        return not (self._placement.stale or self._api.wait_to_delete(self._channel_id))

    def route(
        self, view: TableView, *, wants_new: bool, has_click: bool, has_command: bool
    ) -> Route:
        placement = self._placement
        limiter = self._api.limiter
        can_stay = placement.message_id and not (placement.is_moving or self._is_new_page(view))
        is_edit_slow = self._api.wait_to_edit(self._channel_id) > _SLOW
        # The game may move on before a placeholder is filled, and it would stay for the result.
        is_read = placement.is_settled and not self._is_new_page(view)
        return choose_route(
            Situation(
                is_answer_lost=placement.opening_token is not None,
                needs_new_message=wants_new or not can_stay,
                may_have_sent=self._may_have_sent or placement.is_moving,
                has_command=has_command,
                has_click=has_click,
                has_editor=self._editor is not None and self._editor.token.is_fresh,
                can_follow_up=not is_read and self._follow_up_token() is not None,
                is_edit_slow=limiter.is_behind or (is_edit_slow and self._can_delete_at_once),
                is_send_slow=limiter.is_busy or self._api.wait_to_send(self._channel_id) > _SLOW,
            )
        )

    async def write(
        self,
        route: Route,
        view: TableView,
        message: Message,
        interaction: Interaction | None,
        slot: Slot | None,
    ) -> bool:
        placement = self._placement
        self._starts_page = self._is_new_page(view)
        is_shown = True
        if route is Route.CLICK and interaction:
            await interaction.update(message)
            self._editor = Handle(interaction.token)
        elif route is Route.EDIT_BY_TOKEN and self._editor:
            await self._api.edit_by_token(self._editor, message)
        elif route is Route.EDIT:
            is_shown = await self.edit(message, slot)
        elif route is Route.ANSWER and interaction:
            is_shown = await self._answer(view, message, interaction)
        elif route is Route.FIND_ANSWER:
            is_shown = await self._find_answer(view, message)
        elif route is Route.FOLLOW_UP:
            await self._follow_up(view, message)
            return False
        else:
            if not (placement.is_moving or self._starts_page):
                await self.move_down()
            is_shown = await self.post(message, view.page, slot)
        if is_shown and view.phase in (Phase.DRAW, Phase.BETWEEN) and not placement.is_settled:
            placement.is_settled = True
            await self._context.save()
        return is_shown

    def give_up_on(self, route: Route) -> None:
        """This way failed, so the next write takes another."""
        if route is Route.EDIT_BY_TOKEN and self._editor:
            self._drop(self._editor.token)
            self._editor = None

    def shrink_last_result(self, view: TableView, has_names: bool) -> None:
        """Call once `view` is shown. It is tried once, and a game's last result stays whole."""
        result = self._result
        is_past = result is not None and result.page < view.page and view.phase is not Phase.OVER
        if result and is_past and self._to_shrink and self._shrinking < _MOST_SHRINKING:
            short = old_hand_message(self._context.lang, self._context.key.id, result, has_names)
            self._shrinking += 1
            self._context.services.tasks.spawn(self._shrink(*self._to_shrink, short))
        self._to_shrink = None
        self._result = view if view.phase is Phase.BETWEEN else None

    async def _shrink(self, message_id: int, handle: Handle | None, short: Message) -> None:
        try:
            if handle and handle.token.is_fresh:
                await self._api.edit_by_token(handle, short)
            else:
                slot = await self._api.limiter.slot(can_wait=True)
                await self._api.edit(self._channel_id, message_id, short, slot)
        except ApiError as error:
            log.info("Game %s could not shrink an old hand: %s.", self._context.key.id, error)
        finally:
            self._shrinking -= 1

    def _is_new_page(self, view: TableView) -> bool:
        if view.phase is Phase.OVER:  # a game can be closed at any point, or lose its page number
            return self._placement.is_settled
        return view.page > self._placement.page

    async def _follow_up(self, view: TableView, placeholder: Message) -> None:
        """A follow-up has no nonce, so a lost reply leaves a message that we cannot find. It
        therefore starts with no buttons, and gets them by an edit once its id is saved."""
        if (token := self._follow_up_token()) is None:  # the queue has cleared since it was chosen
            return
        try:
            made = await self._api.follow_up(token, placeholder)
        except ApiError:
            self._drop(token)
            raise
        await self._take(made, view.page, Handle(token, str(made)))

    async def _answer(self, view: TableView, message: Message, interaction: Interaction) -> bool:
        if not interaction.is_unanswered:
            return await self._take_answer(None, view, interaction.token)
        self._placement.opening_token = interaction.token.secret
        self._opener = interaction
        try:
            await self._context.save()
            made = await interaction.publish(message)
        except (ApiError, StorageError):
            if interaction.is_unanswered:  # after any other failure the message may exist
                self._placement.opening_token = None
                self._context.save_before_next_write()
            raise
        return await self._take_answer(made, view, interaction.token)

    async def _find_answer(self, view: TableView, message: Message) -> bool:
        token = Token(self._placement.opening_token or "", expires=0)
        if self._opener and self._opener.answers_in_place:  # its token would edit what was clicked
            return await self._take_answer(None, view, token)
        try:
            made = await self._rewrite_answer(token, message)
        except ApiError as error:
            if error.kind not in (ErrorKind.TOKEN_DEAD, ErrorKind.MESSAGE_GONE):
                raise
            made = None
        return await self._take_answer(made, view, token)

    async def _rewrite_answer(self, token: Token, message: Message) -> int | None:
        """An answer that turns out to be private, or cannot be edited, is deleted instead."""
        try:
            if made := await self._api.edit_by_token(Handle(token), message):
                return made
        except ApiError as error:
            if error.kind is not ErrorKind.MESSAGE_STUCK:
                raise
        await self._api.delete_by_token(Handle(token))
        return None

    async def _take_answer(self, made: int | None, view: TableView, token: Token) -> bool:
        self._placement.opening_token = self._opener = None
        if made:
            await self._take(made, view.page, Handle(token))
        else:
            await self.move_down()
        return made is not None

    async def _take(self, made: int, page: int, editor: Handle | None = None) -> None:
        placement = self._placement
        if placement.message_id and self._starts_page and placement.is_settled:
            self._to_shrink = (placement.message_id, self._editor)
            placement.message_id = None  # so that it is not deleted
        elif placement.message_id and self._editor:
            self._handles[placement.message_id] = self._editor
        placement.is_settled &= not self._starts_page
        self._editor = editor
        await super()._take(made, page)

    def _follow_up_token(self) -> Token | None:
        """One that came from a private message quotes it, which others see as "Message could not
        be loaded". That is put up with only where the tables would otherwise fall behind."""
        tokens = (self._public_token, self.token if self._api.limiter.is_behind else None)
        return next((token for token in tokens if token and token.is_fresh), None)

    def _drop(self, token: Token) -> None:
        if self.token and self.token.secret == token.secret:
            self.token = None
        if self._public_token and self._public_token.secret == token.secret:
            self._public_token = None
