"""The room's public card, the bot's hello, and calls to subscribers."""

import sqlite3
from contextlib import closing

import pytest

from bot.chat.night import screen as night_screen
from bot.store.ledger.audit import audit
from tests.chat.asking import click, finish, refusal, say
from tests.chat.nights import organise
from tests.chat.room.test_room import channels, seated, tap
from tests.wire.night import Night
from tests.wire.permissions import VIEW
from tests.wire.players import Table


def cards_in(table):
    return [message for message in table.public if message.button("play now")]


async def with_card(bot, people=3, count=2):
    tables = await channels(bot, people, count)
    await say(tables[0], tables[0].players[0], "holdem-admin room")
    await bot.settle()
    return tables


async def test_the_card_stays_true_and_is_edited_seldom(bot):
    room, there = await with_card(bot, 6)
    [card] = cards_in(room)
    assert "No table is open" in card.text
    assert "Manage Server" in refusal(await say(room, room.players[1], "holdem-admin room"))
    await say(there, there.players[0], "holdem start")
    for guest in there.players[1:]:
        await click(room, guest, card, "play now")
        await bot.skip(0.5)
    assert len(room.channel.transcript) <= 3
    await bot.skip(3)
    await bot.skip(1)
    assert f"<#{there.channel.id}>" in card.text and "6 players" in card.text
    await there.press(there.players[0], "deal")
    await there.next_prompt()
    await finish(there)
    for _ in range(3):
        await bot.skip(3)
    assert "No table is open" in card.text and cards_in(room) == [card]


async def test_it_lists_a_table_in_a_new_thread_before_anything_happens_there(bot):
    room, there = await with_card(bot)
    [card] = cards_in(room)
    for host in there.players[:2]:
        await say(there, host, "holdem start", sit=False)
        for _ in range(3):
            await bot.skip(3)
    [thread] = there.channel.guild.active_threads
    assert f"<#{thread.id}>" in card.text


async def test_it_outlasts_purges_and_restarts_and_there_is_only_one(bot):
    room, other = await with_card(bot)
    manager = room.players[0]
    await bot.discord.purge(room.channel)
    await bot.skip(4)
    assert len(cards_in(room)) == 1
    for is_purged in (False, True):
        await bot.stop()
        if is_purged:
            await bot.discord.purge(room.channel)
        await bot.start()
        await bot.skip(6)
        assert len(cards_in(room)) == 1
    for table, counts in ((room, [1, 0]), (other, [0, 1]), (room, [1, 0])):
        await say(table, manager, "holdem-admin room")
        await bot.skip(6)
        assert [len(cards_in(each)) for each in (room, other)] == counts
    await say(other, manager, "holdem-admin room", remove=True)
    await bot.stop()
    await bot.start()
    await bot.skip(6)
    assert not cards_in(room) and not bot.client.app.cards.of(room.channel.guild_id)


async def test_it_names_only_channels_that_all_its_readers_see(bot):
    room, staff = await with_card(bot)
    [card] = cards_in(room)
    role = bot.discord.add_role(room.channel.guild, "Staff")
    await say(staff, room.players[0], "holdem start")
    for hidden, is_named in (([], True), ([staff], False), ([staff, room], True)):
        for table in hidden:
            bot.discord.keep_for(table.channel, role)
        await bot.skip(4)
        await bot.skip(2)
        assert (str(staff.channel.id) in card.text) == is_named


@pytest.mark.parametrize("is_off", [False, True])
async def test_the_bot_says_hello_once_where_it_may(bot, is_off):
    await (bot.stop() if is_off else bot.client.wait_until_ready())
    guild = bot.discord.invite_bot()
    if is_off:
        await bot.start()
    rules, general = guild.channels.values()
    await bot.until(lambda: general.transcript)
    bot.discord.invite_bot(guild)
    await bot.skip(400)
    [hello] = general.messages.values()
    assert "`/holdem play`" in hello.text and hello.button("play now") and not rules.messages


async def test_only_subscribers_who_are_free_are_called_and_once_an_hour(bot):
    room, first, second, busy = await with_card(bot, 7, 4)
    manager, keen, playing, barred, fickle, host, _ = room.players
    [card] = cards_in(room)
    for each in (keen, playing, barred, fickle, host):
        assert "I'll ping you" in refusal(await click(room, each, card, "tell me"))
    assert "won't ping" in (await tap(bot, room, fickle, "tell me about games")).text
    await say(room, manager, "holdem-admin bar", player=barred)
    await say(busy, playing, "holdem start", private=True)
    await say(first, host, "holdem start")
    assert "not seated" in refusal(await (await first.press(fickle, "call players")).reply())
    await first.press(host, "call players")
    assert bot.discord.pings == [f"<@{keen.id}>"]
    assert "just been called" in refusal(await (await first.press(host, "call players")).reply())
    for _ in range(2):
        await click(room, keen, card, "tell me")
    await say(second, manager, "holdem start")
    await bot.skip(3500)
    assert "nobody to call" in refusal(await (await second.press(manager, "call players")).reply())
    await bot.skip(110)
    await second.press(manager, "call players")
    assert bot.discord.pings == [f"<@{keen.id}>"] * 2


async def test_a_call_names_fifty_and_the_next_those_who_have_waited(bot):
    first, second = await channels(bot, 2)
    keen = [bot.discord.add_user(f"Keen {n}") for n in range(60)]
    page = await say(first, keen[0], "holdem play")
    subscribe = page.button("tell me")
    for each in keen:
        await (await first.click(each, page, subscribe)).answered()
    await tap(bot, first, first.players[0], "play now")
    assert len(bot.discord.pings) == 50 and seated(bot, first)
    await say(second, first.players[1], "holdem start")
    await second.press(first.players[1], "call players")
    assert sorted(bot.discord.pings) == sorted(f"<@{each.id}>" for each in keen)


async def test_a_sign_up_calls_once_and_not_again_after_a_restart(bot):
    [hall] = await channels(bot, 2, 1)
    keen = hall.players[1]
    await tap(bot, hall, keen, "tell me")
    await organise(Night(hall), "create", name="Friday")
    await bot.skip(4000)
    await bot.stop()
    await bot.start()
    await bot.skip(10)
    [call] = [message for message in hall.public if message.pinged]
    assert call.pinged == [f"<@{keen.id}>"] and "Friday" in call.text


async def test_being_forgotten_unsubscribes_and_the_audit_would_notice_if_not(bot):
    [table] = await channels(bot, 2, 1)
    host, keen = table.players
    await tap(bot, table, keen, "tell me")
    with closing(sqlite3.connect(bot.path)) as db:
        db.execute("DELETE FROM people WHERE user_id = ?", (keen.id,))
        assert "still subscribed" in audit(db).problems[0]
        db.rollback()
    await click(table, keen, await say(table, keen, "holdem forget"), "yes")
    await tap(bot, table, host, "play now")
    assert not bot.discord.pings


@pytest.mark.parametrize("leaver", [0, 1])
async def test_a_waiting_host_is_pinged_for_a_new_first_guest(bot, leaver):
    table = bot.seat(3)
    await say(table, table.players[0], "holdem start")
    await table.press(table.players[1], "join")
    await table.press(table.players[leaver], "leave")
    await bot.skip(1500)
    bot.discord.pings.clear()
    await table.press(table.players[2], "join")
    await bot.settle()
    assert bot.discord.pings == [f"<@{table.players[1 - leaver].id}>"]


async def test_the_room_stops_saying_seats_open_when_timed_late_entry_closes(bot):
    room, there = await with_card(bot)
    host, guest, late = room.players
    await Table(bot.discord, there.channel, [host, guest]).open(blinds_up="1 minute", clock=0)
    await there.next_prompt()
    await bot.skip(5)
    assert "seats open" in cards_in(room)[0].text
    await bot.skip(200)
    told = refusal(await say(there, late, "holdem join"))
    assert "has started" in told
    assert "seats open" not in told and "seats open" not in cards_in(room)[0].text


async def test_a_full_lobby_calls_nobody(bot):
    [table] = await channels(bot, 3, 1)
    host, guest, keen = table.players
    await tap(bot, table, keen, "tell me")
    await say(table, host, "holdem start", seats=2)
    await table.press(guest, "join")
    await table.press(host, "call players")
    await bot.settle()
    assert f"<@{keen.id}>" not in bot.discord.pings


async def test_a_channel_that_is_hidden_from_the_bot_does_not_pass_for_public(bot):
    room, staff = await with_card(bot)
    member, outsider, _ = room.players
    bot.discord.keep_for(staff.channel, bot.discord.add_role(room.channel.guild, "Staff", [member]))
    await say(staff, member, "holdem start")
    await bot.settle()
    bot.discord.set_permissions(staff.channel, staff.channel.bot_permissions & ~VIEW)
    await bot.skip(5)
    await tap(bot, room, outsider, "play now")
    assert str(staff.channel.id) not in cards_in(room)[0].text
    assert seated(bot, staff) == [member]


async def test_a_call_that_discord_refused_can_be_made_again(bot):
    [table] = await channels(bot, 2, 1)
    host, keen = table.players
    await tap(bot, table, keen, "tell me about games")
    await say(table, host, "holdem start")
    await bot.settle()
    bot.discord.hold(table.channel, 20)
    assert "try again" in (await (await table.press(host, "call players")).reply()).text
    await bot.skip(25)
    await table.press(host, "call players")
    await bot.settle()
    assert bot.discord.pings == [f"<@{keen.id}>"]


async def test_a_sign_ups_call_waits_out_a_rate_limit(bot, monkeypatch):
    [hall] = await channels(bot, 2, 1)
    keen = hall.players[1]
    await tap(bot, hall, keen, "tell me about games")
    call = night_screen.call_subscribers

    async def limited(*given):
        monkeypatch.setattr(night_screen, "call_subscribers", call)
        bot.discord.hold(hall.channel, 20)
        await call(*given)

    monkeypatch.setattr(night_screen, "call_subscribers", limited)
    await organise(Night(hall), "create")
    for _ in range(3):
        await bot.skip(15)
    assert bot.discord.pings == [f"<@{keen.id}>"]
