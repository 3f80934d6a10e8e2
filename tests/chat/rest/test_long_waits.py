"""Bans, 429s and refused bodies, as Discord sends them."""

import asyncio

import pytest

from bot.chat.message import Message
from bot.chat.rest.errors import ApiError
from tests.wire.limits import invalid
from tests.wire.players import Table

HELLO = Message("Hello")
BANS = {
    "text": (False, {}),
    "json": (True, {}),
    "json with headers": (True, {"Via": "1.1 google", "Retry-After": "3600"}),
}


@pytest.fixture(params=BANS)
def ban(bot, request):
    as_json, bot.discord.ban_headers = BANS[request.param]
    return lambda seconds: bot.discord.ban(seconds, as_json=as_json)


async def is_refused(call):
    try:
        await call
    except ApiError as error:
        assert error.status == 429
        return True
    return False


async def test_a_ban_is_not_knocked_at_and_takes_no_chips(bot, ban, caplog):
    table = bot.seat(1)
    [host] = table.players
    ban(3600)
    await table.start_typing(host, "holdem start", "clock")
    await bot.skip(2)
    assert "banned this address" in caplog.text
    for command in ("balance", "help", "start"):
        await table.slash(host, f"holdem {command}")
        await table.start_typing(host, "holdem start", "clock")
        await bot.skip(2)
    assert bot.discord.calls_while_banned == 1
    ban(0)
    await bot.skip(60)
    assert await table.bankroll(host) == 10_000
    await bot.settle()
    assert caplog.text.count("banned this address") == caplog.text.count("ban is over") == 1


async def test_a_start_during_a_ban_waits_for_its_end(bot, ban):
    await bot.stop()
    ban(150)
    starting = asyncio.create_task(bot.start())
    for calls in (1, 2, 3):
        await bot.until(lambda calls=calls: bot.discord.calls_while_banned == calls)
        await bot.skip(61)
    await starting
    assert bot.discord.calls_while_banned == 3 and bot.discord.is_connected


@pytest.mark.parametrize(
    ("code", "held"),
    [
        (0, {"send"}),
        (40062, {"send"}),
        (20028, {"send", "edit"}),
        (20029, {"send", "edit", "neighbour"}),
    ],
)
async def test_a_429_holds_what_it_is_about_for_as_long_as_it_says(bot, code, held):
    api, here, abroad = bot.client.app.api, bot.discord.add_channel(), bot.discord.add_channel()
    neighbour = bot.discord.add_channel(here, thread=True)
    posted = await api.send(here.id, HELLO, "first")
    calls = {
        "send": lambda: api.send(here.id, HELLO, "second"),
        "edit": lambda: api.edit(here.id, posted, HELLO),
        "neighbour": lambda: api.send(neighbour.id, HELLO, "third"),
        "abroad": lambda: api.send(abroad.id, HELLO, "fourth"),
        "read": lambda: api.look_at(here.id),
    }
    scope = {20028: here, 20029: here.guild}.get(code, "send")
    bot.discord.hold(scope, 100, code)
    assert await is_refused(calls["send"]())
    bot.discord.hold(scope, 0)  # so that what is refused from now on was never sent
    await bot.skip(90)
    assert {name for name, call in calls.items() if await is_refused(call())} == held
    assert 5 < api.wait_to_send(here.id) <= 10
    await bot.skip(10)
    assert not [name for name, call in calls.items() if await is_refused(call())]


async def test_a_message_that_was_edited_too_often_holds_no_other(bot):
    api, here = bot.client.app.api, bot.discord.add_channel()
    old, new = [await api.send(here.id, HELLO, name) for name in "ab"]
    bot.discord.hold("channel_message", 100, 30046)
    assert await is_refused(api.edit(here.id, old, HELLO))
    bot.discord.hold("channel_message", 0)
    assert not await is_refused(api.edit(here.id, new, HELLO))


async def test_one_servers_limit_holds_up_no_other(bot):
    api, here, abroad = bot.client.app.api, bot.discord.add_channel(), bot.discord.add_channel()
    bot.discord.hold("active_threads", 100)
    assert await is_refused(api.own_threads(here.guild_id, here.id))
    bot.discord.hold("active_threads", 0)
    assert not await is_refused(api.own_threads(abroad.guild_id, abroad.id))
    assert await is_refused(api.own_threads(here.guild_id, here.id))


async def test_a_game_waits_out_a_limit_on_its_channel(bot):
    beside = bot.seat(2)
    table = Table(bot.discord, bot.discord.add_channel(beside.channel), beside.players)
    await table.open()
    prompt = await table.next_prompt()
    await bot.settle()
    bot.discord.hold(table.channel, 100)
    await table.move(prompt, "fold")
    for _ in range(12):
        await bot.skip(10)
    assert bot.discord.calls["429"] <= 1 and table.prompt().hand == 2


@pytest.mark.parametrize(
    ("name", "route"),
    [
        ("send", "POST /channels/{channel_id}/messages"),
        ("callback", "POST /interactions/{id}/{token}/callback"),
    ],
)
async def test_a_refused_body_is_logged_by_its_field_and_never_its_value(bot, caplog, name, route):
    refusal = invalid('Value "A♠ K♠" is too long', "embeds.0.title", "BASE_TYPE_MAX_LENGTH")
    refusal.is_fault = False
    bot.discord.refusals[name] = refusal
    table = bot.seat(1)
    await bot.settle()
    if name == "send":
        with pytest.raises(ApiError):
            await bot.client.app.api.send(table.channel.id, HELLO, "once")
    else:
        bot.expects_bugs = True
        asked = await table.slash(table.players[0], "holdem balance")
        await bot.settle()
        assert f"t{asked.id}" not in caplog.text
    assert f"{route}: embeds.0.title (BASE_TYPE_MAX_LENGTH)" in caplog.text
    assert "K♠" not in caplog.text
