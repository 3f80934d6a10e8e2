"""Each player's private panel."""

import asyncio

import pytest

from tests.chat.asking import (
    check_down,
    click,
    finish,
    labels,
    more,
    others,
    refusal,
    refuse_writes,
    say,
)
from tests.wire.players import cards
from tests.wire.world import SILENT


def panels(table, player):
    return [message for message in player.ephemerals.values() if "Hand #" in message.text]


async def on_panel(bot, table, player, label):
    own = table.panel(player)
    await (await table.click(player, own, own.button(label))).answered()
    await bot.settle()
    return table.panel(player)


async def test_everyone_has_one_without_a_tap_and_the_turn_has_all_that_it_needs(bot):
    table = await bot.playing(3)
    for move in (("raise", "3x"), ("call",), ("call",), ("raise", "50%")):
        await table.act(table.prompt(), *move)
    await bot.settle()
    prompt = table.prompt()
    assert all(len(panels(table, player)) == 1 for player in table.players)
    own = table.view(prompt.player)[-1]
    assert own is table.live_panel(prompt) and own.attachments and "<t:" in own.text
    assert cards(own.text) == cards(prompt.player.dm.transcript[-1]) + cards(prompt.text)
    hand, happened, price = own.text.splitlines()
    assert " high" in hand and "bets 90." in happened and "**90** to call" in price
    for fact in ("Pot: 270", "You: their turn, 1,940", "1,850 chips, bet 90", "button"):
        assert fact in own.attachments[0].description
    assert labels(own) == [
        ["Fold", "Call 90", "Raise"],
        ["Min 180", "½ pot", "Pot", "All-in"],
        ["More"],
    ]
    assert own.components[0] == prompt.message.components[0]
    for player in others(table, prompt.player):
        assert not table.panel(player).attachments and len(table.panel(player).components) == 1


async def test_sizes_before_the_flop_are_multiples_and_no_two_are_one_move(bot):
    table = await bot.playing(3, chips=200)
    assert labels(table.live_panel(table.prompt()))[1] == ["Min 40", "3x 60", "4x 80", "All-in"]
    await on_panel(bot, table, table.prompt().player, "3x")
    assert labels(table.live_panel(table.prompt()))[1] == ["Min 100", "3x 180", "All-in 200"]
    await on_panel(bot, table, table.prompt().player, "all-in")
    assert labels(table.live_panel(table.prompt())) == [["Fold", "Call 180 (all-in)"], ["More"]]


async def test_it_follows_the_chat_down_on_a_turn(bot):
    table = await bot.playing(2, clock=0)
    prompt = table.prompt()
    for _ in range(2):
        await bot.discord.chat(table.players[0], table.channel, "hurry up")
        await bot.skip(2)
        assert table.view(prompt.player)[-1] is table.live_panel(prompt)
        assert len(panels(table, prompt.player)) == 1


async def test_a_click_on_it_and_one_on_the_table_are_one_move(bot):
    table = await bot.playing(2)
    await table.act(table.prompt(), "call")
    await bot.settle()
    prompt = table.prompt()  # the big blind, who is first again on the flop
    both = (table.live_panel(prompt), prompt.message)
    await asyncio.gather(*(table.click(prompt.player, each, each.button("check")) for each in both))
    await bot.settle()
    assert len(bot.game(table).hand.betting.actions) == 2


async def test_it_says_what_became_of_an_early_move_a_fold_and_a_timeout(bot):
    table = await bot.playing(3)
    first, second, third = (bot.discord.users[bot.game(table).dealt[at]] for at in (2, 0, 1))
    chosen = await on_panel(bot, table, second, "call")
    assert "When your turn comes: **Call 10**" in chosen.text
    assert "When your turn" not in (await on_panel(bot, table, second, "call")).text
    await on_panel(bot, table, second, "call")
    await on_panel(bot, table, first, "4x")
    assert "early call was dropped" in table.live_panel(table.prompt()).text
    assert "You folded." in (await on_panel(bot, table, second, "fold")).text
    for _ in range(2):
        await bot.skip(15)
    assert any("You lost **20**. You folded." in text for text in third.told)


async def test_a_result_says_why_and_stays_in_sight_through_the_next_deal(bot):
    table = await bot.playing(2)
    bot.services.pace = 1
    prompt = table.prompt()
    while prompt:
        await table.act(prompt, "call")
        prompt = table.prompt()
    await bot.settle()
    game = bot.game(table)
    [winner] = game.result.awards[0].winners
    won, lost = (table.panel(bot.discord.users[game.dealt[at]]) for at in (winner, 1 - winner))
    assert "You won **20**. You had" in won.text and "You lost **20**. You had" in lost.text
    assert " lost to " in lost.text and labels(won) == labels(lost) == [["More"]]
    await bot.skip(6)
    [waiting] = others(table, table.prompt().player)
    assert "Last hand: " in table.panel(waiting).text


async def test_more_has_the_rest_and_leaving_ends_the_panel(bot):
    table = await bot.playing(3, mode="cash")
    player = table.prompt().player
    opened = await on_panel(bot, table, player, "more")
    offered = {label for row in labels(opened) for label in row}
    assert {"Fold", "Sit out", "Extra time", "Leave", "Fair deal", "Help"} <= offered
    assert (await on_panel(bot, table, player, "back")).button("min")
    await on_panel(bot, table, player, "more")
    left = await on_panel(bot, table, player, "leave")
    assert "back in your bankroll" in left.text and not left.components
    assert await table.bankroll(player) == 10_000


async def test_someone_who_is_sat_out_is_told_and_marked_steadily(bot):
    table = await bot.playing(2, clock=10)
    await table.act(table.prompt(), "call")
    late = table.prompt().player
    bot.services.pace = 1
    for _ in range(4):
        await bot.skip(5)
    assert "sitting out" in late.dm.transcript[-1] and "sitting out" in table.panel(late).text
    assert table.public[0].button("i'm back")  # while they still hold cards
    assert "sitting out" not in (await on_panel(bot, table, late, "i'm back")).text


async def test_the_dm_is_silent_only_while_the_panel_is_in_use(bot):
    table = await bot.playing(2, clock=0)
    folder = table.prompt().player
    [idle] = others(table, folder)
    await bot.skip(61)
    await table.act(table.prompt(), "fold")
    await bot.settle()
    silent = [[bool(dm.flags & SILENT) for dm in p.dm.messages.values()] for p in (folder, idle)]
    assert silent == [[True, True], [True, False]]


@pytest.mark.parametrize(
    ("pings", "idle", "at_once", "in_the_end"),
    [("always", 0, 1, 1), ("when slow", 0, 0, 1), ("when slow", 61, 1, 1), ("never", 61, 0, 0)],
)
async def test_being_called_to_a_turn(bot, pings, idle, at_once, in_the_end):
    table = await bot.playing(2, clock=0)
    [second] = others(table, table.prompt().player)
    await say(table, second, "holdem settings", pings=pings)
    await bot.skip(idle)
    await table.act(table.prompt(), "call")
    await bot.settle()
    assert bot.discord.pings.count(f"<@{second.id}>") == at_once
    await bot.skip(15)
    assert bot.discord.pings.count(f"<@{second.id}>") == in_the_end
    assert table.view(second)[-1] is table.live_panel(table.prompt())


async def test_someone_who_asks_for_text_gets_the_whole_table_in_words(bot):
    table = await bot.playing(3)
    reader = table.prompt().player
    await say(table, reader, "holdem settings", text_only=True)
    await bot.settle()
    own = table.panel(reader)
    assert not own.attachments and "Blinds 10/20" in own.text and "(button)" in own.text
    assert all(player.name in own.text for player in table.players) and "bet 20" in own.text
    await finish(table)
    await bot.settle()
    standings = list(reader.ephemerals.values())[-2:]
    assert any(all(player.name in each.text for player in table.players) for each in standings)


async def test_the_game_goes_on_when_panels_cannot_be_sent(bot, monkeypatch):
    refuse_writes(
        bot, monkeypatch, 500, 0, lambda m, body, _: "Hand #" in str(body) and not m.is_public
    )
    table = await bot.playing(2, hands=1)
    await table.play(all_in=0)
    assert all(table.had_cards) and not any(table.panel_ready)


async def test_one_that_vanished_is_back_for_the_next_turn(bot):
    table = await bot.playing(2)
    [second] = others(table, table.prompt().player)
    bot.discord.reload(second)
    await table.act(table.prompt(), "call")
    await bot.settle()
    assert table.live_panel(table.prompt())


async def test_it_outlives_a_restart(bot):
    table = await bot.playing(2)
    before = table.prompt()
    await bot.stop()
    await bot.start()
    await table.act(table.prompt(), "call")
    await bot.settle()
    [own] = panels(table, before.player)
    assert not own.button("fold") and table.live_panel(table.prompt())


async def test_it_rests_before_its_token_dies_and_a_tap_wakes_it(bot):
    table = await bot.playing(2, clock=0)
    prompt = table.prompt()
    await bot.skip(15)
    await bot.skip(14 * 60)
    own = table.view(prompt.player)[-1]
    assert labels(own) == [["Refresh"]]
    assert (await click(table, prompt.player, own, "refresh")).button("fold")


async def test_cards_are_shown_from_it_and_a_watcher_has_none(bot):
    table = await bot.playing(2)
    bot.services.pace = 1
    folder = table.prompt().player
    held = cards(table.panel(folder).text)
    watcher = bot.discord.add_user("Watcher")
    assert "not seated" in refusal(await (await table.press(watcher, "my cards")).reply())
    assert "so far" in (await (await more(table, watcher, "review hand")).reply()).text
    await on_panel(bot, table, folder, "fold")
    await on_panel(bot, table, folder, "more")
    assert not (await on_panel(bot, table, folder, "show cards")).button("show cards")
    assert cards(table.public[0].text) == held


async def test_private_messages_do_not_pile_up(bot):
    table = await bot.playing(2)
    table.use_panel = True
    await check_down(table)
    await bot.settle()
    assert [len(panels(table, player)) for player in table.players] == [1, 1]


async def test_an_early_check_does_not_become_a_call_under_the_thumb(bot):
    table = await bot.playing(3)
    game = bot.game(table)
    big = bot.discord.users[game.dealt[1]]
    assert labels(table.panel(big))[-1] == ["More", "Check/fold", "Check"]
    await table.act(table.prompt(), "all-in")
    await bot.settle()
    assert labels(table.panel(big))[-1] == ["More", "Check/fold"]
    assert labels(await on_panel(bot, table, big, "more"))[0] == ["Call 1,980", "Call any"]


async def test_call_any_never_takes_the_place_of_check(bot):
    table = await bot.playing(3)
    for _ in range(3):
        await table.act(table.prompt(), "call")
    checker = table.prompt().player
    await table.act(table.prompt(), "call")
    await bot.settle()
    assert labels(table.panel(checker))[-1] == ["More", "Check/fold"]
