"""What the final table's thread has to say once its night is over."""

from tests.chat.asking import refuse_writes, say
from tests.chat.nights import playing, tournament


async def to_the_end(bot, evening):
    night = tournament(bot).id
    for _ in range(400):
        if night not in bot.client.app.nights:
            return
        for table in evening.tables:
            if prompt := table.prompt():
                await table.act(prompt, "all-in" if prompt.buttons["raise"] else "call")
        await bot.skip(1)
    raise AssertionError("never retired")


async def test_the_final_thread_is_closed_when_automod_blocks_the_champion(bot, monkeypatch):
    evening = await playing(bot, 2)
    [table] = evening.tables
    refuse_writes(
        bot,
        monkeypatch,
        400,
        200000,
        lambda m, body, _: m.is_public and "Friday" in body.get("content", ""),
    )
    await to_the_end(bot, evening)
    assert table.channel.archived and "wins" in table.public[0].text


async def test_the_ledger_at_a_finished_nights_table_is_its_result(bot):
    evening = await playing(bot, 2)
    [table] = evening.tables
    await to_the_end(bot, evening)
    await evening.hall.open(hands=1)  # a later game in the main channel
    await bot.settle()
    await evening.hall.act(evening.hall.prompt(), "fold")
    await bot.settle()
    assert "Friday" in (await say(table, evening.hall.players[0], "holdem ledger")).text
