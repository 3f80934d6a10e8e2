"""Telling a table's players that their game has stopped. Each is tried once."""

import logging

from bot.chat.message import Message
from bot.chat.rest.api import Api, Token
from bot.chat.rest.errors import ApiError
from bot.store.games.games import GameKey
from bot.tables.table import frozen
from bot.words import replies
from bot.words.language import Language
from bot.words.layout import paragraph
from bot.words.reasons.refusals import explain
from engine.game.state import Game

log = logging.getLogger(__name__)

_NOT_TOLD = "The players of game %s could not be told: %s."


async def tell_frozen(lang: Language, api: Api, key: GameKey, game: Game) -> None:
    text = explain(lang, frozen(game))
    try:
        await api.send(key.channel_id, Message(text), f"{key.id}/notice/{game.version}")
    except ApiError as error:
        log.warning(_NOT_TOLD, key.id, error)


async def tell_no_access(
    lang: Language, api: Api, key: GameKey, token: Token | None, is_for_prizes: bool
) -> None:
    """A follow-up needs no permission in the channel."""
    way_out = None if is_for_prizes else lang.say(replies.LEAVING_RETURNS_CHIPS)
    message = Message(paragraph(lang.say(replies.NO_ACCESS), way_out))
    try:
        if token and token.is_fresh:
            await api.follow_up(token, message, private=not token.is_public)
    except ApiError as error:
        log.warning(_NOT_TOLD, key.id, error)
