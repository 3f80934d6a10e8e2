"""A poker night against the bot in this process."""

from tests.chat.asking import click, say
from tests.wire.night import Night
from tests.wire.world import Interaction


async def planned(bot, players, **options):
    evening = Night(bot.seat(players))
    await bot.settle()
    await evening.sign_up(**options)
    await bot.settle()
    return evening


async def playing(bot, players, absent=0, **options):
    """The last `absent` players do not take their seats."""
    evening = await planned(bot, players, **options)
    await evening.hall.press(evening.organiser, "start")
    await bot.settle()
    for table in evening.tables:
        await table.next_prompt()
        for player in sitting_at(bot, table):
            if player in evening.hall.players[: players - absent]:
                await table.press(player, "take my seat")
    await bot.settle()
    return evening


async def organise(evening, command, **options):
    return await say(evening.hall, evening.organiser, f"holdem-night {command}", **options)


async def suggested(evening, command, option, typed, **others):
    """What the organiser is offered while typing one option."""
    discord = evening.hall.discord
    group, name = command.split()
    [registered] = [each for each in discord.commands if each["name"] == group]
    options = [{"type": 3, "name": key, "value": value} for key, value in others.items()]
    options.append({"type": 3, "name": option, "value": typed, "focused": True})
    data = {"type": 1, "id": registered["id"], "name": group}
    data["options"] = [{"type": 1, "name": name, "options": options}]
    asked = Interaction(evening.organiser, evening.hall.channel, None)
    await (await discord.interact(4, data, asked)).answered()
    return asked.suggestions


async def confirmed(table, user, question):
    """Answer a question with its Yes."""
    assert not question.is_public
    return await click(table, user, question, "yes")


async def pressed(table, user, label):
    return await (await table.press(user, label)).reply()


async def bankrolls(table):
    return [await table.bankroll(player) for player in table.players]


def tournament(bot):
    [director] = bot.client.app.room.directors.values()
    return director.tournament


def sitting_at(bot, table):
    return [bot.discord.users[player.id] for player in bot.game(table).seated]


async def knock_one_out(bot, table):
    """Two go all-in until one of them is out, whom this gives."""
    before = {entry.id for entry in tournament(bot).alive}
    while not (gone := before - {entry.id for entry in tournament(bot).alive}):
        prompt, game = await table.next_prompt(), bot.game(table)
        is_in = prompt.player.id in game.dealt[-2:]
        move = "all-in" if prompt.buttons["raise"] else "call"
        await table.act(prompt, move if is_in else "fold")
        await bot.settle()
    return bot.discord.users[gone.pop()]
