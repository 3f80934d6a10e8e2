"""How freely panels may be posted anew.

Follow-ups are reported to share a limit of about 30 a minute in a channel or a server. Discord does
not document it. So we keep some in hand, and fully believe it only where we have met it.
"""

import asyncio
from collections import deque
from enum import IntEnum

from cachetools import TTLCache

from bot.store.games.games import GameKey

_MINUTE = 60
_SPARE_BELOW = 20  # in a channel's last minute
_WARY_SECONDS = 300  # after a limit has passed
_TOKEN_WINDOW = 2  # a wait no longer than this may be for one token's own limit
_MOST_PLACES = 10_000


class Allowance(IntEnum):
    """Each includes those before it."""

    NONE = 0
    NEEDED = 1  # for a player with no panel that can be edited
    USUAL = 2  # for a turn, a new hand, or a change that would be out of sight
    SPARE = 3  # only to keep a panel under the table


class FollowUps:
    """Counts each channel's follow-ups, and remembers the servers where one was refused."""

    def __init__(self) -> None:
        self._now = now = asyncio.get_running_loop().time
        self._posted: TTLCache[int, deque[float]] = TTLCache(_MOST_PLACES, _MINUTE, now)
        self._limited_until: TTLCache[int, float] = TTLCache(_MOST_PLACES, 3600, now)

    def allowance(self, key: GameKey) -> Allowance:
        now = self._now()
        until = self._limited_until.get(key.guild_id) if self._limited_until else None
        if until is not None and now < until + _WARY_SECONDS:
            return Allowance.NONE if now < until else Allowance.NEEDED
        posted = self._posted.get(key.channel_id, ())
        is_busy = len(posted) == _SPARE_BELOW and now - next(iter(posted)) < _MINUTE
        return Allowance.USUAL if is_busy else Allowance.SPARE

    def posting(self, key: GameKey) -> None:
        posted = self._posted.get(key.channel_id) or deque(maxlen=_SPARE_BELOW)
        posted.append(self._now())
        self._posted[key.channel_id] = posted

    def refused(self, key: GameKey, seconds: float) -> None:
        if seconds > _TOKEN_WINDOW:
            self._limited_until[key.guild_id] = self._now() + seconds
