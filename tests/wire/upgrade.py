"""Games and a night that an earlier release began, finished by this one."""

from __future__ import annotations

import argparse
import asyncio
import shlex
import signal

from tests.wire.night import Night
from tests.wire.players import BotProcess, Table, cards, seat
from tests.wire.stand_in import Discord
from tests.wire.world import Json, User

GAMES: list[tuple[int, Json]] = [
    (2, {"hands": 6}),
    (6, {"hands": 6, "ante": 5, "rebuys": 1, "blinds_up": "2 hands"}),
    (4, {"hands": 6, "mode": "cash", "betting": "limit"}),
    (1, {"hands": 6, "computers": 2, "level": "hard", "betting": "limit"}),
]


async def upgrade(args: argparse.Namespace) -> Json:
    """The earlier one is killed in mid-hand, and every game goes on with the same cards."""
    assert args.earlier, "give the earlier release's program with --earlier"
    async with Discord() as discord:
        tables = [seat(discord, players, args.seed) for players, _ in GAMES]
        evening = Night(seat(discord, 9, args.seed))
        async with BotProcess(discord, args.earlier) as bot:
            await evening.sign_up(seats=6)
            await evening.hall.press(evening.organiser, "start")
            left = []
            for table, (_, options) in zip(tables, GAMES, strict=True):
                await table.open(clock=0, **options)
                await table.play(all_in=0, stop=lambda _, table=table: len(table.shown_times) >= 5)
                prompt = await table.next_prompt()
                left.append((prompt, await _hole_cards(table, prompt.player)))
            await evening.play(stop=lambda: evening.moves >= 8)
            await bot.stop(signal.SIGKILL)
            bot.command = shlex.split(args.bot)
            await bot.start()
            for table, (old, held) in zip(tables, left, strict=True):
                now = await table.next_prompt()
                assert (now.hand, now.player) == (old.hand, old.player), "hand lost"
                holds = await _hole_cards(table, old.player)
                assert len(held) == 2 and holds == held, (
                    f"the hole cards changed from {held} to {holds}"
                )
                # A button from before either works, or is answered as an old one.
                await (await table.click(old.player, now.message, old.buttons["call"])).answered()
            await asyncio.gather(evening.play(), *(table.play(all_in=0) for table in tables))
            await evening.check_prizes()
            for table in tables:
                await table.check_chips()
            assert not discord.faults and "Traceback" not in bot.log, discord.faults[:1]
            moves = sum(len(table.shown_times) for table in tables)
            return {"games": len(tables), "moves": moves, "night_moves": evening.moves}


async def _hole_cards(table: Table, user: User) -> list[str]:
    """Every release names them first, though not always on the first line."""
    return cards((await (await table.press(user, "my cards")).reply()).text)[:2]
