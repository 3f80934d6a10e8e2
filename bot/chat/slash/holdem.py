"""`/holdem`."""

from collections.abc import Awaitable, Callable
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.app import App
from bot.chat.handlers import personal
from bot.chat.handlers.finding import opening, room
from bot.chat.handlers.past import records, results
from bot.chat.handlers.playing import hosting, leaving, seats
from bot.chat.handlers.settings import choose
from bot.chat.incoming import run, user_of
from bot.chat.interaction import Interaction
from bot.chat.pages.history import ExportFormat
from bot.chat.slash.group import Group
from bot.store.ledger.scores import Leaderboard
from bot.store.people.people import Pings, Preference
from bot.words import commands as words

_PLAIN: dict[str, Callable[[App, Interaction], Awaitable[None]]] = {
    "leave": leaving.leave_command,
    "pause": hosting.pause,
    "resume": hosting.resume,
    "stop": hosting.stop,
    "table": hosting.show_table,
    "ledger": hosting.ledger_command,
    "results": results.show,
    "balance": records.balance,
    "daily": records.daily,
    "help": personal.open_guide,
    "forget": personal.ask_to_forget,
}


_PINGS = {"always": Pings.ALWAYS, "when slow": Pings.WHEN_SLOW, "never": Pings.NEVER}


def holdem_commands(app: App) -> Group:
    group = Group(app, "holdem", words.HOLDEM)
    group.add_plain("play", room.show)
    group.add_with_rules("start", opening.start, "sit")
    for name, handler in _PLAIN.items():
        group.add_plain(name, handler)

    @group.add
    async def join(
        interaction: discord.Interaction,
        code: Range[str, 1, 20] | None = None,
        chips: Range[int, 1, 1_000_000_000] | None = None,
    ) -> None:
        await run(app, interaction, seats.join_command, code or "", chips)

    @group.add
    async def kick(interaction: discord.Interaction, player: discord.User) -> None:
        await run(app, interaction, hosting.kick, user_of(player))

    @group.add
    async def host(interaction: discord.Interaction, player: discord.User) -> None:
        await run(app, interaction, hosting.hand_over, user_of(player))

    @group.add
    async def blinds(interaction: discord.Interaction, to: Range[str, 1, 40]) -> None:
        await run(app, interaction, hosting.change_blinds, to)

    @group.add
    async def invite(interaction: discord.Interaction, player: discord.User) -> None:
        await run(app, interaction, seats.invite, player.id, player.bot)

    @group.add
    @app_commands.choices(by=[Choice(name=str(kind), value=str(kind)) for kind in Leaderboard])
    async def leaderboard(
        interaction: discord.Interaction,
        by: str = str(Leaderboard.BANKROLL),
        page: Range[int, 1, 1_000_000] = 1,
        season: Range[int, 1, 1_000_000] | None = None,
    ) -> None:
        await run(app, interaction, records.leaderboard, Leaderboard(by), page, season or 0)

    @group.add
    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        whose = player or interaction.user
        await run(app, interaction, records.show_stats, user_of(whose), whose.bot)

    @group.add
    async def history(
        interaction: discord.Interaction,
        format: Literal["phh", "pokerstars"] = "phh",
        practice: bool = False,
    ) -> None:
        await run(app, interaction, records.history, ExportFormat(format), practice)

    @group.add
    async def settings(
        interaction: discord.Interaction,
        cards_by_dm: bool | None = None,
        pings: Literal["always", "when slow", "never"] | None = None,
        text_only: bool | None = None,
    ) -> None:
        chosen: dict[Preference, int | None] = {
            "cards_by_dm": cards_by_dm,
            "turn_pings": _PINGS[pings] if pings else None,
            "text_only": text_only,
        }
        await run(app, interaction, choose, chosen)

    return group
