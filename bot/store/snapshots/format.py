"""A dataclass to versioned JSON, and back only from JSON of exactly its shape."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from pydantic_core import SchemaValidator, ValidationError

from bot.store.snapshots.versions import Chain, Unreadable

T = TypeVar("T")


@dataclass(frozen=True)
class _Envelope(Generic[T]):
    format: int
    state: T


class Format(Generic[T]):
    def __init__(self, kind: type[T], chain: Chain) -> None:
        self.kind, self.chain = kind, chain
        self._version = chain.version
        self._opening = f'{{"format":{chain.version},'.encode()
        self._writer = TypeAdapter(_Envelope[kind])  # type: ignore[valid-type]
        self._reader = SchemaValidator(_exact(self._writer.core_schema))

    def dump(self, state: T) -> str:
        return self._writer.dump_json(_Envelope(self._version, state), by_alias=True).decode()

    def load(self, saved: str | bytes) -> T:
        """Raises `Unreadable` or `TooNew`."""
        data = saved.encode() if isinstance(saved, str) else saved
        current = data if data.startswith(self._opening) else self.chain.upgraded(data)
        try:
            envelope: _Envelope[T] = self._reader.validate_json(current)
        except ValidationError:
            raise Unreadable from None
        return envelope.state


def _exact(schema: Any) -> Any:
    """A copy of a pydantic-core schema with no defaults, which refuses unknown keys.

    pydantic has no setting for the first, and a renamed field would silently take its default.
    """
    match schema:
        case {"type": "default", "schema": inner}:
            return _exact(inner)
        case {"type": "dataclass-args", "fields": fields}:
            return {**schema, "fields": _exact(fields), "extra_behavior": "forbid"}
        case dict():
            return {key: _exact(part) for key, part in schema.items()}
        case list():
            return [_exact(part) for part in schema]
    return schema
