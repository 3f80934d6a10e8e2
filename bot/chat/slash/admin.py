"""`/holdem-admin`."""

from typing import Literal

import discord
from discord import AppCommandOptionType, ChannelType, Interaction, Permissions, app_commands
from discord.abc import Snowflake
from discord.app_commands import Range, describe

from bot.chat.app import App
from bot.chat.handlers import admin
from bot.chat.interactions import run, user_of
from bot.chat.slash.holdem import add_plain_command
from bot.chat.slash.table_options import add_rules_command


class _ChannelId(app_commands.Transformer):
    """Offers the channels that can hold a game, or the threads of one."""

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        kinds = ("text", "voice", "news", "forum", "public_thread", "private_thread", "news_thread")
        return [getattr(ChannelType, kind) for kind in kinds]

    async def transform(self, _: Interaction, channel: Snowflake, /) -> int:
        return channel.id


Place = app_commands.Transform[int, _ChannelId] | None


def admin_commands(app: App) -> app_commands.Group:
    group = app_commands.Group(
        name="holdem-admin",
        description="Poker settings for this server",
        guild_only=True,
        allowed_installs=app_commands.AppInstallationType(guild=True),
        default_permissions=Permissions(manage_guild=True),
    )

    @group.command(description="See this server's settings, or change its chips and pictures")
    @describe(
        starting_bankroll="What a new player starts with (10,000)",
        daily="What /holdem daily tops a player up to, or 0 for off (2,000)",
        pictures="Draw the table, or play in text alone",
    )
    async def settings(
        interaction: Interaction,
        starting_bankroll: Range[int, 100, 1_000_000_000] | None = None,
        daily: Range[int, 0, 1_000_000_000] | None = None,
        pictures: bool | None = None,
    ) -> None:
        await run(app, interaction, admin.change, **dict(iter(interaction.namespace)))

    @group.command(description="Choose the channels where games can start")
    @describe(poker="Allowing any channel keeps poker to those allowed", channel="(this one)")
    async def channels(
        interaction: Interaction,
        poker: Literal["allow", "disallow", "allow everywhere"],
        channel: Place = None,
    ) -> None:
        if poker == "allow everywhere":
            await run(app, interaction, admin.change, channels=[])
        else:
            where = _channel_id(interaction, channel)
            await run(app, interaction, admin.allow_channel, where, poker == "allow")

    add_rules_command(
        group,
        "rules",
        "Change the default table rules",
        lambda interaction, options: run(app, interaction, admin.set_rules, options),
    )

    @group.command(description="Add chips to someone's bankroll")
    @describe(player="Who gets them", chips="How many")
    async def grant(
        interaction: Interaction, player: discord.User, chips: Range[int, 1, 1_000_000_000]
    ) -> None:
        await run(app, interaction, admin.grant, user_of(player), player.bot, chips)

    @group.command(description="Take chips from someone's bankroll")
    @describe(player="Who loses them", chips="How many")
    async def take(
        interaction: Interaction, player: discord.User, chips: Range[int, 1, 1_000_000_000]
    ) -> None:
        await run(app, interaction, admin.ask_to_take, user_of(player), player.bot, chips)

    @group.command(description="End a stuck game now, and return its chips")
    @describe(channel="Where the game is (here)")
    async def close(interaction: Interaction, channel: Place = None) -> None:
        await run(app, interaction, admin.ask_to_close, _channel_id(interaction, channel))

    for name, description, handler in (
        ("reset-rules", "Go back to the standard table rules", admin.ask_to_reset_rules),
        ("end-season", "Name the champion and start a new season", admin.ask_to_end_season),
    ):
        add_plain_command(app, group, name, description, handler)
    return group


def _channel_id(interaction: Interaction, chosen: Place) -> int:
    return chosen or interaction.channel_id or 0
