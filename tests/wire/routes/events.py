"""A server's scheduled events. With no voice channels here, all are of the external kind."""

from __future__ import annotations

from datetime import UTC, datetime

from tests.wire.gateway import SCHEDULED_EVENTS
from tests.wire.limits import Refusal, invalid, require
from tests.wire.permissions import CREATE_EVENTS, MANAGE_EVENTS
from tests.wire.routes.base import Base, Call, route
from tests.wire.world import ACTIVE, CANCELED, COMPLETED, SCHEDULED, Event, Json, User

EXTERNAL, MOST_EVENTS, PAGE = 3, 100, 100
DETAILS = (
    "name",
    "description",
    "scheduled_start_time",
    "scheduled_end_time",
    "privacy_level",
    "entity_type",
    "entity_metadata",
    "channel_id",
    "recurrence_rule",
)
STEPS = {(SCHEDULED, ACTIVE), (ACTIVE, COMPLETED), (SCHEDULED, CANCELED)}


class Events(Base):
    def set_interest(self, user: User, event: Event, is_interested: bool = True) -> None:
        (event.interested.add if is_interested else event.interested.discard)(user)
        data = {
            "guild_scheduled_event_id": str(event.id),
            "user_id": str(user.id),
            "guild_id": str(event.guild.id),
        }
        self._announce("USER_ADD" if is_interested else "USER_REMOVE", event, data)

    def set_status(self, event: Event, status: int) -> None:
        """As a moderator or the passing of time would."""
        event.status = status
        self._announce("UPDATE", event)

    def delete_event(self, event: Event) -> None:
        del event.guild.events[event.id]
        self._announce("DELETE", event)

    def _announce(self, what: str, event: Event, data: Json | None = None) -> None:
        self.gateway.emit(
            f"GUILD_SCHEDULED_EVENT_{what}", data or event.json(), event.guild.id, SCHEDULED_EVENTS
        )

    def _event(self, call: Call) -> Event:
        if (event := self._guild(call).events.get(call.id("event"))) is None:
            raise Refusal(404, 10070, "Unknown Guild Scheduled Event")
        return event

    @route("GET /guilds/{guild}/scheduled-events")
    def _list_events(self, call: Call) -> list[Json]:
        return [_shown(event, call) for event in self._guild(call).events.values() if event.is_open]

    @route("POST /guilds/{guild}/scheduled-events")
    def _create_event(self, call: Call) -> Json:
        guild = self._guild(call, CREATE_EVENTS)
        self._shape("ExternalScheduledEventCreateRequest", call.body)
        if sum(event.is_open for event in guild.events.values()) >= MOST_EVENTS:
            raise Refusal(
                400, 30038, "Maximum number of uncompleted guild scheduled events reached (100)"
            )
        event = Event(guild, self.bot, _checked({}, call.body))
        guild.events[event.id] = event
        self._announce("CREATE", event)
        return event.json()

    @route("GET|PATCH|DELETE /guilds/{guild}/scheduled-events/{event}")
    def _scheduled_event(self, call: Call) -> Json | None:
        event = self._event(call)
        if call.method == "GET":
            return _shown(event, call)
        if not (event.creator is self.bot and event.guild.bot_permissions & CREATE_EVENTS):
            require(event.guild.bot_permissions, MANAGE_EVENTS)
        if call.method == "DELETE":
            self.delete_event(event)
            return None
        self._shape("ExternalScheduledEventPatchRequestPartial", call.body)
        if not event.is_open:
            raise Refusal(400, 180000, "Cannot update a finished event")
        status = call.body.get("status") or event.status
        if status != event.status and (event.status, status) not in STEPS:
            raise invalid(f"an event cannot go from status {event.status} to {status}")
        event.details = _checked(event.details, call.body)
        self.set_status(event, status)
        return event.json()

    @route("GET /guilds/{guild}/scheduled-events/{event}/users")
    def _event_users(self, call: Call) -> list[Json]:
        event, limit = self._event(call), int(call.query.get("limit", PAGE))
        if not 1 <= limit <= PAGE:
            raise invalid("limit is from 1 to 100")
        people = sorted(event.interested, key=lambda user: user.id)
        if "before" in call.query:
            people = [user for user in people if user.id < int(call.query["before"])][-limit:]
        else:
            people = [user for user in people if user.id > int(call.query.get("after", 0))][:limit]
        return [
            {
                "guild_scheduled_event_id": str(event.id),
                "user_id": str(user.id),
                "user": user.json(),
            }
            | ({"member": user.member(event.guild)} if call.wants("with_member") else {})
            for user in people
        ]


def _shown(event: Event, call: Call) -> Json:
    return {
        key: value
        for key, value in event.json().items()
        if key != "user_count" or call.wants("with_user_count")
    }


def _checked(before: Json, body: Json) -> Json:
    details = before | {key: body[key] for key in DETAILS if key in body}
    if details.get("entity_type") != EXTERNAL or details.get("channel_id"):
        raise invalid("an external event has entity_type 3 and no channel")
    if not (details.get("name") and (details.get("entity_metadata") or {}).get("location")):
        raise invalid("an external event needs a name and a location")
    start, end = _moment(details, "scheduled_start_time"), _moment(details, "scheduled_end_time")
    if end <= start:
        raise invalid("an event must end after it starts")
    if start < datetime.now(UTC) and not (
        before and start == _moment(before, "scheduled_start_time")
    ):
        raise invalid("an event cannot be scheduled in the past")
    return details


def _moment(details: Json, key: str) -> datetime:
    try:
        moment = datetime.fromisoformat(details.get(key) or "")
    except ValueError:
        raise invalid(f"{key} must be an ISO 8601 time") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
