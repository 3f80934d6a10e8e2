"""The table's pages with no hand on them each fit a phone, with the longest names."""

import shutil

import pytest

from engine.game.commands import SitOut
from tests.chat.asking import check_down, say
from tests.wire.window import CHAT_HEIGHT, NAMES, Still

pytestmark = pytest.mark.skipif(
    not any(map(shutil.which, ("chromium", "chromium-browser"))), reason="needs Chromium"
)


def long_named(bot, players):
    table = bot.seat(players)
    for player, name in zip(table.players, NAMES, strict=False):
        player.name = f"{name} the Magnificent of Wimbledon Common"[:32]
    table.players[0].manages_server = True
    return table


async def gather(bot, table, **options):
    await say(table, table.players[0], "holdem start", ante=2, private=True, clock=0, **options)
    for guest in table.players[1:]:
        await say(table, guest, "holdem join", code=bot.game(table).access.code)


async def assert_fits(bot, table, words):
    await bot.skip(6)  # past any rate limit
    message = next(message for message in table.public if words in message.text)
    still = Still.of(bot.discord, table.players[0], table.channel, messages=[message])
    assert await still.height() <= CHAT_HEIGHT
    return message


@pytest.mark.parametrize(("people", "computers"), [(8, 1), (10, 0)])
async def test_the_lobby_and_the_draw(bot, people, computers):
    table = long_named(bot, people)
    await gather(bot, table, computers=computers)
    await assert_fits(bot, table, f"Seated: {people + computers} of 10")
    bot.services.pace = 100
    await table.press(table.players[0], "deal")
    await assert_fits(bot, table, "has the button")


async def test_waiting(bot):
    table = long_named(bot, 10)
    await gather(bot, table, mode="cash")
    await table.press(table.players[0], "deal")
    await table.next_prompt()
    running = bot.client.app.room.in_channel(table.channel.id)
    for player in table.players:
        await running.submit(SitOut(player.id))
    await assert_fits(bot, table, "Everyone is away")


@pytest.mark.parametrize(("people", "pictures"), [(10, True), (10, False)])
async def test_game_over_says_each_thing_once(bot, people, pictures):
    table = long_named(bot, people)
    host = table.players[0]
    await say(table, host, "holdem-admin settings", pictures=pictures)
    await gather(bot, table)
    await table.press(host, "deal")
    await table.next_prompt()
    await say(table, host, "holdem stop")
    await check_down(table)
    over = await assert_fits(bot, table, "Game over")
    described = "".join(picture.description for picture in over.attachments)
    shown, repeated = (described, over.text) if pictures else (over.text, described)
    for fact in (*NAMES[:people], "Biggest pot", "Best hand"):
        assert fact in shown and fact not in repeated
