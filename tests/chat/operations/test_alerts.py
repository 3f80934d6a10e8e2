import shutil
from types import SimpleNamespace

import pytest

from bot.store.upkeep.backups import DAY, Backups
from tests.chat.asking import say
from tests.wire.world import User


@pytest.fixture
def disk(bot, monkeypatch):
    bot.seat(1)  # a DM needs a server in common
    usage = SimpleNamespace(free=10**10)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    return usage


async def test_a_day_without_trouble_brings_a_backup_and_no_dm(bot, operated, disk):
    await operated.start()
    for count in (1, 2):
        await bot.until(lambda count=count: len(Backups(bot.path).copies()) == count)
        await bot.skip(DAY)
    assert not bot.discord.owner.told


async def test_backups_can_be_turned_off(bot, operated, monkeypatch):
    monkeypatch.setenv("HOLDEM_BACKUPS", "0")
    await operated.start()
    await bot.skip(DAY)
    assert not Backups(bot.path).folder.exists()


async def test_a_full_disk_is_told_once_a_day_even_across_restarts(bot, operated, disk, caplog):
    disk.free = 10**6
    await operated.start()
    await bot.until(lambda: "backup failed" in caplog.text)
    await bot.skip(5)
    [text] = bot.discord.owner.told
    assert "1 MB are left" in text and "backup failed" in text
    await operated.start()
    await bot.skip(DAY - 100)
    assert len(bot.discord.owner.told) == 1
    await bot.skip(200)
    assert len(bot.discord.owner.told) == 2


async def test_a_failed_backup_is_tried_again_within_the_hour(bot, operated, disk, caplog):
    backups = Backups(bot.path)
    backups.folder.touch()
    await operated.start()
    await bot.until(lambda: "backup failed" in caplog.text)
    await bot.skip(5)
    assert str(backups.folder) in bot.discord.owner.told[0]
    backups.folder.unlink()
    await bot.skip(3600)
    await bot.until(backups.copies)


async def test_a_ban_is_told_only_once_it_is_over_and_is_not_knocked_on(bot, operated, disk):
    table = bot.seat(1)
    await operated.start()
    bot.discord.ban(170)
    asked = await table.slash(table.players[0], "holdem balance")
    asked.was_held_up = True
    for _ in range(8):
        await bot.skip(20)
    assert not bot.discord.owner.told and bot.discord.calls_while_banned <= 3
    for _ in range(3):
        await bot.skip(60)
    [text] = bot.discord.owner.told
    assert "The ban is over" in text


async def test_a_frozen_game_is_told_to_the_owner_of_the_team(bot, operated):
    boss = bot.discord.add_user("Boss")
    bot.discord.application_settings = {
        "owner": User("team1234").json(),
        "team": {
            "id": "5",
            "name": "T",
            "icon": None,
            "owner_user_id": str(boss.id),
            "members": [],
        },
    }
    await bot.stop()
    await bot.start()
    await operated.start()
    table = await bot.playing(2)
    bot.expects_bugs = True
    bot.client.app.room.in_channel(table.channel.id).freeze()
    await bot.skip(5)
    await bot.skip(5)
    [text] = boss.told
    assert f"<#{table.channel.id}>" in text and "Player" not in text
    await say(table, table.players[0], "holdem stop")


async def test_closed_dms_are_tried_once_and_the_log_has_the_message(bot, operated, disk, caplog):
    bot.discord.owner.accepts_dms = False
    await operated.start()
    await bot.until(Backups(bot.path).copies)
    disk.free = 0
    for _ in range(3):
        await bot.skip(60)
    assert bot.discord.calls["error 50007"] == 1 and "0 MB are left" in caplog.text


async def test_a_backup_that_fails_for_a_full_disk_is_no_second_dm(bot, operated, disk, caplog):
    await operated.start()
    await bot.until(Backups(bot.path).copies)
    disk.free = 0
    await bot.skip(5)
    Backups(bot.path).copies()[0].unlink()
    await bot.skip(3600)
    await bot.until(lambda: "backup failed" in caplog.text)
    await bot.skip(5)
    assert len(bot.discord.owner.told) == 1


async def test_a_new_database_is_trouble_only_if_there_are_backups(bot, operated, disk):
    await operated.start(is_new=True)
    await bot.until(Backups(bot.path).copies)
    assert not bot.discord.owner.told
    await operated.start(is_new=True)
    assert f'holdem restore "{Backups(bot.path).copies()[0]}"' in bot.discord.owner.told[0]


async def test_a_database_that_is_deleted_under_the_bot_is_told(bot, operated, disk):
    await operated.start()
    await bot.until(Backups(bot.path).copies)
    moved = bot.path.rename(bot.path.with_name("moved"))
    for _ in range(2):
        await bot.skip(6)
    moved.rename(bot.path)
    assert "deleted or moved" in bot.discord.owner.told[-1]
