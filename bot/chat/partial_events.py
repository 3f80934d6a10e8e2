"""Fills in what Discord may leave out of an event, and discord.py reads unguarded.

A channel that is hidden from the bot can arrive with little more than its id. An error while
discord.py parses it would end the gateway's connection, at every start.
"""

from collections.abc import Callable
from functools import partial

from bot.chat.message import Json

Parser = Callable[[Json], None]

_BLANK_CHANNEL = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}
_IS_HIDDEN = 1 << 17  # a channel's flag
_VIEW_CHANNEL = 1 << 10


def fill_in_before(parsers: dict[str, Parser]) -> None:
    """`parsers` are discord.py's, by the name of their event."""
    fillers = {
        "GUILD_CREATE": _server,
        "GUILD_UPDATE": _server,
        "CHANNEL_CREATE": _channel,
        "CHANNEL_UPDATE": _channel,
        "INTERACTION_CREATE": _interaction,
    }
    for name, fill in fillers.items():
        parsers[name] = partial(_parse_filled, parsers[name], fill)


def _parse_filled(parse: Parser, fill: Callable[[Json], Json], data: Json) -> None:
    parse(fill(data))


def _channel(data: Json, guild_id: str | None = None) -> Json:
    """With no permissions given, a hidden one would pass for public."""
    given = {key: value for key, value in data.items() if value is not None}
    everyone = guild_id or given.get("guild_id")  # the role has its server's id
    if given.get("flags", 0) & _IS_HIDDEN and everyone:
        shut = {"id": everyone, "type": 0, "allow": "0", "deny": str(_VIEW_CHANNEL)}
        given["permission_overwrites"] = [shut]
    return _BLANK_CHANNEL | given


def _server(data: Json) -> Json:
    return data | {"channels": [_channel(each, data["id"]) for each in data.get("channels") or ()]}


def _interaction(data: Json) -> Json:
    """Both `channel` and `channel_id` are optional, and discord.py reads only the first."""
    if message := data.get("message"):
        message["components"] = []  # we never read them, and they are slow to parse
    return data | {"channel": _channel(data.get("channel") or {"id": data.get("channel_id")})}
