"""Nobody gains by waiting, or by stepping out just as the bill comes."""

import pytest

from tests.chat.asking import (
    click,
    fold_around,
    more,
    others,
    say,
)
from tests.chat.nights import confirmed


@pytest.mark.parametrize("pauses", [False, True])
async def test_after_a_day_any_player_can_end_a_prize_game_that_has_no_clock(bot, pauses):
    table = await bot.playing(2, buy_in=2000, clock=0)
    host, guest = table.players
    while table.prompt().player is not host:
        await table.act(table.prompt(), "call")
    if pauses:
        await say(table, host, "holdem pause")
        await bot.skip(301)
    await bot.skip(86_401)
    await say(table, guest, "holdem stop")
    for _ in range(4):  # the guest may be as silent as the host
        await bot.skip(61)
    assert table.is_over
    await table.check_chips()


async def test_the_host_pages_stop_says_what_it_does_in_a_prize_game(bot):
    table = await bot.playing(2, buy_in=500)
    host, guest = table.players
    await table.act(table.prompt(), "raise", "200")
    await say(table, guest, "holdem stop")
    own = (await more(table, host, "host")).replies[0]
    await click(table, host, own, "stop game")
    await bot.settle()
    assert not table.is_over and table.public[0].button("agree")


async def test_nobody_sees_the_river_and_then_agrees_to_undo_the_pot(bot):
    table = await bot.playing(2, buy_in=2000)
    ana = table.prompt().player
    [ben] = others(table, ana)
    await table.act(table.prompt(), "raise", "1500")
    await table.act(table.prompt(), "call")
    offer = await say(table, ana, "holdem stop")
    for _ in range(4):
        await table.act(table.prompt(), "call")
    assert len(bot.game(table).hand.board) == 5
    await click(table, ben, offer, "agree")
    await bot.settle()
    assert not table.is_over


async def test_an_offer_that_a_leave_has_settled_does_not_stay_open(bot):
    table = await bot.playing(3, buy_in=500)
    ana, ben, holdout = table.players
    offer = await say(table, ana, "holdem stop")
    await click(table, ben, offer, "agree")
    await confirmed(table, holdout, await say(table, holdout, "holdem leave"))
    await bot.settle()
    await click(table, ana, offer, "take it back")
    assert not offer.components, offer.text


async def test_an_unbarred_player_is_asked_for_their_moves_again(bot):
    table = await bot.playing(2, mode="cash", clock=0)
    boss = bot.discord.add_user("Boss", manages_server=True)
    await table.act(table.prompt(), "call")
    await table.act(table.prompt(), "call")
    slow = table.prompt().player
    await say(table, boss, "holdem-admin bar", player=slow)
    await bot.skip(61)
    await say(table, boss, "holdem-admin unbar", player=slow)
    asked = set()
    while bot.game(table).hand_number < 6:
        prompt = await table.next_prompt()
        asked.add(prompt.player)
        await table.act(prompt, "min")
        await bot.settle()
        if slow in asked:
            break
    assert slow in asked, table.panel(slow).text


async def test_a_kicked_player_is_promised_no_way_back_into_a_tournament(bot):
    table = await bot.playing(3)
    host, ben, _ = table.players
    await say(table, host, "holdem kick", player=ben)
    await fold_around(bot, table)
    told = await say(table, ben, "holdem join")
    invited = await say(table, host, "holdem invite", player=ben)
    assert "can let you back" not in told.text or invited.is_public, (told.text, invited.text)


async def test_a_cash_host_pays_the_high_level_too(bot):
    table = await bot.playing(3, mode="cash", clock=0)
    game = bot.game(table)
    host = bot.discord.users[game.dealt[0]]  # last in each orbit
    if host.id != game.host:
        await say(table, table.players[0], "holdem host", player=host)
    await say(table, host, "holdem blinds", to="100/200")
    while bot.game(table).rules.big_blind < 200:
        await fold_around(bot, table)
    await say(table, host, "holdem blinds", to="1/2")
    await more(table, host, "sit out at")
    paid, log = dict.fromkeys(game.dealt, 0), []
    for _ in range(5):
        game = bot.game(table)
        posts = [(game.dealt[post.position], post.chips) for post in game.hand.betting.posts]
        log.append([(game.player(who).name[-1], chips) for who, chips in posts])
        for who, chips in posts:
            paid[who] += chips
        if game.player(host.id).away and game.rules.big_blind == 2:
            await table.press(host, "i'm back")
        await fold_around(bot, table)
    assert bot.game(table).rules.big_blind == 200 or paid[host.id] >= 300, (host.name, log)


async def test_a_host_cannot_restart_the_day_of_a_stalled_prize_game(bot):
    table = await bot.playing(2, buy_in=2000, clock=0)
    host, guest = table.players
    while table.prompt().player is not host:
        await table.act(table.prompt(), "call")
    for _ in range(3):
        await bot.skip(80_000)
        await say(table, host, "holdem pause")
        await say(table, host, "holdem resume")
    told = await say(table, guest, "holdem stop")
    for _ in range(4):
        await bot.skip(61)
    assert table.is_over, told.text


async def test_the_host_pages_stop_shows_no_lapsed_offer(bot):
    table = await bot.playing(2, buy_in=500)
    host, guest = table.players
    await say(table, guest, "holdem stop")
    await table.act(table.prompt(), "raise", "200")
    await bot.settle()
    own = (await more(table, host, "host")).replies[0]
    await click(table, host, own, "stop game")
    await bot.settle()
    assert "✅ Player 1" in table.public[0].text and "✅ Player 2" not in table.public[0].text
