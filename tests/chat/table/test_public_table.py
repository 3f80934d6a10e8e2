"""The table's message in a channel where people talk."""

import re

from tests.chat.asking import check_down, click, labels, live, others, refusal
from tests.wire.players import cards


async def chat(bot, table, messages):
    for _ in range(messages):
        await bot.discord.chat(table.players[0], table.channel, "nice hand")
    await bot.settle()


def below(table):
    ids = [message.id for message in table.channel.messages.values() if message.is_public]
    return len(ids) - 1 - ids.index(table.prompt().message.id)


async def test_it_is_three_lines_and_two_rows(bot):
    table = await bot.playing(6)
    for _ in range(6):
        await table.act(table.prompt(), "call")
    prompt = table.prompt()
    title, moves, turn = prompt.text.splitlines()
    assert "Pot **120**" in title and "Pot: 120" in prompt.message.attachments[0].description
    assert moves.endswith("checks. **Flop.**")
    assert prompt.player.name in turn and "30 s" not in turn and "<t:" in turn
    assert labels(prompt.message) == [["Fold", "Check", "Bet"], ["My cards", "Join", "More"]]
    everything = " ".join(table.channel.transcript + prompt.player.told)
    assert not re.search("[♠♥♦♣](?!\ufe0e)", everything)


async def test_it_comes_down_when_buried_and_does_not_chase_the_chat(bot):
    table = await bot.playing(3, clock=0)
    await chat(bot, table, 2)
    await table.act(table.prompt(), "call")
    assert below(table) == 2
    await chat(bot, table, 1)
    await table.act(table.prompt(), "call")
    await bot.settle()
    assert below(table) == 0 and len(live(table)) == 1
    await bot.skip(5)
    await chat(bot, table, 3)
    assert below(table) == 0
    await bot.skip(5)
    await chat(bot, table, 9)
    assert below(table) == 9 and len(live(table)) == 1


async def test_an_old_hand_shrinks_and_anyone_can_review_it(bot):
    table = await bot.playing(3)
    folder = table.prompt().player
    held = cards(table.panel(folder).text)
    await table.act(table.prompt(), "fold")
    await check_down(table)
    await bot.settle()
    old = table.public[1]
    [result] = old.text.splitlines()
    assert "Hand #1" in result and "won" in result and not old.attachments
    for reader in (bot.discord.add_user("Watcher"), folder):
        told = refusal(await click(table, reader, old, "review hand"))
        assert re.search("(?s)Before the flop.*folds.*The flop.*The turn.*The river.*40", told)
        assert len(cards(told)) >= 7 and not set(held) & set(cards(told))


async def test_rising_blinds_and_busts_are_announced(bot):
    table = await bot.playing(3, blinds_up="1 hand")
    assert "Blinds are up" not in table.prompt().text
    while bot.game(table).hands_played == 0 or len(bot.game(table).seated) == 3:
        for move in ("all-in", "call", "fold"):
            await table.act(table.prompt(), move)
        await bot.settle()
    [out] = [p for p in table.players if not bot.game(table).player(p.id).seated]
    assert "Blinds are up to" in table.prompt().text
    assert f"{out.name} is out" in table.public[1].text
    assert "3rd place" in table.panel(out).text


async def test_a_table_that_a_moderator_deletes_is_back_at_once(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    await bot.discord.delete(prompt.message)
    await bot.settle()
    assert table.prompt() == prompt and not bot.discord.pings


async def test_no_command_holds_up_the_next_hand(bot):
    table = await bot.playing(2, mode="cash")
    bot.services.pace = 1
    [winner], watcher = others(table, table.prompt().player), bot.discord.add_user("Watcher")
    await table.act(table.prompt(), "fold")
    for _ in range(3):
        await table.slash(watcher, "holdem invite", player=watcher)
        await table.slash(winner, "holdem table")
        await bot.skip(1)
    assert bot.game(table).hand_number == 2
