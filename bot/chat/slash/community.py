"""`/holdem-admin community`, and what Discord knows of the role and channels that it is given."""

from typing import Literal

import discord
from discord import AppCommandOptionType, ChannelType, Interaction, app_commands
from discord.abc import Snowflake

from bot.chat.app import App
from bot.chat.community.roles import can_give, is_harmless
from bot.chat.handlers.managing.community import Channel, Choices, Role, change
from bot.chat.incoming import run
from bot.chat.slash.group import Group
from bot.store.community.settings import Seasons


class _TextChannel(app_commands.Transformer):
    """Offers the text channels, and finds out whether we may write in the one chosen."""

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [ChannelType.text, ChannelType.news]

    async def transform(self, interaction: Interaction, chosen: Snowflake, /) -> Channel:
        guild = interaction.client.get_guild(interaction.guild_id or 0)
        channel = guild.get_channel(chosen.id) if guild else None
        ours = channel.permissions_for(guild.me) if guild and channel else discord.Permissions()
        return Channel(chosen.id, ours.view_channel and ours.send_messages)


_Channel = app_commands.Transform[Channel, _TextChannel]


def add_community(app: App, group: Group) -> None:
    @group.add
    async def community(
        interaction: Interaction,
        seasons: Literal["by hand", "monthly", "quarterly"] | None = None,
        champion_role: discord.Role | None = None,
        news: _Channel | None = None,
        log: _Channel | None = None,
        off: Literal["champion_role", "news", "log", "everything"] | None = None,
    ) -> None:
        role = _role(interaction, champion_role) if champion_role else None
        choices = Choices(Seasons(seasons) if seasons else None, role, news, log, off)
        await run(app, interaction, change, choices)


def _role(interaction: Interaction, role: discord.Role) -> Role:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    manager = interaction.user
    if guild is None or not isinstance(manager, discord.Member):  # we are not in the server
        return Role(role.id, is_harmless=True, can_manager_give=True, can_bot_give=False)
    return Role(
        role.id,
        is_harmless(role),
        can_manager_give=can_give(manager, role),
        can_bot_give=can_give(guild.me, role),
    )
