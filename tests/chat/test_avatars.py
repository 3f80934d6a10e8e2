import asyncio
import secrets
from types import SimpleNamespace

import discord
import pytest
from PIL import Image

from bot.chat import avatars as limits
from bot.chat.avatars import Avatars
from bot.chat.pages import standings
from bot.chat.pages import table as page
from bot.tables.tasks import Tasks
from tests.chat.asking import say
from tests.pictures.scenes import png_of

PICTURE = png_of(Image.new("RGB", (64, 64), "teal"))


@pytest.fixture
def drawn(monkeypatch):
    """The avatars that each picture of a table was given."""
    given, draw = [], page.table_picture

    def noting(lang, felt, avatars):
        given.append(avatars)
        return draw(lang, felt, avatars)

    monkeypatch.setattr(page, "table_picture", noting)
    return given


async def move(bot, table, times=1):
    for _ in range(times):
        await table.act(await table.next_prompt(), "call")
        await bot.settle()


async def test_avatars_are_fetched_in_the_lobby_once_and_only_for_the_seated(bot, drawn):
    table = bot.seat(4)
    host, guest, faceless, watcher = table.players
    faceless.avatar, guest.avatar = None, f"a_{guest.avatar}"  # which is animated
    await table.slash(host, "holdem start")
    await table.press(guest, "Join")
    await table.press(faceless, "Join")
    await table.slash(watcher, "holdem balance")
    await bot.settle()
    await table.press(host, "Deal")
    await move(bot, table, 4)
    assert set(drawn[0]) == set(drawn[-1]) == {host.id, guest.id}
    assert bot.discord.cdn.calls == 2


async def test_a_changed_avatar_is_taken_up_and_a_removed_one_dropped(bot, drawn):
    table = await bot.playing(2)
    changed, removed = table.players
    await move(bot, table)
    before = drawn[-1][changed.id]
    changed.avatar, removed.avatar = secrets.token_hex(16), None
    await move(bot, table, 3)
    assert set(drawn[-1]) == {changed.id} and drawn[-1][changed.id].colours != before.colours
    assert bot.discord.cdn.calls == 3


@pytest.mark.parametrize(
    "file",
    [None, PICTURE[:60], PICTURE + bytes(limits.MAX_BYTES)],
    ids=["missing", "corrupt", "huge"],
)
async def test_a_bad_avatar_is_asked_for_once(bot, drawn, monkeypatch, file):
    bot.discord.cdn.is_missing = file is None
    monkeypatch.setattr("tests.wire.cdn.avatar_png", lambda *_: file)
    table = await bot.playing(2, clock=0)
    await move(bot, table, 2)
    await bot.skip(limits.RETRY_SECONDS + 1)
    await move(bot, table, 2)
    assert drawn and not any(drawn) and bot.discord.cdn.calls == 2


async def test_play_goes_on_while_avatars_hang_and_they_are_tried_again_much_later(bot, drawn):
    cdn, table = bot.discord.cdn, bot.seat(2)
    cdn.delay = 60
    await table.open(clock=0)
    for _ in range(2):
        await table.act(await table.next_prompt(), "call")
    await table.next_prompt()
    assert len(drawn) >= 3 and not any(drawn)
    bot.skipped += limits.FETCH_SECONDS + 1
    await bot.settle()
    cdn.delay = 0
    await move(bot, table, 2)
    assert cdn.calls == 2 and not any(drawn)
    await bot.skip(limits.RETRY_SECONDS)
    await move(bot, table, 2)
    assert cdn.calls == 4 and len(drawn[-1]) == 2


async def test_someone_who_is_forgotten_is_dropped(bot):
    table = await bot.playing(2, hands=1)
    await table.play()
    await bot.settle()
    gone, other = table.players
    await (await table.slash(gone, "holdem forget")).answered()
    [question] = [each for each in gone.ephemerals.values() if each.button("Cancel")]
    yes = question.components[0]["components"][0]
    await (await table.click(gone, question, yes)).answered()
    await bot.settle()
    kept = bot.client.app.avatars.of(table.channel.guild.id, [gone.id, other.id])
    await bot.settle()
    assert set(kept) == {other.id} and bot.discord.cdn.calls == 2


class Cache:
    """`Avatars`, with a list in place of the network."""

    def __init__(self):
        self.asked, self.tasks = [], Tasks()
        self.avatars = Avatars(self.download, self.tasks)

    async def download(self, url):
        self.asked.append(url.removeprefix(discord.Asset.BASE))
        return PICTURE

    def note(self, *users, guild=1, for_server=None):
        state = SimpleNamespace(store_user=lambda data: discord.User(state=None, data=data))
        for user_id in users:
            user = {"id": user_id, "username": "u", "discriminator": "0", "avatar": "own"}
            data = {"user": user, "roles": [], "flags": 0, "avatar": for_server}
            self.avatars.note(discord.Member(data=data, guild=discord.Object(guild), state=state))

    async def ready(self, *users, guild=1):
        self.avatars.of(guild, users)
        await self.tasks.finish(20)
        return set(self.avatars.of(guild, users))


async def test_a_servers_avatar_is_preferred_and_shown_only_there():
    cache = Cache()
    cache.note(7, guild=1, for_server="a_here")
    assert await cache.ready(7, guild=2) == set()
    cache.note(7, guild=2)
    assert await cache.ready(7, guild=1) == await cache.ready(7, guild=2) == {7}
    assert cache.asked == [
        "/guilds/1/users/7/avatars/a_here.png?size=64",
        "/avatars/7/own.png?size=64",
    ]


async def test_a_fetch_in_flight_does_not_bring_back_someone_forgotten():
    cache = Cache()
    cache.note(7)
    cache.avatars.of(1, [7])
    cache.avatars.forget(1, 7)
    assert await cache.ready(7) == set()


async def test_only_so_many_are_fetched_at_once_and_the_rest_follow(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FETCHES", 2)
    cache = Cache()
    cache.note(1, 2, 3)
    assert await cache.ready(1, 2, 3) == {1, 2}
    assert await cache.ready(1, 2, 3) == {1, 2, 3}


async def test_watchers_push_out_only_each_other(monkeypatch):
    monkeypatch.setattr(limits, "MAX_NOTED", 2)
    cache = Cache()
    cache.note(1)
    await cache.ready(1)
    cache.note(2, 3, 4)
    assert await cache.ready(1, 2, 3, 4) == {1, 3, 4}


async def test_a_full_cache_makes_room_only_by_dropping_the_idle(monkeypatch):
    monkeypatch.setattr(limits, "MAX_KEPT", 2)
    cache, loop = Cache(), asyncio.get_running_loop()
    cache.note(1, 2, 3)
    assert await cache.ready(1, 2, 3) == {1, 2} and len(cache.asked) == 2
    time = loop.time
    monkeypatch.setattr(loop, "time", lambda: time() + limits.IDLE_SECONDS)
    assert await cache.ready(1, 3, 2) == {1, 3}


async def test_the_avatars_of_ended_games_stay_for_a_rematch_until_other_games_end(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SPARE", 2)
    cache = Cache()
    cache.note(1, 2, 3)
    await cache.ready(1, 2, 3)
    cache.avatars.release(1, [1, 2, 3])
    cache.avatars.forget(1, 3)
    assert set(cache.avatars.of(1, [1, 2, 3])) == {2}
    assert await cache.ready(1, 2, 3) == {1, 2} and len(cache.asked) == 4


async def test_the_leaderboard_finds_the_avatars_of_those_who_have_not_clicked(bot, monkeypatch):
    table = bot.seat(13)
    *others, asker = table.players
    table.players[0].manages_server = True
    for chips, player in enumerate(reversed(table.players), 1):
        await say(table, table.players[0], "holdem-admin grant", player=player, chips=chips)
    await bot.stop()
    await bot.start()
    given, draw = [], standings.leaderboard_picture
    monkeypatch.setattr(standings, "leaderboard_picture", lambda *a: given.append(a) or draw(*a))
    await say(table, asker, "holdem leaderboard")
    for asked in (5, 10):  # as many as the rate limit lets through
        await bot.until(lambda asked=asked: bot.discord.calls["get_member"] >= asked)
        bot.skipped += 5
    await bot.settle()
    [picture] = (await say(table, asker, "holdem leaderboard")).attachments
    assert set(given[-1][-1]) == {player.id for player in (*others[:10], asker)}
    assert "1. Player 1, 10,013." in picture.description and "13. Player 13" in picture.description
    assert bot.discord.calls["get_member"] == 10
