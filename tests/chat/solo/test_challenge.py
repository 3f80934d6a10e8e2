"""The daily challenge: one try, the same for everyone, with nothing to gain by a trick."""

import re

import pytest

from bot.chat import ids
from bot.store import servers
from bot.store.ledger.audit import audit
from bot.store.solo.challenges import day_of
from bot.store.upkeep import files
from bot.store.upkeep.resharding import move_servers
from bot.tables.worker import Worker, WorkerFailed
from tests.chat.asking import click, labels, say
from tests.chat.solo.alone import Alone, rows, to_the_next_day
from tests.wire.players import cards

SCORE = re.compile(r"You \*\*(\S+)\*\* · Par (\S+)")


@pytest.fixture(autouse=True)
async def early_in_the_day(bot):
    await to_the_next_day(bot)


async def completed(me, *moves):
    await me.enter("daily challenge")
    return (await me.finish_challenge(*moves)).text


async def test_the_result_and_the_same_hands_for_the_next_person(bot):
    table = bot.seat(3)
    ana, ben, cy = (Alone(bot, table, user) for user in table.players)
    first = await completed(ana, "fold")
    assert "Place: **1st** of 1" in first and "Streak: **1** day" in first
    assert "Your costliest decision" in first and "You folded. Better, by" in first
    [share] = re.findall("`(.+)`", first)
    assert "against par" in share and not cards(share)
    second = await completed(ben, "fold")
    assert SCORE.search(second)[0] == SCORE.search(first)[0] and "**1st** of 2" in second
    third = await completed(cy, "all-in")
    (own, par), (theirs, same_par) = SCORE.search(third).groups(), SCORE.search(first).groups()
    is_ahead = int(own.replace(",", "")) > int(theirs.replace(",", ""))
    assert par == same_par and f"**{'1st' if is_ahead else '3rd'}** of 3" in third
    assert "of 3" in (await ana.enter("daily challenge")).text
    assert not table.public and not rows(bot, "transfers") and not rows(bot, "solo_games")
    await Alone(bot).enter("daily challenge")
    assert len({secret for *_, secret in rows(bot, "challenge_days")}) == 2


async def test_nothing_gives_todays_hands_away(bot):
    me = Alone(bot)
    await me.enter("daily challenge")
    panel, game = await me.to_a_turn(), me.game_id
    assert labels(panel)[-1] == ["More"]
    for asked in (ids.Hint(game), ids.FairDeal(game), ids.Review(game, 1), ids.ReviewGame(game)):
        told = (await me.forge(panel, asked)).text
        assert "💡" not in told and "decisions" not in told and "Deck" not in told
    await me.enter("continue")
    assert labels(await me.finish_hand("fold")) == [["More", "Next hand"]]
    result = await me.finish_challenge("fold")
    today = ids.ChallengeHands(day_of(bot.now()), 1)
    assert "only the next day" in (await me.forge(result, today)).text
    assert not (await say(me.table, me.user, "holdem history", practice=True)).attachments
    assert not rows(bot, "hands") and not rows(bot, "stats")


@pytest.mark.parametrize("trick", ["end game", "forget"])
async def test_there_is_one_try(bot, trick):
    me = Alone(bot)
    await me.enter("daily challenge")
    if trick == "forget":
        asked = await say(me.table, me.user, "holdem forget")
        assert "streak" in asked.text
        await click(me.table, me.user, asked, "yes")
        await bot.settle()
        assert not rows(bot, "challenge_tries")
    else:
        await me.tap("more")
        assert "no second try" in (await me.tap("end game")).text
        await me.tap("yes")
    assert "had your one try" in (await me.enter("daily challenge")).text
    await to_the_next_day(bot)
    assert "Hand #1" in (await me.enter("daily challenge")).text


async def test_midnight_streaks_and_yesterdays_hands(bot):
    me = Alone(bot)
    await me.enter("daily challenge")
    await me.finish_hand("fold")
    await to_the_next_day(bot)
    assert "Streak: **1** day" in await completed(me, "fold")
    [(_, _, day, *_)] = rows(bot, "challenge_tries")
    assert day == day_of(bot.now()) - 1
    await me.tap("daily challenge")
    assert "Streak: **2** days" in (await me.finish_challenge("fold")).text
    listed = await me.tap("yesterday")
    assert len(cards(listed.text)) == 20 and len(SCORE.findall(listed.text)) == 10
    assert "Your decisions in hand 3" in (await me.tap("3")).text
    assert set(cards(listed.text)[4:6]) <= set(cards(me.user.told[-2]))
    for _ in range(2):
        await to_the_next_day(bot)
    await bot.client.app.room.check_servers(lambda _: True)
    assert not any(rows(bot, f"challenge_{part}") for part in ("days", "tries", "hands"))
    assert "no longer kept" in (await me.tap("3", listed)).text
    said = len(me.user.told)
    assert "Streak: **1** day" in await completed(me, "fold")
    assert sum("treak" in text for text in me.user.told[said:]) == 1


async def test_a_try_that_is_two_days_old_makes_way_for_todays(bot):
    me = Alone(bot)
    old = await me.enter("daily challenge")
    for _ in range(2):
        await to_the_next_day(bot)
    game = me.game_id
    await me.enter("daily challenge")
    assert me.game_id != game
    await me.tap("more", old)
    assert "has ended" in old.text


async def test_a_worker_that_fails_changes_no_move(bot, monkeypatch):
    run, calls = Worker.run, iter(range(10**6))

    async def failing(*args, **kwargs):
        if next(calls) % 2 == 0:
            raise WorkerFailed("the worker died")
        return await run(*args, **kwargs)

    monkeypatch.setattr(Worker, "run", failing)
    monkeypatch.setattr("bot.tables.pacing.RETRY_SAVE", 0)
    me = Alone(bot)
    await me.enter("daily challenge")
    await me.finish_hand()
    table = await bot.client.app.solo.find(me.table.channel.guild.id, me.user.id, me.game_id)
    deal, actions = table.tried.draw.deal(1), table.game.hand.betting.actions
    theirs = [(at, each.move) for at, each in enumerate(actions) if each.position != deal.position]
    assert [(at, deal.move(actions[:at])) for at, _ in theirs] == theirs
    assert next(calls) == 2 * len(theirs)


async def test_it_moves_with_its_server_is_audited_and_goes_when_that_is_deleted(bot, tmp_path):
    me = Alone(bot)
    await me.enter("practise")
    await me.enter("daily challenge")
    await me.finish_hand("fold")
    await bot.stop()
    old, bot.path = bot.path, tmp_path / "moved.db"
    move_servers(old, bot.path, lambda _: True)
    await bot.start()
    assert "Daily challenge · 1/10" in (await me.enter("continue")).text
    await me.finish_challenge("fold")
    cheat = "UPDATE challenge_tries SET chips = chips + 1"
    await bot.services.database.write(lambda db: db.execute(cheat).close())
    with files.reading(bot.path) as db:
        assert "daily challenge does not add up" in audit(db).problems[0]
        tables = servers.table_names(db)
    await bot.client.app.room.check_servers(lambda _: False)
    await bot.services.database.write(servers.mark_removed, me.table.channel.guild.id, 1)
    await bot.client.app.room.check_servers(lambda _: False)
    assert not [table for table in tables if rows(bot, table)]
