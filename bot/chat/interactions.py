"""From discord.py's interactions to our own `Ask`."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Concatenate, ParamSpec

import discord

from bot.chat.delivery.ask import Ask, Origin
from bot.chat.router import route
from bot.chat.venue import Venue
from engine.game.state import Person

P = ParamSpec("P")


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)


async def run(
    venue: Venue,
    interaction: discord.Interaction,
    handler: Callable[Concatenate[Venue, Ask, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    if venue.is_flooding(interaction.user.id):
        return
    message, channel = interaction.message, interaction.channel
    origin = Origin(
        user=person(interaction.user),
        is_manager=interaction.permissions.manage_guild or interaction.permissions.administrator,
        guild_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        permissions=interaction.app_permissions,
        message_id=message.id if message else None,
        is_ephemeral=message is not None and message.flags.ephemeral,
    )
    ask = Ask(venue.outlet, interaction.id, interaction.token, origin)
    if origin.guild_id:
        await venue.handle(ask, lambda: handler(venue, ask, *args, **kwargs))
    else:
        await ask.reply("Poker is played in a server. Use `/holdem start` in one of its channels.")


async def run_click(venue: Venue, interaction: discord.Interaction) -> None:
    """A button or a modal. One router takes them all, so none is forgotten at a restart."""
    data: dict[str, Any] = dict(interaction.data or {})
    await run(venue, interaction, route, data["custom_id"], *_typed(data.get("components", [])))


def _typed(components: list[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if component["type"] == discord.ComponentType.text_input.value:
            yield component.get("value") or ""
        inner = [component["component"]] if "component" in component else []
        yield from _typed(component.get("components", inner))
