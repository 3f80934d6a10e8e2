"""The real process, against the stand-in for Discord."""

import asyncio
import shutil
import signal

import psutil
import pytest

from tests.wire.players import HOLDEM, BotProcess, cards, seat
from tests.wire.stand_in import TOKEN, Discord


@pytest.fixture
async def discord():
    async with Discord() as stand_in:
        yield stand_in
    assert not stand_in.faults


async def test_a_start_ends_in_plain_words_and_a_bot_that_cannot_run_says_why(discord, tmp_path):
    async with BotProcess(discord, HOLDEM) as bot:
        assert "discord.com/oauth2/authorize" in bot.log and bot.env["HOLDEM_DB"] in bot.log
        spare = {"HOLDEM_DB": str(tmp_path / "spare.db")}
        for words, env, cause in (
            ([], {"DISCORD_TOKEN": ""}, "Reset Token"),
            (["run"], {"DISCORD_TOKEN": "wrong.secret", **spare}, "rejected"),
            (["run"], {"DISCORD_TOKEN": "1234567890123456789", **spare}, "Application ID"),
            (["run"], {"HOLDEM_METRICS": discord.url[7:], **spare}, "cannot listen"),
            (["run"], {"HOLDEM_PACE": "slow"}, "HOLDEM_PACE"),
            (["run"], {}, "already using"),
        ):
            status, output = await bot.run(*words, **env)
            assert (status, cause in output, "secret" in output) == (2, True, False)
        assert discord.gateway.identifies == 1
        await bot.logged("Then type /holdem play")
        *_, where, invitation, _ = bot.log.splitlines()
        assert "Holdem is online, but in no server" in where and "oauth2/authorize" in invitation
        discord.add_channel()
        await bot.logged("Holdem is online in 1 server: Poker night.")
        assert psutil.CONN_LISTEN not in [
            each.status for each in psutil.Process(bot.process.pid).net_connections()
        ]


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
async def test_a_game_outlives_the_process(discord, how):
    table = seat(discord, 3)
    async with BotProcess(discord, HOLDEM) as bot:
        await table.open(hands=2)
        await table.act(await table.next_prompt(), "raise", "60")
        before = await table.next_prompt()
        held = await table.hole_cards(before.player)
        assert await bot.stop(how) == (-how if how is signal.SIGKILL else 0)
        await bot.start()
        assert (table.prompt(), await table.hole_cards(before.player)) == (before, held)
        await table.play()
        await table.check_chips()
        assert "Traceback" not in bot.log and TOKEN not in bot.log and not cards(bot.log)


async def test_restoring_a_backup_that_was_taken_during_play(discord):
    table = seat(discord, 2)
    async with BotProcess(discord, HOLDEM) as bot:
        await table.open(mode="cash", clock=0)
        saved, copy = await table.next_prompt(), bot.folder / "copy.db"
        held = await table.hole_cards(saved.player)
        assert (await bot.run("backup", str(copy)))[0] == 0
        await table.play(all_in=0, stop=lambda prompt: prompt.hand == 3)
        assert (await bot.run("audit"))[0] == 0
        await bot.stop(signal.SIGTERM)
        for path in bot.folder.glob("holdem.db*"):
            path.unlink()
        shutil.copy(copy, bot.folder / "holdem.db")
        leftover = table.prompt()
        await bot.start()
        await table.moved_on(leftover)
        await discord.delete(leftover.message)
        assert (table.prompt(), await table.hole_cards(saved.player)) == (saved, held)
        await (await table.slash(table.players[0], "holdem stop")).reply()
        await table.play(all_in=0)
        await table.check_chips()


async def test_one_shard_plays_on_while_the_other_is_down(discord):
    tables = {}
    while len(tables) < 2:
        table = seat(discord, 2)
        tables[(table.channel.guild_id >> 22) % 2] = table
    bots = [BotProcess(discord, HOLDEM, HOLDEM_SHARD_COUNT="2", HOLDEM_SHARD_IDS=n) for n in "01"]
    await asyncio.gather(*(bot.start() for bot in bots))
    try:
        for table in tables.values():
            await table.open(hands=2)
        waiting = await tables[0].next_prompt()
        await bots[0].stop(signal.SIGKILL)
        await tables[1].play()
        await tables[1].check_chips()
        await bots[0].start()
        assert tables[0].prompt() == waiting
        await tables[0].play()
        await tables[0].check_chips()
        assert all(["Servers: 1." in (await bot.run("audit"))[1] for bot in bots])
    finally:
        for bot in bots:
            await bot.__aexit__(None)


async def test_a_database_that_was_emptied_is_told_as_lost():
    async with Discord() as discord, BotProcess(discord, HOLDEM) as bot:
        await bot.logged("Backed up")
        await bot.stop(signal.SIGTERM)
        (bot.folder / "holdem.db").write_bytes(b"")
        await bot.start()
        assert "holdem restore" in bot.log
