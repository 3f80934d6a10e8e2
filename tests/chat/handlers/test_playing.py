import asyncio
import re

import pytest

from tests.chat.asking import (
    check_down,
    click,
    finish,
    live,
    more,
    others,
    panel,
    pick_computer,
    refusal,
    say,
)
from tests.wire.permissions import ATTACH
from tests.wire.players import Table, cards


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (10, {"ante": 5}),
        (4, {"mode": "cash", "betting": "limit", "blinds": "25-50"}),
    ],
)
async def test_a_whole_game(bot, players, options):
    table = await bot.playing(players, hands=3, **options)
    dealt = [cards(player.dm.transcript[-1]) for player in table.players]
    assert dealt == [await table.hole_cards(player) for player in table.players]
    assert not set(cards(" ".join(table.channel.transcript))) & {c for two in dealt for c in two}
    [dm] = table.players[0].dm.messages.values()
    assert dm.attachments[0].description and f"/{table.channel.id}" in dm.text
    assert table.prompt().message.attachments[0].description

    await table.play()
    await table.check_chips()
    assert not live(table) and not bot.discord.pings
    results = [m.text for m in table.public if "🏆" in m.text]
    assert len(results) == int(re.search(r"after (\d)", table.public[0].text)[1])
    richest = max([await table.bankroll(player) for player in table.players])
    assert f"{richest:,}" in (await say(table, table.players[0], "holdem leaderboard")).text


async def test_the_lobby_in_a_thread(bot):
    beside = bot.seat(2)
    table = Table(bot.discord, bot.discord.add_channel(beside.channel, thread=True), beside.players)
    host, guest = table.players
    lobby = await say(table, host, "holdem start", chips=500)
    assert lobby.is_public and "500 chips" in lobby.text and "cards by DM" in lobby.text
    assert "two to play" in refusal(await click(table, host, lobby, "deal"))
    await table.press(guest, "join")
    await bot.settle()
    assert guest.name in lobby.text and "/holdem help" in guest.told[0]
    assert await table.bankroll(guest) == 9500
    assert "Only the host" in refusal(await click(table, guest, lobby, "deal"))
    for player in (host, guest):
        await table.press(player, "leave")
    assert "Game over" in lobby.text
    await table.check_chips()


async def test_wrong_clicks_are_explained_and_change_nothing(bot):
    table = await bot.playing(3)
    prompt, before = table.prompt(), bot.game(table)
    for user, reason in (
        (others(table, prompt.player)[0], "not your turn"),
        (bot.discord.add_user("Watcher"), "not seated"),
    ):
        for label in ("fold", "raise"):
            assert reason in refusal(await click(table, user, prompt.message, label))
    for typed in ("39", "lots", "60.5"):
        opened = await table.click(prompt.player, prompt.message, prompt.buttons["raise"])
        reply = await (await table.submit(await opened.answered(), typed)).reply()
        assert "between 40 and 2,000" in refusal(reply)
    assert bot.game(table) == before

    twice = [table.click(prompt.player, prompt.message, prompt.buttons["call"]) for _ in range(2)]
    answered = [await asked.answered() for asked in await asyncio.gather(*twice)]
    assert [len(asked.replies) for asked in answered] == [0, 1]
    assert len(bot.game(table).hand.betting.actions) == 1


async def test_an_all_in_runs_out_street_by_street(bot):
    table = bot.seat(2)
    table.channel.bot_permissions &= ~ATTACH
    await table.open()
    await table.next_prompt()
    for move in ("all-in", "call"):
        await table.act(table.prompt(), move)
    await bot.settle()
    frames = [text for text in table.channel.transcript if "to win" in text]
    assert [len(cards(text)) for text in frames] == [4, 7, 8]
    assert any("the pot of **4,000** with" in text for text in table.channel.transcript)


async def test_a_closed_dm_holds_up_nothing_and_is_tried_once(bot):
    table = bot.seat(2)
    shy = table.players[1]
    shy.accepts_dms = False
    await table.open(hands=3)
    await bot.settle()
    await check_down(table)
    await bot.settle()
    hands = [{text for text in shy.told if f"Hand #{n}" in text and cards(text)} for n in (1, 2)]
    assert [any("can't DM you" in text for text in told) for told in hands] == [True, False]
    assert all(hands)
    assert bot.discord.calls["error 50007"] == 1


async def test_a_slow_player_is_pinged_and_then_folded(bot):
    table = await bot.playing(3)
    prompt = table.prompt()
    await bot.skip(10)
    assert not bot.discord.pings
    await bot.skip(5)
    assert bot.discord.pings == [f"<@{prompt.player.id}>"]
    assert table.prompt() == prompt and prompt.message not in table.public
    assert live(table) == table.public[:1]
    await bot.skip(15)
    assert f"{prompt.player.name} folds.\n⏱️ {prompt.player.name} ran out" in table.prompt().text


async def test_a_deleted_table_comes_back(bot):
    table = await bot.playing(2, clock=0)
    prompt = table.prompt()
    assert "<t:" not in prompt.text
    await bot.discord.delete(prompt.message)
    await bot.skip(15)
    assert table.prompt() == prompt
    brought = await say(table, table.players[1], "holdem table")
    await bot.settle()
    assert live(table) == [brought]


async def test_the_panel_chooses_early_and_takes_extra_time(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    [waiting] = others(table, prompt.player)
    chosen = await click(table, waiting, await panel(table, waiting), "check/fold")
    assert "When your turn comes: **Check/fold**" in chosen.text
    await more(table, prompt.player, "extra time")
    await bot.skip(45)
    assert table.prompt() == prompt
    await table.act(table.prompt(), "min")
    assert (await table.next_prompt()).hand == 2


async def test_a_mucked_hand_is_shown_later(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    held = await table.hole_cards(prompt.player)
    await table.act(prompt, "fold")
    await bot.settle()
    shown = await click(table, prompt.player, prompt.message, "show cards")
    assert shown.is_public and cards(shown.text) == held
    assert "already" in refusal(await click(table, prompt.player, prompt.message, "show cards"))


async def test_a_practice_game_has_hints_and_moves_no_chips(bot):
    table = bot.seat(1)
    [host] = table.players
    await say(table, host, "holdem start", computers=1, level="easy", hands=3)
    await pick_computer(table, host, "Add a computer: Hard")
    await table.press(host, "deal")
    prompt = await table.next_prompt(60)
    alt = prompt.message.attachments[0].description.lower()
    assert "easy computer" in alt and "hard computer" in alt
    assert "\n💡 **" in refusal(await (await table.press(host, "hint")).reply())
    await finish(table)
    assert await table.bankroll(host) == 10_000
    assert "Nobody is on this board" in (await say(table, host, "holdem leaderboard")).text
    assert "Hard: **" in (await say(table, host, "holdem stats")).text
