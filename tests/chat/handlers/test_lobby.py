"""Changing the rules from the lobby, and Rematch."""

import asyncio

import pytest

from bot.words.language import ENGLISH
from bot.words.table import rule_changes
from engine.rules.options import OPTIONS
from tests.chat.asking import (
    click,
    finish,
    refusal,
    say,
)


class Editor:
    """One person's page of rules."""

    def __init__(self, bot, table, user, page):
        self.bot, self.table, self.user, self.page = bot, table, user, page

    @classmethod
    async def open(cls, bot, table, user=None):
        user = user or table.players[0]
        return cls(bot, table, user, await (await table.press(user, "change rules")).reply())

    async def pick(self, rule):
        await (await self.table.pick(self.user, self.page, f"{rule}:")).answered()

    async def box(self, rule):
        await self.pick(rule)
        return await (
            await self.table.click(self.user, self.page, self.page.button("type"))
        ).answered()

    async def choose(self, rule, label):
        await self.pick(rule)
        return await self.answer(self.table.click(self.user, self.page, self.page.button(label)))

    async def type(self, rule, text):
        return await self.answer(self.table.submit(await self.box(rule), text))

    async def answer(self, asking):
        """A refusal, or else the page."""
        asked = await (await asking).answered()
        await self.bot.settle()
        return next((m for m in asked.replies if not m.is_public), self.page).text


async def gathered(bot, players, **options):
    table = bot.seat(players)
    await say(table, table.players[0], "holdem start", **options)
    for guest in table.players[1:]:
        await table.press(guest, "join")
    await bot.settle()
    return table


def lobby(table):
    [message] = [message for message in table.public if message.button("deal")]
    return message.text


def pinged(table):
    return [user for message in table.public for user in message.pinged]


async def test_the_host_changes_rules_and_the_game_is_played_by_them(bot):
    table = await gathered(bot, 2)
    editor = await Editor.open(bot, table)
    assert "**Blinds: 25/50**" in await editor.choose("blinds", "25/50")
    assert "**Ante: 5**" in await editor.type("ante", "5")
    await editor.choose("betting", "limit")
    assert "Limit hold'em" in lobby(table) and "Blinds 25/50" in lobby(table)
    assert not editor.page.is_public and len(table.public) == 2  # with the news of a guest
    await table.press(table.players[0], "deal")
    assert (await table.next_prompt()).message.button("call 25")
    assert bot.game(table).hand.betting.pot == 85


async def test_every_option_can_be_picked_and_has_a_way_to_change_it(bot):
    editor = await Editor.open(bot, await gathered(bot, 1, mode="cash"))
    for option in OPTIONS:
        await editor.pick(title := rule_changes.title(ENGLISH, option))
        assert f"**{title}: " in editor.page.text and editor.page.button("")


async def test_only_the_host_or_a_manager_changes_rules(bot):
    table = await gathered(bot, 2)
    host, guest = table.players
    assert "Only the host" in refusal((await Editor.open(bot, table, guest)).page)
    editor = await Editor.open(bot, table)
    await editor.pick("chips")
    await table.press(host, "leave")
    assert "Only the host" in refusal(await click(table, host, editor.page, "500"))


@pytest.mark.parametrize(
    ("rule", "option", "typed"),
    [("blinds", "blinds", "50/25"), ("clock", "clock", 3), ("rising blinds", "blinds_up", "soon")],
)
async def test_a_change_is_refused_as_the_command_would_be(bot, rule, option, typed):
    table = bot.seat(1)
    expected = refusal(await say(table, table.players[0], "holdem start", **{option: typed}))
    await say(table, table.players[0], "holdem start")
    editor, before = await Editor.open(bot, table), bot.game(table)
    assert await editor.type(rule, str(typed)) == expected
    assert bot.game(table) == before


async def test_fewer_chips_move_every_buy_in_and_everyone_is_told(bot):
    table = await gathered(bot, 3)
    await (await Editor.open(bot, table)).type("chips", "1k")
    assert [await table.bankroll(player) for player in table.players] == [9000] * 3
    assert "1,000 chips" in lobby(table)
    assert any("now holds 1,000 from your bankroll" in message.text for message in table.public)
    assert table.public[0].pinged == [f"<@{guest.id}>" for guest in table.players[1:]]


async def test_chips_that_the_host_cannot_afford_change_nothing(bot):
    table = await gathered(bot, 2)
    editor = await Editor.open(bot, table)
    assert "your bankroll has 10,000" in await editor.type("chips", "20000")
    assert [await table.bankroll(player) for player in table.players] == [8000, 8000]
    assert "2,000 chips" in lobby(table)


async def test_turning_private_on_gives_the_host_the_code(bot):
    table = await gathered(bot, 1)
    manager, guest = bot.discord.add_user("Boss", manages_server=True), bot.discord.add_user("Guy")
    await (await Editor.open(bot, table, manager)).choose("private", "yes")
    code = bot.game(table).access.code
    assert any("code is under Change rules" in message.text for message in table.public)
    assert code in (await Editor.open(bot, table)).page.text
    assert code not in "".join(table.channel.transcript)
    assert "private" in refusal(await (await table.press(guest, "join")).reply())
    assert "seated" in (await say(table, guest, "holdem join", code=code)).text


async def test_a_box_that_was_open_at_the_deal_changes_nothing(bot):
    table = await gathered(bot, 2)
    editor = await Editor.open(bot, table)
    box = await editor.box("chips")
    await table.press(table.players[0], "deal")
    assert "rules are fixed" in await editor.answer(table.submit(box, "500"))
    assert bot.game(table).rules.chips == 2000


async def test_a_change_that_races_the_deal_is_whole_or_not_at_all(bot):
    table = await gathered(bot, 2)
    editor = await Editor.open(bot, table)
    changing = editor.answer(table.submit(await editor.box("chips"), "500"))
    answer, _ = await asyncio.gather(changing, table.press(table.players[0], "deal"))
    await table.next_prompt()
    chips = 2000 if "rules are fixed" in answer else 500
    assert bot.game(table).hand.betting.starting == (chips, chips)
    assert await table.bankroll(table.players[1]) == 10_000 - chips


async def test_a_rematch_calls_back_those_who_want_to_be_called(bot):
    table = await bot.playing(4)
    keen, clicker, quiet, gone = table.players
    await finish(table)
    await say(table, quiet, "holdem settings", pings="never")
    await click(table, gone, await say(table, gone, "holdem forget"), "yes")
    await table.press(clicker, "rematch")
    await bot.settle()
    [call] = [message for message in table.public if "wants a rematch" in message.text]
    assert call.pinged == [f"<@{keen.id}>"]
    assert [f"<@{who.id}>" in call.text for who in table.players] == [True, False, True, False]
    assert [player.id for player in bot.game(table).seated] == [clicker.id]


async def test_a_stranger_cannot_ping_old_players_over_and_over(bot):
    table = await bot.playing(2)
    await finish(table)
    await bot.settle()
    over = next(m for m in table.public if m.button("rematch"))
    pest = bot.discord.add_user("Pest")
    bot.discord.pings.clear()
    for _ in range(2):
        await click(table, pest, over, "rematch")
        await bot.settle()
        await say(table, pest, "holdem leave")
        await bot.skip(5)
    assert bot.discord.pings.count(f"<@{table.players[0].id}>") == 1
