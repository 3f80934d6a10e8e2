"""Seasons that end by themselves, the champion's role, the news and the log."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.store import servers
from bot.store.upkeep import files
from bot.store.upkeep.resharding import move_servers
from tests.chat.asking import click, handled, refusal, refuse_writes, say
from tests.chat.nights import confirmed
from tests.wire.permissions import MANAGE_MESSAGES, MANAGE_ROLES, MEMBER_PERMISSIONS, SEND
from tests.wire.players import Table
from tests.wire.world import User


class Server:
    """Two players, a manager who may give roles, and channels for the news and the log."""

    def __init__(self, bot):
        discord = bot.discord
        self.bot, self.table = bot, bot.seat(2)
        self.guild = self.table.channel.guild
        self.manager = discord.add_user("Manager", manages_server=True)
        self.news = Table(discord, discord.add_channel(self.table.channel), [])
        self.log = Table(discord, discord.add_channel(self.table.channel), [])
        discord.add_role(self.guild, "Staff", [self.manager], permissions=MANAGE_ROLES, position=3)
        self.role = discord.add_role(self.guild, "Champion")
        discord.set_permissions(self.guild, MEMBER_PERMISSIONS | MANAGE_ROLES)

    async def admin(self, command, **options):
        await self.bot.settle()
        reply = await say(self.table, self.manager, f"holdem-admin {command}", **options)
        await self.bot.settle()
        return reply

    async def win(self, winner, **options):
        """A game of one hand, in which the other player folds."""
        await self.table.open(hands=1, **options)
        while prompt := await self.table.next_prompt():
            await self.table.act(prompt, "min" if prompt.player is winner else "fold")
        await self.bot.settle()
        self.table.channel.transcript.clear()

    async def end_season(self, **options):
        await confirmed(self.table, self.manager, await self.admin("end-season", **options))
        await self.bot.settle()

    async def season(self):
        shown = await say(self.table, self.manager, "holdem leaderboard", by="season")
        return int(re.search(r"Season (\d+)", shown.text)[1])


def ends_at(reply):
    return int(re.search(r"<t:(\d+):F>", reply.text)[1])


async def test_a_season_ends_once_at_midnight_in_the_servers_zone_and_the_role_moves(bot):
    server = Server(bot)
    first, second = server.table.players
    await server.admin("settings", timezone="Asia/Tokyo")
    at = ends_at(
        await server.admin(
            "community", seasons="monthly", champion_role=server.role, news=server.news.channel
        )
    )
    assert f"{datetime.fromtimestamp(at, ZoneInfo('Asia/Tokyo')):%d %H:%M}" == "01 00:00"
    await server.win(first)
    [result] = server.news.public
    assert "🥇 Player 1" in result.text and "Game over" not in result.text and not result.pinged
    await bot.skip(at - bot.now() - 20)
    assert await server.season() == 1
    await bot.skip(21)
    assert "**Player 1** is the champion" in server.news.public[0].text
    assert server.role.members == {first}
    await server.admin("settings", timezone="America/Los_Angeles")  # where it is still the last day
    await bot.stop()
    await bot.start()
    await bot.skip(86_400)
    assert await server.season() == 2
    await server.win(second)
    await bot.stop()
    bot.skipped += 100 * 86_400
    await bot.start()
    await bot.skip(5)
    assert await server.season() == 3 and server.role.members == {second}
    await bot.skip(31 * 86_400)  # in which nobody plays
    assert await server.season() == 4 and server.role.members == {second}
    assert len(server.news.public) == 4
    await server.admin("community", off="everything")
    await bot.skip(31 * 86_400)
    assert await server.season() == 4 and not server.role.members


async def test_a_quarter_ends_with_march_june_september_or_december(bot):
    at = ends_at(await Server(bot).admin("community", seasons="quarterly"))
    end = datetime.fromtimestamp(at, ZoneInfo("UTC"))
    assert (end.month % 3, end.day, end.hour) == (1, 1, 0) and 0 < at - bot.now() <= 92 * 86_400


@pytest.mark.parametrize(
    ("traits", "cause"),
    [
        ({"permissions": MANAGE_MESSAGES}, "no power"),
        ({"permissions": 1 << 3}, "no power"),
        ({"managed": True}, "no power"),
        ({"position": 4}, "by hand"),
    ],
)
async def test_a_role_with_power_or_above_the_manager_is_refused(bot, traits, cause):
    server = Server(bot)
    role = bot.discord.add_role(server.guild, "Tempting", **traits)
    assert cause in refusal(await server.admin("community", champion_role=role, seasons="monthly"))
    assert "by hand" in (await server.admin("community")).text


async def test_what_else_is_refused_says_why(bot):
    server = Server(bot)
    discord, role = bot.discord, server.role
    assert "no power" in refusal(
        await server.admin("community", champion_role=server.guild.roles[server.guild.id])
    )
    plain = discord.add_user("Plain manager", manages_server=True)
    for user, cause in ((plain, "by hand"), (server.table.players[0], "Manage Server")):
        asked = await say(server.table, user, "holdem-admin community", champion_role=role)
        assert cause in refusal(asked)
    await server.admin("organisers", role=role)
    assert "no power" in refusal(await server.admin("community", champion_role=role))
    await server.admin("organisers")
    await server.admin("community", champion_role=role)
    assert "anyone can win" in refusal(await server.admin("organisers", role=role))
    discord.set_permissions(server.guild, MEMBER_PERMISSIONS)
    link = refusal(await server.admin("community", champion_role=role))
    assert int(re.search(r"permissions=(\d+)", link)[1]) & MANAGE_ROLES
    discord.set_permissions(server.news.channel, MEMBER_PERMISSIONS & ~SEND)
    assert "can't write" in refusal(await server.admin("community", news=server.news.channel))


async def test_a_role_that_has_gained_a_power_is_withheld_and_forgetting_loses_it(bot):
    server = Server(bot)
    winner = server.table.players[0]
    await server.admin("community", champion_role=server.role)
    await server.win(winner)
    for permissions in (MANAGE_MESSAGES, 0):
        server.role.permissions = permissions
        bot.discord._keep_role(server.guild, server.role, "GUILD_ROLE_UPDATE")
        if permissions:
            await server.end_season()
            assert "can't move" in (await server.admin("community")).text
            assert not server.role.members
    await bot.settle()
    assert server.role.members == {winner}
    await confirmed(server.table, winner, await say(server.table, winner, "holdem forget"))
    await bot.settle()
    stored = b"".join(file.read_bytes() for file in bot.path.parent.glob("holdem.db*"))
    assert not server.role.members and winner.id.to_bytes(8) not in stored


async def test_the_log_has_who_did_what_and_why_even_its_own_end(bot):
    server = Server(bot)
    player = server.table.players[0]
    await server.admin("community", log=server.log.channel)
    await server.admin("grant", player=player, chips=1500, reason="@everyone **won** the quiz")
    dropped = await server.admin("take", player=player, chips=1, reason="never mind")
    await click(server.table, server.manager, dropped, "cancel")
    asked = await server.admin("take", player=player, chips=500, reason="too many")
    await bot.stop()
    await bot.start()
    await confirmed(server.table, server.manager, asked)
    await server.admin("settings")
    await server.table.open()
    await say(server.table, server.manager, "holdem kick", player=player)
    await bot.skip(5)
    await server.admin("community", off="log")
    await server.admin("grant", player=player, chips=1, reason="unseen")
    _, grant, take, kick, off = [message.text for message in reversed(server.log.public)]
    assert f"Manager <@{server.manager.id}> used `/holdem-admin grant`" in grant
    assert f"<@{player.id}> · `chips` 1,500" in grant and "\\*\\*won" in grant
    assert "> too many" in take and "/holdem kick" in kick and "`off` log" in off
    assert not any(message.pinged for message in server.log.public)
    assert "reason was not kept" in server.manager.told[-1]


async def test_news_waits_for_its_channel_does_without_names_and_keeps_secrets(bot, monkeypatch):
    server = Server(bot)
    news, winner = server.news, server.table.players[0]
    await server.admin("community", news=news.channel, log=server.log.channel)
    bot.discord.set_permissions(news.channel, MEMBER_PERMISSIONS & ~SEND)
    await server.win(winner)
    await server.admin("season", name="Spring")
    assert len(server.log.public) == 2 and "can't post" in (await server.admin("community")).text
    write = bot.discord._write
    refuse_writes(
        bot,
        monkeypatch,
        400,
        200000,
        lambda message, body, _: message.channel is news.channel and "Player 1" in body["content"],
    )
    bot.discord.set_permissions(news.channel, MEMBER_PERMISSIONS)
    await bot.skip(5)
    server.table.players.pop()
    await server.win(winner, private=True, computers=1, level="easy")
    [posted] = news.public
    monkeypatch.setattr(bot.discord, "_write", write)
    assert "Player 1" not in posted.text
    assert "Player 1" in (await click(news, winner, posted, "results")).text


async def test_all_of_it_moves_with_its_server_and_goes_when_that_is_deleted(bot, tmp_path):
    server = Server(bot)
    news, winner = server.news, server.table.players[0]
    await server.admin("community", champion_role=server.role, news=news.channel)
    bot.discord.set_permissions(news.channel, MEMBER_PERMISSIONS & ~SEND)
    await server.win(winner)
    await server.end_season()
    await bot.stop()
    bot.discord.set_permissions(news.channel, MEMBER_PERMISSIONS)
    old, bot.path = bot.path, tmp_path / "moved.db"
    move_servers(old, bot.path, lambda _: True)
    await bot.start()
    await bot.skip(5)
    assert len(news.public) == 2 and server.role.members == {winner}
    assert "Player 1" in (await say(news, winner, "holdem results")).text
    for _ in range(2):
        await bot.client.app.room.check_servers(lambda _: False)
        await bot.skip(servers.KEPT_AFTER_REMOVAL_SECONDS)
    with files.reading(bot.path) as db:
        assert not [
            t for t in servers.table_names(db) if db.execute(f"SELECT * FROM {t}").fetchone()
        ]


async def test_an_organisers_timezone_does_not_end_the_season(bot):
    server = Server(bot)
    winner = server.table.players[0]
    hosts = bot.discord.add_role(server.guild, "Hosts", [winner])
    await server.admin("organisers", role=hosts)
    at = ends_at(await server.admin("community", seasons="monthly", champion_role=server.role))
    if at - bot.now() < 14 * 3600:
        await bot.skip(at - bot.now() + 5)
        at = ends_at(await server.admin("community"))
    await bot.skip(at - bot.now() - 13 * 3600)
    await server.win(winner)
    season = await server.season()
    await say(server.table, winner, "holdem-night create", timezone="Pacific/Kiritimati")
    await bot.skip(601)
    assert (await server.season(), server.role.members) == (season, set())


async def test_share_does_not_post_for_someone_who_may_not_write_there(bot, monkeypatch):
    server = Server(bot)
    player, news = server.table.players[0], server.news
    await server.admin("community", news=news.channel)
    await server.admin("channels", poker="allow", channel=server.table.channel)
    await server.win(player)
    member = User.member

    def read_only(self, guild=None):
        made = member(self, guild)
        return made | {"permissions": str(int(made["permissions"]) & ~SEND)}

    monkeypatch.setattr(User, "member", read_only)
    result = await click(news, player, news.public[0], "results")
    watched = await handled(bot, news, player, result, "biggest pot")
    assert "where you may write" in (await handled(bot, news, player, watched, "share")).text
    monkeypatch.setattr(User, "member", member)
    assert "keeps poker" in (await handled(bot, news, player, watched, "share")).text


async def test_a_role_that_gains_a_power_while_held_is_reported(bot):
    server = Server(bot)
    await server.admin("community", champion_role=server.role)
    await server.win(server.table.players[0])
    await server.end_season()
    server.role.permissions = 1 << 3
    bot.discord._keep_role(server.guild, server.role, "GUILD_ROLE_UPDATE")
    await bot.skip(700)
    assert "⚠" in (await server.admin("community")).text


async def test_a_moved_log_is_not_reported_as_stuck(bot):
    server = Server(bot)
    await server.admin("community", news=server.news.channel, log=server.log.channel)
    bot.discord.set_permissions(server.log.channel, MEMBER_PERMISSIONS & ~SEND)
    await server.admin("season", name="x")
    new = Table(bot.discord, bot.discord.add_channel(server.table.channel), [])
    await server.admin("community", log=new.channel)
    await server.admin("season", name="y")
    await bot.skip(60)
    text = (await server.admin("community")).text
    assert "can't post" not in text
