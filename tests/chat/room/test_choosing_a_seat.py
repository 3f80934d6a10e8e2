"""The tables that Play now passes over, or asks about."""

from tests.chat.asking import click, say
from tests.chat.room.test_room import channels, tap
from tests.wire.players import Table


async def test_play_now_asks_before_a_buy_in_that_cannot_be_had_back(bot):
    here, there = await channels(bot, 2)
    host, me = here.players
    await say(there, host, "holdem start", buy_in=5000, prizes="winner")
    told = await tap(bot, here, me, "play now")
    assert await here.bankroll(me) == 10_000 and "buy-in of **5,000**" in told.text


async def test_play_now_at_a_deserted_cash_table_calls_somebody(bot):
    here, there = await channels(bot, 4)
    host, gone, me, keen = here.players
    await tap(bot, here, keen, "tell me")
    table = Table(bot.discord, there.channel, [host, gone])
    await table.open(mode="cash")
    await table.next_prompt()
    await say(there, gone, "holdem leave")
    await bot.skip(10)
    page = await (await table.press(host, "more")).reply()
    [out] = [b for row in page.components for b in row["components"] if b["label"] == "Sit out"]
    await (await table.click(host, page, out)).answered()
    await bot.skip(1500)
    bot.discord.pings.clear()
    told = await tap(bot, here, me, "play now")
    await bot.skip(120)
    assert f"<@{keen.id}>" in bot.discord.pings and "Your table is open" in told.text


async def test_play_now_passes_over_a_table_that_remembers_a_kick_after_forget(bot):
    here, there = await channels(bot, 2)
    host, me = here.players
    await say(there, host, "holdem start")
    await there.press(me, "join")
    await say(there, host, "holdem kick", player=me)
    await click(here, me, await say(here, me, "holdem forget"), "yes")
    assert "Your table is open" in (await tap(bot, here, me, "play now")).text
