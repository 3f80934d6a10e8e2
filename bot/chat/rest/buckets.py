"""Discord's limits on single routes, learnt from the headers of its replies."""

import asyncio
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

_USUAL_LIMIT = 5  # assumed until a reply says otherwise
_LOOK_AGAIN = 0.02  # while calls in flight may have taken what is left
_SWEEP_SECONDS = 10


@dataclass(slots=True)
class Bucket:
    """The calls that are left in one limit's window."""

    limit: int = _USUAL_LIMIT
    remaining: int = _USUAL_LIMIT
    resets_at: float = 0
    in_flight: int = 0

    def wait(self, now: float, calls: int = 1) -> float:
        """The seconds until that many more may be made."""
        left = self.remaining if now < self.resets_at else self.limit
        if left - self.in_flight >= min(calls, self.limit):
            return 0
        return max(self.resets_at - now, _LOOK_AGAIN)

    def learn(self, headers: Mapping[str, str], now: float) -> None:
        if "X-RateLimit-Reset-After" in headers:
            remaining = int(headers.get("X-RateLimit-Remaining", 0))
            # Replies overtake each other, and within one window the count only falls.
            self.remaining = min(remaining, self.remaining) if now < self.resets_at else remaining
            self.limit = max(1, int(headers.get("X-RateLimit-Limit", self.limit)))
            self.resets_at = max(self.resets_at, now + float(headers["X-RateLimit-Reset-After"]))

    def close_until(self, at: float) -> None:
        self.remaining = 0
        self.resets_at = max(self.resets_at, at)


class Buckets:
    """The buckets by their keys. Keeps only those that are in use, or have not reset yet."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._known: dict[Hashable, Bucket] = {}
        self._sweep_at = 0.0

    def wait(self, key: Hashable, calls: int = 1) -> float:
        return bucket.wait(self._loop.time(), calls) if (bucket := self._known.get(key)) else 0

    def of(self, key: Hashable) -> Bucket:
        if (now := self._loop.time()) > self._sweep_at:
            self._known = {k: b for k, b in self._known.items() if b.in_flight or b.resets_at > now}
            self._sweep_at = now + _SWEEP_SECONDS
        return self._known.setdefault(key, Bucket())
