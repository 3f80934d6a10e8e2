"""Two weeks of a series, and the end of its season.

With `SHOTS=DIR`, this also saves what people see in the phone window. `SHOTS_LOCALE` is theirs.
"""

import os
from pathlib import Path

from bot.times.months import month_begins, next_month
from tests.chat.asking import click, handled, say
from tests.chat.nights import tournament
from tests.wire.night import Night
from tests.wire.permissions import MANAGE_ROLES, MEMBER_PERMISSIONS
from tests.wire.players import Table
from tests.wire.reading import learn_languages
from tests.wire.screen import Still
from tests.wire.window import NAMES

SHOTS, LOCALE = os.environ.get("SHOTS"), os.environ.get("SHOTS_LOCALE", "en-US")


async def test_two_weeks_of_a_series_and_a_seasons_end(bot):
    discord, stills = bot.discord, {}
    discord.locale = LOCALE
    learn_languages()
    poker = discord.add_channel(name="poker")
    hall = Table(discord, poker, [discord.add_user(name) for name in NAMES[:4]])
    news, log = (Table(discord, discord.add_channel(poker, name=n), []) for n in ("news", "log"))
    evening, me = Night(hall), hall.players[0]
    manager = evening.organiser
    discord.add_role(poker.guild, "Staff", [manager], permissions=MANAGE_ROLES, position=3)
    role = discord.add_role(poker.guild, "Champion")
    discord.set_permissions(poker.guild, MEMBER_PERMISSIONS | MANAGE_ROLES)

    async def keep(name, user=me, where=hall):
        await bot.skip(2)
        if SHOTS:
            stills[name] = Still.of(discord, user, where.channel)

    async def press(user, label, where=hall):
        return await (await where.press(user, label)).reply()

    await bot.skip(month_begins(next_month(bot.now(), None, 3), None) - bot.now() + 60)
    chosen = {"champion_role": role, "news": news.channel, "log": log.channel}
    await say(hall, manager, "holdem-admin community", seasons="quarterly", **chosen)
    await keep("community", manager)
    format_ = {"levels": "10: 10/20, 15/30, 25/50", "payouts": "60/40", "bounty": 200, "late": 0}
    when = {"starts": "in 2 hours", "repeat": "weekly"}
    await say(hall, manager, "holdem-night create", name="Friday poker", **format_, **when)
    for player in hall.players:
        entered = await press(player, "register")
        if player is me:
            await keep("registered")
        await click(hall, player, entered, "enter me every week")
    await press(me, "structure")
    await keep("structure")

    for week in (1, 2):
        night = tournament(bot)
        assert len(night.entries) == 4
        await bot.skip(night.night.starts_at - bot.now() - 300)
        await bot.skip(301)
        [table] = evening.tables
        for player in hall.players:
            await press(player, "take my seat", table)
        while night.id in bot.client.app.nights:
            if prompt := table.prompt():
                await table.act(prompt, "all-in" if prompt.buttons["raise"] else "call")
            await bot.skip(1)
        await keep(f"week-{week}-final-table", where=table)
        discord.reload(me)
        await keep(f"week-{week}-over")
        await bot.stop()
        await bot.start()
    assert len(news.public) == 2 and discord.calls["open_thread"] == 1

    shown = await say(hall, me, "holdem results")
    await keep("results")
    assert (await handled(bot, hall, me, shown, "biggest pot")).attachments
    await keep("replay")
    await bot.stop()
    bot.skipped += 93 * 86_400
    await bot.start()
    await keep("news", where=news)
    [champion, *_] = role.members
    assert len(news.public) == 3 and champion.name in news.public[0].text
    discord.reload(me)
    shown = await say(hall, me, "holdem results")
    assert champion.name in (await click(hall, me, shown, "champions")).text
    await keep("champions")
    await say(hall, manager, "holdem-admin grant", player=me, chips=500, reason="Won the quiz")
    await keep("log", manager, log)
    for number, (name, still) in enumerate(stills.items(), 1):
        await still.save(Path(SHOTS, f"{number:02}-{name}.png"))
