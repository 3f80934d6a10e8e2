"""People, their roles, and their leaving."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from tests.wire.gateway import GUILD_MEMBERS, GUILDS
from tests.wire.limits import Refusal, forbidden, require
from tests.wire.permissions import MANAGE_ROLES
from tests.wire.routes.base import Base, Call, route
from tests.wire.world import Guild, Json, Role, User

MOST_ROLES = 250


class Members(Base):
    def add_user(self, name: str, **traits: Any) -> User:
        """`traits` are fields of `User`."""
        user = User(name, **{"locale": self.locale} | traits)
        self.users[user.id] = user
        return user

    def add_role(
        self, guild: Guild, name: str, members: Iterable[User] = (), **traits: Any
    ) -> Role:
        """`traits` are fields of `Role`. The bot can give those with a position below its own."""
        return self._keep_role(
            guild, Role(name, members=set(members), **traits), "GUILD_ROLE_CREATE"
        )

    def delete_role(self, guild: Guild, role: Role) -> None:
        del guild.roles[role.id]
        self.gateway.emit(
            "GUILD_ROLE_DELETE",
            {"guild_id": str(guild.id), "role_id": str(role.id)},
            guild.id,
            GUILDS,
        )

    def leave(self, user: User, guild: Guild) -> None:
        """Only a bot with the privileged members intent is told."""
        guild.departed.add(user)
        for group in (*guild.roles.values(), *guild.channels.values()):
            group.members.discard(user)
        for event in guild.events.values():
            event.interested.discard(user)
        news = {"guild_id": str(guild.id), "user": user.json()}
        self.gateway.emit("GUILD_MEMBER_REMOVE", news, guild.id, GUILD_MEMBERS)

    def _keep_role(self, guild: Guild, role: Role, event: str) -> Role:
        guild.roles[role.id] = role
        self.gateway.emit(event, {"guild_id": str(guild.id), "role": role.json()}, guild.id, GUILDS)
        return role

    def _role(self, guild: Guild, call: Call) -> Role:
        if (role := guild.roles.get(call.id("role"))) is None:
            raise Refusal(404, 10011, "Unknown Role")
        return role

    def _role_to_manage(self, guild: Guild, call: Call) -> Role:
        require(guild.bot_permissions, MANAGE_ROLES)
        role = self._role(guild, call)
        if role.id == guild.id:
            raise Refusal(400, 50028, "Invalid Role")
        if role.managed or role.position >= guild.bot_role.position:
            raise forbidden()
        return role

    def _role_traits(self, guild: Guild, schema: str, body: Json) -> Json:
        permissions = None if body.get("permissions") is None else int(body["permissions"])
        self._shape(schema, body | {"permissions": permissions})
        require(guild.bot_permissions, permissions or 0)  # it can grant only what it has
        traits = {
            "name": body.get("name"),
            "mentionable": body.get("mentionable"),
            "permissions": permissions,
            "colour": (body.get("colors") or {}).get("primary_color", body.get("color")),
        }
        return {key: value for key, value in traits.items() if value is not None}

    @route("GET /users/@me")
    def _own_user(self, _: Call) -> Json:
        return self.bot.json()

    @route("GET /users/{user}")
    def _get_user(self, call: Call) -> Json:
        if call.id("user") not in self.users:
            raise Refusal(404, 10013, "Unknown User")
        return self.users[call.id("user")].json()

    @route("GET /guilds/{guild}/members/{user}")
    def _get_member(self, call: Call) -> Json:
        guild = self._guild(call)
        return self._member(guild, call.id("user")).member(guild)

    @route("PUT|DELETE /guilds/{guild}/members/{user}/roles/{role}")
    def _member_role(self, call: Call) -> None:
        guild = self._guild(call)
        role, user = self._role_to_manage(guild, call), self._member(guild, call.id("user"))
        (role.members.add if call.method == "PUT" else role.members.discard)(user)

    @route("GET /guilds/{guild}/roles")
    def _list_roles(self, call: Call) -> list[Json]:
        return [role.json() for role in self._guild(call).roles.values()]

    @route("POST /guilds/{guild}/roles")
    def _create_role(self, call: Call) -> Json:
        guild = self._guild(call, MANAGE_ROLES)
        if len(guild.roles) >= MOST_ROLES:
            raise Refusal(400, 30005, "Maximum number of guild roles reached (250)")
        defaults: Json = {"name": "new role", "permissions": guild.roles[guild.id].permissions}
        return self.add_role(
            guild, **defaults | self._role_traits(guild, "CreateRoleRequest", call.body)
        ).json()

    @route("GET|PATCH|DELETE /guilds/{guild}/roles/{role}")
    def _guild_role(self, call: Call) -> Json | None:
        guild = self._guild(call)
        if call.method == "GET":
            return self._role(guild, call).json()
        role = self._role_to_manage(guild, call)
        if call.method == "DELETE":
            self.delete_role(guild, role)
            return None
        vars(role).update(self._role_traits(guild, "UpdateRoleRequestPartial", call.body))
        return self._keep_role(guild, role, "GUILD_ROLE_UPDATE").json()
