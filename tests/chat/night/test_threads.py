"""A night's threads, when Discord limits or refuses them."""

import re

import pytest

from tests.chat.nights import organise, planned, tournament
from tests.wire.limits import Refusal


async def start(bot, evening):
    await evening.hall.press(evening.organiser, "start")
    await bot.skip(2)


async def test_a_long_wait_is_shown_and_not_knocked_on_and_the_blinds_wait_too(bot):
    evening = await planned(bot, 2, seats=2)
    await bot.skip(1)
    bot.discord.hold("open_thread", 250)
    await start(bot, evening)
    [until] = re.findall(r"making me wait.*<t:(\d+):R>", evening.hall.public[0].text)
    assert abs(int(until) - bot.now() - 248) < 5
    for _ in range(8):
        await bot.skip(30)
    assert (bot.discord.calls["open_thread"], bot.discord.calls["active_threads"]) == (1, 0)
    assert tournament(bot).seconds_played == 0
    await bot.skip(11)
    assert await evening.tables[0].next_prompt()
    await bot.skip(2)
    assert "making me wait" not in evening.hall.public[0].text


@pytest.mark.parametrize("options", [{"starts": "in 20 minutes"}, {}])
async def test_threads_are_made_before_the_start(bot, options):
    evening = await planned(bot, 4, seats=2, **options)
    await bot.skip(620)
    assert len(evening.tables) == 2
    bot.discord.hold("open_thread", 3600)
    await start(bot, evening)
    assert all([await table.next_prompt() for table in evening.tables])


async def test_early_threads_that_were_deleted_or_locked_are_replaced(bot):
    evening = await planned(bot, 4, seats=2)
    deleted, locked = evening.tables
    bot.discord.delete_channel(deleted.channel)
    bot.discord.archive(locked.channel, locked=True)
    await start(bot, evening)
    assert [table.number for table in tournament(bot).tables] == [1, 2]
    assert all([await table.next_prompt() for table in evening.tables[1:]])


async def test_a_series_uses_its_threads_again(bot):
    evening = await planned(bot, 2, starts="in 20 minutes", repeat="daily")
    await bot.skip(620)
    [table] = evening.tables
    await organise(evening, "cancel", keep_repeating=True)
    await bot.skip(2)
    assert table.channel.archived
    await bot.stop()
    await bot.start()
    for player in evening.hall.players:
        await evening.hall.press(player, "register")
    await bot.skip(86_400 + 600)
    assert await table.next_prompt() and bot.discord.calls["open_thread"] == 1


@pytest.mark.parametrize(
    ("code", "word", "name"), [(200001, "Friday", "Table 1"), (20031, "Table", "🃏 1")]
)
async def test_a_refused_name_gives_way_to_a_plainer_one(bot, monkeypatch, code, word, name):
    evening, make = await planned(bot, 2), bot.discord._open_thread

    def picky(call):
        if word in call.body["name"]:
            raise Refusal(400, code, "refused")
        return make(call)

    monkeypatch.setattr(bot.discord, "_open_thread", picky)
    await start(bot, evening)
    assert evening.tables[0].channel.name == name and await evening.tables[0].next_prompt()


@pytest.mark.parametrize(("code", "cause"), [(200001, "AutoMod"), (160006, "open threads")])
async def test_a_refusal_is_blamed_on_its_cause_and_play_begins_once_it_ends(bot, code, cause):
    evening = await planned(bot, 2)
    bot.discord.refusals["open_thread"] = Refusal(400, code, "refused")
    await start(bot, evening)
    text = evening.hall.public[0].text
    assert cause in text and "Create Public Threads" not in text
    bot.discord.refusals.clear()
    await bot.skip(10)
    assert await evening.tables[0].next_prompt() and not bot.discord.calls["active_threads"]
