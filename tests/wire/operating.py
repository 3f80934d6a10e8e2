"""The operator's scenarios: from a fresh install to a passed check, and back from a lost file."""

from __future__ import annotations

import argparse
import asyncio
import os
import signal
from contextlib import suppress

from tests.wire.checking import Checker
from tests.wire.players import BotProcess, seat
from tests.wire.reading import learn_languages
from tests.wire.stand_in import TOKEN, Discord
from tests.wire.world import Json


class Terminal:
    """`holdem` by itself in a pseudo-terminal, with this bot's folder and environment."""

    def __init__(self, bot: BotProcess) -> None:
        self._bot = bot
        self._shown = b""
        self._read_to = 0

    async def __aenter__(self) -> Terminal:
        self._ours, theirs = os.openpty()
        self._bot.process = await asyncio.create_subprocess_exec(
            *self._bot.command,
            env=self._bot.env,
            cwd=self._bot.folder,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
        )
        os.close(theirs)
        asyncio.get_running_loop().add_reader(self._ours, self._read)
        return self

    async def __aexit__(self, *_: object) -> None:
        asyncio.get_running_loop().remove_reader(self._ours)
        await self._bot.stop(signal.SIGKILL)
        os.close(self._ours)

    @property
    def text(self) -> str:
        return self._shown.decode(errors="replace")

    async def expect(self, words: str) -> None:
        for _ in range(600):
            if (at := self.text.find(words, self._read_to)) >= 0:
                self._read_to = at + len(words)
                return
            await asyncio.sleep(0.05)
        raise AssertionError(f"the terminal does not say {words!r}: {self.text[-1000:]}")

    async def paste(self, text: str) -> None:
        await self.expect("without one:")
        await asyncio.sleep(0.2)  # what is typed before the echo is off is thrown away
        os.write(self._ours, f"{text}\n".encode())

    def _read(self) -> None:
        with suppress(OSError):  # the program has ended
            self._shown += os.read(self._ours, 65_536)


async def install(args: argparse.Namespace) -> Json:
    """With no settings: two wrong tokens, the right one, the invitation, the check, the doctor."""
    learn_languages()
    async with Discord() as discord:
        bot = BotProcess(discord, args.bot, DISCORD_TOKEN="", HOLDEM_DB="")
        bot.env |= {"HOME": str(bot.folder), "XDG_DATA_HOME": ""}
        async with Terminal(bot) as terminal:
            for wrong, named in ((str(discord.bot.id), "Application ID"), (TOKEN[1:], "rejected")):
                await terminal.paste(wrong)
                await terminal.expect(named)
                assert not (bot.folder / ".env").exists(), "a wrong token was saved"
            await terminal.paste(TOKEN)
            await terminal.expect("in no server yet")
            await terminal.expect(f"oauth2/authorize?client_id={discord.bot.id}")
            checker = Checker(discord)
            await terminal.expect("Holdem is online in 1 server")
            await terminal.expect("/holdem-admin check")
            result = await checker.run()
            assert "The check passed" in result.text, result.text
            assert not checker.leftovers(), f"left behind: {checker.leftovers()}"
            status, said = await bot.run("doctor")
            assert status == 0, said
            assert await bot.stop(signal.SIGINT) == 0
            assert TOKEN[1:] not in terminal.text, "the token was shown"
            assert "Traceback" not in terminal.text and not discord.faults, terminal.text
        return {"ticks": result.text.count("✅"), "logins": discord.gateway.identifies}


async def restore(args: argparse.Namespace) -> Json:
    """kill -9, delete the database, restore the automatic backup, and play the same hand on."""
    async with Discord() as discord:
        table = seat(discord, args.players, args.seed)
        async with BotProcess(discord, args.bot) as bot:
            await table.open(mode="cash", clock=0)
            await table.play(all_in=0, stop=lambda prompt: prompt.hand == 2)
            saved = await table.next_prompt()
            assert saved, "the cash game ended by itself"
            held = await table.hole_cards(saved.player)
            [first] = (bot.folder / "backups").iterdir()
            await bot.stop(signal.SIGTERM)
            os.utime(first, (0, first.stat().st_mtime - 86_400))  # a day goes by
            await bot.start()
            await bot.logged("Backed up to", times=2)
            backup = str(max((bot.folder / "backups").iterdir()))
            await table.play(all_in=0, stop=lambda prompt: prompt.hand == 3)
            assert (await bot.run("restore", backup))[0] == 1, "restored under a running bot"

            await bot.stop(signal.SIGKILL)
            (bot.folder / "holdem.db").unlink()  # and not its log
            status, said = await bot.run("doctor")
            assert status == 1 and f'holdem restore "{backup}"' in said, said
            status, said = await bot.run("restore", backup)
            assert status == 0, said

            outdated = table.prompt()
            await bot.start()
            await table.moved_on(outdated)
            await discord.delete(outdated.message)
            assert table.prompt() == saved, "the backup's turn did not come back"
            assert await table.hole_cards(saved.player) == held, "the hole cards changed"
            await (await table.slash(table.players[0], "holdem stop")).reply()
            await table.play(all_in=0)
            await table.check_chips()
            assert (await bot.run("audit"))[0] == 0, "the audit fails"
            assert "Traceback" not in bot.log and not discord.faults, discord.faults
            return {"restored_hand": saved.hand, "moves": len(table.shown_times)}
