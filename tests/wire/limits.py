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

# Of each type of component, the longest that its texts may be.
LONGEST = {
    2: {"label": 80, "custom_id": 100},
    3: {"placeholder": 150, "custom_id": 100},
    4: {"label": 45, "placeholder": 100, "value": 4000, "custom_id": 100},
    18: {"label": 45, "description": 100},
}
LONGEST_IN_ENTRY = {"name": 100, "label": 100, "description": 100, "value": 100}


class Refusal(Exception):
    """An error reply. `is_fault` marks those that only a mistake of the bot's can cause."""

    def __init__(self, status: int, code: int, message: str, *, is_fault: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.is_fault = is_fault
        self.body: Json = {"code": code, "message": message}


def invalid(reason: str, field: str = "", code: str = "BASE_TYPE_INVALID") -> Refusal:
    """A refused body, with the tree of `errors` that leads to a field such as `embeds.0.title`."""
    refusal = Refusal(400, 50035, f"Invalid Form Body: {reason}", is_fault=True)
    tree: Json = {"_errors": [{"code": code, "message": reason}]}
    for key in reversed(field.split(".") if field else []):
        tree = {key: tree}
    refusal.body["errors"] = tree
    return refusal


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
        field = ".".join(map(str, error.absolute_path))
        raise invalid(f"{schema} at {error.json_path}: {error.message[-200:]}", field)


def check_lengths(part: Json, longest: dict[str, int], at: str) -> None:
    """Check the texts of a component and of all that it holds, counted in UTF-16."""
    for key, most in longest.items():
        if len(str(part.get(key) or "").encode("utf-16-le")) > 2 * most:
            raise invalid(f"{part[key]!r} is over {most}", f"{at}{key}", "BASE_TYPE_MAX_LENGTH")
    for key in ("options", "choices"):
        if len(entries := part.get(key) or []) > 25:
            raise invalid(f"over 25 {key}", f"{at}{key}", "BASE_TYPE_MAX_LENGTH")
        for place, entry in enumerate(entries):
            check_lengths(entry, LONGEST_IN_ENTRY, f"{at}{key}.{place}.")
    held = {f"components.{place}": each for place, each in enumerate(part.get("components") or [])}
    held |= {key: part[key] for key in ("accessory", "component") if key in part}
    for key, each in held.items():
        check_lengths(each, LONGEST.get(each["type"], {}), f"{at}{key}.")


def check_message(message: Message, emoji_ids: Container[str] = ()) -> None:
    """The documented limits that the OpenAPI file cannot express."""
    check_lengths({"components": message.components}, {}, "")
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
    check_lengths(modal, {"title": 45, "custom_id": 100}, "data.")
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
        self.limit = limit
        self.seconds = seconds
        self.remaining = limit
        self.resets_at = 0.0

    def take(self) -> bool:
        if (now := time.monotonic()) >= self.resets_at:
            self.remaining = self.limit
            self.resets_at = now + self.seconds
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


class Hold(Bucket):
    """A wait of `seconds` from now, which no header announces."""

    def __init__(self, seconds: float, code: int = 0) -> None:
        super().__init__(0, seconds)
        self.code = code
        self.take()

    @property
    def is_on(self) -> bool:
        return time.monotonic() < self.resets_at


class Throttled(Exception):
    """A 429: `bucket` is empty."""

    def __init__(self, bucket: Bucket, *, is_global: bool = False, code: int = 0) -> None:
        self.bucket = bucket
        self.is_global = is_global
        self.code = code
