import re
import tomllib

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store.upkeep import files
from tests.chat.asking import check_down, click, finish, more, refusal, say
from tests.wire.players import cards


async def test_a_history_replays_verifies_and_adds_up(bot, tmp_path):
    table = await bot.playing(3, hands=12, chips=5000, blinds_up="off")
    me = table.players[0]
    [page] = (await more(table, me, "fair deal")).replies
    [seen] = re.findall(r"[0-9a-f]{32}", page.text)
    opened = await (await table.click(me, page, page.button("cut the deck"))).answered()
    await (await table.submit(opened, "pineapple")).answered()
    await bot.settle()
    assert "`pineapple` by Player 1" in table.prompt().text and seen in str(opened.modal)
    await table.play(all_in=0)

    listing = await say(table, me, "holdem history")
    [file] = listing.attachments
    hands = list(tomllib.loads(file.data.decode()).values())
    mine = [(hand, hand["players"].index(me.name)) for hand in hands]
    net = sum(hand["finishing_stacks"][at] - hand["starting_stacks"][at] for hand, at in mine)
    assert len(hands) == 12 and net == await table.bankroll(me) - 10_000
    (path := tmp_path / file.name).write_bytes(file.data)
    assert CliRunner().invoke(app, ["replay", str(path)]).exit_code == 0
    verified = CliRunner().invoke(app, ["verify", str(path)])
    fingerprints = re.findall(r"\b[0-9a-f]{64}\b", verified.output)
    assert verified.exit_code == 0 and "pineapple" in verified.output and len(fingerprints) == 12
    in_dms = re.findall(r"[0-9a-f]{32}", " ".join(me.dm.transcript))
    assert in_dms[:3] == [found[:32] for found in fingerprints[:3]]
    assert re.findall(r"[0-9a-f]{32}", " ".join(m.text for m in table.public)) == [seen]
    assert fingerprints[1].startswith(seen)

    await click(table, me, listing, "older")
    assert listing.attachments == [file] and "Hand #1 " in listing.text
    story = await click(table, me, listing, "#3")
    assert "Hand #4 " in listing.text.split("\n")[2] and cards(listing.text)[2] in cards(
        refusal(story)
    )
    stars = await say(table, me, "holdem history", format="pokerstars")
    assert stars.attachments[0].data.count(b"PokerStars Hand #") == 12
    assert "Hand #12 " in refusal(await click(table, me, stars, "list")) and stars.attachments


async def test_practice_hands_are_listed_but_exported_apart(bot):
    table = bot.seat(2)
    me = table.players[0]
    assert "no hands" in refusal(await say(table, me, "holdem history"))
    for computers in (1, 0):
        await table.open(hands=1, computers=computers)
        await table.channel.until(table.prompt, "turn", 60)
        table.channel.transcript.clear()
        await table.play()
        assert ("1 practice hand" in (await say(table, me, "holdem history")).text) == computers
    for practice in (False, True):
        listing = await say(table, me, "holdem history", practice=practice)
        [hand] = tomllib.loads(listing.attachments[0].data.decode()).values()
        assert listing.text.count("Hand #1") == 2 and len(hand["players"]) == 2 + practice


async def test_stats_and_the_three_boards(bot):
    table = await bot.playing(2, hands=3)
    loser = table.prompt().player
    [winner] = set(table.players) - {loser}
    for move in ("min", "fold", "min", "fold", "fold"):
        await table.act(await table.next_prompt(), move)
    await bot.settle()
    stats = await say(table, loser, "holdem stats", player=winner)
    assert "net **+10**" in stats.text and "Tournament wins: **1**" in stats.text
    assert stats.attachments[0].description
    board = await say(table, loser, "holdem leaderboard")
    assert f"🥈 **{loser.name} · 9,990**" in board.text
    assert f"🥇 **{winner.name} · +10**" in refusal(
        await click(table, winner, board, "this season")
    )
    assert f"🥈 **{loser.name} · -10**" in (await click(table, loser, board, "this season")).text
    assert f"{winner.name} · 1 win" in (await click(table, loser, board, "wins")).text


async def test_help_has_pages_and_a_picture_of_the_rankings(bot):
    table = bot.seat(1)
    guide = await say(table, table.players[0], "holdem help")
    assert "play only" in refusal(guide) and "13 or older" in guide.text
    for label in ("Hand rankings", "Kickers", "All-ins", "Tips", "Commands"):
        await click(table, table.players[0], guide, label)
        assert guide.text.startswith(f"### {label}")
        assert bool(guide.attachments) == (label == "Hand rankings")


async def test_dms_and_pings_can_be_turned_off(bot):
    table = bot.seat(2)
    for player in table.players:
        mine = await say(table, player, "holdem settings", cards_by_dm=False)
        assert "pings: **never**" in (await click(table, player, mine, "never")).text
    await table.open()
    await bot.skip(15)
    assert bot.discord.pings == [f"<@{table.players[0].id}>"]  # that a guest has sat
    assert all(not player.dm and cards(" ".join(player.told)) for player in table.players)


async def test_forgetting_removes_a_person_from_the_file(bot):
    table = bot.seat(3)
    leaver = table.players[2]
    leaver.name = "Zebulon Quux"
    await table.open(mode="cash")
    await check_down(table)
    asked = await say(table, leaver, "holdem forget")
    assert "still have a seat" in refusal(await click(table, leaver, asked, "yes"))
    await say(table, leaver, "holdem leave")
    await check_down(table)
    left_with = await table.bankroll(leaver)
    assert "forgotten" in (await click(table, leaver, asked, "yes")).text
    assert await table.bankroll(leaver) == min(left_with, 10_000)

    stored = b"".join(path.read_bytes() for path in bot.path.parent.iterdir())
    traces = [leaver.name, leaver.json()["username"], str(leaver.id)]
    for trace in (*map(str.encode, traces), leaver.id.to_bytes(8), leaver.dm.id.to_bytes(8)):
        assert trace not in stored
    assert table.players[0].id.to_bytes(8) in stored
    await finish(table)
    history = (await say(table, table.players[0], "holdem history")).attachments[0].data
    assert b"Former player" in history and b"Zebulon" not in history


@pytest.mark.parametrize(
    "name",
    ["@everyone", "[x](https://a.example)", "`" * 32, "مرحبا 🎉", "Game over", "<@1> to act"],
)
async def test_names_stay_text(bot, name):
    table = bot.seat(2)
    table.players[0].name = name
    await table.open(hands=2)
    await check_down(table)
    assert not table.is_over
    await check_down(table)
    await say(table, table.players[0], "holdem leaderboard")
    public = re.sub(r"`/holdem \w+`", "", "\n".join(table.channel.transcript))
    assert bot.discord.pings == [f"<@{table.players[0].id}>"]  # that a guest has sat
    assert not re.search(r"@everyone|://|(?<!\\)`|<@1>", public)


async def test_a_changed_name_is_taken_up_without_a_write_for_each_click(bot):
    table = await bot.playing(2, hands=1)
    await table.play()
    ana, ben = table.players
    stranger = bot.discord.add_user("Stranger")
    ana.name, ben.name = "Anastasia", "Benedict"
    await say(table, stranger, "holdem stats", player=ben)
    await bot.settle()
    board = await say(table, ana, "holdem leaderboard")
    assert board.text.count("Anastasia") == 1 and "Benedict" in board.text
    await bot.settle()
    with files.reading(bot.path) as db:
        assert "Stranger" not in "".join(db.iterdump())
    database = bot.services.database
    database.write = None
    await say(table, ana, "holdem pause")
    await bot.settle()
    del database.write
