"""Watching a hand again, and sharing it."""

import io

from PIL import Image

from bot.chat.replay_limit import MOST_A_MINUTE
from tests.chat.asking import check_down, click, handled, refusal, refuse_writes, say
from tests.chat.nights import playing, pressed
from tests.wire.players import cards


def told_cards(message):
    [file] = message.attachments
    assert file.name.endswith(".gif") and Image.open(io.BytesIO(file.data)).n_frames > 2
    return set(cards(file.description))


async def test_hidden_cards_are_shared_only_after_a_yes(bot):
    table = await bot.playing(2, hands=1)
    folder = table.prompt().player
    holes = set(await table.hole_cards(folder))
    await table.act(table.prompt(), "fold")
    await bot.settle()
    story = await click(table, folder, await say(table, folder, "holdem history"), "#1")
    for answer, shown in (("without", set()), ("yes", holes)):
        posted = len(table.public)
        watched = await handled(bot, table, folder, story, "replay")
        assert told_cards(watched) == holes and not watched.is_public
        question = await handled(bot, table, folder, watched, "share")
        assert "never shown" in question.text and len(table.public) == posted
        await handled(bot, table, folder, question, answer)
        assert told_cards(table.public[0]) == shown and not question.components

    watcher = bot.discord.add_user("Watcher")
    result = await say(table, watcher, "holdem results")
    for _ in range(MOST_A_MINUTE):
        watched = await handled(bot, table, watcher, result, "biggest pot")
        assert not told_cards(watched) and not watched.components
    assert "a minute" in refusal(await handled(bot, table, watcher, result, "biggest pot"))
    await bot.skip(61)
    assert (await handled(bot, table, watcher, result, "biggest pot")).attachments


async def test_a_nights_biggest_pot_was_shown_and_so_is_shared_at_once(bot):
    evening = await playing(bot, 2)
    hall, [table] = evening.hall, evening.tables
    player = hall.players[0]
    while not hall.is_over:
        if prompt := table.prompt():
            await table.act(prompt, "all-in" if prompt.buttons["raise"] else "call")
        await bot.settle()
    watched = await handled(bot, hall, player, hall.public[0], "biggest pot")
    await handled(bot, hall, player, watched, "share")
    assert "shares a replay" in hall.public[0].text and len(told_cards(hall.public[0])) == 9
    await say(hall, evening.organiser, "holdem-admin settings", pictures=False)
    assert "pictures are off" in refusal(await pressed(hall, player, "biggest pot"))


async def test_a_share_that_automod_blocks_names_the_cause(bot, monkeypatch):
    table = await bot.playing(2, hands=1)
    player = table.prompt().player
    await check_down(table)
    await bot.settle()
    story = await click(table, player, await say(table, player, "holdem history"), "#1")
    watched = await handled(bot, table, player, story, "replay")
    refuse_writes(bot, monkeypatch, 400, 200000, lambda message, *_: message.is_public)
    assert "AutoMod" in (await handled(bot, table, player, watched, "share")).text
