"""Reviews, the practice style, skipping and going out, in a game against computers."""

import asyncio

import pytest

from bot.chat.pages import table as page
from bot.tables.services import Services
from engine.game.state import Phase
from engine.hand.betting import legal_moves
from tests.chat.asking import click, finish, panel, refusal, say


@pytest.fixture(autouse=True)
def calling_computers(monkeypatch):
    async def call(services, game):
        return legal_moves(game.hand.betting).check_or_call

    monkeypatch.setattr(Services, "computer_move", call)


async def alone(bot, **options):
    table = bot.seat(2)
    [host, stranger] = table.players
    del table.players[1:]
    await say(table, host, "holdem start", **options)
    await table.press(host, "deal")
    await table.next_prompt()
    return table, host, stranger


async def bust(bot):
    """Go all-in at one table after another, until that loses."""
    while True:
        table, host, stranger = await alone(bot, computers=1)
        while (prompt := await table.next_prompt()) is not None:
            await table.act(prompt, "raise", "all in")
        await bot.settle()
        if any("You lost **2,000**" in message.text for message in table.view(host)):
            return table, host, stranger


async def review_game(table, user, over):
    return await (await table.click(user, over, over.button("review game"))).reply()


async def test_going_out_is_told_and_the_game_can_be_reviewed(bot):
    table, host, stranger = await bust(bot)
    over = next(message for message in table.public if "Game over" in message.text)
    told = "**You're out of chips**, and finish in 2nd place."
    assert any(told in message.text for message in table.view(host))
    told = refusal(await review_game(table, host, over))
    assert "Your decisions over" in told and "You raised to 2,000. Better, by about" in told
    assert "nothing to review" in refusal(await review_game(table, stranger, over))


async def test_review_hand_coaches_only_whoever_played_it(bot):
    table, host, stranger = await alone(bot, computers=1)
    first = table.prompt()
    await table.act(first, "fold")
    await table.next_prompt()
    for reader, replies in ((host, 2), (stranger, 1)):
        asked = await table.click(reader, first.message, first.message.button("review hand"))
        await asked.reply()
        async with asyncio.timeout(60):
            while len(asked.replies) < replies:
                await bot.settle()
        await bot.settle()
        assert len(asked.replies) == replies and not any(each.is_public for each in asked.replies)
        assert ("Your decisions in hand 1" in asked.replies[-1].text) == (reader is host)


async def test_stats_show_the_style_until_its_owner_is_forgotten(bot):
    table, host, _ = await alone(bot, computers=2)
    await table.act(table.prompt(), "fold")
    await finish(table)
    assert "Hands played: **" in (await say(table, host, "holdem stats")).text
    await click(table, host, await say(table, host, "holdem forget"), "yes")
    await bot.settle()
    assert not await bot.services.database.read(
        lambda db: db.execute("SELECT * FROM styles").fetchall()
    )


async def test_whoever_has_folded_can_skip_to_the_result(bot, monkeypatch):
    table, host, _ = await alone(bot, computers=3)
    assert not (await panel(table, host)).button("skip")
    bot.services.pace = 1
    await table.act(table.prompt(), "fold")
    drawn, draw = [], page.table_picture
    monkeypatch.setattr(page, "table_picture", lambda *args: drawn.append(args) or draw(*args))
    await table.press(host, "skip")
    await bot.skip(2)  # one computer was already thinking
    assert "🏆" in table.public[0].text and len(drawn) == 1
    game = bot.game(table)
    assert (game.phase, game.hand_number, len(game.hand.board)) == (Phase.BETWEEN, 1, 5)
    bot.services.pace = 0
