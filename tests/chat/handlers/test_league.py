"""The league's board, a season's name, and nights in the stats."""

import pytest

from bot.store.ledger import league
from bot.store.people import people
from engine.game.player import User
from engine.tournament.placing import Placing
from engine.tournament.points import points
from tests.chat.asking import click, say
from tests.chat.handlers.test_admin import managed


async def hold_night(bot, table, entries=40):
    """The table's players come first, in order."""
    users = [User(player.id, player.name, "user") for player in table.players]
    users += [User(n, f"Guest {n}", f"guest{n}") for n in range(len(users), entries)]
    placings = [
        Placing(who, place, 5000 * (place == 2), points(entries, place), paid=100)
        for place, who in enumerate(users, 1)
    ]

    def write(db):
        for who in users:
            people.register(db, table.channel.guild.id, who)
        league.record(db, table.channel.guild.id, "night", entries, placings, True)

    await bot.services.database.write(write)


async def test_the_league_decides_a_named_seasons_champion(bot):
    table, ana, ben = managed(bot)
    assert "Nobody has scored" in (await say(table, ana, "holdem leaderboard", by="league")).text
    await say(table, ana, "holdem-admin season", name="  Winter   Cup ")
    await hold_night(bot, table)
    board = await click(table, ana, await say(table, ana, "holdem leaderboard"), "league")
    assert f"Winter Cup: league points\n🥇 **{ana.name} · 6.79 pts**" in board.text
    stats = (await say(table, ben, "holdem stats")).text
    assert "**1 poker night** · 1 cash · best **2nd** of 40" in stats

    await click(table, ana, await say(table, ana, "holdem-admin end-season"), "yes")
    await bot.settle()
    [ended] = [message.text for message in table.public if "Winter Cup has ended" in message.text]
    assert f"**{ana.name}** is the champion" in ended
    assert f"Most winnings: {ben.name}, with +4,900" in ended
    past = await say(table, ana, "holdem leaderboard", by="league", season=1)
    assert "Winter Cup: final league" in past.text
    assert "Guest 12" in (await click(table, ana, past, "next")).text
    assert "Season 2: league" in (await say(table, ana, "holdem leaderboard", by="league")).text


@pytest.mark.parametrize("name", [{}, {"name": " "}])
async def test_a_seasons_name_stays_text_and_can_be_taken_away(bot, name):
    table, ana, _ = managed(bot)
    await say(table, ana, "holdem-admin season", name="**@everyone** {n}")
    title = (await say(table, ana, "holdem leaderboard", by="season")).text.splitlines()[0]
    assert title == "### \\*\\*@\u200beveryone\\*\\* {n}: net winnings"
    await say(table, ana, "holdem-admin season", **name)
    assert "Season 1: net" in (await say(table, ana, "holdem leaderboard", by="season")).text
