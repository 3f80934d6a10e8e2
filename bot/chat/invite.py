"""The link that adds the bot to a server, or gives it what it lacks there."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,  # for a night's tables
    create_events=True,
)


def invite_link(
    application_id: int, guild_id: int | None = None, *, manage_roles: bool = False
) -> str:
    """Manage Roles is asked for only by a server that wants a champion's role."""
    wanted = PERMISSIONS | discord.Permissions(manage_roles=manage_roles)
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(application_id, permissions=wanted, guild=guild)
