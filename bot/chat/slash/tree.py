"""All the slash commands, and how discord.py is kept from answering any of them itself."""

import logging
from typing import cast

import discord
from discord import app_commands

from bot.chat.app import App
from bot.chat.incoming import run
from bot.chat.interaction import Interaction
from bot.chat.message import Json
from bot.chat.slash.admin import admin_commands
from bot.chat.slash.holdem import holdem_commands
from bot.chat.slash.night import night_commands
from bot.chat.slash.translator import CommandTranslator
from bot.words import replies

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[discord.Client]):
    """Hands each command, and each request for suggestions, to its group."""

    def __init__(self, client: discord.Client, app: App) -> None:
        super().__init__(client)
        self._app = app
        groups = (holdem_commands(app), night_commands(app), admin_commands(app))
        self._groups = {group.name: group for group in groups}
        for group in groups:
            self.add_command(group)

    async def payload(self) -> list[Json]:
        """The commands as Discord takes them, in every language."""
        translator = CommandTranslator()
        return [await each.get_translated_payload(self, translator) for each in self.get_commands()]

    async def interaction_check(self, event: discord.Interaction, /) -> bool:
        """Sends suggestions by our own calls, since discord.py's would knock during a ban."""
        if event.type is not discord.InteractionType.autocomplete:
            return True
        data: Json = dict(event.data or {})
        if group := self._groups.get(data["name"]):
            [typing] = (each for each in data["options"][0]["options"] if each.get("focused"))
            await group.send_suggestions(event, typing["name"], str(typing["value"]))
        return False

    async def on_error(
        self, event: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            return await super().on_error(event, error)
        log.warning("A command did not match those that are registered: %s", error)
        return await run(self._app, event, _say_outdated)


async def command_payload(client: discord.Client) -> list[Json]:
    """The commands, for a process that will never run one. Only running one takes an `App`."""
    return await Tree(client, cast(App, None)).payload()


async def _say_outdated(_: App, interaction: Interaction) -> None:
    await interaction.reply(interaction.say(replies.COMMAND_OUTDATED))
