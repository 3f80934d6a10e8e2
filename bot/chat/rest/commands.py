"""Comparing the slash commands that Discord has with ours."""

from collections.abc import Iterator
from typing import Any

from bot.chat.message import Json

_DISCORDS_OWN = {"id", "application_id", "version", "dm_permission", "default_permission"}


def differences(theirs: list[Json], ours: list[Json]) -> list[str]:
    """Name each field that differs, as `holdem.options.2.description`."""
    return list(_differing(_by_name(theirs), _by_name(ours), ()))


def _by_name(commands: list[Json]) -> Json:
    return {command["name"]: _essentials(command) for command in commands}


def _essentials(part: Any) -> Any:
    """Without the fields that Discord adds, or the defaults that it drops. Numbers become text,
    as it turns permissions into, and a list is keyed by place."""
    if isinstance(part, list):
        return {str(place): _essentials(each) for place, each in enumerate(part)}
    if not isinstance(part, dict):
        return str(part)
    return {
        key: _essentials(value)
        for key, value in part.items()
        if key not in _DISCORDS_OWN and value is not False and value not in (None, [], {})
    }


def _differing(theirs: Any, ours: Any, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in ours | theirs:
            yield from _differing(theirs.get(key), ours.get(key), (*path, key))
    elif theirs != ours:
        yield ".".join(path)
