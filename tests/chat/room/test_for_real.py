"""Trading a practice game for a real one."""

import pytest

from tests.chat.asking import (
    say,
)
from tests.chat.room.test_room import channels


@pytest.mark.parametrize("has_begun", [False, True])
async def test_two_people_in_a_practice_game_are_offered_a_real_one(bot, has_begun):
    table = bot.seat(3)
    host, guest, third = table.players
    await say(table, host, "holdem start", computers=2, level="easy")
    if has_begun:
        await table.press(host, "deal")
        await table.next_prompt()
    for each in (guest, third):
        await say(table, each, "holdem join")
    await table.press(guest, "play for real")
    await bot.settle()
    assert bot.game(table).practice and await table.bankroll(guest) == 10_000
    await table.press(host, "play for real")
    await bot.skip(5)
    assert not bot.game(table).practice and len(bot.game(table).seated) <= 3
    assert [await table.bankroll(each) for each in table.players] == [8000, 8000, 10_000]
    table.channel.transcript.clear()  # of the practice game's end
    await table.press(host, "deal")
    assert await table.next_prompt()


async def test_play_for_real_takes_what_the_offer_says(bot):
    table = bot.seat(2)
    host, guest = table.players
    await say(table, host, "holdem start", computers=2, mode="cash", min_chips=400, chips=8000)
    await say(table, guest, "holdem join", chips=400)
    await bot.settle()
    assert any("A seat takes **400 to 8,000** from each bankroll" in m.text for m in table.public)
    await table.press(host, "play for real")
    await bot.settle()
    assert await table.bankroll(host) == 2000


async def test_a_guests_word_does_not_cover_rules_changed_afterwards(bot):
    table = bot.seat(2)
    host, guest = table.players
    await say(table, host, "holdem start", computers=2)
    await say(table, guest, "holdem join")
    await table.press(guest, "play for real")
    await say(table, host, "holdem blinds", to="1000/2000")
    await table.press(host, "play for real")
    await bot.settle()
    assert bot.game(table).rules.big_blind == 2000
    assert await table.bankroll(guest) == 10_000
    assert f"<@{guest.id}>" in bot.discord.pings


async def test_every_guest_who_tapped_play_for_real_is_seated(bot):
    table = bot.seat(3)
    host, one, two = table.players
    await say(table, host, "holdem start", computers=2)
    await say(table, one, "holdem join")
    await bot.settle()
    await table.press(one, "play for real")
    await table.press(two, "join")
    await table.press(two, "play for real")
    await table.press(host, "play for real")
    await bot.settle()
    assert [await table.bankroll(each) for each in table.players] == [8000] * 3


async def test_a_refused_play_for_real_leaves_the_practice_game(bot):
    here, other = await channels(bot, 2)
    host, guest = here.players
    await say(here, host, "holdem start", computers=2, level="easy")
    await here.press(host, "deal")
    await here.next_prompt()
    await say(here, guest, "holdem join")
    await say(other, host, "holdem-admin channels", poker="allow")
    told = await (await here.press(host, "play for real")).reply()
    await bot.settle()
    assert bot.client.app.room.in_channel(here.channel.id), told.text


async def test_offer_comes_although_an_earlier_guest_came_and_went(bot):
    table = bot.seat(3)
    host, early, friend = table.players
    await say(table, host, "holdem start")
    await table.press(early, "join")
    await table.press(early, "leave")
    await bot.settle()
    await table.pick(
        host, next(m for m in table.public if m.button("deal")), "Add a computer: Easy"
    )
    await bot.settle()
    await table.press(host, "deal")
    await table.next_prompt()
    await say(table, friend, "holdem join")
    await bot.settle()
    assert len(bot.game(table).humans) == 2 and bot.game(table).practice
    assert any(m.button("play for real") for m in table.public)


async def test_leaving_takes_a_guests_word_back(bot):
    table = bot.seat(2)
    host, guest = table.players
    await say(table, host, "holdem start", computers=2)
    await say(table, guest, "holdem join")
    await table.press(guest, "play for real")
    await say(table, guest, "holdem leave")
    await say(table, guest, "holdem join")
    await bot.settle()
    await table.press(host, "play for real")
    await bot.settle()
    assert await table.bankroll(guest) == 10_000
