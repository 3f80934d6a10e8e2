"""A price that has risen is charged by no door that showed a lower one."""

from tests.chat.asking import click, finish, more, say
from tests.chat.handlers.test_fair_play import lobby


async def set_rule(table, host, title, value):
    page = await (await table.press(host, "change rules")).reply()
    await (await table.pick(host, page, title)).answered()
    if page.button(value):
        return await click(table, host, page, value)
    box = await (await table.click(host, page, page.button("type a value"))).answered()
    return await (await table.submit(box, value)).answered()


async def test_an_open_buy_in_box_pays_no_raised_price(bot):
    table = await lobby(bot, 1, mode="cash", min_chips=400)
    [host], ben = table.players, bot.discord.add_user("Ben")
    box = await table.press(ben, "join")
    assert "between 400 and 2,000" in str(box.modal)
    await set_rule(table, host, "Chips", "10,000")
    await (await table.submit(box, "max")).answered()
    await bot.settle()
    assert await table.bankroll(ben) == 10_000


async def test_an_open_buy_in_box_pays_no_buy_in(bot):
    table = await lobby(bot, 1, mode="cash", min_chips=400)
    [host], ben = table.players, bot.discord.add_user("Ben")
    box = await table.press(ben, "join")
    page = await (await table.press(host, "change rules")).reply()
    await click(table, host, page, "for prizes")
    await set_rule(table, host, "Buy-in", "10,000")
    await (await table.submit(box, "2000")).answered()
    await bot.settle()
    assert await table.bankroll(ben) == 10_000


async def test_an_old_buy_in_button_pays_no_raised_price(bot):
    table = await lobby(bot, 1, mode="cash", min_chips=400)
    [host], ben = table.players, bot.discord.add_user("Ben")
    await (await table.submit(await table.press(ben, "join"), "400")).answered()
    page = await (await table.press(ben, "more")).reply()
    await set_rule(table, host, "Chips", "10,000")
    await set_rule(table, host, "Least buy-in", "10,000")
    await (await table.click(ben, page, page.button("buy-in"))).answered()
    await bot.settle()
    assert await table.bankroll(ben) == 10_000


async def test_join_by_command_pays_no_price_raised_a_second_ago(bot):
    table = await lobby(bot, 1, buy_in=500)
    [host], ben = table.players, bot.discord.add_user("Ben")
    await set_rule(table, host, "Buy-in", "10,000")
    told = await say(table, ben, "holdem join")
    assert await table.bankroll(ben) == 10_000 and told.button("join")
    await bot.skip(10)
    await say(table, ben, "holdem join")
    assert await table.bankroll(ben) == 0


async def test_an_open_top_up_box_pays_no_raised_price(bot):
    table = await lobby(bot, 1, mode="cash", min_chips=400)
    [host], ben = table.players, bot.discord.add_user("Ben")
    await (await table.submit(await table.press(ben, "join"), "400")).answered()
    box = await more(table, ben, "buy-in")
    await set_rule(table, host, "Chips", "10,000")
    told = await (await table.submit(box, "max")).reply()
    assert await table.bankroll(ben) == 9600 and "10,000" in told.text


async def test_join_with_a_code_pays_no_price_raised_a_second_ago(bot):
    table = await lobby(bot, 1, buy_in=500, private=True)
    [host], ben = table.players, bot.discord.add_user("Ben")
    await set_rule(table, host, "Buy-in", "10,000")
    told = await say(table, ben, "holdem join", code=bot.game(table).access.code)
    assert await table.bankroll(ben) == 10_000
    await click(table, ben, told, "join")
    assert await table.bankroll(ben) == 0


async def test_agreeing_by_command_pays_no_second_rise(bot):
    table = await lobby(bot, 2, buy_in=500)
    host, ben = table.players
    await set_rule(table, host, "Buy-in", "600")
    await bot.skip(15)
    await set_rule(table, host, "Buy-in", "10,000")
    told = await say(table, ben, "holdem join")
    assert await table.bankroll(ben) == 10_000 and "10,000" in told.text
    assert bot.discord.pings.count(f"<@{ben.id}>") == 2


async def test_rematch_of_a_plain_game_pays_no_buy_in(bot):
    table = await bot.playing(2)
    host, ben = table.players
    await finish(table)
    await bot.settle()
    over = next(m for m in table.public if m.button("rematch"))
    had = await table.bankroll(ben)
    await click(table, host, over, "rematch")
    await bot.settle()
    page = await (await table.press(host, "change rules")).reply()
    await click(table, host, page, "for prizes")
    await set_rule(table, host, "Buy-in", "2000")
    await bot.skip(60)
    told = await click(table, ben, over, "rematch")
    assert bot.game(table).rules.has_prizes
    assert await table.bankroll(ben) == had and "now for prizes" in told.text


async def test_an_invitations_join_does_not_sit_down_at_steep_blinds(bot):
    table = await lobby(bot, 1)
    [host], ben = table.players, bot.discord.add_user("Ben")
    invite = await say(table, host, "holdem invite", player=ben)
    await set_rule(table, host, "Blinds", "1000/2000")
    told = await click(table, ben, invite, "join")
    assert await table.bankroll(ben) == 10_000 and "1,000/2,000" in told.text
    await click(table, ben, told, "join")
    assert await table.bankroll(ben) == 8000


async def test_an_invitation_names_the_price_that_its_button_pays(bot):
    table = await lobby(bot, 1, buy_in=9000)
    invited = await say(table, table.players[0], "holdem invite", player=bot.discord.add_user("B"))
    assert "buy-in of **9,000**" in invited.text
