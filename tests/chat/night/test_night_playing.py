"""A poker night from its start to its prizes, and in trouble."""

import sqlite3
from contextlib import closing

from bot.store.ledger.audit import audit
from bot.store.upkeep import files
from bot.store.upkeep.resharding import move_servers
from tests.chat.asking import click, refusal, say
from tests.chat.nights import (
    bankrolls,
    confirmed,
    knock_one_out,
    organise,
    planned,
    playing,
    pressed,
    sitting_at,
    tournament,
)
from tests.wire.limits import Refusal
from tests.wire.permissions import CREATE_PUBLIC_THREADS, MEMBER_PERMISSIONS


async def test_players_are_called_moved_and_paid_and_the_threads_archived(bot):
    evening = await playing(bot, 4, seats=3)
    hall, (first, second) = evening.hall, evening.tables
    movers, call = sitting_at(bot, second), second.public[-1]
    assert len(call.pinged) == 2 and call.button("take my seat")
    assert str(second.channel.id) in (await pressed(hall, movers[0], "my table")).text
    assert str(second.channel.id) in (await say(hall, movers[0], "holdem table")).text
    assert "Your cards" in (await pressed(second, movers[0], "take my seat")).text
    assert "prize" in refusal(await say(second, evening.organiser, "holdem kick", player=movers[0]))
    busted = await knock_one_out(bot, second)
    assert "4th" in (await pressed(hall, busted, "my table")).text
    [mover] = set(movers) - {busted}
    await bot.skip(5)
    assert second.channel.archived and str(first.channel.id) in "".join(second.channel.transcript)
    assert "Game over" not in "".join(second.channel.transcript)
    assert "first hand" in (await pressed(first, mover, "take my seat")).text
    await first.act(await first.next_prompt(), "fold")
    assert "Final table" in (await first.next_prompt()).text
    await bot.settle()
    assert "Your cards" in first.panel(mover).text
    await evening.play(all_in=5)
    await evening.check_prizes()
    await bot.skip(5)
    [result] = hall.public
    assert result.attachments and first.channel.archived and not bot.client.app.room.directors
    league = await say(hall, mover, "holdem leaderboard", by="league")
    assert "2.00" in league.text


async def test_late_entry_and_one_re_entry_add_to_the_prizes(bot):
    evening = await playing(bot, 3, late=20)
    hall, [table] = evening.hall, evening.tables
    latecomer = bot.discord.add_user("Late")
    busted = await knock_one_out(bot, table)
    told = await pressed(hall, busted, "my table")
    await (await hall.click(busted, told, told.button("re-enter"))).reply()
    assert str(table.channel.id) in (await pressed(hall, latecomer, "register")).text
    await bot.skip(5)
    assert "1st\xa0**3,250** · 2nd\xa0**1,750**" in hall.public[0].text
    await table.press(latecomer, "my cards")
    await bot.settle()
    asked = await say(hall, latecomer, "holdem leave")
    assert "no refund" in (await click(hall, latecomer, asked, "yes")).text


async def test_a_pause_stops_every_table_and_the_levels_and_a_cancel_refunds(bot):
    evening = await playing(bot, 4, seats=2, clock=5)
    await organise(evening, "pause")
    await bot.skip(3600)
    assert all("Paused" in table.public[0].text for table in evening.tables)
    assert tournament(bot).seconds_played < 10
    await say(evening.tables[0], evening.organiser, "holdem resume")
    assert all([(await table.next_prompt()).hand == 1 for table in evening.tables])
    await confirmed(evening.hall, evening.organiser, await organise(evening, "cancel"))
    await bot.settle()
    assert await bankrolls(evening.hall) == [10_000] * 4
    assert all(table.channel.archived for table in evening.tables)


async def test_a_deleted_a_locked_and_a_frozen_table_each_reseat_their_players(bot):
    evening = await playing(bot, 6, seats=2, clock=120)
    deleted, locked, frozen = evening.tables
    bot.expects_bugs = True
    bot.discord.delete_channel(deleted.channel)
    await bot.settle()
    await evening.tables[-1].next_prompt()
    await evening.tables[-1].act(evening.tables[-1].prompt(), "fold")
    bot.discord.archive(locked.channel, locked=True)
    bot.client.app.room.in_channel(locked.channel.id).screen.redraw()
    bot.client.app.room.in_channel(frozen.channel.id).freeze()
    await bot.skip(5)
    await bot.skip(95)
    await bot.skip(5)
    assert [table.number for table in tournament(bot).tables] == [4, 5, 6]
    assert all([await table.next_prompt() for table in evening.tables[-3:]])
    assert tournament(bot).chips_in_play == 12_000


async def test_a_night_that_may_not_make_threads_says_so_and_goes_on_once_it_may(bot):
    evening = await planned(bot, 2, starts="in 1 minute")
    channel = evening.hall.channel
    bot.discord.set_permissions(channel, MEMBER_PERMISSIONS & ~CREATE_PUBLIC_THREADS)
    for seconds in (61, 2):
        await bot.skip(seconds)
    assert "Create Public Threads" in evening.hall.public[0].text
    bot.discord.set_permissions(channel, MEMBER_PERMISSIONS)
    await bot.settle()
    assert await evening.tables[0].next_prompt()


async def test_the_tables_are_told_of_a_break_and_deal_again_after_it(bot):
    evening = await playing(bot, 2)
    [table] = evening.tables
    for player in evening.hall.players:
        await table.press(player, "take my seat")
    await bot.skip(55 * 60)
    if prompt := table.prompt():  # unless the clock has folded it
        await table.act(prompt, "fold")
    await bot.skip(5)
    assert "Break" in table.public[0].text and "Break" in evening.hall.public[0].text
    await bot.skip(300)
    assert "Blinds are up" in (await table.next_prompt()).text


async def test_a_thread_whose_making_went_unheard_is_found_and_not_made_again(bot, monkeypatch):
    evening, make = await planned(bot, 2), bot.discord._open_thread

    def unheard(call):
        make(call)
        raise Refusal(502, 0, "Bad Gateway")

    monkeypatch.setattr(bot.discord, "_open_thread", unheard)
    await evening.hall.press(evening.organiser, "start")
    await bot.skip(1)
    [table] = evening.tables
    assert await table.next_prompt()


async def test_a_night_plays_on_from_a_backup_and_after_a_move(bot, tmp_path):
    evening = await playing(bot, 4, seats=2)
    files.back_up(bot.path, copy := tmp_path / "copy.db")
    await bot.stop()
    bot.path = tmp_path / "moved.db"
    assert move_servers(copy, bot.path, lambda _: True) == [evening.hall.channel.guild.id]
    await bot.start()
    await evening.play(all_in=5)
    await evening.check_prizes()
    assert len(evening.tables) == 2


async def test_an_unreadable_night_is_refunded_and_its_tables_closed(bot):
    evening = await playing(bot, 2)
    await bot.stop()
    with closing(sqlite3.connect(bot.path)) as db, db:
        db.execute("UPDATE tournaments SET snapshot = 'x'")
        assert any("cannot be read" in problem for problem in audit(db).problems)
    await bot.start()
    await bot.settle()
    assert await bankrolls(evening.hall) == [10_000] * 2 and evening.hall.is_over
    assert not evening.tables[0].prompt()


async def test_removal_from_the_server_refunds_a_night(bot):
    evening = await playing(bot, 2)
    await bot.client.app.room.check_servers(lambda _: False)
    assert await bankrolls(evening.hall) == [10_000] * 2
    assert not bot.client.app.room.directors and not len(bot.client.app.room)
