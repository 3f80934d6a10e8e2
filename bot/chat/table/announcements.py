"""Pinging someone whom a change at the table concerns, and who did not make it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.chat import ids
from bot.chat.game.context import GameContext
from bot.chat.message import Button, Message, Style
from bot.chat.pages import buttons
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.words import room
from bot.words.table import cash, hosting
from bot.words.table.rule_changes import price_text
from engine.game.player import PlayerId
from engine.game.price import least_price
from engine.game.state import Game, Phase
from engine.game.waiting_list import is_closed

log = logging.getLogger(__name__)

_TRIES = 3
_SECONDS_BETWEEN_GUEST_PINGS = 600


class News(NamedTuple):
    """One sentence for one person."""

    name: str  # keeps a retry or a restart from saying it twice
    player: PlayerId
    words: str
    button: Button | None = None
    chips: str = ""


class Announcements:
    """Compares the game with how it last saw it, and posts what has to be told."""

    def __init__(self, context: GameContext, on_posted: Callable[[int], None]) -> None:
        """`on_posted` is told the id of each message."""
        self._context = context
        self._on_posted = on_posted
        self._seen = context.table.game.with_cash(waiting=())  # a held seat is called again
        self._told_host: PlayerId | None = None
        self._told_of_guests: dict[tuple[PlayerId, PlayerId, bool], int] = {}  # and when

    def refresh(self) -> None:
        before = self._seen
        self._seen = game = self._context.table.game
        if game is not before:
            waiting = (
                self._of_waiting_list(before, game)
                if before.cash.waiting or game.cash.waiting
                else ()
            )
            for news in (*waiting, *self._of_hosting(before, game), *self._of_guest(before, game)):
                self._context.services.tasks.spawn(self._post(news))

    @contextmanager
    def handing_over(self, to: PlayerId) -> Iterator[None]:
        """Around a command whose own reply names the new host."""
        self._told_host = to
        try:
            yield
        except Exception:
            self._told_host = None
            raise

    def _of_hosting(self, before: Game, game: Game) -> Iterator[News]:
        if game.host != before.host:
            is_known = game.host == self._told_host or not before.host  # or they just sat down
            if game.host > 0 and game.phase is not Phase.OVER and not is_known:
                yield News(f"host/{game.version}", game.host, hosting.NOW_HOST)
            self._told_host = None
        if before.paused and game.pause and not game.paused and game.actor and game.actor.is_human:
            yield News(f"goes-on/{game.hand_number}", game.actor.id, hosting.HAND_GOES_ON)

    def _of_waiting_list(self, before: Game, game: Game) -> Iterator[News]:
        [join] = buttons.plain(self._context.lang, self._context.key.id, ids.Join)
        for player, until in game.cash.waiting:
            if until is not None and (player, until) not in before.cash.waiting:
                yield News(f"seat/{until}", player, cash.SEAT_IS_HELD, join)
        accounted_for = {
            *(waiter.player for waiter in game.cash.waiting),
            *(player.id for player in game.seated),
            *game.access.kicked,
        }
        for player, until in before.cash.waiting:
            if player in accounted_for:
                continue
            if is_closed(game):
                yield News(f"closed/{game.version}", player, cash.LIST_IS_CLOSED)
            elif until is not None and game.now >= until - 1:  # `now` is rounded down
                yield News(f"lapsed/{until}", player, cash.SEAT_WAS_NOT_TAKEN, join)

    def _of_guest(self, before: Game, game: Game) -> Iterator[News]:
        """A guest who comes and goes cannot keep pinging the host."""
        if game.players is before.players or not game.host:
            return
        guest = next((p.id for p in game.humans if p.id != game.host), None)
        if guest is None or any(p.id != game.host for p in before.humans):
            return
        is_offer = game.practice and len(game.humans) > 1
        since = game.now - _SECONDS_BETWEEN_GUEST_PINGS
        told = {key: at for key, at in self._told_of_guests.items() if at > since}
        if (game.host, guest, is_offer) in told or not (is_offer or game.phase is Phase.LOBBY):
            return
        self._told_of_guests = told | {(game.host, guest, is_offer): game.now}
        name = f"guest/{game.version}"
        if is_offer:
            lang = self._context.lang
            switch = ids.PlayForReal(self._context.key.id, least_price(game.rules, False))
            offer = Button(lang.say(room.PLAY_FOR_REAL), switch, Style.GREEN)
            yield News(name, game.host, room.FOR_REAL, offer, price_text(lang, game.rules))
        else:
            yield News(name, game.host, room.GUEST_HAS_SAT)

    async def _post(self, news: News) -> None:
        key = self._context.key
        lang = self._context.lang
        text = lang.say(news.words, mention=f"<@{news.player}>", chips=news.chips)
        rows = [[news.button]] if news.button else []
        message = Message(text, rows, pings=[news.player])
        name = f"{key.id}/{news.player}/{news.name}"
        for _ in range(_TRIES):
            try:
                return self._on_posted(await self._context.api.send(key.channel_id, message, name))
            except ApiError as error:
                log.warning("Game %s could not tell a player of a change: %s.", key.id, error)
                if error.kind is not ErrorKind.PASSING:
                    break
        return None
