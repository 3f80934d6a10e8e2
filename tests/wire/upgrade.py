"""Games that an earlier release began, finished by this one."""

from __future__ import annotations

import argparse
import asyncio
import shlex
import signal

from tests.wire.players import BotProcess, seat
from tests.wire.stand_in import Discord
from tests.wire.world import Json

GAMES: list[tuple[int, Json]] = [
    (2, {"hands": 6}),
    (6, {"hands": 6, "ante": 5, "rebuys": 1, "blinds_up": "2 hands"}),
    (4, {"hands": 6, "mode": "cash", "betting": "limit"}),
    (1, {"hands": 6, "computers": 2, "level": "hard", "betting": "limit"}),
]


async def upgrade(args: argparse.Namespace) -> Json:
    """The earlier one is killed in mid-hand, and each game goes on by the buttons that it left."""
    assert args.earlier, "give the earlier release's program with --earlier"
    async with Discord() as discord:
        tables = [seat(discord, players, args.seed) for players, _ in GAMES]
        async with BotProcess(discord, args.earlier) as bot:
            left = []
            for table, (_, options) in zip(tables, GAMES, strict=True):
                await table.open(clock=0, **options)
                await table.play(all_in=0, stop=lambda _, table=table: len(table.shown_times) >= 5)
                prompt = await table.next_prompt()
                left.append((prompt, await table.hole_cards(prompt.player)))
            await bot.stop(signal.SIGKILL)
            bot.command = shlex.split(args.bot)
            await bot.start()
            for table, (old, held) in zip(tables, left, strict=True):
                now = await table.next_prompt()
                assert (now.hand, now.player) == (old.hand, old.player), "hand lost"
                assert await table.hole_cards(old.player) == held, "the hole cards changed"
                await table.click(old.player, now.message, old.buttons["call"])
                await table.moved_on(now)
            await asyncio.gather(*(table.play(all_in=0) for table in tables))
            for table in tables:
                await table.check_chips()
            assert not discord.faults and "Traceback" not in bot.log, discord.faults[:1]
            return {"games": len(tables), "moves": sum(len(t.shown_times) for t in tables)}
