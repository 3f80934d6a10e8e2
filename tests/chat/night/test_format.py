"""A night as its organiser shapes it, its regulars, and its message among chat."""

import pytest

from tests.chat.asking import click, refusal, say
from tests.chat.nights import bankrolls, confirmed, organise, planned, playing, pressed, tournament
from tests.wire.night import Night

WEEK = 7 * 86_400


async def test_the_organisers_levels_and_payouts_are_shown_and_played(bot):
    evening = await playing(bot, 2, levels="5 Minuten: 25/25, 50/100", payouts="50, 30, 20")
    [table] = evening.tables
    shown = (await pressed(evening.hall, evening.organiser, "structure")).text
    assert "`0:00` **Level 1 · 25/25**" in shown and "`0:05` Level 2 · 50/100" in shown
    assert "`0:50` Level 11" in shown and shown.count("☕") == 2
    assert "🥇 62.5% · **1,250**\n🥈 37.5% · **750**" in shown
    assert bot.game(table).hand.betting.pot == 50
    await evening.play(all_in=5)
    assert sorted(await bankrolls(evening.hall)) == [9750, 10_250]


async def test_an_edit_of_them_is_checked_and_told(bot):
    evening = await planned(bot, 2)
    assert "add up to 90%" in refusal(await organise(evening, "edit", payouts="60/30"))
    assert "from 25/50 to 10/20" in refusal(await organise(evening, "edit", levels="25/50 10/20"))
    told = await organise(evening, "edit", payouts="50/30/20", levels="12")
    assert "`payouts` auto → **50/30/20**" in told.text and len(told.pinged) == 2
    shown = (await pressed(evening.hall, evening.organiser, "structure")).text
    assert "Levels of 12 minutes" in shown and "🥉 20%" in shown and "scaled" in shown


async def test_an_untimed_sign_up_closes_a_week_after_it_was_last_touched(bot):
    evening = await planned(bot, 2)
    hall = evening.hall
    await bot.skip(WEEK - 3600)
    await hall.press(hall.players[0], "unregister")
    await bot.stop()
    await bot.start()
    await bot.skip(WEEK - 3600)
    assert not hall.is_over
    await bot.skip(3700)
    assert "for a week" in hall.public[0].text and await bankrolls(hall) == [10_000] * 2


async def test_the_live_message_comes_down_under_chat_but_not_at_every_line(bot):
    evening = await playing(bot, 2)
    hall, seen = evening.hall, set()
    for _ in range(9):
        await bot.discord.chat(evening.organiser, hall.channel, "good luck")
        await bot.settle()
        seen |= set(hall.public)
    assert len(seen) == 2
    await bot.skip(35)
    [live] = hall.public
    assert hall.view(evening.organiser)[-1] is live and live.button("my table")


def pinged(message):
    return {int(mention.strip("<@>")) for mention in message.pinged}


async def series(bot, players):
    evening = await planned(bot, players, starts="in 1 hour", repeat="weekly", clock=5)
    for player in evening.hall.players:
        offer = await pressed(evening.hall, player, "register")
        assert "1,000" in (await click(evening.hall, player, offer, "enter me every week")).text
    return evening


async def skip_one(bot, evening):
    await organise(evening, "cancel", keep_repeating=True)
    await bot.skip(6)
    return evening.hall.public[0]


async def test_regulars_are_entered_and_told_until_they_stop_or_cannot_pay(bot):
    evening = await series(bot, 4)
    hall = evening.hall
    keen, skipper, quitter, poor = hall.players
    assert "still enter you" in (await pressed(hall, skipper, "unregister")).text
    notice = await skip_one(bot, evening)
    assert pinged(notice) == {player.id for player in hall.players}
    assert await bankrolls(hall) == [9000] * 4
    assert "won't enter you" in (await click(hall, quitter, notice, "stop entering me")).text
    await hall.press(poor, "unregister")
    asked = await say(hall, evening.organiser, "holdem-admin take", player=poor, chips=9500)
    await confirmed(hall, evening.organiser, asked)
    await bot.stop()
    await bot.start()
    notice = await skip_one(bot, evening)
    assert "couldn't buy you" in notice.text and pinged(notice) == {poor.id}
    assert await bankrolls(hall) == [9000, 9000, 10_000, 500]
    assert {each.id for each in tournament(bot).regulars} == {keen.id, skipper.id}


async def test_a_standing_entry_lapses_after_a_no_show(bot):
    evening = await series(bot, 3)
    hall = evening.hall
    *came, absent = hall.players
    await bot.skip(3600)
    [table] = evening.tables
    for player in came:
        await table.press(player, "take my seat")
    await confirmed(hall, evening.organiser, await say(hall, evening.organiser, "holdem stop"))
    for _ in range(12):
        await bot.skip(6)
    [lapsed] = [message for message in hall.public if "You missed the last" in message.text]
    assert pinged(lapsed) == {absent.id} and await hall.bankroll(absent) == 10_000
    assert [entry.id for entry in tournament(bot).entries] == [player.id for player in came]


async def test_a_raised_buy_in_or_being_forgotten_ends_a_standing_entry(bot):
    evening = await series(bot, 2)
    hall = evening.hall
    stayer, leaver = hall.players
    for player in hall.players:
        await hall.press(player, "unregister")
    await confirmed(hall, leaver, await say(hall, leaver, "holdem forget"))
    await organise(evening, "edit", buy_in=5000)
    await bot.skip(2)
    assert "gone up to 5,000" in hall.public[0].text and pinged(hall.public[0]) == {stayer.id}
    await skip_one(bot, evening)
    assert not tournament(bot).entries and not tournament(bot).regulars


@pytest.mark.parametrize(("levels", "names_length"), [("5", False), ("30", True)])
async def test_levels_too_short_for_the_length_leave_it_unsaid(bot, levels, names_length):
    evening = Night(bot.seat(2))
    await organise(evening, "create", minutes=180, levels=levels)
    await bot.settle()
    assert ("About 3" in evening.hall.public[0].text) == names_length
