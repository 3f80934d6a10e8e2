"""Six-player tables on the real process, against the stand-in for Discord and its rate limits.

With `--hands`, it is a soak: play goes on until that many hands, and memory is sampled on the way.
"""

import argparse
import asyncio
import gc
import json
import shlex
import sys
import time
from pathlib import Path

from bot.store import files
from tests.wire.players import BotProcess, seat
from tests.wire.stand_in import Discord

HOLDEM = shlex.quote(str(Path(sys.executable).with_name("holdem")))


async def play(table, delay, think, game_hands):
    """Returns only if the game ends when it should not."""
    await asyncio.sleep(delay)
    limit = {"hands": game_hands} if game_hands else {}
    while True:
        await table.open(mode="cash", chips=10_000, **limit)
        await table.play(all_in=0, think=think, seconds=60)
        if not game_hands:
            return
        table.channel = table.discord.add_channel(beside=table.channel)
        table.players = [table.discord.add_user(player.name) for player in table.players]


def hands_played(bot):
    with files.reading(Path(bot.env["HOLDEM_DB"])) as db:
        return db.execute("SELECT count(*) FROM hands").fetchone()[0]


async def soak(running, bot, hands):
    """MiB after each tenth of the hands. Ends early if no table is left."""
    samples = []
    while len(samples) < 10 and not all(task.done() for task in running):
        await asyncio.sleep(2)
        # The stand-in keeps every message, and collecting among them would stall it for seconds.
        gc.collect()
        gc.freeze()
        if (played := hands_played(bot)) >= hands * (len(samples) + 1) / 10:
            samples.append(round(bot.usage()[1], 1))
            print(f"{played:,} hands: {samples[-1]} MiB", file=sys.stderr)
    return samples


def percentile_ms(seconds, share):
    return round(1000 * sorted(seconds)[int(share * (len(seconds) - 1))], 1)


async def main(args):
    async with Discord(check_shapes=False, delay=args.delay) as discord:
        tables = [seat(discord, 6, seed) for seed in range(args.tables)]
        async with BotProcess(discord, HOLDEM, HOLDEM_PACE="1") as bot:
            ramp = max(3, args.tables / 25)
            running = [
                asyncio.create_task(
                    play(table, table.random.uniform(0, ramp), args.think, args.game_hands)
                )
                for table in tables
            ]
            await asyncio.sleep(ramp + 3)
            for table in tables:
                table.shown_times.clear()
                table.had_cards.clear()
            discord.calls.clear()
            discord.uploaded_bytes, cpu_before, began = 0, bot.usage()[0], time.monotonic()
            samples = await (
                soak(running, bot, args.hands) if args.hands else asyncio.sleep(args.seconds)
            )
            (cpu, memory), took = bot.usage(), time.monotonic() - began
            stalled = sum(task.done() for task in running)
            for task in running:
                task.cancel()
            shown = [seconds for table in tables for seconds in table.shown_times]
            had = [had for table in tables for had in table.had_cards]
            not_calls = ("4", "error", "against")
            calls = sum(n for name, n in discord.calls.items() if not name.startswith(not_calls))
            return {
                "stalled_tables": stalled,
                "faults": len(discord.faults),
                "replies_429": discord.calls["429"],
                "moves_per_s": round(len(shown) / took, 1),
                "cpu_ms_per_move": round(1000 * (cpu - cpu_before) / len(shown), 2),
                "shown_ms_p50": percentile_ms(shown, 0.5),
                "shown_ms_p99": percentile_ms(shown, 0.99),
                "had_cards": round(sum(had) / len(had), 3),
                "calls_per_move": round(calls / len(shown), 2),
                "upload_kib_per_move": round(discord.uploaded_bytes / 1024 / len(shown), 1),
                "memory_mib": samples or round(memory),
            }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--hands", type=int, help="soak for this many hands instead")
    parser.add_argument("--game-hands", type=int, help="then new people start a new game")
    parser.add_argument("--think", type=float, default=4, help="mean seconds that a move takes")
    parser.add_argument("--delay", type=float, default=0, help="round trip to Discord, in seconds")
    print(json.dumps(asyncio.run(main(parser.parse_args()))))
