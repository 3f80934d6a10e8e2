import pytest

from bot.store.upkeep import files
from tests.chat.asking import click, refusal, say
from tests.wire.players import Table


def managed(bot, players=2):
    table = bot.seat(players)
    table.players[0].manages_server = True
    return table, table.players[0], table.players[-1]


async def test_every_command_is_for_managers(bot):
    table, manager, member = managed(bot)
    chips = {"player": member, "chips": 5}
    needed = {"channels": {"poker": "allow"}, "grant": chips, "take": chips}
    needed |= {name: {"player": member} for name in ("ledger", "unbar")}
    [group] = [command for command in bot.discord.commands if command["name"] == "holdem-admin"]
    assert int(group["default_member_permissions"]) == 1 << 5
    for name in (option["name"] for option in group["options"]):
        reply = await say(table, member, f"holdem-admin {name}", **needed.get(name, {}))
        assert "Manage Server" in refusal(reply)
    asked = await say(table, manager, "holdem-admin end-season")
    manager.manages_server = False
    assert "Manage Server" in refusal(await click(table, manager, asked, "yes"))


async def test_poker_is_kept_to_allowed_channels_and_their_threads(bot):
    table, manager, member = managed(bot)
    await say(table, manager, "holdem-admin channels", poker="allow")
    other, thread = (
        Table(bot.discord, bot.discord.add_channel(table.channel, thread=is_thread), [])
        for is_thread in (False, True)
    )
    assert f"<#{table.channel.id}>" in refusal(await say(other, member, "holdem start"))
    assert (await say(thread, member, "holdem start")).is_public
    await say(table, manager, "holdem-admin channels", poker="allow everywhere")
    assert (await say(other, member, "holdem start")).is_public


async def test_default_rules_and_pictures(bot):
    table, manager, _ = managed(bot)
    assert "at most" in refusal(await say(table, manager, "holdem-admin rules", ante=99))
    await say(table, manager, "holdem-admin rules", blinds="25/50")
    await say(table, manager, "holdem-admin settings", pictures=False)
    await table.open()
    prompt = await table.next_prompt()
    assert "Blinds 25/50" in prompt.text and not prompt.message.attachments
    asked = await say(table, manager, "holdem-admin reset-rules")
    assert "Blinds 10/20" in (await click(table, manager, asked, "yes")).text


async def test_grants_and_takings_are_journalled_with_who_did_them(bot):
    table, manager, member = managed(bot)
    await say(table, manager, "holdem-admin grant", player=member, chips=500)
    asked = await say(table, manager, "holdem-admin take", player=member, chips=200)
    yes = asked.button("yes")
    assert await table.bankroll(member) == 10_500
    await click(table, manager, asked, "yes")
    assert "already" in (await (await table.click(manager, asked, yes)).reply()).text
    assert await table.bankroll(member) == 10_300
    with files.reading(bot.path) as db:
        query = """SELECT reason, chips, user_id FROM transfers
                   JOIN people ON person = by_person ORDER BY transfers.rowid"""
        assert db.execute(query).fetchall() == [
            ("grant", 500, manager.id),
            ("taken", 200, manager.id),
        ]
    assert "Nobody is on" in (await say(table, member, "holdem leaderboard", by="season")).text


@pytest.mark.parametrize("answer", ["yes", "cancel"])
async def test_closing_a_game_asks_first(bot, answer):
    table, manager, _ = managed(bot)
    await table.open()
    await table.act(await table.next_prompt(), "all-in")
    await click(table, manager, await say(table, manager, "holdem-admin close"), answer)
    await bot.settle()
    assert table.is_over == (answer == "yes")
    assert await table.bankroll(manager) == (10_000 if answer == "yes" else 8000)


async def test_a_season_ends_with_a_champion_and_its_standings_stay(bot):
    table, manager, _ = managed(bot)
    await table.open(hands=1)
    prompt = await table.next_prompt()
    [winner] = set(table.players) - {prompt.player}
    await table.act(prompt, "fold")
    await bot.settle()
    asked = await say(table, manager, "holdem-admin end-season")
    yes = asked.button("yes")
    await table.click(manager, asked, yes)
    await bot.settle()
    assert f"**{winner.name}** is the champion" in table.public[0].text
    assert not asked.components
    assert "already ended" in refusal(await (await table.click(manager, asked, yes)).reply())
    assert "Nobody is on" in (await say(table, winner, "holdem leaderboard", by="season")).text
    assert (
        f"🥇 **{winner.name} · +10**"
        in (await say(table, winner, "holdem leaderboard", season=1)).text
    )


def stored_people(bot):
    with files.reading(bot.path) as db:
        return [name for (name,) in db.execute("SELECT name FROM people ORDER BY person")]


@pytest.mark.parametrize("name", ["Ben: the 2nd", "🎉" * 32])
async def test_a_take_stores_its_target_only_once_it_is_confirmed(bot, name):
    table, manager, member = managed(bot)
    member.name = name
    for answer, bankroll in (("cancel", 10_000), ("yes", 9800)):
        assert stored_people(bot) == []
        asked = await say(table, manager, "holdem-admin take", player=member, chips=200)
        await click(table, manager, asked, answer)
        assert await table.bankroll(member) == bankroll
        await bot.settle()
    assert stored_people(bot) == [name, manager.name]


async def test_forgetting_does_not_undo_a_take(bot):
    table, manager, member = managed(bot)
    await say(table, manager, "holdem-admin grant", player=member, chips=1)
    first, second = [
        await say(table, manager, "holdem-admin take", player=member, chips=9000) for _ in range(2)
    ]
    await click(table, manager, first, "yes")
    asked = await say(table, member, "holdem forget")
    assert "one-way token and that amount for 30 days" in asked.text
    await click(table, member, asked, "yes")
    assert "forgotten" in refusal(await click(table, manager, second, "yes"))
    assert await table.bankroll(member) == 1001 and stored_people(bot) == [manager.name]


async def test_defaults_that_newcomers_cannot_afford_bring_a_warning(bot):
    table, manager, _ = managed(bot)
    for command, options, warning in (
        ("rules", {"chips": 10_000}, None),
        ("rules", {"chips": 10_001}, "can't afford"),
        ("settings", {"starting_bankroll": 20_000}, None),
        ("settings", {"starting_bankroll": 500}, "can't afford"),
        ("settings", {"daily": 20_000}, "must use `/holdem daily`"),
        ("rules", {"computers": 2}, None),
    ):
        text = (await say(table, manager, f"holdem-admin {command}", **options)).text
        assert warning in text if warning else "⚠️" not in text


async def test_a_deleted_servers_settings_are_gone_from_memory_too(bot):
    table, manager, _ = managed(bot)
    await say(table, manager, "holdem-admin settings", daily=5)
    app = bot.client.app
    for _ in range(2):
        await app.room.check_servers(lambda _: False)
        bot.skipped += 30 * 86_400
    assert (await app.settings.of(table.channel.guild.id)).daily == 2000


async def test_the_host_of_a_private_game_can_always_get_its_code(bot):
    table = bot.seat(3)
    host, heir, other = table.players
    await say(table, host, "holdem start", private=True)
    code = bot.game(table).access.code
    await say(table, heir, "holdem join", code=code)

    async def is_told(user, command):
        before = len(user.told)
        await (table.press(user, "join") if command is None else table.slash(user, command))
        await bot.skip(3)
        return any(code in text for text in user.told[before:])

    for command in (None, "holdem join", "holdem table"):
        told = [await is_told(user, command) for user in (host, heir, other)]
        assert told == [True, False, False]
    await say(table, host, "holdem leave")
    assert [await is_told(user, "holdem table") for user in (host, heir)] == [False, True]
    assert code not in "".join(table.channel.transcript)
