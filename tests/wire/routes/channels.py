"""Channels and threads: making, joining, archiving, locking and deleting them."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from tests.wire.gateway import GUILDS
from tests.wire.limits import Refusal, Throttled, forbidden, invalid, require
from tests.wire.permissions import (
    CREATE_PRIVATE_THREADS,
    CREATE_PUBLIC_THREADS,
    MANAGE_CHANNELS,
    MANAGE_THREADS,
    SEND,
    SEND_IN_THREADS,
)
from tests.wire.routes.base import Base, Call, route
from tests.wire.world import (
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    Channel,
    Guild,
    Json,
    Message,
    Role,
    User,
    snowflake,
)

MEMBER_ADDED, MEMBER_REMOVED, RENAMED, THREAD_STARTED = 1, 2, 4, 18  # types of message
THREAD_SETTINGS = ("name", "archived", "locked", "invitable", "auto_archive_duration")


def archived() -> Refusal:
    return Refusal(400, 50083, "Thread is archived")


def check_unlocked(channel: Channel) -> None:
    if channel.locked and not channel.bot_permissions & MANAGE_THREADS:
        raise Refusal(403, 160005, "Thread is locked")


class Channels(Base):
    """Serves the routes about channels and threads, and lets a test change them."""

    def add_channel(
        self,
        beside: Channel | None = None,
        *,
        name: str = "",
        type: int = 0,
        thread: bool = False,
        private: bool = False,
        members: Iterable[User] = (),
    ) -> Channel:
        """A channel in a new server or in that of `beside`, or else a thread under `beside`."""
        assert thread or not private, "only a thread can be private"
        assert beside or not thread, "a thread needs a channel"
        if beside is None or beside.guild is None:
            guild = Guild(
                snowflake() - (len(self.channels) << 22), self.bot, self.locale
            )  # spread over shards
            self.guilds[guild.id] = guild
            self.gateway.emit("GUILD_CREATE", guild.json(), guild.id, GUILDS)
        else:
            guild = beside.guild
        parent = (beside.parent or beside) if beside and thread else None
        return self._create(
            Channel(
                guild, name=name, type=type, parent=parent, private=private, members=set(members)
            )
        )

    def keep_for(self, channel: Channel, role: Role | None) -> None:
        """Hide it from everyone without this role, or show it to all again."""
        channel.only_for = role
        self._tell("CHANNEL_UPDATE", channel)

    def invite_bot(self, guild: Guild | None = None) -> Guild:
        """To a server that already has channels: a new one, or one that had removed the bot."""
        if guild is None:
            guild = Guild(snowflake(), self.bot, self.locale)
            self.guilds[guild.id] = guild
            for name in ("rules", "general"):
                channel = Channel(guild, name=name)
                guild.channels[channel.id] = self.channels[channel.id] = channel
                channel.bot_permissions &= ~SEND if name == "rules" else -1
        guild.joined_at = datetime.now(UTC).isoformat()
        joined = {key: value for key, value in guild.json().items() if key != "unavailable"}
        self.gateway.emit("GUILD_CREATE", joined, guild.id, GUILDS)
        return guild

    def delete_channel(self, channel: Channel) -> None:
        """A channel takes its threads with it."""
        assert channel.guild, "a DM cannot be deleted"
        if channel.parent:
            summary = {key: channel.json()[key] for key in ("id", "guild_id", "parent_id", "type")}
            self._tell("THREAD_DELETE", channel, summary)
        else:
            self._tell("CHANNEL_DELETE", channel)
        for gone in [c for c in channel.guild.channels.values() if channel in (c, c.parent)]:
            del self.channels[gone.id], channel.guild.channels[gone.id]
            gone.messages.clear()
            gone.touch()

    def archive(self, thread: Channel, *, locked: bool = False) -> None:
        assert thread.parent, "only a thread can be archived"
        self._update(thread, archived=True, locked=locked)

    def reopen(self, thread: Channel) -> None:
        self._update(thread, archived=False, locked=False)

    def add_to_thread(self, thread: Channel, user: User) -> None:
        if user in thread.members:
            return
        thread.members.add(user)
        if user.is_bot:  # news of other members takes a privileged intent
            self._tell("THREAD_CREATE", thread)
            self._tell_members(thread, added_members=[thread.membership(user)])

    def remove_from_thread(self, thread: Channel, user: User) -> None:
        if user.is_bot and user in thread.members:
            self._tell_members(thread, removed_member_ids=[str(user.id)])
        thread.members.discard(user)

    def set_permissions(self, place: Channel | Guild, permissions: int) -> None:
        """Change what the bot may do, and tell it. Setting `bot_permissions` tells it nothing."""
        if isinstance(place, Guild):
            place.bot_permissions = permissions
            event = {"guild_id": str(place.id), "role": place.bot_role.json()}
            self.gateway.emit("GUILD_ROLE_UPDATE", event, place.id, GUILDS)
        else:
            self._update(place.parent or place, bot_permissions=permissions)

    def _enter(self, user: User, channel: Channel) -> None:
        """Before a person writes or clicks. Only an active thread can be used, so it reopens."""
        assert channel.id in self.channels, "that channel is gone"
        assert channel.admits(user), f"{user.name} cannot see this channel"
        assert not channel.locked, "this thread is locked"
        if channel.archived:
            self._update(channel, archived=False)

    def _create(self, channel: Channel) -> Channel:
        assert channel.guild
        self.channels[channel.id] = channel.guild.channels[channel.id] = channel
        if channel.parent:
            self._tell("THREAD_CREATE", channel, channel.json() | {"newly_created": True})
        else:
            self._tell("CHANNEL_CREATE", channel)
        return channel

    def _update(self, channel: Channel, **changes: Any) -> None:
        for key, value in changes.items():
            setattr(channel, key, value)
        self._tell("THREAD_UPDATE" if channel.parent else "CHANNEL_UPDATE", channel)
        channel.touch()

    def _tell(self, name: str, channel: Channel, data: Json | None = None) -> None:
        if channel.parent is None or channel.admits(self.bot):
            self.gateway.emit(name, data or channel.for_gateway(), channel.guild_id, GUILDS)

    def _tell_members(self, thread: Channel, **change: list[Any]) -> None:
        event = {
            "id": str(thread.id),
            "guild_id": str(thread.guild_id),
            "member_count": len(thread.members),
        }
        self._tell("THREAD_MEMBERS_UPDATE", thread, event | change)

    def _note(self, channel: Channel, system_type: int, text: str) -> None:
        channel.add(
            Message(channel, self.bot, content=f"<@{self.bot.id}> {text}", system_type=system_type)
        )

    def _thread(self, call: Call) -> Channel:
        if (channel := self._channel(call)).parent is None:
            raise Refusal(400, 50024, "Cannot execute action on this channel type", is_fault=True)
        return channel

    @route("GET /channels/{channel}")
    def _get_channel(self, call: Call) -> Json:
        return self._channel(call).json()

    @route("DELETE /channels/{channel}")
    def _remove_channel(self, call: Call) -> Json:
        channel = self._channel(call)
        if channel.guild:
            require(channel.bot_permissions, MANAGE_THREADS if channel.parent else MANAGE_CHANNELS)
            self.delete_channel(channel)
        return channel.json()

    @route("PATCH /channels/{channel}")
    def _edit_channel(self, call: Call) -> Json:
        channel = self._channel(call)
        self._shape(
            "UpdateThreadRequestPartial" if channel.parent else "UpdateGuildChannelRequestPartial",
            call.body,
        )
        allowed = THREAD_SETTINGS if channel.parent else ("name",)
        given = {key: call.body[key] for key in allowed if call.body.get(key) is not None}
        changes = {key: value for key, value in given.items() if value != getattr(channel, key)}
        if channel.parent:
            self._check_thread_edit(channel, changes)
        else:
            require(channel.bot_permissions, MANAGE_CHANNELS)
        if "name" in changes:
            if not changes["name"].strip():
                raise invalid("an empty name")
            if not (
                bucket := self._bucket(f"rename {channel.id}", 2, 600)
            ).take():  # reported, not published
                raise Throttled(bucket)
            if channel.parent:
                self._note(channel, RENAMED, f"changed the channel name: **{changes['name']}**")
        self._update(channel, **changes)
        return channel.json()

    def _check_thread_edit(self, thread: Channel, changes: Json) -> None:
        if thread.archived and "archived" not in changes:
            raise archived()
        if thread.bot_permissions & MANAGE_THREADS:
            return
        check_unlocked(thread)
        if "locked" in changes or (
            thread.owner is not self.bot and changes not in ({}, {"archived": False})
        ):
            raise forbidden()
        if thread.archived:
            require(thread.bot_permissions, SEND_IN_THREADS)

    @route(
        "POST /channels/{channel}/threads",
        "POST /channels/{channel}/messages/{message}/threads",
        status=201,
    )
    def _open_thread(self, call: Call) -> Json:
        parent, body, has_message = self._channel(call), call.body, "message" in call.ids
        if parent.guild is None or parent.parent:
            raise Refusal(400, 50024, "Cannot execute action on this channel type")
        self._shape(f"CreateTextThread{'With' if has_message else 'Without'}MessageRequest", body)
        kind = PUBLIC_THREAD if has_message else body.get("type") or PRIVATE_THREAD
        if kind not in (PUBLIC_THREAD, PRIVATE_THREAD):
            raise invalid("a text channel's threads are of type 11 or 12")
        require(
            parent.bot_permissions,
            CREATE_PUBLIC_THREADS if kind == PUBLIC_THREAD else CREATE_PRIVATE_THREADS,
        )
        thread = Channel(
            parent.guild,
            name=body["name"],
            parent=parent,
            owner=self.bot,
            members={self.bot},
            private=kind == PRIVATE_THREAD,
            invitable=body.get("invitable") is not False,
            auto_archive_duration=body.get("auto_archive_duration") or 1440,
        )
        if has_message:
            starter = self._existing(parent, call.id("message"))
            if not starter.is_public:
                raise Refusal(404, 10008, "Unknown Message: it is ephemeral", is_fault=True)
            if starter.id in self.channels:
                raise Refusal(400, 160004, "A thread has already been created for this message")
            thread.id = starter.id
        elif not thread.private:
            self._note(parent, THREAD_STARTED, f"started a thread: <#{thread.id}>")
        return self._create(thread).json()

    @route("GET /guilds/{guild}/threads/active")
    def _active_threads(self, call: Call) -> Json:
        threads = sorted(self._guild(call).active_threads, key=lambda thread: -thread.id)
        return {
            "threads": [thread.json() for thread in threads],
            "members": [t.membership(self.bot) for t in threads if self.bot in t.members],
        }

    @route("GET /channels/{channel}/thread-members")
    def _thread_members(self, _: Call) -> None:
        raise Refusal(
            403, 50001, "Missing Access: listing a thread's members is privileged", is_fault=True
        )

    @route("GET|PUT|DELETE /channels/{channel}/thread-members/{user}")
    def _thread_member(self, call: Call) -> Json | None:
        thread, is_self = self._thread(call), call.ids["user"] == "@me"
        user = self.bot if is_self else self._member(thread.guild, call.id("user"))
        if call.method == "GET":
            if user not in thread.members:
                raise Refusal(404, 10007, "Unknown Member")
            extra = {"member": user.member(thread.guild)} if call.wants("with_member") else {}
            return thread.membership(user) | extra
        if thread.archived:
            raise archived()
        is_joining, is_owner = call.method == "PUT", thread.owner is self.bot
        if not is_self:
            needs_moderator = thread.private and not thread.invitable if is_joining else True
            if needs_moderator and not (thread.private and is_owner):
                require(thread.bot_permissions, MANAGE_THREADS)
            if is_joining:
                require(thread.bot_permissions, SEND_IN_THREADS)
                check_unlocked(thread)
            if is_joining and user not in thread.members:
                self._note(thread, MEMBER_ADDED, f"added <@{user.id}> to the thread.")
            elif not is_joining and user in thread.members:
                self._note(thread, MEMBER_REMOVED, f"removed <@{user.id}> from the thread.")
        (self.add_to_thread if is_joining else self.remove_from_thread)(thread, user)
        return None
