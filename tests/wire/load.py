"""Many six-player tables at a person's pace, under Discord's rate limits."""

from __future__ import annotations

import argparse
import asyncio
import gc
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from tests.wire.night import Night
from tests.wire.players import STARTING_BANKROLL, BotProcess, Table, TurnedAway, seat
from tests.wire.stand_in import Discord
from tests.wire.world import Json


async def load(args: argparse.Namespace) -> Json:
    gc.disable()  # the stand-in keeps every message, and collecting among them stalls it
    async with Discord(check_shapes=False, delay=args.delay) as discord:
        tables = [seat(discord, 6, seed) for seed in range(args.tables)]
        async with BotProcess(discord, args.bot, HOLDEM_PACE="1") as bot:
            ramp = max(3, args.tables / 25)
            running = [asyncio.create_task(_play(table, ramp, args)) for table in tables]
            await asyncio.sleep(ramp + 3)
            if args.night:
                tables += await _start_night(Night(seat(discord, args.night)), running, args)
            night_before = args.night and _night_seconds(bot)
            for table in tables:
                table.answer_times.clear()
                table.shown_times.clear()
                table.had_cards.clear()
                table.panel_ready.clear()
                table.next_panel_times = [] if args.delay else None
            discord.calls.clear()
            discord.uploaded_bytes, (cpu_before, _), began = 0, bot.usage(), time.monotonic()
            samples = await (
                _soak(running, bot, args.soak) if args.soak else asyncio.sleep(args.seconds)
            )
            (cpu, memory), took = bot.usage(), time.monotonic() - began
            night_rate = args.night and (_night_seconds(bot) - night_before) / took
            ended = [task.exception() for task in running if task.done()]
            failed = [why for why in ended if not isinstance(why, TurnedAway)]
            for task in running:
                task.cancel()
            shown = sorted(t for table in tables for t in table.shown_times)
            answers = sorted(t for table in tables for t in table.answer_times)
            had_cards = [had for table in tables for had in table.had_cards]
            panels = [ready for table in tables for ready in table.panel_ready]
            assert shown, f"no move was made: {failed[:1]}"
            limited = discord.calls.pop("against the global limit", 0)
            calls = sum(
                n for name, n in discord.calls.items() if not name.startswith(("4", "error"))
            )
            extra = {"night_clock_rate": round(night_rate, 2)} if args.night else {}
            if waits := sorted(t for table in tables for t in table.next_panel_times or ()):
                extra["next_panel_ms_p50"] = _percentile_ms(waits, 0.5)
            return {
                "tables": args.tables,
                "refused_tables": len(ended) - len(failed),
                "stalled_tables": len(failed),
                "faults": len(discord.faults),
                "moves_per_s": round(len(shown) / took, 1),
                "had_cards": round(sum(had_cards) / len(had_cards), 3),
                "panel_ready": round(sum(panels) / len(panels), 3),
                "answer_ms_p99": _percentile_ms(answers, 0.99),
                "shown_ms_p50": _percentile_ms(shown, 0.5),
                "shown_ms_p99": _percentile_ms(shown, 0.99),
                "cpu_ms_per_move": round(1000 * (cpu - cpu_before) / len(shown), 2),
                "calls_per_move": round(calls / len(shown), 2),
                "limited_calls_per_move": round(limited / len(shown), 2),
                "upload_kib_per_move": round(discord.uploaded_bytes / 1024 / len(shown), 1),
                "replies_429": discord.calls["429"],
                "memory_mib": samples or round(memory),
            } | extra


async def _play(table: Table, ramp: float, args: argparse.Namespace) -> None:
    """Returns only if the game ends when it should not."""
    table.use_panel = True
    options: Json = {"mode": "cash"}
    if args.soak:  # deep stacks, or tables would run out of players
        options["chips"] = STARTING_BANKROLL
    if args.game_hands:
        options["hands"] = args.game_hands
    await asyncio.sleep(table.random.uniform(0, ramp))
    while True:
        await table.open(**options)
        await table.play(all_in=0, think=args.think, seconds=60)
        if not args.game_hands:
            return
        table.channel = table.discord.add_channel(beside=table.channel)
        table.players = [table.discord.add_user(player.name) for player in table.players]


async def _start_night(
    evening: Night, running: list[asyncio.Task[None]], args: argparse.Namespace
) -> list[Table]:
    async def play(table: Table) -> None:
        table.use_panel = True
        while prompt := await table.next_prompt(60):
            await asyncio.sleep(table.random.uniform(0.5, 1.5) * args.think)
            assert table.prompt() in (prompt, None), "a turn ended before its clock"
            prompt = await table.next_prompt()
            await table.act(prompt, table.choose(prompt, all_in=0), seconds=60)

    await evening.sign_up(clock=30)
    await evening.hall.press(evening.organiser, "start")
    async with asyncio.timeout(90):
        while len(evening.tables) < args.night / 8:
            await asyncio.sleep(0.2)
    running += [asyncio.create_task(play(table)) for table in evening.tables]
    return evening.tables


async def _soak(running: list[asyncio.Task[None]], bot: BotProcess, hands: int) -> list[float]:
    """MiB after each tenth of the hands. Ends early if no table is left."""
    samples: list[float] = []
    while len(samples) < 10 and not all(task.done() for task in running):
        await asyncio.sleep(2)
        gc.collect()  # of what is new, since a soak is long
        gc.freeze()
        if (played := _hands_played(bot)) >= hands * (len(samples) + 1) / 10:
            samples.append(round(bot.usage()[1], 1))
            print(f"{played:,} hands: {samples[-1]} MiB", file=sys.stderr)
    return samples


def _hands_played(bot: BotProcess) -> int:
    return _ask(bot, "SELECT count(*) FROM hands")


def _night_seconds(bot: BotProcess) -> float:
    return _ask(
        bot, "SELECT total(json_extract(snapshot, '$.state.seconds_played')) FROM tournaments"
    )


def _ask(bot: BotProcess, query: str) -> Any:
    address = f"{Path(bot.env['HOLDEM_DB']).as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as db:
        return db.execute(query).fetchone()[0]


def _percentile_ms(ordered_seconds: list[float], share: float) -> float:
    return round(1000 * ordered_seconds[int(share * (len(ordered_seconds) - 1))], 1)
