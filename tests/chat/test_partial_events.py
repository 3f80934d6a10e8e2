"""Events that arrive without fields that Discord usually sends."""

import pytest

from tests.chat.asking import refusal, say
from tests.wire.permissions import VIEW

TEXT, VOICE, CATEGORY, NEWS, STAGE, FORUM, MEDIA = KINDS = 0, 2, 4, 5, 13, 15, 16


async def test_hidden_channels_of_every_kind_stop_nothing(bot):
    table = await bot.playing(2)
    for kind in KINDS:
        hidden = bot.discord.add_channel(table.channel, type=kind)
        bot.discord.set_permissions(hidden, hidden.bot_permissions & ~VIEW)
        await bot.discord.dispatch("CHANNEL_CREATE", hidden.for_gateway(), hidden.guild_id)
    await table.act(table.prompt(), "call")
    await bot.stop()
    await bot.start()
    await table.act(table.prompt(), "call")
    assert len(bot.client.get_guild(table.channel.guild_id).channels) == len(KINDS) + 1


async def test_an_interaction_that_names_no_channel_opens_no_game(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    bot.discord.left_out = ("channel", "channel_id")
    assert "which channel" in refusal(await say(table, prompt.player, "holdem start"))
    assert "which channel" in refusal(await (await table.move(prompt, "fold")).reply())
    assert len(bot.client.app.room) == 1 and table.prompt() == prompt


@pytest.mark.parametrize("left_out", ["channel", "channel_id"])
async def test_either_name_of_the_channel_is_enough(bot, left_out):
    bot.discord.left_out = (left_out,)
    table = await bot.playing(2)
    await table.act(table.prompt(), "call")
    assert bot.game(table)
