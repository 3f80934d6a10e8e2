"""Telling a table's players that their game has stopped. Each is tried once."""

import logging

from bot.chat.game.context import GameContext
from bot.chat.message import Message
from bot.chat.rest.api import Token
from bot.chat.rest.errors import ApiError
from bot.tables.table import frozen
from bot.words import replies
from bot.words.layout import paragraph
from bot.words.reasons.refusals import explain
from engine.game.state import Game

log = logging.getLogger(__name__)

_NOT_TOLD = "The players of game %s could not be told: %s."


async def tell_frozen(context: GameContext, game: Game) -> None:
    key = context.key
    message = Message(explain(context.lang, frozen(game)))
    try:
        await context.api.send(key.channel_id, message, f"{key.id}/notice/{game.version}")
    except ApiError as error:
        log.warning(_NOT_TOLD, key.id, error)


async def tell_no_access(context: GameContext, token: Token | None) -> None:
    """A follow-up needs no permission in the channel."""
    say = context.lang.say
    way_out = None if context.table.game.direction else say(replies.LEAVING_RETURNS_CHIPS)
    message = Message(paragraph(say(replies.NO_ACCESS), way_out))
    try:
        if token and token.is_fresh:
            await context.api.follow_up(token, message, private=not token.is_public)
    except ApiError as error:
        log.warning(_NOT_TOLD, context.key.id, error)
