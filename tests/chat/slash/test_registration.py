"""The commands are registered in the background, and only when they differ from Discord's."""

import copy

import pytest

from tests.chat.asking import refusal, say
from tests.wire.limits import Refusal


def start_of(commands):
    return next(each for each in commands[0]["options"] if each["name"] == "start")


def option_of(commands, name):
    return next(each for each in start_of(commands)["options"] if each["name"] == name)


CHANGES = [
    lambda commands: commands.pop(),
    lambda commands: commands.append(commands[0] | {"name": "old"}),
    lambda commands: commands[1].update(default_member_permissions=0),
    lambda commands: start_of(commands)["options"].reverse(),
    lambda commands: start_of(commands)["description_localizations"].update(de="Alt"),
    lambda commands: option_of(commands, "ante").pop("min_value"),  # which is 0
    lambda commands: option_of(commands, "ante").update(required=True),
]


async def test_only_a_change_is_registered(bot):
    registered = copy.deepcopy(bot.discord.commands)
    await bot.stop()
    await bot.start()
    assert bot.discord.calls["set_commands"] == 1
    for count, change in enumerate(CHANGES, 2):
        bot.discord.commands = copy.deepcopy(registered)
        change(bot.discord.commands)
        await bot.client.registration.update()
        assert bot.discord.calls["set_commands"] == count


@pytest.mark.parametrize(
    ("refused", "seconds"),
    [
        (None, 431),
        (Refusal(429, 30034, "Max number of daily application command creates"), 3600),
        (Refusal(400, 30034, "Max number of daily application command creates"), 3600),
        (Refusal(403, 50001, "Missing Access"), 3600),
    ],
)
async def test_games_go_on_while_discord_refuses_the_commands(bot, caplog, refused, seconds):
    table = await bot.playing(2, clock=0)
    await bot.stop()
    bot.discord.commands[0]["description"] = "As an earlier release had it"
    if refused:
        bot.discord.refusals["set_commands"] = refused
    else:
        bot.discord.hold("set_commands", seconds)
    await bot.start()
    await table.act(table.prompt(), "call")
    await bot.skip(seconds - 20)
    assert bot.discord.calls["set_commands"] == 2
    assert caplog.text.count("could not be registered") == 1
    bot.discord.refusals.clear()
    await bot.skip(21)
    assert "earlier" not in bot.discord.commands[0]["description"]


async def test_a_command_of_an_earlier_release_is_answered(bot):
    table = bot.seat(1)
    bot.discord.commands[0]["options"].append({"type": 1, "name": "gone"})
    assert "being updated" in refusal(await say(table, table.players[0], "holdem gone"))
