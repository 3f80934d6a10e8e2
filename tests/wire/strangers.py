"""The `strangers` scenario: the room brings together two people who have never met."""

from __future__ import annotations

import argparse
import asyncio

from tests.wire.players import BotProcess, Table, check_clean, seat
from tests.wire.stand_in import Discord
from tests.wire.world import Json


async def strangers(args: argparse.Namespace) -> Json:
    """From nothing to a dealt hand, in different channels: one command and two taps each."""
    async with Discord() as discord:
        here = seat(discord, 2, args.seed)
        first, second = here.players
        there = Table(discord, discord.add_channel(here.channel), [second])
        async with BotProcess(discord, args.bot) as bot:
            room = await (await here.slash(first, "holdem play")).reply()
            assert "No table is open" in room.text and not room.is_public, room.text
            await (await here.click(first, room, room.button("play now"))).answered()
            await here.channel.until(lambda: here.public, "lobby", 5)

            room = await (await there.slash(second, "holdem play")).reply()
            assert f"<#{here.channel.id}>" in room.text, f"the table is not listed: {room.text!r}"
            told = await (await there.click(second, room, room.button("play now"))).reply()
            assert str(here.channel.id) in told.text, f"no way to the table: {told.text!r}"

            await here.channel.until(lambda: discord.pings, "ping for the host", 5)
            assert discord.pings == [f"<@{first.id}>"], discord.pings
            await here.press(first, "deal")
            assert await here.next_prompt(), "no hand was dealt"
            for _ in range(300):  # a DM wakes nobody who waits on the table's channel
                if has_cards := all(each.dm and each.dm.transcript for each in here.players):
                    break
                await asyncio.sleep(0.05)
            assert has_cards, "someone was sent no cards"
            assert not there.public, "a second table was opened"
            check_clean(discord, bot)
            return {"calls": discord.calls}
