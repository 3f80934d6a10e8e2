"""The lobby, its presets, the Host button, Fair deal and the other ways into a game."""

import asyncio

import pytest

from tests.chat.asking import click, finish, fold_around, labels, more, refusal, say


async def lobby(bot, players, **options):
    table = bot.seat(players)
    await say(table, table.players[0], "holdem start", **options)
    for guest in table.players[1:]:
        await table.press(guest, "join")
    await bot.settle()
    return table


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({}, "No league points"),
        ({"mode": "cash", "min_chips": 500}, "No league points"),
        ({"buy_in": 500}, "scores league points"),
        ({"buy_in": 500, "private": True}, "No league points"),
        ({"computers": 2}, "no bankroll or ranking moves"),
    ],
)
async def test_the_lobby_is_short_and_says_whether_it_scores(bot, options, points):
    [message] = (await lobby(bot, 1, **options)).public
    assert len(message.text.splitlines()) <= 5 + len(options) and points in message.text
    assert sum(map(len, labels(message))) <= 6 and len(message.components) == 3


@pytest.mark.parametrize(
    ("preset", "shown"),
    [
        ("quick", "25/50, rising every 5 hands"),
        ("evening", "every 15 minutes"),
        ("cash", "cash game"),
        ("for prizes", "buy-in is **500**"),
    ],
)
async def test_a_preset_sets_the_game_and_keeps_who_is_in_it(bot, preset, shown):
    table = await lobby(bot, 2, seats=4, chips=500)
    host, guest = table.players
    page = await (await table.press(host, "change rules")).reply()
    assert "host" in refusal(await click(table, guest, page, preset))
    await click(table, host, page, preset)
    await bot.settle()
    [message] = [each for each in table.public if each.button("deal")]
    assert shown in message.text and "Seated: 2 of 4" in message.text
    assert await table.bankroll(guest) == 10_000  # until they agree


async def test_the_host_button_pauses_changes_blinds_kicks_hands_over_and_stops(bot):
    table = await bot.playing(3, mode="cash", clock=0)
    host, heir, pest = table.players
    assert not (await (await table.press(heir, "more")).reply()).button("host")
    [page] = (await more(table, host, "host")).replies
    await click(table, host, page, "pause")
    await bot.settle()
    assert bot.game(table).paused
    await click(table, host, page, "resume")
    await table.submit(
        await (await table.click(host, page, page.button("change"))).answered(), "5/10"
    )
    await bot.settle()
    assert bot.game(table).cash.next_blinds.big == 10 and not bot.game(table).paused
    await (await table.pick(host, page, "Remove Player 3")).answered()
    assert not bot.game(table).access.kicked
    await click(table, host, page, "yes")
    await bot.settle()
    assert bot.game(table).access.kicked == (pest.id,)
    stop = page.button("stop")
    await (await table.pick(host, page, "Make Player 2")).answered()
    await bot.until(lambda: not page.components)
    assert bot.game(table).host == heir.id
    assert "host" in refusal(await (await table.click(host, page, stop)).reply())
    [page] = (await more(table, heir, "host")).replies
    await click(table, heir, page, "stop")
    assert not bot.game(table).stopping
    await click(table, heir, page, "yes")
    await table.play(all_in=0)


async def test_a_cut_is_never_made_on_a_deck_that_was_not_shown(bot):
    table = await bot.playing(2, clock=0)
    player = table.players[0]
    [page] = (await more(table, player, "fair deal")).replies
    opened = await (await table.click(player, page, page.button("cut"))).answered()
    await fold_around(bot, table)
    assert "nothing was cut" in refusal(await (await table.submit(opened, "fig")).reply())
    assert not bot.game(table).deck.cuts


async def test_taps_on_rematch_end_up_at_one_table(bot):
    table = await bot.playing(3)
    await finish(table)
    await bot.settle()
    over = table.public[0]
    await asyncio.gather(*(click(table, each, over, "rematch") for each in table.players))
    await bot.settle()
    assert len(bot.client.app.room) == 1 and len(bot.game(table).humans) == 3


async def test_the_help_starts_a_game(bot):
    table = bot.seat(1)
    [player] = table.players
    await click(table, player, await say(table, player, "holdem help"), "start a game")
    await bot.settle()
    assert table.public[0].button("deal") and bot.game(table).host == player.id


async def test_a_reader_of_another_language_is_told_why_once(bot):
    table = bot.seat(3)
    manager, french, _ = table.players
    manager.locale, manager.manages_server, french.locale = "de", True, "fr"
    for _ in range(2):
        await table.open()
        await table.next_prompt()
        await finish(table)
        table.channel.transcript.clear()
    told = [[text for text in each.told if "settings language" in text] for each in table.players]
    assert list(map(len, told)) == [1, 1, 0]
    assert "Englisch" in told[0][0] and "Du änderst" in told[0][0] and "Un admin" in told[1][0]
