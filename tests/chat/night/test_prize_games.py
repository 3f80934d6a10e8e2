"""`/holdem start` for prizes: the same tournament, in the channel itself."""

import pytest

from engine.refusal import Reason, Refusal
from engine.rules.house import Prizes
from engine.rules.options import changed_rules, parse_rules
from tests.chat.asking import click, pick_computer, refusal, say
from tests.chat.nights import bankrolls


@pytest.mark.parametrize(
    ("given", "defaults", "prizes", "price"),
    [
        ({}, {}, Prizes.STACKS, 2000),
        ({"buy_in": 500}, {}, Prizes.LADDER, 500),
        ({"buy_in": 0}, {"prizes": "stacks"}, Prizes.LADDER, 0),
        ({"buy_in": 500}, {"prizes": "winner"}, Prizes.WINNER, 500),
        ({"chips": 300}, {"prizes": "ladder"}, Prizes.LADDER, 300),
        ({"prizes": "stacks"}, {"prizes": "ladder", "buy_in": 5}, Prizes.STACKS, 2000),
        ({"mode": "cash"}, {"prizes": "ladder", "buy_in": 5}, Prizes.STACKS, 2000),
        ({"buy_in": 5, "extras": "bb ante, rabbit"}, {}, Prizes.LADDER, 5),
    ],
)
def test_a_buy_in_goes_with_prizes(given, defaults, prizes, price):
    rules = parse_rules(given, defaults)
    assert (rules.prizes, rules.price) == (prizes, price)
    assert changed_rules(rules, "prizes", "stacks", defaults).buy_in is None
    assert not changed_rules(rules, "mode", "cash", defaults).has_prizes


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"mode": "cash", "buy_in": 500}, Reason.PRIZES_NEED_TOURNAMENT),
        ({"prizes": "stacks", "buy_in": 500}, Reason.BUY_IN_NEEDS_PRIZES),
        ({"buy_in": 500, "extras": "straddle, 7-2"}, Reason.EXTRA_NOT_FOR_PRIZES),
    ],
)
def test_options_that_do_not_go_with_prizes_are_refused(given, reason):
    with pytest.raises(Refusal) as caught:
        parse_rules(given)
    assert caught.value.reason is reason


async def test_only_buy_ins_and_prizes_move_bankrolls(bot):
    table = bot.seat(5)
    host, *guests = table.players
    lobby = await say(table, host, "holdem start", buy_in=500, hands=1)
    for guest in guests:
        await table.press(guest, "join")
    await bot.settle()
    assert "buy-in is **500**" in lobby.text and "1st\xa0**1,625** · 2nd\xa0**875**" in lobby.text
    await table.press(host, "deal")
    await table.next_prompt()
    assert await bankrolls(table) == [9500] * 5
    while prompt := await table.next_prompt():
        await table.act(prompt, "fold")
    # The big blind leads, and the three who paid no blind share second place.
    assert sorted(await bankrolls(table)) == [9500, 9791, 9792, 9792, 11_125]
    await bot.settle()
    assert table.public[0].button("rematch") and "podium" in table.public[0].attachments[0].name
    assert not bot.client.app.room.directors
    assert "No league points" in table.public[0].text


async def test_a_host_cannot_stop_it_alone_and_a_leaver_takes_nothing(bot):
    table = await bot.playing(3, buy_in=500)
    host, ben, leaver = table.players
    asked = await say(table, leaver, "holdem leave")
    assert "no refund" in (await click(table, leaver, asked, "yes")).text
    await table.act(await table.next_prompt(), "fold")
    assert "everyone" in refusal(await say(table, leaver, "holdem stop"))
    asked = await say(table, host, "holdem stop")
    assert "1 of 2 have agreed" in asked.text
    assert "All have agreed" in (await click(table, ben, asked, "agree")).text
    await bot.settle()
    assert table.is_over
    assert await table.bankroll(leaver) == 9500
    await table.check_chips()


async def test_a_rebuy_adds_to_the_pool_and_a_closed_game_refunds_it(bot):
    table = await bot.playing(2, buy_in=500, rebuys=1)
    while not table.public[0].button("rebuy"):
        prompt = await table.next_prompt()
        await table.act(prompt, "all-in" if prompt.buttons["raise"] else "call")
        await bot.settle()
    [busted] = [bot.discord.users[p.id] for p in bot.game(table).seated if not p.stack]
    await table.press(busted, "rebuy")
    await table.next_prompt()
    assert sorted(await bankrolls(table)) == [9000, 9500]
    manager = bot.discord.add_user("Mia", manages_server=True)
    await click(table, manager, await say(table, manager, "holdem-admin close"), "yes")
    await bot.settle()
    assert table.is_over and await bankrolls(table) == [10_000] * 2


async def test_with_a_computer_it_is_practice_whatever_the_default(bot):
    table = bot.seat(1)
    manager = bot.discord.add_user("Mia", manages_server=True)
    assert "For prizes" in (await say(table, manager, "holdem-admin rules", buy_in=300)).text
    lobby = await say(table, table.players[0], "holdem start", computers=1)
    assert "Practice" in lobby.text and await bankrolls(table) == [10_000]
    await pick_computer(table, table.players[0], "Remove")
    assert await bankrolls(table) == [9700]
    await table.press(table.players[0], "leave")
    assert await bankrolls(table) == [10_000]


async def test_one_player_sees_only_their_own_buy_in_as_the_prize(bot):
    table = bot.seat(1)
    lobby = await say(table, table.players[0], "holdem start", buy_in=500)
    assert "Prizes so far: 1st\xa0**500**" in lobby.text
