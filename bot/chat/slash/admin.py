"""`/holdem-admin`."""

from typing import Literal

import discord
from discord import AppCommandOptionType, ChannelType, Interaction, Permissions, app_commands
from discord.abc import Snowflake
from discord.app_commands import Choice, Range

from bot.chat.app import App
from bot.chat.escaping import LONGEST_NAME
from bot.chat.handlers.finding.room import place_card
from bot.chat.handlers.managing import admin, oversight
from bot.chat.incoming import run, user_of
from bot.chat.slash import times
from bot.chat.slash.community import add_community
from bot.chat.slash.group import Group
from bot.chat.slash.mentions import with_names
from bot.words import commands as words
from bot.words.admin.community import LONGEST_REASON
from bot.words.choices import AUTOMATIC, language_names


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


ChannelKind = app_commands.Transform[int, _ChannelId] | None
_Reason = Range[str, 1, LONGEST_REASON]


def admin_commands(app: App) -> Group:
    group = Group(app, "holdem-admin", words.ADMIN, Permissions(manage_guild=True))

    languages = {AUTOMATIC: AUTOMATIC, **language_names()}

    @group.add
    @app_commands.choices(language=[Choice(name=n, value=code) for code, n in languages.items()])
    async def settings(
        interaction: Interaction,
        starting_bankroll: Range[int, 100, 1_000_000_000] | None = None,
        daily: Range[int, 0, 1_000_000_000] | None = None,
        pictures: bool | None = None,
        season_cap: Range[int, 0, 1_000_000] | None = None,
        language: str | None = None,
        timezone: times.ZoneOption | None = None,
    ) -> None:
        await run(app, interaction, admin.change, **dict(iter(interaction.namespace)))

    @group.add
    async def channels(
        interaction: Interaction,
        poker: Literal["allow", "disallow", "allow everywhere"],
        channel: ChannelKind = None,
    ) -> None:
        if poker == "allow everywhere":
            await run(app, interaction, admin.allow_everywhere)
        else:
            where = _channel_id(interaction, channel)
            await run(app, interaction, admin.allow_channel, where, poker == "allow")

    group.add_with_rules("rules", admin.set_rules)

    @group.add
    async def grant(
        interaction: Interaction,
        player: discord.User,
        chips: Range[int, 1, 1_000_000_000],
        reason: _Reason = "",
    ) -> None:
        await run(app, interaction, admin.grant, user_of(player), player.bot, chips, reason)

    @group.add
    async def take(
        interaction: Interaction,
        player: discord.User,
        chips: Range[int, 1, 1_000_000_000],
        reason: _Reason = "",
    ) -> None:
        await run(app, interaction, admin.ask_to_take, user_of(player), player.bot, chips, reason)

    @group.add
    async def close(
        interaction: Interaction, channel: ChannelKind = None, reason: _Reason = ""
    ) -> None:
        await run(app, interaction, admin.ask_to_close, _channel_id(interaction, channel), reason)

    @group.add
    async def season(interaction: Interaction, name: Range[str, 1, LONGEST_NAME] = "") -> None:
        await run(app, interaction, admin.name_season, with_names(interaction, name))

    @group.add
    async def ledger(interaction: Interaction, player: discord.User) -> None:
        await run(app, interaction, oversight.ledger_of, user_of(player), player.bot)

    @group.add
    async def bar(
        interaction: Interaction, player: discord.User | None = None, reason: _Reason = ""
    ) -> None:
        if player:
            await run(app, interaction, oversight.bar, user_of(player), player.bot, reason)
        else:
            await run(app, interaction, oversight.list_barred)

    @group.add
    async def unbar(interaction: Interaction, player: discord.User, reason: _Reason = "") -> None:
        await run(app, interaction, oversight.unbar, user_of(player), reason)

    @group.add
    async def organisers(interaction: Interaction, role: discord.Role | None = None) -> None:
        await run(app, interaction, admin.choose_organisers, role.id if role else None)

    @group.add
    async def end_season(interaction: Interaction, reason: _Reason = "") -> None:
        await run(app, interaction, admin.ask_to_end_season, reason)

    @group.add
    async def room(interaction: Interaction, remove: bool = False) -> None:
        await run(app, interaction, place_card, remove)

    add_community(app, group)
    group.add_plain("games", oversight.list_games)
    group.add_plain("check", oversight.check)
    group.add_plain("reset-rules", admin.ask_to_reset_rules)
    group.suggest("timezone", times.zones)
    return group


def _channel_id(interaction: Interaction, chosen: ChannelKind) -> int:
    return chosen or interaction.channel_id or 0
