"""A table's one live message, and the cheapest safe way to write it.

Nothing is written while the placement is unsaved. A restart can therefore find every message that
may have buttons: by its id, by sending its nonce again, or by the token that it answered.
"""

from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.rest.api import Api, Handle, Token
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.rate_limiter import Slot
from bot.chat.table.placement import Placement
from bot.chat.table.route import Route, Situation, choose_route
from bot.store.database import Database
from bot.store.games.games import GameKey
from engine.game.state import Phase
from engine.views.public import TableView

_SLOW = 1  # seconds of waiting for a channel's own limit


class LiveMessage:
    def __init__(self, key: GameKey, saved: str | None, *, api: Api, database: Database) -> None:
        self._key, self._api, self._database = key, api, database
        self.placement = Placement.read(saved)
        self.token: Token | None = None  # the newest from this channel
        self.replaced: list[tuple[int, Handle | None]] = []  # messages, for the caller to take
        self._public_token: Token | None = None
        self._editor: Handle | None = None
        self._may_have_sent = saved is not None
        self._is_saved = True

    def take_token(self, token: Token) -> None:
        self.token = token
        if token.is_public:
            self._public_token = token

    @property
    def can_move_at_once(self) -> bool:
        return self._can_delete_at_once and not self._api.wait_to_send(self._key.channel_id)

    @property
    def _can_delete_at_once(self) -> bool:
        """A move that can wait must leave no buttons behind for longer than a call takes."""
        return not (self.placement.stale or self._api.wait_to_delete(self._key.channel_id))

    def route(
        self, view: TableView, *, wants_new: bool, has_click: bool, has_command: bool
    ) -> Route:
        placement, channel_id = self.placement, self._key.channel_id
        can_stay = placement.message_id and not (placement.is_moving or self._is_new_page(view))
        is_edit_slow = self._api.wait_to_edit(channel_id) > _SLOW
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
                is_edit_slow=self._api.limiter.is_behind
                or (is_edit_slow and self._can_delete_at_once),
                is_send_slow=self._api.limiter.is_busy
                or self._api.wait_to_send(channel_id) > _SLOW,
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
        """True once `message` is known to be on screen. Otherwise write again."""
        api, placement = self._api, self.placement
        is_shown = True
        if route is Route.CLICK and interaction:
            await interaction.update(message)
            self._editor = Handle(interaction.token)
        elif route is Route.EDIT_BY_TOKEN and self._editor:
            await api.edit_by_token(self._editor, message)
        elif route is Route.EDIT and slot and placement.message_id:
            await api.edit(self._key.channel_id, placement.message_id, message, slot)
            self._may_have_sent = False
        elif route is Route.ANSWER and interaction:
            is_shown = await self._answer(view, message, interaction)
        elif route is Route.FIND_ANSWER:
            is_shown = await self._find_answer(view, message)
        else:
            assert slot is not None
            is_shown = await self._send(view, message, slot)
        if is_shown and view.phase in (Phase.DRAW, Phase.BETWEEN) and not placement.is_settled:
            placement.is_settled = True
            await self._save()
        return is_shown

    async def follow_up(self, view: TableView, placeholder: Message) -> None:
        """A follow-up has no nonce, so a lost reply leaves a message that we cannot find. It
        therefore starts with no buttons, and gets them by an edit once its id is saved."""
        if (token := self._follow_up_token()) is None:  # the queue has cleared since it was chosen
            return
        try:
            made = await self._api.follow_up(token, placeholder)
        except ApiError:
            self._drop(token)
            raise
        await self._take(made, view, Handle(token, str(made)))

    def give_up_on(self, route: Route) -> None:
        """This way failed, so the next write takes another."""
        if route is Route.EDIT_BY_TOKEN and self._editor:
            self._drop(self._editor.token)
            self._editor = None

    async def start_moving(self) -> None:
        """The next write posts a new message."""
        self.placement.is_moving = True
        await self._save()

    async def skip_name(self) -> None:
        """The next message's nonce belongs to one that has been deleted."""
        self.placement.posts += 1
        await self.start_moving()

    async def catch_up(self) -> None:
        """Make the save that last failed, if one did. Call this before each write."""
        if not self._is_saved:
            await self._save()

    async def _save(self) -> None:
        self._is_saved = False
        await self.placement.save(self._database, self._key)
        self._is_saved = True

    def _is_new_page(self, view: TableView) -> bool:
        if view.phase is Phase.OVER:  # a game can be closed at any point, or lose its page number
            return self.placement.is_settled
        return view.page > self.placement.page

    async def _answer(self, view: TableView, message: Message, interaction: Interaction) -> bool:
        if not interaction.is_unanswered:
            return await self._take_answer(None, view, interaction.token)
        self.placement.opening_token = interaction.token.secret
        await self._save()
        try:
            made = await interaction.publish(message)
        except ApiError:
            if interaction.is_unanswered:  # after any other failure the message may exist
                self.placement.opening_token, self._is_saved = None, False
            raise
        return await self._take_answer(made, view, interaction.token)

    async def _find_answer(self, view: TableView, message: Message) -> bool:
        token = Token(self.placement.opening_token or "", expires=0)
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
        self.placement.opening_token = None
        if made:
            await self._take(made, view, Handle(token))
        else:
            await self.start_moving()
        return made is not None

    async def _send(self, view: TableView, message: Message, slot: Slot) -> bool:
        if not (self.placement.is_moving or self._is_new_page(view)):
            await self.start_moving()
        is_first_try, self._may_have_sent = not self._may_have_sent, True
        name = f"{self._key.id}/{self.placement.posts}"
        made = await self._api.send(self._key.channel_id, message, name, slot)
        self._may_have_sent = False
        await self._take(made, view, None)
        return is_first_try  # a repeat may have been given the older message

    async def _take(self, made: int, view: TableView, editor: Handle | None) -> None:
        placement = self.placement
        is_new_page = self._is_new_page(view)
        if placement.message_id and not (is_new_page and placement.is_settled):
            placement.stale.append(placement.message_id)
        if placement.message_id:
            self.replaced.append((placement.message_id, self._editor))
        placement.message_id, placement.page, placement.is_moving = made, view.page, False
        placement.is_settled &= not is_new_page
        placement.posts += 1
        self._editor = editor
        await self._save()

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
