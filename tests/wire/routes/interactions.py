"""Interactions: the event, its one first answer, and what its token may do afterwards."""

from __future__ import annotations

import time
from collections.abc import Iterator

from tests.wire.limits import Refusal, Throttled, check_lengths, check_modal, invalid
from tests.wire.routes.base import Call, route
from tests.wire.routes.messages import Messages
from tests.wire.world import EPHEMERAL, LOADING, SILENT, Interaction, Json, Message

COMMAND, CLICK, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, SUGGESTIONS, MODAL = 4, 5, 6, 7, 8, 9
ANSWERS = {
    COMMAND: {MESSAGE, THINKING, MODAL},
    CLICK: {MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, MODAL},
    AUTOCOMPLETE: {SUGGESTIONS},
    MODAL_SUBMIT: {MESSAGE, THINKING, ACKNOWLEDGE, UPDATE},
}
SCHEMAS = {
    MESSAGE: "CreateMessageInteractionCallbackRequest",
    MODAL: "ModalInteractionCallbackRequest",
    UPDATE: "UpdateMessageInteractionCallbackRequest",
}
ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60


class Interactions(Messages):
    """Sends interactions to the bot, and serves the routes that answer them."""

    left_out: tuple[str, ...] = ()  # optional fields of the event, such as "channel"
    follow_ups_a_minute = 0  # a limit that a server's follow-ups share, as some report

    async def interact(self, kind: int, data: Json, interaction: Interaction) -> Interaction:
        channel, user, token = interaction.channel, interaction.user, f"t{interaction.id}"
        self._enter(user, channel)
        self._interactions[token], interaction.kind = interaction, kind
        if kind == COMMAND:
            interaction.command = " ".join(_command_words(data))
        elif kind == MODAL_SUBMIT and interaction.source and not interaction.source.exists:
            interaction.source = None
        event: Json = {
            "id": str(interaction.id),
            "application_id": str(self.bot.id),
            "type": kind,
            "data": data,
            "token": token,
            "version": 1,
            "locale": user.locale,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.bot_permissions),
            "entitlements": [],
            "attachment_size_limit": 10 * 2**20,
        }
        if guild := channel.guild:
            event |= {
                "guild_id": str(guild.id),
                "guild_locale": guild.locale,
                "member": user.member(guild),
                "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
                "context": 0,
            }
        else:
            event |= {"user": user.json(), "context": 1}
        if interaction.source:
            event["message"] = interaction.source.json()
        for key in self.left_out:
            del event[key]
        interaction.was_held_up = not self.gateway.emit(
            "INTERACTION_CREATE", event, channel.guild_id
        )
        return interaction

    def _answer_to(self, asked: Interaction, body: Json, quoted: Message | None) -> Message:
        flags = (body.get("flags") or 0) & (EPHEMERAL | SILENT)
        return Message(
            asked.channel,
            self.bot,
            flags=flags,
            asked_by=asked.user,
            replies_to=quoted,
            command=None if quoted else asked.command,
        )

    def _token_holder(self, call: Call) -> Interaction:
        asked = self._interactions.get(call.ids["token"])
        if asked is None or asked.answered_in is None:
            raise Refusal(404, 10015, "Unknown Webhook")
        if time.monotonic() - asked.sent_at > TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        if asked.channel.id not in self.channels:
            raise Refusal(404, 10003, "Unknown Channel")
        return asked

    @route("POST /interactions/{id}/{token}/callback")
    def _callback(self, call: Call) -> Json | None:
        if (asked := self._interactions.get(call.ids["token"])) is None:
            raise Refusal(404, 10062, "Unknown interaction", is_fault=True)
        if asked.answered_in is not None:
            raise Refusal(
                400,
                40060,
                "Interaction has already been acknowledged",
                is_fault=not self.error_rate,
            )
        if (elapsed := time.monotonic() - asked.sent_at) > ANSWER_SECONDS:
            raise Refusal(
                404,
                10062,
                "Unknown interaction: over 3 s",
                is_fault=not (self.error_rate or asked.was_held_up),
            )
        if asked.channel.id not in self.channels:
            raise Refusal(404, 10003, "Unknown Channel")
        if (kind := call.body["type"]) not in ANSWERS[asked.kind]:
            raise invalid(f"an answer of type {kind} to an interaction of type {asked.kind}")
        if kind in SCHEMAS:
            self._shape(SCHEMAS[kind], call.body)
        self._answer(asked, kind, call)
        asked.answered_in = elapsed
        asked.channel.touch()
        if not call.wants("with_response"):
            return None
        result: Json = {
            "interaction": {"id": str(asked.id), "type": asked.kind},
            "resource": {"type": kind},
        }
        if asked.original and kind != ACKNOWLEDGE:
            result["interaction"] |= {
                "response_message_id": str(asked.original.id),
                "response_message_loading": kind == THINKING,
                "response_message_ephemeral": not asked.original.is_public,
            }
            result["resource"]["message"] = asked.original.json()
        return result

    def _answer(self, asked: Interaction, kind: int, call: Call) -> None:
        data = call.body.get("data") or {}
        if kind in (MESSAGE, THINKING):
            message = self._answer_to(asked, data, asked.source)
            if kind == MESSAGE:
                self._write(message, data, call.files)
            else:
                message.flags |= LOADING
                self._post(message)
            asked.original = message
            asked.replies.append(message)
        elif kind in (ACKNOWLEDGE, UPDATE):
            if asked.source is None:
                raise invalid("an update in answer to an interaction that has no message")
            if kind == UPDATE:  # which drops every file that it does not list
                changed = {"attachments": []} | data
                self._write(self._existing(asked.channel, asked.source.id), changed, call.files)
            asked.original = asked.source
        elif kind == SUGGESTIONS:
            check_lengths(data, {}, "data.")
            asked.suggestions = data["choices"]
        else:
            check_modal(data)
            asked.modal = data

    @route("POST /webhooks/{app}/{token}")
    def _follow_up(self, call: Call) -> Json:
        asked = self._token_holder(call)
        self._shape("IncomingWebhookRequestPartial", call.body)
        original = asked.original
        if (
            original and original.flags & LOADING and original.exists
        ):  # fills the "thinking" placeholder
            return self._write(original, call.body, call.files).json()
        if self.follow_ups_a_minute:
            bucket = self._bucket(
                ("follow-ups", asked.channel.guild_id), self.follow_ups_a_minute, 60
            )
            if not bucket.take():
                raise Throttled(bucket)
        message = self._answer_to(asked, call.body, original or asked.source)
        asked.replies.append(self._write(message, call.body, call.files))
        return message.json()

    @route("GET|PATCH|DELETE /webhooks/{app}/{token}/messages/{message}")
    def _interaction_message(self, call: Call) -> Json | None:
        asked = self._token_holder(call)
        if call.ids["message"] in ("@original", "%40original"):
            message = self._existing(asked.channel, asked.original.id if asked.original else 0)
        else:
            message = self._existing(asked.channel, call.id("message"))
        if message is not asked.original and message not in asked.replies:
            raise Refusal(404, 10008, "Unknown Message: it is not this token's", is_fault=True)
        return self._change(message, "IncomingWebhookUpdateRequestPartial", call)


def _command_words(level: Json) -> Iterator[str]:
    yield level["name"]
    for option in level.get("options") or []:
        if option["type"] in (1, 2):
            yield from _command_words(option)
