"""Puts names in place of the mentions in a command's text."""

import re
from typing import Any

from discord import Interaction, Member

from bot.words.markup import MENTION


def with_names(interaction: Interaction, typed: str) -> str:
    """A mention whose name we do not know, or its author may not see, stays as it is."""

    def name(mention: re.Match[str]) -> str:
        number = int(mention["id"] or mention["channel"])
        return _name(interaction, mention["kind"] or "#", number) or mention[0]

    return MENTION.sub(name, typed)


def _name(interaction: Interaction, kind: str, number: int) -> str | None:
    guild = interaction.guild
    author = interaction.user
    if guild is None or not isinstance(author, Member):
        return None
    if kind == "#":
        channel = guild.get_channel_or_thread(number)
        return channel.name if channel and channel.permissions_for(author).view_channel else None
    if kind == "@&":
        role = guild.get_role(number)
        return role.name if role else None
    if number == author.id:
        return author.display_name
    data: dict[str, Any] = dict(interaction.data or {})
    resolved = data.get("resolved", {})
    member = resolved.get("members", {}).get(str(number), {})
    user = resolved.get("users", {}).get(str(number), {})
    name: str | None = member.get("nick") or user.get("global_name") or user.get("username")
    return name
