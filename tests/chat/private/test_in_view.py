"""The panel stays in view, and its buttons keep their places."""

import sqlite3
from contextlib import closing

import pytest

from tests.chat.asking import check_down, click, labels, more, refusal, say
from tests.chat.nights import knock_one_out, playing


def panels(player):
    return [message for message in player.ephemerals.values() if "Hand #" in message.text]


async def tap(bot, table, label):
    """The player to act taps their panel."""
    prompt = table.prompt()
    own = table.live_panel(prompt)
    await click(table, prompt.player, own, label)
    await bot.settle()


async def chat(bot, table, lines=3):
    for _ in range(lines):
        await bot.discord.chat(table.players[0], table.channel, "nice")
    await bot.settle()


@pytest.mark.parametrize("command", ["holdem help", "holdem balance", "holdem stats"])
async def test_the_next_turn_starts_below_a_private_reply(bot, command):
    table = await bot.playing(2)
    first = table.prompt().player
    await tap(bot, table, "call")
    reply = await say(table, first, command)
    await click(table, first, table.panel(first), "more")
    await bot.settle()
    assert table.view(first)[-1] is reply
    await tap(bot, table, "min")
    assert table.view(first)[-1] is table.live_panel(table.prompt())


async def test_on_a_turn_it_comes_below_a_long_reply_but_leaves_a_refusal_in_sight(bot):
    table = await bot.playing(2)
    player = table.prompt().player
    refused = await say(table, player, "holdem join")
    await bot.settle()
    assert table.view(player)[-1] is refused
    await say(table, player, "holdem help")
    await bot.settle()
    assert table.view(player)[-1] is table.live_panel(table.prompt())


async def test_off_the_turn_it_comes_down_with_the_table_until_follow_ups_run_short(bot):
    table = await bot.playing(6)
    for _ in range(2):
        await chat(bot, table)
        await tap(bot, table, "call")
        assert all(table.view(player)[-1] is table.panel(player) for player in table.players)
    for _ in range(3):
        await bot.skip(2)
        await chat(bot, table)
        await tap(bot, table, "call")
        assert table.view(table.prompt().player)[-1] is table.live_panel(table.prompt())
    assert bot.discord.calls["follow_up"] <= 30 + len(table.players)  # and each one's welcome


async def test_where_follow_ups_are_limited_it_is_edited_in_place(bot):
    table = await bot.playing(3, clock=0)
    bot.discord.follow_ups_a_minute = 1
    for _ in range(14):
        await chat(bot, table, 1)
        await table.act(table.prompt(), "call")
        await bot.skip(3)
        prompt = table.prompt()
        assert table.live_panel(prompt).button("fold")["custom_id"] == prompt.decision
    assert 1 <= bot.discord.calls["429"] <= 3


async def test_no_panel_is_headed_by_a_deleted_message(bot):
    table = await bot.playing(2, clock=0, blinds_up="off")
    for _ in range(24):
        await tap(bot, table, "check" if table.prompt().message.button("check") else "call")
        await bot.skip(50)
        for player in table.players:
            [own] = panels(player)
            assert own.replies_to.exists and len(player.ephemerals) <= 3


async def test_a_restart_leaves_one_panel(bot):
    table = await bot.playing(3)
    for _ in range(2):
        await check_down(table)
        await bot.settle()
        await bot.stop()
        await bot.start()
        await bot.skip(3)
        assert [len(panels(player)) for player in table.players] == [1] * 3


async def test_a_tap_on_a_panel_that_a_crash_left_behind_makes_it_the_live_one(bot):
    table = await bot.playing(2, clock=0)
    player = table.prompt().player
    await bot.stop()
    with closing(sqlite3.connect(bot.path)) as db, db:
        db.execute("UPDATE games SET screen = json_set(screen, '$.state.panels', json('[]'))")
    await bot.start()
    await table.act(table.prompt(), "call")
    await table.act(table.prompt(), "raise", "60")
    await bot.settle()
    await click(table, player, panels(player)[0], "call")
    await bot.settle()
    [own] = panels(player)
    assert own.button("fold")["custom_id"] == table.prompt().decision
    assert len(bot.game(table).hand.betting.actions) == 2


async def test_the_last_row_starts_with_more_and_a_result_leaves_the_rest_of_it_empty(bot):
    table = await bot.playing(3)
    bot.services.pace = 1
    while bot.game(table).hands_played < 2:
        for player in table.players:
            last = labels(table.panel(player))[-1]
            is_waiting = table.prompt() and table.prompt().player is not player
            assert last[0] == "More" and (is_waiting or last == ["More"])
        await (tap(bot, table, "fold") if table.prompt() else bot.skip(3))


async def test_a_hint_is_on_the_panel_and_goes_with_its_decision(bot):
    table = await bot.playing(1, computers=1, level="easy")
    [player] = table.players
    await tap(bot, table, "hint")
    assert "💡" in table.live_panel(table.prompt()).text and len(panels(player)) == 1
    await table.act(table.prompt(), "call")
    await table.next_prompt()
    await bot.settle()
    assert not [each for each in player.ephemerals.values() if "💡" in each.text]


async def alone_after_a_hand(bot):
    table = await bot.playing(1, computers=1, level="easy", blinds_up="off")
    bot.services.pace = 1
    await table.act(table.prompt(), "fold")
    await bot.settle()
    return table, table.players[0]


async def test_alone_the_next_deal_waits_while_a_review_is_open(bot):
    table, player = await alone_after_a_hand(bot)
    number = bot.game(table).hand_number
    asked = await table.press(player, "review hand")
    await bot.until(lambda: len(asked.replies) > 1)
    await bot.skip(600)
    review = table.view(player)[-1]
    assert review is asked.replies[-1] and bot.game(table).hand_number == number
    assert table.public[0].button("next hand") and table.panel(player)
    bot.services.pace = 0
    for _ in range(2):
        await click(table, player, review, "next hand")
    assert (await table.next_prompt()).hand > number and review.button("review game")


async def test_nor_does_the_clock_run_until_they_move(bot):
    table, player = await alone_after_a_hand(bot)
    result = table.public[0]
    bot.services.pace = 0
    await bot.skip(5)
    prompt = await table.next_prompt()
    await click(table, player, result, "review hand")
    await bot.skip(600)
    assert table.prompt() == prompt and "<t:" not in table.prompt().text
    await table.act(prompt, "call")
    assert "<t:" in (await table.next_prompt()).text


async def test_with_others_at_the_table_a_review_holds_up_nobody(bot):
    table = await bot.playing(2, computers=1, level="easy")
    old = await check_down(table)
    await click(table, table.prompt().player, old, "review hand")
    await bot.settle()
    assert "<t:" in table.prompt().text and not bot.game(table).is_reading


@pytest.mark.parametrize("way", ["button", "command"])
async def test_a_lone_player_ends_the_game_and_is_placed_by_chips(bot, way):
    table = await bot.playing(1, computers=2, level="easy")
    [player] = table.players
    await check_down(table)
    stacks = sorted((each.stack for each in bot.game(table).seated), reverse=True)
    place = stacks.index(bot.game(table).player(player.id).stack) + 1
    if way == "button":
        [question] = (await more(table, player, "end game")).replies
    else:
        question = await say(table, player, "holdem leave")
    assert "End this game now?" in refusal(question) and not table.is_over
    await click(table, player, question, "yes")
    await bot.settle()
    assert f"Place {place}: Player 1, " in table.public[0].attachments[0].description
    assert "left with" not in table.public[0].attachments[0].description


async def test_an_offer_to_enter_again_follows_the_table_until_it_is_taken(bot):
    evening = await playing(bot, 4, seats=4, late=30)
    [table] = evening.tables
    out = await knock_one_out(bot, table)
    for _ in range(2):
        await check_down(table)
        await bot.settle()
        assert table.view(out)[-1].button("re-enter")
    await click(table, out, table.view(out)[-1], "re-enter")
    await check_down(table)
    await bot.settle()
    assert not [each for each in table.view(out) if each.button("re-enter")]


async def test_a_purged_table_comes_back_at_once(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    await bot.discord.purge(table.channel)
    await bot.settle()
    assert table.prompt() == prompt
