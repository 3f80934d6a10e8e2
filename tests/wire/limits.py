"""The requests that Discord refuses: bad shapes, oversized messages, too many calls."""

from __future__ import annotations

import json
import time
from collections.abc import Container
from functools import cache, lru_cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.public_data import OPENAPI
from tests.wire.world import COMPONENTS_V2, Json, Message, embed_texts, walk


class Refusal(Exception):
    """An error reply. `is_fault` marks those that only a mistake of the bot's can cause."""

    def __init__(self, status: int, code: int, message: str, *, is_fault: bool = False) -> None:
        super().__init__(message)
        self.status, self.code, self.is_fault = status, code, is_fault


def invalid(reason: str) -> Refusal:
    return Refusal(400, 50035, f"Invalid Form Body: {reason}", is_fault=True)


def forbidden() -> Refusal:
    return Refusal(403, 50013, "Missing Permissions")


def require(permissions: int, needed: int) -> None:
    if permissions & needed != needed:
        raise forbidden()


@cache
def _validator(schema: str) -> Draft202012Validator:
    components = json.loads(OPENAPI.read_text("utf-8"))["components"]
    components["schemas"]["SnowflakeType"] = {"type": ["string", "integer"]}  # both are accepted
    return Draft202012Validator(
        {"$ref": f"#/components/schemas/{schema}", "components": components}
    )


def check_shape(schema: str, body: Any) -> None:
    """Against Discord's OpenAPI file. Without that file, every shape passes."""
    if OPENAPI is not None:
        _check_json(schema, json.dumps(body))


@lru_cache(maxsize=1024)  # every start sends the same commands, which take half a second to check
def _check_json(schema: str, body: str) -> None:
    if error := best_match(_validator(schema).iter_errors(json.loads(body))):
        raise invalid(f"{schema} at {error.json_path}: {error.message[-200:]}")


def check_message(message: Message, emoji_ids: Container[str] = ()) -> None:
    """The documented limits that the OpenAPI file cannot express."""
    parts = list(walk(message.components))
    ids = [part["custom_id"] for part in parts if part.get("custom_id")]
    if len(ids) != len(set(ids)):
        raise invalid("a custom_id is used twice")
    for emoji in (part["emoji"] for part in parts if part.get("emoji")):
        if emoji.get("id") and str(emoji["id"]) not in emoji_ids:
            raise invalid(f"a button has the unknown emoji {emoji['id']}")
    if message.flags & COMPONENTS_V2:
        if message.content or message.embeds:
            raise invalid("content or embeds beside the Components V2 flag")
        if len(parts) > 40 or len(message.text) > 4000:
            raise invalid("over 40 components or 4,000 characters")
    elif len(message.components) > 5 or any(row["type"] != 1 for row in message.components):
        raise invalid("a classic message holds at most five action rows")
    if sum(len(text) for embed in message.embeds for text in embed_texts(embed)) > 6000:
        raise invalid("embeds over 6,000 characters")
    if not (message.text or message.attachments or message.components or message.embeds):
        raise Refusal(400, 50006, "Cannot send an empty message", is_fault=True)
    if any(len(attachment.data) > 10 * 2**20 for attachment in message.attachments):
        raise Refusal(413, 40005, "Request entity too large", is_fault=True)
    names = {attachment.name for attachment in message.attachments}
    for reference in json.dumps([message.embeds, message.components]).split('"attachment://')[1:]:
        if (name := reference.split('"')[0]) not in names:
            raise invalid(f"attachment://{name} is not attached")


def check_modal(modal: Json) -> None:
    parts = list(walk(modal["components"]))
    ids = [part["custom_id"] for part in parts if part.get("custom_id")]
    if len(ids) != len(set(ids)):
        raise invalid("a custom_id is used twice")
    if len(modal["components"]) > 5 or any(part.get("disabled") for part in parts):
        raise invalid("a modal holds at most five components, and none is disabled")


def command_size(level: Json) -> int:
    """The characters that count towards 8,000: of each field, its longest translation."""
    size = len(str(level.get("value", "")))
    for key in ("name", "description"):
        size += max(
            map(len, [level.get(key) or "", *(level.get(f"{key}_localizations") or {}).values()])
        )
    return size + sum(
        map(command_size, [*(level.get("options") or []), *(level.get("choices") or [])])
    )


class Bucket:
    """A fixed window of `limit` calls every `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self.limit, self.seconds = limit, seconds
        self.remaining, self.resets_at = limit, 0.0

    def take(self) -> bool:
        if (now := time.monotonic()) >= self.resets_at:
            self.remaining, self.resets_at = self.limit, now + self.seconds
        self.remaining -= 1
        return self.remaining >= 0

    @property
    def wait(self) -> float:
        return max(self.resets_at - time.monotonic(), 0.001)

    def headers(self, name: str) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + self.wait:.3f}",
            "X-RateLimit-Reset-After": f"{self.wait:.3f}",
        }


class Throttled(Exception):
    """A 429: `bucket` is empty."""

    def __init__(self, bucket: Bucket, *, is_global: bool = False) -> None:
        self.bucket, self.is_global = bucket, is_global
