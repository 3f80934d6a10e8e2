"""Those who are not at a night's table: no-shows, guests, and regulars between two weeks."""

from tests.chat.asking import click, fold_around, labels, say
from tests.chat.night.test_format import series, skip_one
from tests.chat.nights import confirmed, organise, playing, tournament
from tests.wire.night import Night


async def test_a_no_show_who_leaves_from_the_main_channel_is_refunded(bot):
    evening = await playing(bot, 3, absent=1)
    hall, [table], absent = evening.hall, evening.tables, evening.hall.players[-1]
    asked = await say(hall, absent, "holdem leave")
    if asked.button("yes"):
        await confirmed(hall, absent, asked)
    await bot.settle()
    await confirmed(hall, evening.organiser, await say(hall, evening.organiser, "holdem stop"))
    while not hall.is_over:
        await table.act(table.prompt(), "fold")
        await bot.settle()
    assert await hall.bankroll(absent) == 10_000, asked.text


async def test_a_no_shows_stop_in_the_main_channel_is_not_coming(bot):
    evening = await playing(bot, 3, absent=1)
    hall, [table], absent = evening.hall, evening.tables, evening.hall.players[-1]
    await say(hall, absent, "holdem stop")
    await confirmed(hall, evening.organiser, await say(hall, evening.organiser, "holdem stop"))
    while not hall.is_over:
        prompt = table.prompt()
        await (bot.skip(121) if prompt.player is absent else table.act(prompt, "fold"))
        await bot.settle()
    assert await hall.bankroll(absent) == 10_000


async def test_inviting_to_a_night_in_late_entry_is_not_told_to_watch(bot):
    evening = await playing(bot, 3, late=20)
    guest = bot.discord.add_user("Guest")
    told = await say(evening.tables[0], evening.hall.players[0], "holdem invite", player=guest)
    assert told.pinged == [f"<@{guest.id}>"] and f"<#{evening.hall.channel.id}>" in told.text


async def test_at_a_night_people_of_another_language_are_told_why(bot):
    evening = Night(bot.seat(2))
    for each in (evening.organiser, *evening.hall.players):
        each.locale = "de"
    await evening.sign_up()
    await evening.hall.press(evening.organiser, "start")
    await bot.settle()
    [table] = evening.tables
    await table.next_prompt()
    for each in evening.hall.players:
        await table.press(each, "take my seat")
    await bot.settle()
    for each in (evening.organiser, *evening.hall.players):
        assert any("Englisch" in text for text in each.told), each.name


async def test_a_weekly_regular_is_not_charged_daily_unasked(bot):
    evening = await series(bot, 2)
    hall = evening.hall
    skipper = hall.players[0]
    await hall.press(skipper, "unregister")
    told = await organise(evening, "edit", repeat="daily")
    assert f"<@{skipper.id}>" in told.pinged and "stopped entering" in told.text
    await skip_one(bot, evening)
    assert await hall.bankroll(skipper) == 10_000


async def test_last_weeks_stop_entering_me_does_not_leave_them_paying_unawares(bot):
    evening = await series(bot, 2)
    player = evening.hall.players[0]
    last_week = await skip_one(bot, evening)
    await skip_one(bot, evening)
    told = await click(evening.hall, player, last_week, "stop entering me")
    is_regular = any(each.id == player.id for each in tournament(bot).regulars)
    assert not is_regular and "won't enter" in told.text


async def test_an_agreed_offer_is_paid_when_a_no_show_leaves(bot):
    evening = await playing(bot, 3, absent=1)
    hall, absent = evening.hall, evening.hall.players[-1]
    offer = await say(hall, hall.players[0], "holdem stop")
    await click(hall, hall.players[1], offer, "agree")
    await confirmed(hall, absent, await say(hall, absent, "holdem leave"))
    await bot.settle()
    assert hall.is_over and await hall.bankroll(absent) == 10_000


async def test_a_no_show_who_comes_to_the_table_to_leave_is_promised_no_refund(bot):
    evening = await playing(bot, 3, absent=1)
    asked = await say(evening.tables[0], evening.hall.players[-1], "holdem leave")
    assert "not returned" in asked.text


async def test_a_forfeiter_is_not_told_that_they_can_still_enter(bot):
    evening = await playing(bot, 4, late=20)
    hall, [table], gone = evening.hall, evening.tables, evening.hall.players[-1]
    await confirmed(table, gone, await say(table, gone, "holdem leave"))
    await bot.settle()
    await fold_around(bot, table)
    told = await say(table, hall.players[0], "holdem invite", player=gone)
    assert not told.is_public


async def test_stop_entering_reaches_its_own_series(bot):
    evening = await series(bot, 2)
    hall, player = evening.hall, evening.hall.players[0]
    last_week = await skip_one(bot, evening)
    await skip_one(bot, evening)
    await organise(evening, "create", name="Other", starts="in 3 hours", repeat="weekly")
    await bot.settle()
    other = next(m for m in hall.public if "Other" in m.text and m.button("register"))
    offer = await click(hall, player, other, "register")
    await click(hall, player, offer, "enter me every week")
    told = await click(hall, player, last_week, "stop entering me")
    assert labels(told) == [["Friday poker", "Other"]]
    assert "won't enter" in (await click(hall, player, told, "friday")).text
