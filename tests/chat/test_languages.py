"""Who reads which language, and that no English slips past the catalogue."""

import asyncio

import pytest

from bot.pictures.canvas import Canvas
from bot.store import servers
from bot.words import catalogues, reserved, typed
from engine.game.names import COMPUTER_NAMES
from tests.chat.asking import check_down, click, finish, labels, more, others, say
from tests.wire import reading
from tests.wire.night import Night
from tests.wire.players import Table
from tests.wire.world import walk
from tests.words.made_up import Greeked, english_in

_CACHES = (
    catalogues.language,
    reserved._said,
    typed._words,
    reading.label_readings,
    reading._reserved,
    reading._english_labels,
)


@pytest.fixture
def made_up(monkeypatch):
    """Discord's Greek gets the made-up language."""
    real = catalogues._translations
    monkeypatch.setitem(catalogues.TRANSLATED, "el", ("", "el"))
    monkeypatch.setattr(catalogues, "_translations", lambda name: real(name) if name else Greeked())
    for cached in _CACHES:
        cached.cache_clear()
    yield
    for cached in _CACHES:
        cached.cache_clear()


def labelled(components):
    parts = [each for part in walk(components) for each in (part, *part.get("options", []))]
    return [
        part.get(key) or "" for part in parts for key in ("label", "description", "placeholder")
    ]


@pytest.fixture
def read(bot, made_up, monkeypatch):
    """Everything that the bot writes or draws. None of it may be English."""
    texts, draw, write = [], Canvas.text, bot.discord._write

    def drawing(canvas, box, text, *style, **named):
        texts.append(text)
        draw(canvas, box, text, *style, **named)

    def writing(message, body, files):
        written = write(message, body, files)
        pictures = (each.description or "" for each in message.attachments)
        texts.extend([message.text, *labelled(message.components), *pictures])
        return written

    monkeypatch.setattr(Canvas, "text", drawing)
    monkeypatch.setattr(bot.discord, "_write", writing)
    bot.discord.locale = "el"
    yield texts
    names = {"Player", *COMPUTER_NAMES}
    assert len(texts) > 500 and not [text for text in texts if english_in(text) - names]


async def test_a_whole_game_shows_no_english(bot, read):
    table = await bot.playing(3, mode="cash", extras="all")
    host, player = table.players[0], table.prompt().player
    host.manages_server = True
    opened = await table.press(player, "raise")
    read += [opened.modal["title"], *labelled(opened.modal["components"])]
    await (await table.submit(opened, "?")).reply()
    await more(table, player, "help")
    await check_down(table)
    for command in ("ledger", "balance", "daily", "stats", "history", "settings", "leaderboard"):
        await say(table, host, f"holdem {command}")
    for command in ("help", "forget", "pause", "resume", "start"):
        await say(table, host, f"holdem {command}")
    for command in ("settings", "games", "bar", "reset-rules", "end-season", "close"):
        await say(table, host, f"holdem-admin {command}")
    await say(table, host, "holdem-admin ledger", player=player)
    await finish(table)
    await click(table, host, await (await table.press(host, "rematch")).reply(), "change rules")
    await bot.settle()


async def test_a_poker_night_shows_no_english(bot, read):
    evening = Night(bot.seat(5))
    evening.organiser.name = "Player"
    await evening.sign_up(name="Player", seats=3, bounty=100)
    await say(evening.hall, evening.organiser, "holdem-night list")
    await evening.hall.press(evening.organiser, "start")
    await evening.play(all_in=5)
    await say(evening.hall, evening.organiser, "holdem leaderboard", by="league")
    await bot.settle()
    read += [table.channel.name for table in evening.tables]


async def test_each_reads_their_own_language_in_private_and_the_servers_in_public(bot, made_up):
    table = bot.seat(2)
    greek, english = table.players
    greek.locale, english.locale = "el", "ja"
    await table.open()
    await table.next_prompt()
    await bot.settle()
    await bot.stop()
    await bot.start()  # after which nobody has said what they read
    await table.act(table.prompt(), "fold")
    await bot.settle()
    await say(table, greek, "holdem pause")
    assert all(english_in(message.text) - {"Player"} for message in table.public)
    assert len(greek.dm.transcript) == 2 and english_in(" ".join(greek.told)) <= {"Player"}
    assert "Your cards" in table.panel(english).text and "Your cards" in english.dm.transcript[-1]


async def test_a_manager_sets_the_tables_language_at_once_and_can_give_it_back(bot):
    table = await bot.playing(2)
    manager = bot.discord.add_user("Manager", manages_server=True)
    table.channel.guild.locale = "fr"
    for choice, call in (("Русский", "Колл"), ("English", "Call"), ("automatic", "Suivre")):
        await say(table, manager, "holdem-admin settings", language=choice)
        await bot.settle()
        assert labels(table.prompt().message)[0][1] == f"{call} 10"
    await table.act(table.prompt(), "raise", "tapis")
    await bot.settle()
    assert "all-in" in table.panel(*others(table, table.prompt().player)).text


async def test_a_server_that_already_plays_stays_in_english(bot):
    channel = bot.discord.add_channel()
    channel.guild.locale, host = "de", bot.discord.add_user("Host", locale="de")

    def move_in(db):
        db.execute("INSERT INTO servers (guild_id) VALUES (?)", (channel.guild.id,))

    await bot.services.database.write(move_in)  # as format 1 left a server with no settings
    lobby = await say(Table(bot.discord, channel, [host]), host, "holdem start")
    assert "No-limit hold'em tournament" in lobby.text
    settings = await bot.services.database.read(servers.settings, channel.guild.id)
    assert (settings.language, settings.discord_language) == ("en", "de")


async def test_commands_are_described_in_every_language_and_keep_their_names(bot):
    def levels(level):
        return [level, *(inner for each in level.get("options", []) for inner in levels(each))]

    for level in (level for command in bot.discord.commands for level in levels(command)):
        assert set(level["description_localizations"]) == set(catalogues.TRANSLATED)
        assert not level.get("name_localizations")
        for choice in level.get("choices", []):
            is_name = level["name"] in ("format", "language") and choice["value"] != "automatic"
            assert is_name or choice["name_localizations"]["ru"] != choice["name"]


async def test_a_newcomers_first_cards_are_in_their_language_before_it_is_stored(bot, monkeypatch):
    stored = asyncio.Event()
    monkeypatch.setattr(bot.client.app.profiles, "refresh", lambda *_: stored.wait())
    table = bot.seat(2)
    guest = table.players[1]
    guest.locale = "de"
    await table.open()
    await bot.until(lambda: guest.dm and guest.dm.transcript)
    stored.set()
    assert "Deine Karten" in guest.dm.transcript[0]
