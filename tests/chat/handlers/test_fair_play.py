"""A selfish host and a careless player, at the real bot."""

import pytest

from tests.chat.asking import click, fold_around, more, refusal, say


async def balance(table, user):
    return (await say(table, user, "holdem balance")).text


async def lobby(bot, players, **options):
    table = bot.seat(players)
    await say(table, table.players[0], "holdem start", **options)
    for guest in table.players[1:]:
        await table.press(guest, "join")
    await bot.settle()
    return table


async def forget(table, user):
    asked = await say(table, user, "holdem forget")
    assert "a kick" in asked.text
    assert "forgotten you" in (await click(table, user, asked, "yes")).text


async def test_a_raised_price_is_agreed_to_or_costs_nothing(bot):
    table = await lobby(bot, 3)
    ana, ben, cy = table.players
    late = bot.discord.add_user("Late")
    message = table.public[-1]
    old_join = message.button("join")
    page = await (await table.press(ana, "change rules")).reply()
    await (await table.pick(ana, page, "Chips")).answered()
    await click(table, ana, page, "5,000")
    await bot.settle()
    assert "A seat now takes 5,000" in table.public[0].text and "stakes have risen" in message.text
    assert await balance(table, ben) == "Bankroll: 10,000"
    told = await (await table.click(late, message, old_join)).reply()
    assert "Nothing was taken" in refusal(told) and not bot.game(table).find(late.id)
    await table.press(ben, "join")
    await table.press(ana, "deal")
    await table.next_prompt()
    await bot.settle()
    assert set(bot.game(table).dealt) == {ana.id, ben.id}
    assert any(f"<@{cy.id}>: you had not agreed" in each.text for each in table.public)
    assert await balance(table, cy) == "Bankroll: 10,000"


async def test_a_paused_hand_goes_on_after_five_minutes_and_the_game_then_waits(bot):
    table = await bot.playing(2, mode="cash")
    assert "5 minutes" in (await say(table, table.players[0], "holdem pause")).text
    await bot.skip(290)
    assert table.prompt() is None
    await bot.skip(11)
    prompt = await table.next_prompt()
    assert "pauses after this hand" in prompt.text
    await table.act(prompt, "fold")
    await bot.skip(100_000)
    assert bot.game(table).paused and bot.game(table).hand_number == 1


async def test_a_kick_starts_a_whole_minute_where_there_is_no_clock(bot):
    table = await bot.playing(3, mode="cash", clock=0)
    slow = table.prompt().player
    host = table.players[0]
    if slow is host:
        await table.act(table.prompt(), "call")
        slow = table.prompt().player
    await bot.skip(600)
    await say(table, host, "holdem kick", player=slow)
    await bot.skip(50)
    assert table.prompt().player is slow and "<t:" in table.prompt().text
    await bot.skip(11)
    assert not bot.game(table).is_live(slow.id)


@pytest.mark.parametrize(
    ("options", "price"), [({}, "keep your stack"), ({"buy_in": 500}, "not returned")]
)
async def test_leaving_a_tournament_asks_first(bot, options, price):
    table = await bot.playing(3, **options)
    ben = table.players[1]
    asked = (await more(table, ben, "leave")).replies[0]
    assert price in refusal(asked) and price in refusal(await say(table, ben, "holdem leave"))
    assert not bot.game(table).player(ben.id).leaving
    assert "left" in (await click(table, ben, asked, "yes")).text
    assert bot.game(table).player(ben.id).leaving


async def test_leave_under_a_sign_up_keeps_a_seat_in_another_channel(bot):
    table = await bot.playing(2, buy_in=500)
    ben = table.players[1]
    there = bot.seat(1)
    there.channel = bot.discord.add_channel(table.channel)
    boss = bot.discord.add_user("Boss", manages_server=True)
    await say(there, boss, "holdem-night create", starts="in 72 hours")
    await bot.settle()
    await there.press(ben, "register")
    await say(there, ben, "holdem leave")
    [night] = bot.client.app.nights.values()
    assert not night.director.tournament.entries and not bot.game(table).player(ben.id).leaving


async def test_after_a_leave_in_mid_hand_every_figure_agrees(bot):
    table = await bot.playing(3, mode="cash")
    leaver = table.prompt().player
    await table.act(table.prompt(), "raise", "300")
    await say(table, leaver, "holdem leave")
    assert await balance(table, leaver) == "Bankroll: 9,700"
    assert "9,700" in (await say(table, leaver, "holdem leaderboard")).text
    assert (
        "300**\n-# Bought 2,000 · Took out 1,700 · Left"
        in (await say(table, leaver, "holdem ledger")).text
    )
    boss = bot.discord.add_user("Boss", manages_server=True)
    await click(table, boss, await say(table, boss, "holdem-admin close"), "yes")
    assert await balance(table, leaver) == "Bankroll: 10,000"


async def test_being_forgotten_lifts_no_kick_and_no_seasons_loss(bot):
    table = await bot.playing(3, mode="cash")
    loser = next(each for each in table.players[1:] if each.id in bot.game(table).dealt[:2])
    while (prompt := table.prompt()).player is not loser:
        await table.act(prompt, "call")
    await say(table, table.players[0], "holdem kick", player=loser)
    await fold_around(bot, table)
    lost = bot.game(table).player(loser.id).net
    assert lost < 0
    await forget(table, loser)
    await bot.stop()
    await bot.start()
    assert "You were removed" in refusal(await say(table, loser, "holdem join"))
    await say(table, table.players[0], "holdem invite", player=loser)
    await say(table, loser, "holdem join")
    assert bot.game(table).player(loser.id).seated
    board = (await say(table, loser, "holdem leaderboard", by="season")).text
    assert any(loser.name in line and str(-lost) in line for line in board.splitlines())


async def test_a_bar_on_a_forgotten_person_is_listed_and_lifted_whole(bot):
    table = await lobby(bot, 2, mode="cash")
    ben = table.players[1]
    boss = bot.discord.add_user("Boss", manages_server=True)
    await say(table, boss, "holdem-admin bar", player=ben)
    await forget(table, ben)
    assert "1 person who asked to be forgotten" in (await say(table, boss, "holdem-admin bar")).text
    await say(table, boss, "holdem-admin unbar", player=ben)
    await say(table, ben, "holdem join")
    assert bot.game(table).player(ben.id).seated


async def test_the_buy_in_box_offers_no_more_than_the_bankroll(bot):
    table = await lobby(bot, 1, mode="cash", min_chips=400, chips=50_000)
    opened = await table.press(bot.discord.add_user("Ben"), "join")
    assert "between 400 and 10,000" in str(opened.modal) and "50,000" not in str(opened.modal)


@pytest.mark.parametrize("betting", ["pot-limit", "no-limit"])
async def test_the_raise_box_offers_all_in_only_where_it_is_allowed(bot, betting):
    table = await bot.playing(2, betting=betting)
    opened = await table.press(table.prompt().player, "raise")
    assert ("all in" in str(opened.modal)) == (betting == "no-limit")


def told(table, words):
    users = table.discord.users
    saying = (message for message in table.public if words in message.text)
    return [[users[int(mention[2:-1])] for mention in message.pinged] for message in saying]


async def test_a_new_host_is_told_once(bot):
    table = await bot.playing(3, mode="cash")
    ana, ben, cem = table.players
    await say(table, ben, "holdem host", player=ben)
    await say(table, ana, "holdem host", player=cem)
    await bot.settle()
    assert told(table, "the host") == [[cem]]
    await say(table, cem, "holdem leave")
    await bot.settle()
    assert told(table, "now the host") == [[bot.discord.users[bot.game(table).host]]]


async def test_whoever_drops_off_the_waiting_list_is_told(bot):
    table = await bot.playing(3, mode="cash", seats=3, clock=0)
    late, later, last = (bot.discord.add_user(name) for name in ("Late", "Later", "Last"))
    for each in (late, later, last):
        await say(table, each, "holdem join")
    await say(table, last, "holdem leave")
    await say(table, table.players[2], "holdem leave")
    await fold_around(bot, table)
    await bot.skip(61)
    assert told(table, "your minute has passed") == [[late]]
    await say(table, table.players[0], "holdem stop")
    await bot.settle()
    assert told(table, "no seat will come free") == [[later]]


async def test_the_player_to_act_is_told_when_a_held_hand_goes_on(bot):
    table = await bot.playing(2, mode="cash")
    actor = table.prompt().player
    await say(table, table.players[0], "holdem pause")
    await bot.skip(301)
    assert told(table, "the pause is over") == [[actor]]


async def test_a_leave_that_is_overtaken_by_the_deal_asks_first(bot):
    table = await lobby(bot, 3)
    ana, ben, _ = table.players
    running = bot.client.app.room.in_channel(table.channel.id)
    async with running._lock:
        await table.click(ana, table.public[-1], table.public[-1].button("deal"))
        await bot.until(lambda: running._lock._waiters)
        leaving = await table.slash(ben, "holdem leave")
        await bot.until(lambda: len(running._lock._waiters) == 2)
    assert (await leaving.reply()).button("yes") and bot.game(table).player(ben.id).seated


async def test_a_leave_that_is_overtaken_by_a_late_entry_costs_nothing(bot):
    table = await bot.playing(2)
    late = bot.discord.add_user("Late")
    running = bot.client.app.room.in_channel(table.channel.id)
    async with running._lock:
        await table.slash(late, "holdem join")
        await bot.until(lambda: running._lock._waiters)
        assert "not seated" in (await say(table, late, "holdem leave")).text
    await bot.settle()
    assert bot.game(table).player(late.id).seated
