"""The house rules, as the people at a table meet them."""

import re

from tests.chat.asking import click, labels, more, panel, refusal, say
from tests.wire.players import cards


async def everyone_agrees(table, label):
    for player in table.players:
        await more(table, player, f"{label}: off")


async def fold_the_hand(bot, table):
    first = prompt = await table.next_prompt()
    while prompt.hand == first.hand:
        await table.act(prompt, "fold")
        await bot.settle()
        prompt = await table.next_prompt()
    return next(message for message in table.public if message.button("rabbit", "show cards"))


async def test_a_plain_table_has_no_word_of_them(bot):
    table = await bot.playing(2)
    me = table.players[0]
    seen = [await say(table, me, "holdem help"), await (await table.press(me, "more")).reply()]
    seen.append(await fold_the_hand(bot, table))
    for message in seen:
        shown = f"{message.text} {labels(message)}"
        assert not re.search("(?i)house rule|extras|straddle|twice|rabbit|bomb", shown)


async def test_the_help_opens_at_the_tables_own_rules(bot):
    table = await bot.playing(2, extras="7-2 and straddles", betting="pot-limit")
    me = table.players[0]
    guide = await say(table, me, "holdem help")
    assert re.findall(r"- \*\*(.+?)\*\*:", guide.text) == ["Pot-limit", "Straddle", "7-2 bounty"]
    assert "How a hand goes" in (await click(table, me, guide, "basics")).text
    assert "7-2 bounty" in (await click(table, me, guide, "extras")).text


async def test_the_host_taps_them_on_and_off_in_the_lobby(bot):
    table = bot.seat(2)
    host = table.players[0]
    lobby = await say(table, host, "holdem start", extras="all")
    page = await click(table, host, lobby, "change rules")
    await (await table.pick(host, page, "House rules")).answered()
    for label in ("bomb pots", "7-2", "rabbit", "straddle", "7-2"):
        await click(table, host, page, label)
    await bot.settle()
    assert "House rules: Run it twice, 7-2 bounty, Big-blind ante" in table.public[0].text


async def test_a_straddle_is_chosen_under_more_and_told_at_the_table(bot):
    table = await bot.playing(3, extras="straddle", betting="pot-limit", mode="cash")
    await everyone_agrees(table, "straddle")
    await fold_the_hand(bot, table)
    prompt = table.prompt()
    assert "straddles for 40" in prompt.text
    own = await panel(table, prompt.player)
    assert ["Min 60", "3x 120", "Pot 140"] in labels(own)
    asked = await table.move(prompt, "raise", "all in")
    assert refusal(await asked.reply()) == "You can raise to between 60 and 140, the pot limit."


async def test_two_runs_are_told_and_pictured(bot):
    table = await bot.playing(2, extras="run it twice", mode="cash")
    await everyone_agrees(table, "run it twice")
    await table.act(table.prompt(), "all-in")
    await table.act(await table.next_prompt(), "call")
    await bot.settle()
    result = next(text for text in table.channel.transcript if "Second run" in text)
    assert "First run" in result and len(set(cards(result))) == 14


async def test_a_rabbit_can_be_hunted_once_even_after_the_next_deal(bot):
    table = await bot.playing(2, extras="rabbit hunt")
    me, other = table.players
    old = await fold_the_hand(bot, table)
    watcher = bot.discord.add_user("Watcher")
    assert "no cards in that hand" in refusal(await click(table, watcher, old, "rabbit"))
    turned = await click(table, me, old, "rabbit")
    assert turned.is_public and len(cards(turned.text)) == 5
    assert "have been turned" in refusal(await click(table, other, old, "rabbit"))
    assert cards((await click(table, other, old, "review")).text) == cards(turned.text)
