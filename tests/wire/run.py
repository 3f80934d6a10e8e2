"""Play against the real bot process over loopback. See docs/testing.md."""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import signal
import sys
import time
from pathlib import Path

from tests.wire.load import load
from tests.wire.night import Night
from tests.wire.operating import install, restore
from tests.wire.phone import phone
from tests.wire.players import HOLDEM, BotProcess, cards, check_clean, seat
from tests.wire.stand_in import Discord
from tests.wire.strangers import strangers
from tests.wire.upgrade import upgrade
from tests.wire.world import Json


async def game(args: argparse.Namespace) -> Json:
    """The main job: start, join, cards by DM, buttons, pictures, a result, the leaderboard."""
    async with Discord() as discord:
        table = seat(discord, args.players, args.seed)
        async with BotProcess(discord, args.bot) as bot:
            await table.open(hands=args.hands)
            prompt = await table.next_prompt()
            assert prompt and "<t:" in prompt.text, "the turn shows no countdown"
            await asyncio.sleep(1)
            dealt = []
            for player in table.players:
                assert player.dm and player.dm.transcript, f"{player.name} got no DM"
                dealt += cards(player.dm.transcript[-1])[:2]
                assert dealt[-2:] == await table.hole_cards(player), "My cards differs from the DM"
            assert len(set(dealt)) == 2 * args.players, f"hole cards: {dealt}"
            assert not set(dealt) & set(cards("\n".join(table.channel.transcript))), (
                "cards in public"
            )
            await table.act(prompt, "raise", "60")

            def keep_picture(prompt) -> bool:
                pictures = [m.attachments[0] for m in table.public if m.attachments]
                assert pictures and pictures[0].description, "no table picture with alt text"
                if args.pictures:
                    args.pictures.mkdir(parents=True, exist_ok=True)
                    stem = args.pictures / f"{len(table.shown_times):03}"
                    stem.with_suffix(Path(pictures[0].name).suffix).write_bytes(pictures[0].data)
                    stem.with_suffix(".txt").write_text(prompt.text)
                return False

            await table.play(stop=keep_picture)
            await table.check_chips()
            board = await (await table.slash(table.players[0], "holdem leaderboard")).reply()
            richest = max([await table.bankroll(player) for player in table.players])
            assert f"{richest:,}" in board.text, (
                f"the leaderboard lacks {richest:,}: {board.text!r}"
            )
            check_clean(discord, bot)
            return {"moves": len(table.shown_times), "calls": discord.calls}


async def crash(args: argparse.Namespace) -> Json:
    """kill -9, at rest and in mid-click: the same hand goes on, and no chip is lost or made."""
    async with Discord() as discord:
        table, luck = seat(discord, args.players, args.seed), random.Random(args.seed)
        async with BotProcess(discord, args.bot) as bot:
            await table.open(mode="cash", clock=0)
            for kill in range(kills := 6 if args.kills is None else args.kills):
                goal = len(table.shown_times) + luck.randint(1, 6)
                await table.play(all_in=0, stop=lambda _, goal=goal: len(table.shown_times) >= goal)
                before = await table.next_prompt()
                assert before, "the cash game ended by itself"
                held = await table.hole_cards(before.player)
                if in_mid_click := kill % 2:
                    await table.click(before.player, before.message, before.buttons["call"])
                    await asyncio.sleep(luck.uniform(0, 0.03))
                await bot.stop(signal.SIGKILL)
                await bot.start()
                if in_mid_click:
                    await asyncio.sleep(3)  # time to redraw a move that was saved but not shown
                    continue
                after = await table.next_prompt()
                assert after and (after.hand, after.player) == (before.hand, before.player), (
                    "hand lost"
                )
                assert await table.hole_cards(before.player) == held, "the hole cards changed"
                await table.act(after, "call")
            await (await table.slash(table.players[0], "holdem stop")).reply()
            await table.play(all_in=0)
            await table.check_chips()
            check_clean(discord, bot)
            return {"kills": kills, "moves": len(table.shown_times)}


async def night(args: argparse.Namespace) -> Json:
    """A tournament over several tables, from sign-up to prizes, with `--kills` crashes."""
    async with Discord(check_shapes=args.players <= 30, delay=args.delay) as discord:
        evening = Night(seat(discord, args.players, args.seed))
        async with BotProcess(discord, args.bot) as bot:
            await evening.sign_up(seats=6)
            await evening.hall.press(evening.organiser, "start")
            began, needed = time.monotonic(), -(-args.players // 6)
            while sum(table.prompt() is not None for table in evening.tables) < needed:
                assert time.monotonic() - began < 90, f"{needed} tables are not all playing"
                await asyncio.sleep(0.1)
            start_s = round(time.monotonic() - began, 1)
            for _ in range(args.kills or 0):
                goal = evening.moves + evening.hall.random.randint(1, args.players)
                await evening.play(stop=lambda goal=goal: evening.moves >= goal)
                await bot.stop(signal.SIGKILL)
                await bot.start()
            await evening.play()
            await evening.check_prizes()
            check_clean(discord, bot)
            moved = sum(len(threads) > 1 for threads in evening.seen_at.values())
            return {
                "players": args.players,
                "threads": len(evening.tables),
                "start_s": start_s,
                "moves": evening.moves,
                "players_moved": moved,
                "replies_429": discord.calls["429"],
            }


SCENARIOS = {
    scenario.__name__: scenario
    for scenario in (game, strangers, crash, phone, night, load, upgrade, install, restore)
}


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", choices=SCENARIOS)
    parser.add_argument("--bot", default=HOLDEM, help="the program, by name or absolute path")
    parser.add_argument("--seed", type=int, default=0, help="seeds the players' choices")
    parser.add_argument("--game", default="holdem", help="of the phone scenario")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--hands", type=int, default=5)
    parser.add_argument("--pictures", type=Path, help="game: save what the table showed here")
    parser.add_argument(
        "--measure", action="store_true", help="phone: check heights, with Chromium"
    )
    parser.add_argument("--locale", default="en-US", help="phone: of everyone, and the server")
    parser.add_argument("--kills", type=int, help="crash: 6 by default; night: none")
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument(
        "--soak", type=int, metavar="HANDS", help="load: play this many hands, and sample memory"
    )
    parser.add_argument("--game-hands", type=int, help="load: then new people start a new game")
    parser.add_argument("--night", type=int, metavar="PLAYERS", help="load: with a night beside")
    parser.add_argument("--earlier", help="upgrade: the earlier release's program")
    parser.add_argument("--think", type=float, default=4, help="load: mean seconds a move takes")
    parser.add_argument(
        "--delay", type=float, default=0, help="load, night: REST round trip in seconds"
    )
    return parser.parse_args(argv)


if __name__ == "__main__":
    arguments = parse(sys.argv[1:])
    try:
        print(json.dumps(asyncio.run(SCENARIOS[arguments.scenario](arguments))))
    except AssertionError as failure:
        sys.exit(f"FAILED: {failure}")
