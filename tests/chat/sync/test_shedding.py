"""Too much to do: panels thin out, and then new games are refused."""

import asyncio

import pytest

from bot.chat.sync.shedding import Shed, Shedding
from tests.chat.asking import labels, refusal, say

RANKS = [at / 10 for at in range(10)]


def measured(shedding, busy, late, times=40):
    for _ in range(times):
        shedding.note(busy, late)
    return shedding


@pytest.mark.parametrize(
    ("busy", "late", "shed", "is_full"),
    [
        (0.3, 0.001, Shed.NOTHING, False),
        (0.45, 0.001, Shed.UPDATES, False),
        (0.9, 0.001, Shed.PICTURES, False),
        (0.2, 0.05, Shed.TURNS, False),  # another program has the machine
        (1, 0.5, Shed.TABLE_PICTURES, True),
    ],
)
def test_what_a_steady_load_settles_at_and_that_it_all_comes_back(busy, late, shed, is_full):
    shedding = measured(Shedding(), busy, late)
    assert ({shedding.of(rank) for rank in RANKS}, shedding.is_full) == ({shed}, is_full)
    measured(shedding, 0.1, 0, times=50)
    assert not shedding.is_full and not any(map(shedding.of, RANKS))


def test_one_hiccup_touches_few_tables_and_refuses_nobody():
    shedding = measured(Shedding(), 1, 2, times=1)
    assert sum(map(shedding.of, RANKS)) == 2 and not shedding.is_full


def test_nobody_is_refused_if_giving_up_the_pictures_was_enough():
    shedding = Shedding()
    while shedding.of(0) < Shed.TABLE_PICTURES:
        shedding.note(1, 0.2)
    assert not measured(shedding, 1, 0.1, times=1).is_full


@pytest.mark.parametrize(
    ("busy", "late", "tables_go_first"), [(0.1, 0, False), (0.9, 0, True), (1, 0.5, False)]
)
async def test_in_a_backlog_panels_give_way_to_tables_and_then_come_in_order(
    busy, late, tables_go_first
):
    shedding, drawn = measured(Shedding(), busy, late), []

    async def panel(number):
        await shedding.give_way()
        drawn.append(number)

    panels = asyncio.gather(*map(panel, range(100)))
    for _ in range(5):  # as a move takes, from its click to its table
        await asyncio.sleep(0)
    assert len(drawn) < 20 if tables_go_first else len(drawn) == 100
    await panels
    assert drawn == list(range(100))


async def test_no_panel_gives_way_for_ever(monkeypatch):
    monkeypatch.setattr("bot.chat.sync.shedding._PANELS_A_ROUND", 0)
    monkeypatch.setattr("bot.chat.sync.shedding._LONGEST_GIVING_WAY", 0.01)
    waiting = asyncio.create_task(measured(Shedding(), 0.9, 0).give_way())
    done, _ = await asyncio.wait([waiting], timeout=10)
    assert done and waiting.exception() is None


def overload(bot, busy, late):
    bot.client._chores.pop().cancel()  # which would find too few tables to blame
    measured(bot.client.app.shedding, busy, late)


async def test_updates_go_first_and_every_turn_is_still_whole(bot):
    table = await bot.playing(3)
    overload(bot, 0.45, 0)
    big_blind = bot.discord.users[bot.game(table).dealt[1]]
    await table.act(table.prompt(), "raise", "60")
    await bot.settle()
    assert "Check" in labels(table.panel(big_blind))[0]  # it has not heard of the raise
    assert table.live_panel(table.prompt()).attachments
    assert sum(bool(table.panel(p).button("fold")) for p in table.players) == 1


async def test_at_the_limit_games_go_on_with_their_cards_and_new_ones_are_refused(bot):
    bot.discord.dms_quarantined = True
    table, late = await bot.playing(3, hands=3), bot.seat(1)
    overload(bot, 1, 1)
    while prompt := await table.next_prompt():
        await bot.settle()
        await table.act(prompt, "call")
    assert all(table.had_cards) and 0 < sum(table.panel_ready) < len(table.panel_ready) / 2
    await table.check_chips()
    assert "can't open another" in refusal(await say(late, late.players[0], "holdem start"))
    assert await late.bankroll(late.players[0]) == 10_000
