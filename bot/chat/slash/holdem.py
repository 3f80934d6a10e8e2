"""`/holdem`."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, describe

from bot.chat.app import App
from bot.chat.handlers import hosting, personal, records, seats
from bot.chat.interactions import run, user_of
from bot.chat.pages.history import ExportFormat
from bot.chat.router import Handler
from bot.chat.slash.table_options import add_rules_command
from bot.store.scores import Leaderboard

_PLAIN: dict[str, tuple[str, Handler]] = {
    "leave": ("Leave the game and take your stack", seats.leave_command),
    "pause": ("Stop the clocks and blind levels (host)", hosting.pause),
    "resume": ("Carry on with a paused game (host)", hosting.resume),
    "stop": ("End the game after this hand (host)", hosting.stop),
    "table": ("Bring the table to the bottom of the channel", hosting.show_table),
    "balance": ("See your bankroll", records.balance),
    "daily": ("Top up a low bankroll, once a day", records.daily),
    "help": ("Learn to play, in two minutes", personal.guide),
    "forget": ("Delete everything stored about you for this server", personal.ask_to_forget),
}


def holdem_commands(app: App) -> app_commands.Group:
    group = app_commands.Group(
        name="holdem",
        description="Texas hold'em with friends, for play chips",
        guild_only=True,
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    add_rules_command(
        group,
        "start",
        "Open a table in this channel",
        lambda interaction, options: run(app, interaction, seats.start, options),
    )
    for name, (description, handler) in _PLAIN.items():
        add_plain_command(app, group, name, description, handler)

    @group.command(description="Take a seat")
    @describe(code="The code of a private game")
    async def join(interaction: Interaction, code: Range[str, 1, 20] | None = None) -> None:
        await run(app, interaction, seats.join_command, code or "")

    @group.command(description="Invite someone to the game in this channel")
    @describe(player="Whom to invite")
    async def invite(interaction: Interaction, player: discord.User) -> None:
        await run(app, interaction, seats.invite, player.id, player.bot)

    @group.command(description="See who is ahead in this server")
    @describe(by="What to rank by (bankroll)", page="Which page", season="An earlier season")
    @app_commands.choices(by=[Choice(name=str(kind), value=str(kind)) for kind in Leaderboard])
    async def leaderboard(
        interaction: Interaction,
        by: str = str(Leaderboard.BANKROLL),
        page: Range[int, 1, 1_000_000] = 1,
        season: Range[int, 1, 1_000_000] | None = None,
    ) -> None:
        await run(app, interaction, records.leaderboard, by, page, season or 0)

    @group.command(description="See how you, or someone else, have played")
    @describe(player="Whose stats (yours)")
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        whose = player or interaction.user
        await run(app, interaction, records.show_stats, user_of(whose), whose.bot)

    @group.command(description="Read your recent hands, and download them")
    @describe(
        format="PHH, with the shuffle proofs, or text for poker trackers (phh)",
        practice="Download your practice hands instead of those for bankroll chips",
    )
    async def history(
        interaction: Interaction,
        format: Literal["phh", "pokerstars"] = "phh",
        practice: bool = False,
    ) -> None:
        await run(app, interaction, records.history, ExportFormat(format), practice)

    @group.command(description="Turn DMs and pings on or off")
    @describe(cards_by_dm="Get your cards by DM", turn_pings="Be pinged when you are slow to move")
    async def settings(
        interaction: Interaction, cards_by_dm: bool | None = None, turn_pings: bool | None = None
    ) -> None:
        await run(app, interaction, personal.settings, cards_by_dm, turn_pings)

    return group


def add_plain_command(
    app: App, group: app_commands.Group, name: str, description: str, handler: Handler
) -> None:
    """One that has no options."""

    @group.command(name=name, description=description)
    async def command(interaction: Interaction) -> None:
        await run(app, interaction, handler)
