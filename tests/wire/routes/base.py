"""What every subject shares: the stand-in's state, and the way a method becomes a route."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from tests.wire.gateway import Gateway
from tests.wire.limits import Bucket, Refusal, check_shape, invalid, require
from tests.wire.world import Channel, Guild, Interaction, Json, Message, Role, User

Files = dict[int, tuple[str, bytes]]
Handler = TypeVar("Handler", bound=Callable[..., Any])


@dataclass(frozen=True)
class Call:
    method: str
    ids: dict[str, str]  # the {parts} of the path
    query: Mapping[str, str]
    body: Any
    files: Files

    def id(self, name: str) -> int:
        if not self.ids[name].isdecimal():
            raise invalid(f"{self.ids[name]!r} is not the id of a {name}")
        return int(self.ids[name])

    def wants(self, name: str) -> bool:
        return self.query.get(name) in ("true", "True", "1")


@dataclass(frozen=True)
class Route:
    pattern: re.Pattern[str]
    name: str  # of its method, without the underscore, and of its count in `calls`
    status: int


_ROUTES: defaultdict[str, list[Route]] = defaultdict(list)  # by the path's first word


def route(*lines: str, status: int = 200) -> Callable[[Handler], Handler]:
    """Serve lines such as "GET|PATCH /things/{thing}" by this method. None gives a 204."""

    def register(handler: Handler) -> Handler:
        for methods, path in map(str.split, lines):
            pattern = f"(?:{methods}) " + re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path)
            _ROUTES[path.split("/")[1]].append(
                Route(re.compile(pattern), handler.__name__[1:], status)
            )
        return handler

    return register


def find_route(line: str) -> tuple[Route, dict[str, str]] | None:
    for candidate in _ROUTES.get(line.split("/")[1], ()):
        if found := candidate.pattern.fullmatch(line):
            return candidate, found.groupdict()
    return None


class Base:
    def __init__(self, *, check_shapes: bool, locale: str) -> None:
        self.check_shapes, self.locale = check_shapes, locale
        self.bot = User("Holdem", is_bot=True)
        self.owner = User("Owner", id=1, avatar=None)  # of the application
        self.application_settings: Json = {}  # those that differ from a new application's
        self.users: dict[int, User] = {self.bot.id: self.bot, self.owner.id: self.owner}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.commands: list[Json] = []
        self.emoji: dict[str, Json] = {}
        self.error_rate = 0.0  # share of calls answered 502, half of them after taking effect
        self.dms_quarantined = False
        self.faults: list[str] = []
        self.pings: list[str] = []
        self.replies_to_private: list[Message] = []  # public, but quoting an ephemeral message
        self.calls: Counter[str] = Counter()
        self.gateway = Gateway(self.bot, self.guilds, self.faults)
        self._interactions: dict[str, Interaction] = {}  # by token
        self._nonces: dict[str, tuple[Message, float]] = {}
        self._buckets: dict[str, Bucket] = {}

    def find(self, ids: Iterable[str], guild: Guild | None) -> list[User | Role | Channel]:
        """The people, roles and channels that have these ids."""
        kinds: list[Mapping[int, User | Role | Channel]] = [
            self.users,
            self.channels,
            guild.roles if guild else {},
        ]
        numbers = [int(text) for text in ids if text.isdecimal()]
        return [things[number] for number in numbers for things in kinds if number in things]

    def _shape(self, schema: str, body: Any) -> None:
        if self.check_shapes:
            check_shape(schema, body)

    def _bucket(self, key: str, limit: int, seconds: float) -> Bucket:
        if key not in self._buckets:
            self._buckets[key] = Bucket(limit, seconds)
        return self._buckets[key]

    def _guild(self, call: Call, needs: int = 0) -> Guild:
        if (guild := self.guilds.get(call.id("guild"))) is None:
            raise Refusal(404, 10004, "Unknown Guild")
        require(guild.bot_permissions, needs)
        return guild

    def _channel(self, call: Call) -> Channel:
        if (channel := self.channels.get(call.id("channel"))) is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if not channel.admits(self.bot):
            raise Refusal(403, 50001, "Missing Access")
        return channel

    def _member(self, guild: Guild | None, user_id: int) -> User:
        user = self.users.get(user_id)
        if user is None or guild is None or user in guild.departed:
            raise Refusal(404, 10007, "Unknown Member")
        return user

    def _existing(self, channel: Channel, message_id: int) -> Message:
        if message_id not in channel.messages:
            raise Refusal(404, 10008, "Unknown Message")
        return channel.messages[message_id]
