"""Omaha and mixed games, as the people at a table meet them."""

import re

from bot.words.table.hand import PHONE_LINE
from tests.chat.asking import click, handled, labels, panel, say
from tests.chat.nights import organise, playing
from tests.engine.game.sitting import stacked_deck
from tests.wire.night import Night
from tests.wire.players import cards


async def check_down(bot, table):
    first = prompt = table.prompt()
    while prompt and prompt.hand == first.hand:
        await table.act(prompt, "call")
        await bot.settle()
        prompt = table.prompt()


async def test_a_plain_table_has_no_word_of_it(bot):
    table = await bot.playing(2, hands=1)
    me = table.players[0]
    seen = [await say(table, me, "holdem help"), await (await table.press(me, "more")).reply()]
    await check_down(bot, table)
    seen += [await say(table, me, "holdem stats"), *table.public]
    shown = [*table.channel.transcript, *me.told, *(f"{m.text} {labels(m)}" for m in seen)]
    assert not re.search("(?i)omaha|orbit|playing", " ".join(shown))


async def test_a_player_who_loses_by_the_rule_is_told_and_it_goes_into_omahas_records(bot):
    bot.services.new_deck = lambda: stacked_deck("4h3h9c8d AhKsKd2c", "QhJh7h6h2s")
    table = await bot.playing(2, game="omaha", hands=1)
    loser = table.prompt().player
    assert "Pot-limit Omaha tournament" in table.channel.transcript[0]
    assert "exactly two" in table.channel.transcript[0]
    assert len(cards(loser.dm.transcript[-1])) == len(await table.hole_cards(loser)) == 4
    assert "Pot 60" in labels(await panel(table, loser))[1]
    guide = await say(table, loser, "holdem help")
    assert "**exactly two**" in guide.text
    assert "for hold'em" in (await click(table, loser, guide, "tips")).text
    await check_down(bot, table)
    assert any("One heart makes no flush in Omaha." in text for text in loser.told)
    public = " ".join(table.channel.transcript).replace("\ufe0e", "")
    assert "shows **4♥ 3♥** 9♣ 8♦" in public and "A♥" not in public
    stats = await say(table, loser, "holdem stats")
    assert "**Omaha** · **1 hand** · 0 won · net **-20**" in stats.text.replace("−", "-")
    assert "Hold'em" not in stats.text and "No hands" not in stats.text
    story = await click(table, loser, await say(table, loser, "holdem history"), "#1")
    assert "Pot-limit Omaha, blinds 10/20." in story.text
    [moving] = (await handled(bot, table, loser, story, "replay")).attachments
    assert len(set(cards(moving.description))) == 13


async def test_a_mixed_table_says_what_is_next_and_stats_keep_the_games_apart(bot):
    table = await bot.playing(2, game="mixed", mode="cash")
    me = table.players[0]
    for held in (2, 2, 4):
        assert len(await table.hole_cards(me)) == held
        await check_down(bot, table)
    told = " ".join(table.channel.transcript)
    assert "The next hand is Omaha." in told and "This orbit is Omaha." in told
    assert "Hold'em next hand" in (await (await table.press(me, "more")).reply()).text
    stats = (await say(table, me, "holdem stats")).text
    assert "**Hold'em** · **2 hands**" in stats and "**Omaha** · **1 hand**" in stats


async def test_the_panel_keeps_to_three_short_lines(bot):
    bot.services.new_deck = lambda: stacked_deck("TdTc9d8d ThTs9h8h", "2c2d2h3s4s")
    table = await bot.playing(2, game="omaha", clock=0)
    for _ in range(4):
        prompt = table.prompt()
        text = (await panel(table, prompt.player)).text.replace("**", "").replace("\ufe0e", "")
        assert len(text.splitlines()) <= 3 and max(map(len, text.splitlines())) <= PHONE_LINE
        await table.act(prompt, "call")
        await bot.settle()
    assert "Full house" in text


async def test_the_coach_says_that_it_knows_only_holdem(bot):
    table = await bot.playing(1, game="omaha", computers=1, level="hard", clock=0, hands=1)
    me = table.players[0]
    assert any("Hard plays as Normal" in text for text in table.channel.transcript)
    assert "Hint" not in str(labels(await panel(table, me)))
    while prompt := await table.next_prompt():
        await table.act(prompt, "call")
    await bot.settle()
    result = next(message for message in table.public if message.button("review"))
    await handled(bot, table, me, result, "review")
    assert "knows only hold'em" in me.told[-1]
    stats = (await say(table, me, "holdem stats")).text
    assert "Omaha: **1 hand**" in stats and "Style" not in stats


async def test_a_night_plays_it(bot):
    evening = await playing(bot, 2, game="omaha")
    hall, [table] = evening.hall, evening.tables
    assert any("Pot-limit Omaha" in text for text in hall.channel.transcript)
    assert len(await table.hole_cards(table.prompt().player)) == 4
    assert bot.game(table).hand.betting.stakes.structure == "pot-limit"


async def test_help_knows_omaha_at_an_omaha_nights_sign_up(bot):
    hall = bot.seat(2)
    await organise(Night(hall), "create", game="omaha")
    page = await say(hall, hall.players[1], "holdem help")
    assert "Omaha" in f"{page.text} {labels(page)}"
