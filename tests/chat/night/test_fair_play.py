"""Offers to stop, no-shows, and the questions that a night asks first."""

import pytest

from tests.chat.asking import click, labels, refusal, say
from tests.chat.nights import (
    bankrolls,
    confirmed,
    knock_one_out,
    organise,
    planned,
    playing,
    pressed,
    tournament,
)


async def test_an_offer_shows_the_shares_that_are_then_paid(bot):
    table = await bot.playing(2, buy_in=2000)
    ana, ben = table.players
    await table.act(await table.next_prompt(), "fold")
    await table.next_prompt()
    offer = await say(table, ana, "holdem stop")
    assert offer.is_public and labels(offer) == [["Agree", "Take it back"]]
    assert "gets **2,010**" in offer.text and "gets **1,990**" in offer.text
    await click(table, ben, offer, "agree")
    await bot.settle()
    assert not offer.components and "fair shares" in table.public[1].text + table.public[0].text
    assert sorted(await bankrolls(table)) == [9990, 10_010]


async def test_an_offer_that_has_lapsed_or_was_taken_back_says_so_and_binds_nobody(bot):
    table = await bot.playing(2, buy_in=500)
    ana, ben = table.players
    offer = await say(table, ana, "holdem stop")
    await table.act(await table.next_prompt(), "call")
    await click(table, ben, offer, "agree")
    await bot.settle()
    assert "lapsed" in offer.text and not offer.components
    offer = await say(table, ana, "holdem stop")
    await click(table, ana, offer, "take it back")
    assert "taken back" in offer.text and not offer.components and not table.is_over


async def test_an_offer_is_paid_when_the_last_holdout_leaves(bot):
    table = await bot.playing(3, buy_in=500)
    ana, ben, holdout = table.players
    await click(table, ben, await say(table, ana, "holdem stop"), "agree")
    if (left := await say(table, holdout, "holdem leave")).button("yes"):
        await confirmed(table, holdout, left)
    await bot.settle()
    assert table.is_over and await bankrolls(table) == [10_250, 10_250, 9500]


async def test_at_a_night_the_command_shows_an_open_offer_and_only_the_button_agrees(bot):
    evening = await playing(bot, 2)
    hall, [table], (ana, ben) = evening.hall, evening.tables, evening.hall.players
    await say(hall, ana, "holdem stop")
    offer = await say(table, ben, "holdem stop")
    assert "1 of 2" in offer.text
    assert "pay you **1,000**" in (await pressed(hall, ben, "my table")).text
    await click(table, ben, offer, "agree")
    await bot.settle()
    assert hall.is_over and await bankrolls(hall) == [10_000] * 2


async def test_a_manager_in_the_main_channel_is_asked_and_then_stops_the_night(bot):
    evening = await playing(bot, 2)
    hall, [table] = evening.hall, evening.tables
    asked = await say(hall, evening.organiser, "holdem stop")
    assert not tournament(bot).stopping
    await confirmed(hall, evening.organiser, asked)
    await bot.settle()
    assert "Organiser stops the tournament" in hall.public[0].text
    await table.act(await table.next_prompt(), "fold")
    await bot.settle()
    assert sorted(await bankrolls(hall)) == [9995, 10_005]


async def test_a_no_show_is_refunded_and_told_whatever_they_type_elsewhere(bot):
    evening = await playing(bot, 3, absent=1)
    hall, [table], absent = evening.hall, evening.tables, evening.hall.players[-1]
    await say(hall, absent, "holdem balance")
    await pressed(hall, absent, "my table")
    await bot.skip(15 * 60)
    while tournament(bot).find(absent.id):
        prompt = await table.next_prompt()
        await (bot.skip(121) if prompt.player is absent else table.act(prompt, "fold"))
        await bot.settle()
    assert await bankrolls(hall) == [9000, 9000, 10_000]
    assert "never came" in (await table.next_prompt()).text
    [told] = [message for message in hall.public if "never took your seat" in message.text]
    assert "1,000 is back" in told.text and len(told.pinged) == 1 and str(absent.id) in told.text
    assert not tournament(bot).no_shows


async def test_entering_a_running_night_by_command_asks_first_and_says_what_it_took(bot):
    evening = await playing(bot, 2, late=20)
    hall, [table] = evening.hall, evening.tables
    for place, name in ((hall, "Late"), (table, "Later")):
        latecomer = bot.discord.add_user(name)
        asked = await say(place, latecomer, "holdem join")
        assert "**1,000**" in asked.text and await hall.bankroll(latecomer) == 10_000
        assert "**1,000** has been taken" in (await confirmed(place, latecomer, asked)).text
        assert await hall.bankroll(latecomer) == 9000
    assert "already in" in refusal(await say(hall, latecomer, "holdem join"))


async def test_a_bust_is_told_no_place_while_others_can_still_enter(bot):
    evening = await playing(bot, 3, late=20)
    busted = await knock_one_out(bot, evening.tables[0])
    told = await pressed(evening.hall, busted, "my table")
    assert "isn't settled" in told.text and "3rd" not in told.text


@pytest.mark.parametrize(("starts", "asks"), [("in 11 minutes", True), ("in 9 minutes", False)])
async def test_start_asks_first_more_than_ten_minutes_early(bot, starts, asks):
    evening = await planned(bot, 2, starts=starts)
    answer = await pressed(evening.hall, evening.organiser, "start")
    await bot.settle()
    assert bool(evening.tables) != asks
    if asks:
        assert f"<t:{tournament(bot).night.starts_at}:F>" in answer.text
        await confirmed(evening.hall, evening.organiser, answer)
        await bot.settle()
        assert evening.tables and not answer.components


async def test_cancelling_a_series_asks_first_and_names_who_did(bot):
    evening = await planned(bot, 2, starts="in 2 hours", repeat="weekly", timezone="UTC")
    asked = await organise(evening, "cancel")
    assert "no longer repeat" in asked.text and await bankrolls(evening.hall) == [9000] * 2
    await confirmed(evening.hall, evening.organiser, asked)
    await bot.settle()
    assert all("cancelled by Organiser" in message.text for message in evening.hall.public)
    assert sum(len(message.pinged) for message in evening.hall.public) == 2
    assert not bot.client.app.room.directors


async def test_an_organiser_who_plays_cannot_cancel_a_running_night(bot):
    evening = await playing(bot, 3)
    hall = evening.hall
    busted = await knock_one_out(bot, evening.tables[0])
    role = bot.discord.add_role(hall.channel.guild, "Dealers", [busted])
    await bot.settle()
    await say(hall, evening.organiser, "holdem-admin organisers", role=role)
    assert "`/holdem stop`" in refusal(await say(hall, busted, "holdem-night cancel"))
    assert "0 of 2 have agreed" in (await say(hall, busted, "holdem stop")).text


async def test_a_channel_with_planned_nights_is_not_said_to_have_no_game(bot):
    evening = await planned(bot, 1)
    await organise(evening, "create", name="Another")
    for command in ("holdem join", "holdem table", "holdem stop", "holdem-admin close"):
        assert "has poker nights" in refusal(await say(evening.hall, evening.organiser, command))
    assert "Another" in (await say(evening.hall, evening.organiser, "holdem-admin games")).text


async def test_an_organiser_who_plays_holds_a_hand_for_five_minutes_and_no_longer(bot):
    evening = await playing(bot, 3, buy_in=500)
    [table] = evening.tables
    organiser = evening.hall.players[0]
    organiser.manages_server = True
    assert "5 minutes" in (await say(table, organiser, "holdem pause")).text
    await bot.skip(290)
    assert bot.game(table).paused
    await bot.skip(15)
    for _ in range(2):
        await table.act(await table.next_prompt(), "fold")
        await bot.settle()
    await bot.skip(60)
    game = bot.game(table)
    assert game.paused and game.hand_number == game.hands_played == 1


@pytest.mark.parametrize("is_night", [False, True])
async def test_after_a_days_pause_any_player_ends_it_for_fair_shares(bot, is_night):
    if is_night:
        evening = await playing(bot, 2, buy_in=500)
        [table] = evening.tables
        host, guest = evening.hall.players
        host.manages_server = True
    else:
        table = await bot.playing(2, buy_in=500)
        host, guest = table.players
    await say(table, host, "holdem pause")
    await bot.skip(305)
    await table.act(await table.next_prompt(), "fold")
    await bot.skip(23 * 3600)
    assert (await say(table, guest, "holdem stop")).button("agree")
    await bot.skip(3600)
    assert not (await say(table, guest, "holdem stop")).button("agree")
    await bot.skip(10)
    behind, ahead = sorted(await bankrolls(evening.hall if is_night else table))
    assert 9990 < behind < 10_000 and behind + ahead == 20_000
