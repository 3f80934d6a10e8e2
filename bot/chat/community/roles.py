"""Whether a role is only an honour. Anyone can win a season, so it must give them nothing."""

import discord
from discord import Permissions

_NEVER_FOR_A_PRIZE = Permissions.elevated()


def is_harmless(role: discord.Role) -> bool:
    """It allows nothing that everyone lacks, in the server or in any one channel."""
    guild = role.guild
    everyone = guild.default_role.permissions & ~_NEVER_FOR_A_PRIZE
    is_let_in = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    return role.permissions <= everyone and not (role.is_default() or role.managed or is_let_in)


def can_give(member: discord.Member, role: discord.Role) -> bool:
    """As Discord would judge it, if they tried by hand."""
    may_manage = member.guild_permissions.manage_roles
    return member.id == role.guild.owner_id or (may_manage and member.top_role > role)
