"""What a host does to a table, and what managers read."""

import pytest

from tests.chat.asking import check_down, click, finish, fold_around, more, refusal, say


@pytest.fixture
def mia(bot):
    return bot.discord.add_user("Mia", manages_server=True)


async def test_a_kick_waits_for_the_hand_and_the_ledger_remembers_who_left(bot):
    table = await bot.playing(3, mode="cash")
    ana, ben, cy = table.players
    assert "Only the host" in refusal(await say(table, ben, "holdem kick", player=cy))
    told = await say(table, ana, "holdem kick", player=cy)
    assert told.is_public and "once this hand is over" in told.text
    assert bot.game(table).is_live(cy.id)
    await check_down(table)
    took = bot.game(table).player(cy.id).taken
    assert await table.bankroll(cy) == 8000 + took
    assert "You were removed" in refusal(await say(table, cy, "holdem join"))
    ledger = (await say(table, cy, "holdem ledger")).text
    assert f"Bought 2,000 · Took out {took:,} · Left" in ledger and ledger.count("Holds") == 2
    assert (await more(table, ben, "ledger")).replies[0].text == ledger
    await finish(table)
    [picture] = next(each for each in table.public if "Game over" in each.text).attachments
    assert f"Player 3, in 2,000, left with {took:,}" in picture.description


async def test_a_host_without_a_seat_runs_the_table_and_hands_it_over(bot):
    table = bot.seat(3)
    ana, ben, cy = table.players
    lobby = await say(table, ana, "holdem start", mode="cash", sit=False)
    assert "Host, not playing: Player 1" in lobby.text and await table.bankroll(ana) == 10_000
    for guest in (ben, cy):
        await table.press(guest, "join")
    await table.press(ana, "deal")
    await table.next_prompt()
    assert "**25/50**" in (await say(table, ana, "holdem blinds", to="25 / 50")).text
    assert "Pot **30**" in table.prompt().text
    for _ in range(3):
        await fold_around(bot, table)
        assert ("Pot **75**" in table.prompt().text) == (table.prompt().hand > 2)
    assert "the host" in (await say(table, ana, "holdem host", player=cy)).text
    assert "Only the host" in refusal(await say(table, ana, "holdem pause"))
    assert (await say(table, cy, "holdem pause")).is_public


async def test_a_seated_player_deals_once_the_host_has_wandered_off(bot):
    table = bot.seat(2)
    ana, ben = table.players
    await say(table, ana, "holdem start")
    await table.press(ben, "join")
    await bot.skip(50)
    assert "If the host does nothing" in refusal((await table.press(ben, "deal")).replies[0])
    await bot.skip(11)
    await table.press(ben, "deal")
    await table.next_prompt()
    await bot.settle()
    assert any(f"<@{ana.id}>, you were away" in each.text for each in table.public)


async def test_managers_list_the_open_games(bot, mia):
    table = bot.seat(1)
    assert "No game is open" in (await say(table, mia, "holdem-admin games")).text
    await say(table, table.players[0], "holdem start", mode="cash", blinds="25/50")
    listed = (await say(table, mia, "holdem-admin games")).text
    assert f"<#{table.channel.id}> · No-limit hold'em cash game" in listed
    assert "In the lobby · Blinds 25/50 · 1 of 10 seats · Host: Player 1" in listed


async def test_a_players_ledger_has_its_grants(bot, mia):
    table = bot.seat(1)
    [ana] = table.players
    assert "No chips have moved" in (await say(table, mia, "holdem-admin ledger", player=ana)).text
    for chips in range(1, 11):
        await say(table, mia, "holdem-admin grant", player=ana, chips=chips)
    await say(table, ana, "holdem start")
    page = await say(table, mia, "holdem-admin ledger", player=ana)
    assert "Began with 10,000 · Granted 55 · At the tables 0" in page.text
    assert "**-2,000** · Bought in" in page.text and "**+10** · Granted by Mia" in page.text
    await click(table, mia, page, "older")
    assert "**+1** · Granted by Mia" in page.text and "Starting bankroll" in page.text
    await click(table, mia, page, "grants only")
    assert page.text.count("Granted by Mia") == 10 and not page.button("older")


async def test_a_bar_takes_their_seat_and_outlasts_being_forgotten(bot, mia):
    table = bot.seat(2)
    ana, ben = table.players
    await say(table, ana, "holdem start")
    await table.press(ben, "join")
    await say(table, mia, "holdem-admin bar", player=ben)
    assert await table.bankroll(ben) == 10_000 and bot.game(table).find(ben.id) is None
    assert f"<@{ben.id}>" in (await say(table, mia, "holdem-admin bar")).text
    await click(table, ben, await say(table, ben, "holdem forget"), "yes")
    assert "barred you" in refusal(await say(table, ben, "holdem join"))
    await say(table, ana, "holdem stop")
    assert "barred you" in refusal(await say(table, ben, "holdem start", sit=False))
    await say(table, mia, "holdem-admin unbar", player=ben)
    assert "not barred" in refusal(await say(table, mia, "holdem-admin unbar", player=ben))
    assert (await say(table, ben, "holdem start")).is_public


@pytest.mark.parametrize(("cap", "counts"), [(2000, True), (1999, False)])
async def test_a_game_over_the_cap_says_so_and_leaves_the_season_alone(bot, mia, cap, counts):
    table = bot.seat(2)
    ana, ben = table.players
    assert f"up to {cap:,}" in (await say(table, mia, "holdem-admin settings", season_cap=cap)).text
    lobby = await say(table, ana, "holdem start", mode="cash")
    assert ("season won't count" not in lobby.text) == counts
    await table.press(ben, "join")
    await table.press(ana, "deal")
    await table.next_prompt()
    await fold_around(bot, table)
    assert ("+10" in (await say(table, ana, "holdem leaderboard", by="season")).text) == counts


async def test_a_prize_tournament_takes_no_kick_and_has_a_ledger_in_buy_ins(bot, mia):
    table = bot.seat(5)
    host, ben, cy, dee, eli = table.players
    await say(table, host, "holdem start", buy_in=500, sit=False, hands=2)
    for guest in (ben, cy, dee, eli):
        await table.press(guest, "join")
    await say(table, host, "holdem kick", player=eli)
    assert await table.bankroll(eli) == 10_000
    assert (await say(table, host, "holdem ledger")).text.count("Bought 500 · Holds 500") == 3
    await bot.skip(301)
    await table.press(ben, "deal")
    await table.next_prompt()
    for by in (host, mia):
        assert "prize tournament" in refusal(await say(table, by, "holdem kick", player=ben))
    await say(table, mia, "holdem-admin bar", player=cy)
    await click(table, dee, await say(table, dee, "holdem leave"), "yes")
    await fold_around(bot, table)
    ledger = (await say(table, host, "holdem ledger")).text
    assert ledger.count("tournament chips") == 2 and "Player 4 · **-500**" in ledger
    assert (await say(table, host, "holdem pause")).is_public
    await say(table, host, "holdem resume")
    await table.play(all_in=0)
    assert await table.bankroll(host) == 10_000
    await table.check_chips()


async def test_a_bar_refunds_a_night_and_keeps_them_from_registering(bot, mia):
    table = bot.seat(1)
    [ana] = table.players
    await say(table, mia, "holdem-night create")
    await table.press(ana, "register")
    assert await table.bankroll(ana) == 9000
    await say(table, mia, "holdem-admin bar", player=ana)
    assert "barred you" in refusal((await table.press(ana, "register")).replies[0])
    page = await say(table, mia, "holdem-admin ledger", player=ana)
    assert "Barred" in page.text and "Bankroll: 10,000" in page.text
