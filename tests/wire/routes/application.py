"""The application itself: its description, its commands and its emojis."""

from __future__ import annotations

import base64
import re
from typing import Any

from tests.wire.limits import Refusal, command_size, invalid
from tests.wire.routes.base import Base, Call, route
from tests.wire.world import Json, snowflake

LONGEST_COMMAND, MOST_EMOJIS, LARGEST_EMOJI = 8000, 2000, 256 * 1024
DATA_URI = re.compile(
    r"data:image/(?:png|jpeg|gif|webp|avif);base64,((?:[\w+/]{4})*(?:[\w+/]{2}==|[\w+/]{3}=)?)",
    re.A,
)


def _as_read_back(level: Json, has_translations: bool) -> Json:
    """A command or an option as Discord returns it: some defaults dropped, and others added."""
    read = {key: value for key, value in reversed(level.items()) if value != []}
    for key in ("required", "autocomplete"):
        if not read.get(key):
            read.pop(key, None)
    for key in ("name", "description"):
        translations = read.pop(f"{key}_localizations", None)
        if key in read and has_translations:
            read[f"{key}_localizations"] = translations or None
        elif translations:
            read[f"{key}_localized"] = read[key]
    for key in read.keys() & {"options", "choices"}:
        read[key] = [_as_read_back(each, has_translations) for each in read[key]]
    if "id" in read:
        needs = read.get("default_member_permissions")
        read["default_member_permissions"] = None if needs is None else str(needs)
        read = {"type": 1, "dm_permission": True, "nsfw": False} | read
    return read


class Application(Base):
    """Serves the routes about the application."""

    @route("GET /oauth2/applications/@me", "GET /applications/@me")
    def _application(self, _: Call) -> Json:
        return {
            "id": str(self.bot.id),
            "name": "Holdem",
            "description": "",
            "icon": None,
            "flags": 0,
            "bot_public": True,
            "bot_require_code_grant": False,
            "verify_key": "0",
            "owner": self.owner.json(),
            "approximate_guild_count": len(self.guilds),
        } | self.application_settings

    @route("GET /gateway/bot")
    def _gateway_address(self, _: Call) -> Json:
        limit = {
            "total": 1000,
            "remaining": 1000 - self.gateway.identifies,
            "reset_after": 0,
            "max_concurrency": 1,
        }
        return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}

    @route("GET /applications/{app}/commands")
    def _list_commands(self, call: Call) -> list[Json]:
        has_translations = call.wants("with_localizations")
        return [_as_read_back(command, has_translations) for command in reversed(self.commands)]

    @route("PUT /applications/{app}/commands", "PUT /applications/{app}/guilds/{guild}/commands")
    def _set_commands(self, call: Call) -> list[Json]:
        for command in call.body:
            permissions = command.get("default_member_permissions")
            self._shape(
                "ApplicationCommandUpdateRequest",
                command | {"default_member_permissions": permissions and int(permissions)},
            )
            if (size := command_size(command)) > LONGEST_COMMAND:
                raise invalid(f"/{command['name']} has {size:,} characters, and 8,000 are allowed")
        known = {command["name"]: command["id"] for command in self.commands}
        self.commands = [
            {
                "description": "",
                **command,
                "application_id": str(self.bot.id),
                "version": "1",
                "id": known.get(command["name"]) or str(snowflake()),
            }
            for command in call.body
        ]
        return self.commands

    @route("GET /applications/{app}/emojis")
    def _list_emojis(self, _: Call) -> Json:
        return {"items": [self._emoji_json(emoji) for emoji in self.emoji.values()]}

    @route("POST /applications/{app}/emojis", status=201)
    def _create_emoji(self, call: Call) -> Json:
        name, image = (
            self._free_name(call.body.get("name")),
            DATA_URI.fullmatch(str(call.body.get("image"))),
        )
        if not (image and image[1]):
            raise invalid("an emoji's image is a data URI")
        if len(base64.b64decode(image[1])) > LARGEST_EMOJI:
            raise invalid("an emoji's image is at most 256 KiB")
        if len(self.emoji) >= MOST_EMOJIS:
            raise Refusal(400, 30008, "Maximum number of emojis reached")
        emoji = {"id": str(snowflake()), "name": name, "image": image[0]}
        self.emoji[emoji["id"]] = emoji
        return self._emoji_json(emoji)

    @route("GET|PATCH|DELETE /applications/{app}/emojis/{emoji}")
    def _application_emoji(self, call: Call) -> Json | None:
        if (emoji := self.emoji.get(call.ids["emoji"])) is None:
            raise Refusal(404, 10014, "Unknown Emoji")
        if call.method == "DELETE":
            del self.emoji[emoji["id"]]
            return None
        if call.method == "PATCH" and call.body.get("name", emoji["name"]) != emoji["name"]:
            emoji["name"] = self._free_name(call.body["name"])
        return self._emoji_json(emoji)

    def _free_name(self, name: Any) -> str:
        if not (isinstance(name, str) and re.fullmatch(r"\w{2,32}", name, re.A)):
            raise invalid("an emoji's name is 2 to 32 letters, digits and underscores")
        if any(emoji["name"] == name for emoji in self.emoji.values()):
            raise Refusal(400, 50035, f"Invalid Form Body: there is already an emoji named {name}")
        return name

    def _emoji_json(self, emoji: Json) -> Json:
        return {
            "id": emoji["id"],
            "name": emoji["name"],
            "roles": [],
            "user": self.bot.json(),
            "managed": False,
            "require_colons": True,
            "animated": False,
            "available": True,
        }
