"""See what a player sees: the real bot, on the stand-in, in a page shaped like Discord on a phone.

    python -m tests.wire.window              serves the page on 127.0.0.1
    python -m tests.wire.window --shots DIR  plays a short game and saves screenshots of it
    ... --shots DIR --night                  does the same for a poker night of 14

A scenario can call `screenshot` or `height` at any moment.
Both need Chromium on PATH, a colour emoji font and, for true line lengths, Roboto.
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tests.wire.live_page import LivePage
from tests.wire.night_tour import night_tour
from tests.wire.players import HOLDEM, BotProcess, Prompt, Table
from tests.wire.screen import CHAT_HEIGHT, HEIGHT, Still
from tests.wire.stand_in import Discord
from tests.wire.world import Channel, Json, Message, User

__all__ = ["CHAT_HEIGHT", "Still", "height", "screenshot"]

NAMES = ["Ana", "Ben", "Chloe", "Dmitri", "Esi", "Farid", "Grace", "Hiro", "Isabella", "Jo"]
NAMES += ["Kofi", "Lena", "Mateo", "Nora"]  # for a night


async def screenshot(
    discord: Discord,
    user: User,
    channel: Channel,
    path: Path | str,
    *,
    height: int = HEIGHT,
    modal: Json | None = None,
) -> Path:
    """Save a PNG of `user`'s phone, at the end of `channel`. More `height` shows scrollback."""
    return await Still.of(discord, user, channel, modal).save(path, height)


async def height(discord: Discord, user: User, messages: Sequence[Message]) -> int:
    """The px that `messages` take on `user`'s phone. Up to CHAT_HEIGHT fits one screen."""
    return (
        await Still.of(discord, user, messages[0].channel, messages=messages).height()
        if messages
        else 0
    )


async def tour(discord: Discord, table: Table) -> dict[str, Still]:
    """A short game, as its host sees it."""
    (me, ben, chloe, dmitri), channel, stills = table.players, table.channel, {}

    async def keep(name: str, where: Channel = channel, modal: Json | None = None) -> None:
        await asyncio.sleep(0.7)
        stills[name] = Still.of(discord, me, where, modal)

    async def say(*lines: tuple[User, str]) -> None:
        for user, text in lines:
            await discord.chat(user, channel, text)

    async def call_until(stop: Callable[[Prompt], bool]) -> Prompt:
        while (prompt := await table.next_prompt(40)) and not stop(prompt):
            await table.act(prompt, "call")
        assert prompt, "the game ended early"
        return prompt

    async def finish_hand(number: int, name: str) -> None:
        while (prompt := await table.next_prompt(40)) and prompt.hand == number:
            await table.act(prompt, "call")
            await keep(name)  # the last one stays

    await say((ben, "poker tonight?"), (me, "setting it up now"))
    await (await table.slash(me, "holdem start", hands=5)).reply()
    for guest in (ben, chloe, dmitri):
        await table.press(guest, "join")
    await keep("lobby")
    await table.press(me, "deal")
    await call_until(lambda prompt: prompt.player is me)
    await keep("my-first-turn")
    await keep("dm", me.dm or channel)
    first = len(table.shown_times)
    prompt = await call_until(lambda p: p.player is not me and len(table.shown_times) >= first + 4)
    await keep("their-turn")
    await table.act(prompt, "raise", "60")
    prompt = await call_until(lambda prompt: prompt.player is me)
    await keep("my-turn")
    opened = await (await table.click(me, prompt.message, prompt.buttons["raise"])).answered()
    await keep("raise", modal=opened.modal)
    await (await table.press(me, "my cards")).reply()
    await keep("private-panel")
    await say(
        (ben, "no way you have it"),
        (chloe, "she always has it 😂"),
        (dmitri, f"<@{me.id}> your go"),
    )
    await keep("my-turn-after-chat")
    await finish_hand(1, "showdown-after-chat")
    await say((chloe, "nice hand"))
    await finish_hand(2, "showdown")
    await say((dmitri, "brb, pizza"), (ben, "**again?**"))
    await call_until(lambda prompt: prompt.hand == 4 and prompt.player is me)
    await keep("three-hands-later")
    await keep("dm-three-hands-later", me.dm or channel)
    await table.play(all_in=0, seconds=40)
    await keep("game-over")
    for command in ("leaderboard", "stats", "help"):
        await (await table.slash(me, f"holdem {command}")).reply()
        await keep(command)
    return stills


async def main(args: argparse.Namespace) -> None:
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    async with Discord(locale=args.locale) as discord:
        names = [
            NAMES[n] if n < len(NAMES) else f"Player {n + 1}"
            for n in range(14 if args.night else 4 if args.shots else args.people)
        ]
        people = [discord.add_user(name, manages_server=name == names[0]) for name in names]
        poker = discord.add_channel(name="poker")
        discord.add_channel(poker, name="general")
        async with BotProcess(discord, args.bot, HOLDEM_PACE=str(args.pace)) as bot:
            if not args.shots:
                with contextlib.suppress(asyncio.CancelledError):
                    await LivePage(discord, bot, people).serve(args.port)
                return
            stills = await (night_tour if args.night else tour)(
                discord, Table(discord, poker, people)
            )
    for number, (name, still) in enumerate(stills.items(), 1):
        print(await still.save(args.shots / f"{number:02}-{name}.png"), flush=True)
    assert not discord.faults, f"{len(discord.faults)} faults, first: {discord.faults[0]}"


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--bot", default=HOLDEM, help="the program, by name or absolute path")
    parser.add_argument("--port", type=int, default=0, help="default: any free one")
    parser.add_argument("--people", type=int, default=6, choices=range(1, 26), metavar="N")
    parser.add_argument("--pace", type=float, default=1, help="the bot's HOLDEM_PACE")
    parser.add_argument("--locale", default="en-US", help="of everyone's client, and of the server")
    parser.add_argument(
        "--shots", type=Path, metavar="DIR", help="save screenshots of a short game here"
    )
    parser.add_argument("--night", action="store_true", help="with --shots: a poker night")
    return parser.parse_args(argv)


if __name__ == "__main__":
    try:
        asyncio.run(main(parse(sys.argv[1:])))
    except (AssertionError, OSError) as failure:
        sys.exit(f"FAILED: {failure}")
