"""Help, leaderboards, stats and the history list: what they say, and that each fits a phone."""

import re
import shutil
import sqlite3
import tomllib
from contextlib import closing

import pytest

from bot.chat.escaping import escaped
from bot.chat.pages.guide import guide_message
from bot.chat.pages.history import ExportFormat, export_file, list_message
from bot.chat.pages.standings import leaderboard_message
from bot.pictures.names import seat_name
from bot.store.games import games, hands
from bot.store.ledger import league, scores
from bot.store.people import people, privacy, stats
from bot.store.people.namesakes import told_apart
from bot.store.upkeep import files
from bot.words.guide import PAGES
from bot.words.language import ENGLISH
from engine.cards.card import parse_cards
from engine.cards.ranking import strength
from engine.game import commands as do
from engine.game.player import User
from engine.refusal import Refusal
from engine.tournament.placing import Placing
from tests.chat.asking import click, refusal, say
from tests.store.saving import Saved
from tests.wire.window import CHAT_HEIGHT, height
from tests.words.made_up import MADE_UP, english_in

MARGIN = 30
SEASON = scores.Leaderboard.SEASON


def labels(message):
    return [button.label for row in message.rows for button in row]


def play(db, count, channel=1, guild=1, **options):
    table = Saved(db, guild=guild, channel=channel, **options).start().check_down()
    for _ in range(count - 1):
        table.next_hand().check_down()
    return table.do(do.Close())


def test_the_help_leads_to_every_topic():
    *tabs, _ = guide_message(ENGLISH, 0, True).rows
    opened = {button.id.page for row in tabs for button in row}
    assert opened == set(range(len(PAGES)))


def test_rankings_are_numbered_alike_and_given_once():
    drawn, written = (guide_message(ENGLISH, 1, has_picture) for has_picture in (True, False))
    in_words = re.findall(r"(\d+)\. \*\*(.+?)\*\*", written.text)
    assert len(in_words) == 10 and not written.files and "flush" not in drawn.text.lower()
    assert re.findall(r"(\d+)\. ([\w ]+):", drawn.files[0].description) == in_words
    assert all("A K Q J 10 9 8 7 6 5 4 3 2" in each.text for each in (drawn, written))


def test_help_explains_the_dealers_words_and_says_each_thing_once():
    text = "\n".join(guide_message(ENGLISH, n, False).text for n in range(len(PAGES)))
    for word in ("**Muck**", "**Button**", "**Draw**", "**Draw for the button**", "play only"):
        assert text.count(word) == 1


async def test_help_opened_from_another_message_leaves_it_alone(bot):
    table = bot.seat(1)
    [me] = table.players
    other = await say(table, me, "holdem forget")
    before, other.button("cancel")["custom_id"] = other.text, "guide"
    guide = await click(table, me, other, "cancel")
    assert refusal(guide).startswith("### How a hand goes") and other.text == before


@pytest.mark.parametrize(
    ("named", "told"),
    [
        ([("Ana", "a"), ("Ben", "b"), None], ["Ana", "Ben", "Gone"]),
        ([("Ana", "a"), ("аna\u200b", "b")], ["Ana @a", "аna\u200b @b"]),
        ([None, ("Gone", "g"), None, ("Gone 1", "h")], ["Gone 2", "Gone @g", "Gone 3", "Gone 1"]),
        ([("Alexandrina One", "one"), ("Alexandrina Two", "two")], ["@one", "@two"]),
        ([("Ana", "a" * 20 + "1"), ("Ana", "a" * 20 + "2")], ["@aaaaaaaa… 1", "@aaaaaaaa… 2"]),
        ([("Ana", ""), ("Ana", ""), ("Byte", "b")], ["Ana 1", "Ana 2", "Byte @b"]),
    ],
)
def test_namesakes_are_told_apart(named, told):
    users = {n: names and User(n, *names) for n, names in enumerate(named)}
    assert list(told_apart(users, "Gone", 12, taken=["Byte"]).values()) == told


def test_namesakes_and_the_forgotten_on_a_board_and_in_files(db):
    games.retire(db, play(db, 2, players=4).key)
    scores.end_season(db, 1, 1)
    for user in (1, 2):
        people.update_profile(db, 1, User(user, "Sam", f"sam{user}"), "en")
        privacy.forget(db, 1, user + 2, 0)
    names = {"Sam @sam1", "Sam @sam2", "Former player 1", "Former player 2"}
    final, asker = (
        scores.past_page(db, 1, scores.Leaderboard.SEASON, 1, 1, 1),
        User(1, "Sam", "sam1"),
    )
    board = leaderboard_message(ENGLISH, final, asker, True).text.replace("\u200b", "")
    assert all(board.count(name) == 1 for name in names)
    assert english_in(leaderboard_message(MADE_UP, final, asker, True).text) == {"Sam", "sam"}
    phh, stars = (export_file(hands.history(db, 1, 1, 9), kind)[0] for kind in ExportFormat)
    assert [set(hand["players"]) for hand in tomllib.loads(phh.data.decode()).values()] == [
        names
    ] * 2
    assert set(re.findall(r"Seat \d: (.+) \(\d+ in chips", stars.data.decode())) == names


@pytest.mark.parametrize("name", ["Former player", "Former player 2"])
def test_a_table_names_the_forgotten_in_the_readers_language(name):
    assert escaped(ENGLISH, name) == seat_name(ENGLISH, name, name, 0) == name
    assert not english_in(escaped(MADE_UP, name) + seat_name(MADE_UP, name, name, 0))


def test_an_asker_who_is_not_on_the_page_is_told_their_rank(db):
    for user in range(1, 13):
        scores.add(db, 1, SEASON, people.register(db, 1, User(user, f"P{user}.", "p")), -user)
    first, second = (
        leaderboard_message(ENGLISH, scores.page(db, 1, SEASON, n, 12), User(12, "P12.", "p")).text
        for n in (1, 2)
    )
    assert "P12. is **#12** with -12" in first and second.count("P12.") == 1


def test_history_buttons_carry_hand_numbers_and_games_stay_apart(db):
    for channel, count in enumerate((9, 1, 1, 2), 1):
        play(db, count, channel, mode="cash" if channel == 3 else "tournament")
    pages, up_to = [], hands.NEWEST
    for _ in range(3):
        pages.append(list_message(ENGLISH, hands.history(db, 1, 1, 9, up_to), not pages))
        up_to = pages[-1].rows[-1][-1].id.up_to
    assert [labels(page) for page in pages] == [
        ["A #2", "A #1", "B #1", "C #1", "Older"],
        [*(f"#{n}" for n in range(9, 1, -1)), "Newest", "Older"],
        ["#1", "Newest"],
    ]
    headings = ["A: Tournament", "B: Cash game", "C: Tournament"]
    assert re.findall(r"\*\*(.+?)\*\*", pages[0].text) == headings


DAMAGE = [
    "record = '{'",
    "record = CAST(x'ff00fe' AS TEXT)",
    "record = json_set(record, '$.format', 99)",
    "record = json_remove(record, '$.state.hand.holes[0]')",
    "people = 'nobody'",
    "people = '[1]'",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_hand_is_passed_over(db, damage):
    table = play(db, 3)
    db.execute(f"UPDATE hands SET {damage} WHERE number = 2")
    history = hands.history(db, 1, 1, 9)
    listing = list_message(ENGLISH, history, True)
    assert labels(listing) == ["#3", "#1"] and "1 hand can't be read" in listing.text
    assert [export_file(history, kind)[1] for kind in ExportFormat] == [2, 2]
    with pytest.raises(Refusal, match="HAND_UNREADABLE"):
        hands.show(db, 1, table.key.id, 2, 1)


async def test_a_player_is_told_of_unreadable_hands(bot):
    table = await bot.playing(2, hands=2)
    await table.play(all_in=0)
    me = table.players[0]
    before = await say(table, me, "holdem history")
    for number in (1, 2):
        with closing(sqlite3.connect(bot.path)) as db, db:
            db.execute("UPDATE hands SET record = '{' WHERE number = ?", (number,))
        assert "can't read" in refusal(await click(table, me, before, f"#{number}"))
        listing = await say(table, me, "holdem history")
        assert "not listed" in listing.text and "not exported" in listing.text
        assert len(listing.attachments) == 2 - number


async def fullest_pages(bot, table):
    """Each page by name, as full as it gets."""
    [me], guild = table.players, table.channel.guild.id
    me.name = "Maximiliana Wolfeschlegelsteinha"
    with closing(files.connect(bot.path)) as db:
        for channel, count in enumerate((9, 3, 3, 2), 1):
            play(db, count, channel, guild)
        db.execute("UPDATE people SET user_id = ? WHERE user_id = 1", (me.id,))
        db.execute("DELETE FROM games")
        db.execute("UPDATE hands SET number = number + 100")
        for against in ("easy", "normal", "hard"):
            db.execute(
                "INSERT INTO stats (guild_id, person, against) VALUES (?, 1, ?)", (guild, against)
            )
        best = strength(parse_cards("Qs Qh Qd 7c 7s"))
        db.execute(
            """UPDATE stats SET hands = 12345, net = -1234567, hands_won = 2345, best_hand = ?,
               biggest_pot = 1234567, entered = 4000, raised = 2000""",
            (best,),
        )
        for n in range(25):
            who = User(100 + n, f"{n} {('W', '田', 'Ob')[n % 3] * 32}"[:32], f"wolfgang.m_{n}")
            scores.add(db, guild, SEASON, people.register(db, guild, who), 12_345_678 - n)
            league.record(db, guild, "last", 200, [Placing(who, 2, 0, 123_456 - n)], False)
        for n in range(120):
            own = Placing(User(me.id, me.name, ""), 112, 1, 1)
            league.record(db, guild, f"night {n}", 200, [own], False)
        scores.name_season(db, guild, "Winter Championship of Wimbledon")
        assert len(stats.profile(db, guild, me.id).totals) == 4
    yield "leaderboard", await say(table, me, "holdem leaderboard", by="season", page=2)
    yield "league", await say(table, me, "holdem leaderboard", by="league", page=2)
    yield "stats", await say(table, me, "holdem stats")
    with closing(files.connect(bot.path)) as db, db:
        db.execute("CREATE TEMP TABLE more AS SELECT * FROM stats")
        db.execute("UPDATE more SET against = 'computers' WHERE against = 'easy'")
        db.execute("UPDATE more SET against = against || ' at omaha'")
        db.execute("INSERT INTO stats SELECT * FROM more")
    yield "stats of two games", await say(table, me, "holdem stats")
    for kind in ExportFormat:
        yield f"history {kind}", await say(table, me, "holdem history", format=str(kind))
    guide = await say(table, me, "holdem help")
    for topic in PAGES:
        yield topic.title, await click(table, me, guide, topic.tab.text)
    me.manages_server = True
    await say(table, me, "holdem-admin settings", pictures=False)
    yield "rankings in words", await click(table, me, guide, "Hand rankings")
    await click(table, me, await say(table, me, "holdem-admin end-season"), "yes")
    await bot.settle()
    yield "season's end", table.public[0]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
async def test_every_page_fits_one_phone_screen(bot):
    table = bot.seat(1)
    heights = {
        name: await height(bot.discord, table.players[0], [message])
        async for name, message in fullest_pages(bot, table)
    }
    assert len(heights) == len(PAGES) + 8 and max(heights.values()) <= CHAT_HEIGHT - MARGIN, heights
