"""Restarts, Discord's errors and our own, over real HTTP. tests/simulation mixes them at random."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
from discord import Permissions

from bot.chat import interaction
from bot.chat.interaction import Origin
from bot.chat.message import File, Message
from bot.chat.rest.errors import ApiError
from bot.store import servers
from bot.store.database import StorageError
from bot.store.games import games
from bot.store.upkeep import files
from engine.game import turns
from engine.game.player import User
from tests.chat.asking import check_down, click, live, refusal, refuse_writes, say
from tests.wire.players import cards
from tests.wire.stand_in import ATTACH, SEND

DAY = 86_400


async def test_a_restart_keeps_the_hand_an_open_modal_and_a_whole_clock(bot):
    table = await bot.playing(3)
    prompt = table.prompt()
    opened = await (
        await table.click(prompt.player, prompt.message, prompt.buttons["raise"])
    ).answered()
    await bot.stop()
    bot.skipped += 3600
    await bot.start()
    await bot.skip(10)
    assert table.prompt() == prompt and len(prompt.player.dm.transcript) == 1
    await table.submit(opened, "100")
    await table.moved_on(prompt)
    assert "raises to 100" in table.prompt().text


async def test_nobody_is_timed_out_while_the_gateway_is_down(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    bot.client.dispatch("shard_disconnect", 0)
    await bot.skip(100)
    bot.client.dispatch("shard_resumed", 0)
    await bot.skip(25)
    assert table.prompt() == prompt
    await bot.skip(5)
    assert table.prompt() != prompt


async def test_an_unreadable_snapshot_voids_only_its_hand(bot):
    broken, sound = await bot.playing(2), await bot.playing(2)
    loser = broken.prompt().player
    await broken.act(broken.prompt(), "fold")
    await broken.act(await broken.next_prompt(), "all-in")
    await bot.stop()
    with closing(sqlite3.connect(bot.path)) as db, db:
        db.execute("UPDATE games SET snapshot = x'ff7b' WHERE channel_id = ?", (broken.channel.id,))
    await bot.start()
    assert broken.is_over and not live(broken)
    assert await broken.bankroll(loser) == 9990
    await sound.act(sound.prompt(), "call")


async def test_a_locked_database_refuses_the_move_until_it_clears(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    with closing(sqlite3.connect(bot.path)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert "can't save" in refusal(await click(table, prompt.player, prompt.message, "call"))
        await bot.skip(60)
    await bot.skip(3)
    assert table.prompt() == prompt
    await table.act(table.prompt(), "call")


async def test_a_missing_permission_is_named_and_pictures_are_optional(bot):
    table = bot.seat(2)
    table.channel.bot_permissions &= ~SEND & ~ATTACH
    assert "Send Messages" in refusal(await say(table, table.players[0], "holdem start"))
    table.channel.bot_permissions |= SEND
    await table.open(hands=2)
    await table.play()
    assert not any(message.attachments for message in table.public)


async def test_a_game_that_cannot_be_shown_waits_and_folds_nobody(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    table.channel.bot_permissions &= ~SEND
    for _ in range(10):
        await bot.skip(15)
    assert bot.discord.calls["error 50013"] <= 11
    table.channel.bot_permissions |= SEND
    await bot.skip(60)
    assert table.prompt() == prompt and len(live(table)) == 1
    assert not bot.game(table).hand.betting.actions


async def test_limited_uploads_are_played_in_text(bot, monkeypatch):
    table = await bot.playing(2)
    refuse_writes(bot, monkeypatch, 403, 400001, lambda _, __, files: files)
    await table.act(table.prompt(), "call")
    assert not table.prompt().message.attachments


async def test_automod_gets_the_table_without_names(bot, monkeypatch):
    table = await bot.playing(2)
    refuse_writes(bot, monkeypatch, 400, 200000, lambda m, body, _: "Player 1" in str(body))
    await table.act(table.prompt(), "call")
    assert "Seat 1" in table.prompt().text


@pytest.mark.parametrize("is_announced", [True, False])
async def test_a_deleted_channel_returns_the_chips(bot, is_announced):
    table = bot.seat(2)
    await bot.stop()
    await bot.start()
    await table.open()
    await table.act(await table.next_prompt(), "all-in")
    gone, table.channel = table.channel, bot.discord.add_channel(table.channel)
    del bot.discord.channels[gone.id]
    if is_announced:
        await bot.discord.dispatch("CHANNEL_DELETE", gone.json(), gone.guild_id)
    await bot.skip(0 if is_announced else 15)
    assert [await table.bankroll(player) for player in table.players] == [10_000] * 2


async def test_removal_returns_the_chips_and_deletes_the_data_after_30_days(bot):
    table, staying = await bot.playing(2), await bot.playing(2, clock=0)
    await bot.stop()
    await bot.start()  # so that the gateway lists both servers
    guild_id = table.channel.guild_id

    def stored():
        with files.reading(bot.path) as db:
            count = "SELECT count(*) FROM {} WHERE guild_id = ?"
            names = servers.table_names(db)
            return {
                name for name in names if db.execute(count.format(name), [guild_id]).fetchone()[0]
            }

    await bot.discord.dispatch("GUILD_DELETE", {"id": str(guild_id), "unavailable": True}, guild_id)
    await bot.skip(100)
    assert not bot.game(table).hand.betting.actions
    await bot.discord.dispatch("GUILD_DELETE", {"id": str(guild_id)}, guild_id)
    for days, is_kept in ((29, True), (2, False)):
        await bot.skip(days * DAY)
        await bot.client.on_shard_ready(0)
        assert ("people" in stored(), "games" in stored()) == (is_kept, False)
    assert not stored() and await staying.bankroll(staying.players[0]) == 8000


async def test_a_bug_freezes_one_game_and_says_so(bot, monkeypatch, caplog):
    bot.expects_bugs = True
    frozen, other = await bot.playing(2), await bot.playing(2)
    prompt = frozen.prompt()
    with monkeypatch.context() as patch:
        patch.setattr(turns, "act", lambda *_: 1 / 0)
        assert "frozen" in refusal(await click(frozen, prompt.player, prompt.message, "call"))
    await other.act(other.prompt(), "call")
    await bot.settle()
    assert "frozen" in frozen.public[0].text and not cards(caplog.text)
    await say(frozen, frozen.players[0], "holdem stop")
    await bot.settle()
    assert frozen.is_over
    await frozen.check_chips()


async def test_a_game_finishes_through_bad_gateways(bot, monkeypatch):
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(min(seconds, 0.05)))
    table = bot.seat(3)
    bot.discord.error_rate = 0.15
    await table.open(hands=3)
    await table.play(all_in=0)
    await table.check_chips()
    assert not live(table)


async def test_a_flood_is_answered_in_its_own_queue(bot):
    flooded, quiet = await bot.playing(2), await bot.playing(2)
    prompt, pest = flooded.prompt(), bot.discord.add_user("Pest")
    flood = [await flooded.click(pest, prompt.message, prompt.buttons["fold"]) for _ in range(60)]
    await quiet.act(quiet.prompt(), "call")
    assert not all(asked.replies for asked in flood)
    assert all(["not seated" in (await asked.reply()).text for asked in flood])


async def test_a_minute_of_play_is_one_log_line(bot, caplog):
    table = await bot.playing(2, clock=0)
    await check_down(table)
    await bot.skip(60)
    await bot.skip(60)
    [line] = [text for text in caplog.messages if text.startswith("Last minute")]
    assert "1 games, 8 moves" in line


async def test_an_answer_that_arrived_unheard_is_not_taken_for_a_later_one(bot, monkeypatch):
    api = bot.client.app.api
    errors = [ApiError(502), ApiError(502), ApiError(502), ApiError(400, 40060)]

    async def fail(*_):
        raise errors.pop(0)

    monkeypatch.setattr(api._http, "with_token", fail)
    origin = Origin(User(1, "Ana", "ana"), False, 1, 1, None, Permissions.all(), message_id=1)
    tapped = bot.client.app.interaction(1, "token", origin)
    for page in (Message("flop", files=[File("a.png", b"", "")]), Message("turn")):
        with pytest.raises(ApiError):
            await tapped.update(page)
    assert not errors


async def test_a_rematch_on_a_failing_disk_leaves_the_result_as_it_is(bot, monkeypatch):
    table = await bot.playing(2, hands=1)
    await table.act(table.prompt(), "fold")
    await bot.settle()
    over = table.public[0]
    save = games.save_screen

    def refuse_once(*_):
        monkeypatch.setattr(games, "save_screen", save)
        time.sleep(0.5)  # for so long that the click is acknowledged
        raise StorageError

    monkeypatch.setattr(games, "save_screen", refuse_once)
    monkeypatch.setattr(interaction, "ACKNOWLEDGE_AFTER", 0.2)
    await table.click(table.players[0], over, over.button("rematch"))
    for _ in range(2):
        await bot.skip(1)
    assert "Game over" in over.text and any(each.button("deal") for each in table.public)
