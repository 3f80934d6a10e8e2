"""Telling a table's players that their game has stopped. Each is tried once."""

import logging

from bot.chat.message import Message
from bot.chat.rest.api import Api, Token
from bot.chat.rest.errors import ApiError
from bot.chat.rest.rate_limiter import RateLimiter
from bot.store.games import GameKey
from bot.tables.table import FROZEN

log = logging.getLogger(__name__)

_NO_ACCESS = (
    "I can't post in this channel, so the game is paused and nobody will be timed out. It carries "
    "on once I have View Channel and Send Messages here and, in a thread, it is unlocked."
)
_NOT_TOLD = "The players of game %s could not be told: %s."


async def tell_frozen(api: Api, limiter: RateLimiter, key: GameKey, version: int) -> None:
    try:
        slot = await limiter.slot()
        await api.send(slot, key.channel_id, Message(FROZEN), f"{key.id}/notice/{version}")
    except ApiError as error:
        log.warning(_NOT_TOLD, key.id, error)


async def tell_no_access(api: Api, key: GameKey, token: Token | None) -> None:
    """A follow-up needs no permission in the channel."""
    try:
        if token and token.is_fresh:
            await api.follow_up(token, Message(_NO_ACCESS))
    except ApiError as error:
        log.warning(_NOT_TOLD, key.id, error)
