"""Messages: writing, editing and deleting them, whom they ping, and DMs."""

from __future__ import annotations

import copy
import re
import time

from tests.wire.gateway import GUILD_MESSAGES
from tests.wire.limits import Refusal, check_message, require
from tests.wire.permissions import ATTACH, MANAGE_MESSAGES, MENTION_EVERYONE, SEND, SEND_IN_THREADS
from tests.wire.routes.base import Call, Files, route
from tests.wire.routes.channels import Channels, archived, check_unlocked
from tests.wire.world import (
    COMPONENTS_V2,
    LOADING,
    SILENT,
    Attachment,
    Channel,
    Json,
    Message,
    User,
)

MENTION = re.compile(r"@(?P<everyone>everyone|here)|<@&(?P<roles>\d+)>|<@!?(?P<users>\d+)>")
NONCE_SECONDS = 300


class Messages(Channels):
    async def chat(self, user: User, channel: Channel, text: str) -> Message:
        self._enter(user, channel)
        message = channel.add(Message(channel, user, content=text))
        message.mentioned = message.pinged = _mentions(message, None)
        if channel.parent:
            self._bring_in(channel, [user, *self.people_named(channel, message.mentioned)])
        if channel.guild and channel.admits(self.bot):
            event = message.json() | {"guild_id": str(channel.guild_id), "content": ""}
            self.gateway.emit("MESSAGE_CREATE", event, channel.guild_id, GUILD_MESSAGES)
        return message

    async def delete(self, message: Message) -> None:
        self._delete(message)

    async def purge(self, channel: Channel) -> None:
        """A moderator deletes every public message at once, which is told in one event."""
        gone = [message.id for message in channel.messages.values() if message.is_public]
        for message_id in gone:
            del channel.messages[message_id]
        channel.touch()
        event = {"ids": list(map(str, gone)), "channel_id": str(channel.id)}
        event["guild_id"] = str(channel.guild_id)
        self.gateway.emit("MESSAGE_DELETE_BULK", event, channel.guild_id, GUILD_MESSAGES)

    def reload(self, user: User) -> None:
        """Their ephemeral messages vanish. The bot cannot tell: its edits to them still succeed."""
        user.ephemerals.clear()

    def people_named(self, channel: Channel, mentions: list[str]) -> set[User]:
        """Those whom `mentions` reach by name or by role."""
        people: set[User] = set()
        for target in (
            int(mention.strip("<@&!>")) for mention in mentions if mention.startswith("<")
        ):
            if target in self.users:
                people.add(self.users[target])
            elif channel.guild and target in channel.guild.roles:
                people |= channel.guild.roles[target].members
        return people - channel.guild.departed if channel.guild else people

    def _bring_in(self, thread: Channel, people: list[User] | set[User]) -> None:
        for person in people:
            self.add_to_thread(thread, person)

    def _delete(self, message: Message) -> None:
        channel = message.channel
        del channel.messages[message.id]
        if message.asked_by:
            message.asked_by.ephemerals.pop(message.id, None)
        channel.touch()
        if channel.guild and message.is_public and channel.admits(self.bot):
            event = {
                "id": str(message.id),
                "channel_id": str(channel.id),
                "guild_id": str(channel.guild_id),
            }
            self.gateway.emit("MESSAGE_DELETE", event, channel.guild_id, GUILD_MESSAGES)

    def _write(self, message: Message, body: Json, files: Files) -> Message:
        """Apply a create or edit request to `message`, or leave it untouched and refuse."""
        channel, is_new = message.channel, not message.exists
        draft = _drafted(message, body, files)
        check_message(draft, self.emoji)
        if message.is_public:
            if channel.archived and not is_new:
                raise archived()
            check_unlocked(channel)
        is_first = is_new or bool(message.flags & LOADING)
        vars(message).update(vars(draft))
        message.is_edited = not is_first
        message.mentioned = _mentions(message, body.get("allowed_mentions"))
        if is_new:
            self._post(message)
        text = message.text
        if message.is_public:
            channel.transcript.append(text)
            if channel.recipient:
                channel.recipient.told.append(text)
            elif channel.parent and channel.admits(self.bot):
                self._bring_in(channel, self.people_named(channel, message.mentioned))
        elif message.asked_by and message.id in message.asked_by.ephemerals:
            message.asked_by.told.append(text)
        channel.touch()
        return message

    def _post(self, message: Message) -> None:
        channel = message.channel
        if message.is_public:
            if channel.archived:
                self._update(channel, archived=False)
            message.pinged = message.mentioned
            self.pings += message.pinged
            if message.replies_to and not message.replies_to.is_public:
                self.replies_to_private.append(message)
        channel.add(message)

    def _change(self, message: Message, schema: str, call: Call) -> Json | None:
        if call.method == "DELETE":
            if message.channel.archived and message.is_public:
                check_unlocked(message.channel)
            self._delete(message)
            return None
        if call.method == "PATCH":
            self._shape(schema, call.body)
            self._write(message, call.body, call.files)
        return message.json()

    def _check_dms_allowed(self) -> None:
        if self.dms_quarantined:  # reported, not published
            raise Refusal(403, 20026, "Your bot has been flagged by our anti-spam system")

    @route("POST /channels/{channel}/messages")
    def _send(self, call: Call) -> Json:
        channel, body = self._channel(call), call.body
        require(
            channel.bot_permissions,
            (SEND_IN_THREADS if channel.parent else SEND) | (ATTACH if call.files else 0),
        )
        if reader := channel.recipient:
            self._check_dms_allowed()
            if all(reader in guild.departed for guild in self.guilds.values()):
                raise Refusal(
                    403, 50278, "Cannot send messages to this user due to having no mutual guilds"
                )
            if not reader.accepts_dms:
                raise Refusal(403, 50007, "Cannot send messages to this user")
        self._shape("MessageCreateRequest", body)
        nonce, now = body.get("nonce"), time.monotonic()
        earlier, sent_at = self._nonces.get(str(nonce), (None, 0))
        if earlier and body.get("enforce_nonce") and now - sent_at < NONCE_SECONDS:
            return self._existing(earlier.channel, earlier.id).json()
        message = Message(channel, self.bot, flags=(body.get("flags") or 0) & SILENT)
        if quoted := (body.get("message_reference") or {}).get("message_id"):
            message.replies_to = channel.messages.get(int(quoted))
        self._write(message, body, call.files)
        if nonce is not None:
            self._nonces[str(nonce)] = (message, now)
        if channel.parent:
            self.add_to_thread(channel, self.bot)
        return message.json()

    @route("GET|PATCH|DELETE /channels/{channel}/messages/{message}")
    def _channel_message(self, call: Call) -> Json | None:
        message = self._existing(self._channel(call), call.id("message"))
        if not message.is_public:
            raise Refusal(404, 10008, "Unknown Message: it is ephemeral", is_fault=True)
        if call.method == "PATCH" and (message.author is not self.bot or message.system_type):
            raise Refusal(
                403, 50005, "Cannot edit a message authored by another user", is_fault=True
            )
        if call.method == "DELETE" and message.author is not self.bot:
            require(message.channel.bot_permissions, MANAGE_MESSAGES)
        return self._change(message, "MessageEditRequestPartial", call)

    @route("POST /channels/{channel}/typing")
    def _typing(self, call: Call) -> None:
        self._channel(call)

    @route("POST /users/@me/channels")
    def _open_dm(self, call: Call) -> Json:
        if (user := self.users.get(int(call.body["recipient_id"]))) is None:
            raise Refusal(400, 50033, "Invalid Recipient(s)", is_fault=True)
        self._check_dms_allowed()
        user.dm = user.dm or Channel(None, recipient=user)
        self.channels[user.dm.id] = user.dm
        return user.dm.json()


def _drafted(message: Message, body: Json, files: Files) -> Message:
    draft = copy.copy(message)
    for key, empty in (("content", ""), ("embeds", []), ("components", [])):
        if key in body:
            setattr(draft, key, body[key] or empty)
    draft.flags = draft.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    listed = {int(entry["id"]): entry for entry in body.get("attachments") or []}
    kept = [a for a in draft.attachments if "attachments" not in body or a.id in listed]
    added = [
        Attachment(name, data, listed.get(n, {}).get("description"))
        for n, (name, data) in files.items()
    ]
    draft.attachments = kept + added
    return draft


def _mentions(message: Message, allowed: Json | None) -> list[str]:
    """Those that count. In doubt, as with @everyone or an unknown role, one does."""
    channel, counted = message.channel, []
    for found in MENTION.finditer(
        message.text if message.flags & COMPONENTS_V2 else message.content
    ):
        kind = found.lastgroup or ""
        if allowed and not (
            kind in (allowed.get("parse") or ()) or found[kind] in map(str, allowed.get(kind) or ())
        ):
            continue
        role = (
            channel.guild.roles.get(int(found[kind])) if channel.guild and kind == "roles" else None
        )
        if role is None or role.mentionable or channel.bot_permissions & MENTION_EVERYONE:
            counted.append(found[0])
    return counted
