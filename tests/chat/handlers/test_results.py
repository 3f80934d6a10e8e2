"""Looking up games that have ended."""

import csv
import io

from bot.chat import ids
from tests.chat.asking import click, finish, refusal, say
from tests.chat.nights import confirmed, organise, planned, playing, pressed
from tests.wire.players import Table


def rows(message, delimiter=","):
    [file] = message.attachments
    assert file.name.endswith(".csv") and file.data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(file.data.decode("utf-8-sig")), delimiter=delimiter))


async def played(bot, table, **options):
    await table.open(hands=1, **options)
    await table.play()
    await bot.settle()


async def test_a_cash_games_ledger_outlasts_it_and_a_restart(bot):
    table = await bot.playing(3, mode="cash")
    host = table.players[0]
    assert "no finished game" in refusal(await say(table, host, "holdem results"))
    await finish(table)
    await bot.stop()
    await bot.start()
    shown = await pressed(table, host, "results")
    nets = {player.name: await table.bankroll(player) - 10_000 for player in table.players}
    assert {row["Name"]: int(row["Net"]) for row in rows(shown)} == nets
    assert "Cash game" in shown.text and "**Player 1** · in 2,000, out" in shown.text
    assert not shown.is_public and table.is_over
    for command in ("results", "ledger"):
        assert (await say(table, host, f"holdem {command}")).text == shown.text


async def test_a_private_game_shows_only_to_its_players_and_managers(bot):
    table = bot.seat(2)
    host, guest = table.players
    await played(bot, table, mode="cash")
    hidden = Table(bot.discord, bot.discord.add_channel(table.channel), [host])
    await played(bot, hidden, private=True, computers=1, level="easy")
    manager = bot.discord.add_user("Manager", manages_server=True)
    assert "was private" in refusal(await pressed(hidden, guest, "results"))
    assert "was private" in refusal(await say(hidden, guest, "holdem ledger"))
    public = await say(table, guest, "holdem results")
    assert "Cash game" in public.text and not public.button("older", "newest")
    for reader in (host, manager):
        shown = await say(table, reader, "holdem results")
        assert "private · practice" in shown.text and "🤖" in shown.text
        assert "Cash game" in (await click(table, reader, shown, "older")).text
        assert "private" in (await click(table, reader, shown, "newest")).text
        await (await table.pick(reader, shown, "Cash game")).answered()
        assert "Cash game" in shown.text


async def test_a_night_is_looked_up_from_the_buttons_that_its_players_have(bot):
    evening = await playing(bot, 4, bounty=200)
    hall, [table] = evening.hall, evening.tables
    call = table.public[-1]
    game_id = bot.client.app.room.in_channel(table.channel.id).key.id
    await evening.play(all_in=5)
    await bot.skip(5)
    assert not bot.client.app.nights and table.channel.archived
    lines = rows(await pressed(hall, evening.organiser, "results"))
    assert lines[0]["Prize"] == "3200" and sum(int(line["Bounties"]) for line in lines) == 800
    assert f"{lines[0]['Name']} wins!" in table.public[0].text
    for player in hall.players:
        [line] = [line for line in lines if line["Name"] == player.name]
        assert await hall.bankroll(player) == 10_000 + int(line["Net"])
        told = await click(table, player, call, "take my seat")
        assert f"{line['Place']}{['st', 'nd', 'rd', 'th'][int(line['Place']) - 1]}" in told.text
    assert "no place" in (await click(table, evening.organiser, call, "take my seat")).text
    old_panel = {"custom_id": str(ids.MyCards(game_id))}
    assert (await (await table.click(player, call, old_panel)).reply()).text == told.text


async def test_a_cancelled_night_has_no_places(bot):
    evening = await planned(bot, 2)
    await organise(evening, "cancel")
    await bot.settle()
    assert "called off" in refusal(await pressed(evening.hall, evening.organiser, "results"))


async def test_past_champions_are_listed_and_the_forgotten_lose_their_names(bot):
    table = bot.seat(2)
    manager = bot.discord.add_user("Manager", manages_server=True, locale="de")
    await played(bot, table, buy_in=500)
    asked = await say(table, manager, "holdem-admin end-season")
    await click(table, manager, asked, "ja")
    shown = await say(table, table.players[0], "holdem results")
    winner = rows(shown)[0]["Name"]
    assert winner in (await click(table, table.players[0], shown, "champions")).text
    for player in table.players:
        await confirmed(table, player, await say(table, player, "holdem forget"))
    shown = await say(table, manager, "holdem results")
    assert "Player" not in shown.text + str(rows(shown, ";"))
    assert [row["Punkte"] for row in rows(shown, ";")] == ["0,00", "0,00"]
