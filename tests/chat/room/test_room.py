"""`/holdem play`, and the ways by which it brings people to one table."""

import asyncio

import pytest

from tests.chat.asking import check_down, click, finish, refusal, say
from tests.chat.nights import organise
from tests.wire.limits import Refusal
from tests.wire.night import Night
from tests.wire.permissions import CREATE_PUBLIC_THREADS
from tests.wire.players import Table


async def channels(bot, people, count=2):
    """The same people in several channels of one server."""
    first = bot.seat(people)
    first.players[0].manages_server = True
    others = [bot.discord.add_channel(first.channel) for _ in range(count - 1)]
    await bot.settle()
    return [first, *(Table(bot.discord, each, first.players) for each in others)]


async def tap(bot, table, user, label):
    reply = await click(table, user, await say(table, user, "holdem play"), label)
    await bot.settle()
    return reply


def seated(bot, table):
    return [bot.discord.users[player.id] for player in bot.game(table).humans]


async def test_it_lists_public_tables_the_next_night_and_the_bankroll(bot):
    here, cash, private, staff, hall = await channels(bot, 4, 5)
    ana, ben, cem, dan = here.players
    role = bot.discord.add_role(here.channel.guild, "Staff", [dan])
    bot.discord.keep_for(staff.channel, role)
    await say(cash, ana, "holdem start", mode="cash")
    await say(private, ben, "holdem start", private=True)
    await say(staff, dan, "holdem start")
    await organise(Night(hall), "create", name="Friday", starts="in 2 hours")
    page = refusal(await say(here, cem, "holdem play"))
    assert f"<#{cash.channel.id}>" in page and "Bankroll: 10,000" in page and "Friday" in page
    assert str(private.channel.id) not in page and str(staff.channel.id) not in page
    assert str(staff.channel.id) in (await say(here, dan, "holdem play")).text


async def test_taps_at_once_end_up_at_one_table(bot):
    tables = await channels(bot, 4, 4)
    asking = zip(tables, tables[0].players, strict=True)
    pages = [(table, who, await say(table, who, "holdem play")) for table, who in asking]
    await asyncio.gather(*(click(*each, "play now") for each in pages))
    await bot.settle()
    [only] = bot.client.app.room
    assert len(only.game.humans) == 4


async def test_play_now_passes_over_what_is_private_hidden_full_or_beyond_the_bankroll(bot):
    here, private, hidden, full, dear = await channels(bot, 6, 5)
    ana, ben, cem, dan, eve, me = here.players
    bot.discord.keep_for(hidden.channel, bot.discord.add_role(here.channel.guild, "Staff", [ben]))
    await say(private, ana, "holdem start", private=True)
    await say(hidden, ben, "holdem start")
    await say(full, cem, "holdem start", seats=2, mode="cash")
    await full.press(dan, "join")
    await say(dear, eve, "holdem start", chips=20_000, sit=False)
    assert "Your table is open" in (await tap(bot, here, me, "play now")).text
    assert seated(bot, here) == [me] and here.public[0].button("deal")
    assert "already have a seat" in refusal(await tap(bot, here, me, "play now"))


@pytest.mark.parametrize("rules", [{"chips": 9000}, {"chips": 2000, "blinds": "500/1000"}])
async def test_it_asks_before_a_seat_that_is_dear_or_mostly_blinds(bot, rules):
    here, there = await channels(bot, 2)
    host, me = here.players
    await say(there, host, "holdem start", **rules)
    question = await tap(bot, here, me, "play now")
    assert f"**{rules['chips']:,}**" in question.text and await here.bankroll(me) == 10_000
    await click(here, me, question, "yes")
    assert seated(bot, there) == [host, me]


async def test_it_keeps_to_allowed_channels_and_bars(bot):
    here, allowed, earlier = await channels(bot, 3, 3)
    manager, me, barred = here.players
    await say(earlier, manager, "holdem start")
    await say(allowed, manager, "holdem-admin channels", poker="allow")
    await say(here, manager, "holdem-admin bar", player=barred)
    assert "barred" in refusal(await tap(bot, here, barred, "play now"))
    assert str(allowed.channel.id) in (await tap(bot, here, me, "play now")).text
    assert seated(bot, allowed) == [me] and allowed.public[0].button("deal")


@pytest.mark.parametrize("command", ["join", "table", "leave", "stop", "pause"])
async def test_no_game_here_leads_to_the_games_that_there_are(bot, command):
    here, there = await channels(bot, 2)
    host, me = here.players
    await say(there, host, "holdem start")
    reply = await say(here, me, f"holdem {command}")
    assert f"<#{there.channel.id}>" in refusal(reply)
    await click(here, me, reply, "play now")
    assert seated(bot, there) == [host, me]


async def test_a_broke_player_is_offered_the_top_up_and_a_short_one_a_smaller_table(bot):
    [here] = await channels(bot, 2, 1)
    manager, me = here.players
    take = {"player": me, "chips": 9900}
    await click(here, manager, await say(here, manager, "holdem-admin take", **take), "yes")
    page = await tap(bot, here, me, "play now")
    assert "your bankroll has 100" in page.text
    await click(here, me, page, "daily top-up")
    assert "Bankroll: 2,000" in page.text and not page.button("daily top-up")
    take["chips"] = 500
    await click(here, manager, await say(here, manager, "holdem-admin take", **take), "yes")
    await click(here, me, page, "play now")
    assert bot.game(here).rules.chips == 1500


async def test_the_host_is_pinged_once_and_after_a_silent_minute_anyone_deals(bot):
    [table] = await channels(bot, 3, 1)
    _, guest, host = table.players
    await say(table, host, "holdem start")
    await bot.skip(600)
    for label in ("join", "leave", "join"):
        await table.press(guest, label)
    await bot.skip(55)
    assert bot.discord.pings == [f"<@{host.id}>"]
    assert "Only the host" in refusal(await (await table.press(guest, "deal")).reply())
    await bot.skip(6)
    await table.press(guest, "deal")
    assert await table.next_prompt()


async def test_a_busy_channel_gets_a_thread_that_play_now_finds(bot):
    here, there = await channels(bot, 4)
    ana, ben, cem, dan = here.players
    await Table(bot.discord, here.channel, [ana, ben]).open(seats=2)
    told = await say(here, cem, "holdem start", mode="cash")
    [thread] = here.channel.guild.active_threads
    assert told.is_public and f"<#{thread.id}>" in told.text
    await tap(bot, there, dan, "play now")
    inside = Table(bot.discord, thread, [cem, dan])
    await inside.press(cem, "deal")
    assert (await inside.next_prompt()).player in (cem, dan)


async def test_no_thread_is_made_for_someone_who_could_not_sit(bot):
    [here] = await channels(bot, 2, 1)
    await say(here, here.players[0], "holdem start")
    assert "bankroll has" in refusal(await say(here, here.players[1], "holdem start", chips=20_000))
    assert not here.channel.guild.active_threads


async def test_a_long_wait_for_a_thread_is_told(bot):
    [here] = await channels(bot, 2, 1)
    await say(here, here.players[0], "holdem start")
    bot.discord.hold("open_thread", 250)
    assert "only <t:" in refusal(await say(here, here.players[1], "holdem start"))
    assert await here.bankroll(here.players[1]) == 10_000


@pytest.mark.parametrize("way", ["button", "command"])
async def test_anyone_closes_a_practice_game_after_ten_idle_minutes(bot, way):
    table = await bot.playing(1, computers=1, level="easy")
    bot.discord.set_permissions(
        table.channel, table.channel.bot_permissions & ~CREATE_PUBLIC_THREADS
    )
    other = bot.discord.add_user("Other")
    for _ in range(19):
        await bot.skip(30)
    early = await say(table, other, "holdem start")
    assert "**Create Public Threads**" in refusal(early) and not early.components
    assert "host" in refusal(await say(table, other, "holdem stop"))
    await bot.skip(31)
    if way == "button":
        await click(table, other, await say(table, other, "holdem start"), "close")
    else:
        await say(table, other, "holdem stop")
    await bot.settle()
    await say(table, other, "holdem start")
    assert bot.game(table).host == other.id


async def test_a_real_game_is_never_closed_for_being_idle(bot):
    table = await bot.playing(2, clock=0)
    await bot.skip(3600)
    assert "host" in refusal(await say(table, bot.discord.add_user("Other"), "holdem stop"))


async def test_a_friend_who_is_late_joins_with_a_starting_stack(bot):
    table = await bot.playing(3, blinds_up="2 hands")
    late, later = bot.discord.add_user("Late"), bot.discord.add_user("Later")
    await table.press(late, "join")
    assert await table.bankroll(late) == 8000
    for _ in range(3):
        await check_down(table)
    assert late.id in bot.game(table).dealt and not table.prompt().message.button("join")
    turned_away = await say(table, later, "holdem join")
    assert "has started" in refusal(turned_away) and turned_away.button("play now")
    table.players.append(late)
    await finish(table)
    await table.check_chips()


async def test_the_room_names_omaha_and_play_now_seats_nobody_at_it_unasked(bot):
    here, there = await channels(bot, 2)
    host, me = here.players
    await say(there, host, "holdem start", game="omaha")
    assert "Pot-limit Omaha" in (await say(here, me, "holdem play")).text
    await tap(bot, here, me, "play now")
    assert seated(bot, there) == [host] and not bot.game(here).rules.has_omaha


async def test_taps_at_once_at_small_cash_tables_all_get_seats(bot):
    tables = await channels(bot, 4, 4)
    await say(tables[0], tables[0].players[0], "holdem-admin rules", mode="cash", seats=2)
    asking = zip(tables, tables[0].players, strict=True)
    pages = [(table, who, await say(table, who, "holdem play")) for table, who in asking]
    told = await asyncio.gather(*(click(*each, "play now") for each in pages))
    await bot.settle()
    assert [len(t.game.humans) for t in bot.client.app.room] == [2, 2], [m.text for m in told]


async def test_play_now_passes_over_a_table_in_a_locked_thread(bot):
    here, there = await channels(bot, 3)
    ana, ben, me = here.players
    await say(there, ana, "holdem start", private=True)
    await say(there, ben, "holdem start")
    [thread] = there.channel.guild.active_threads
    await bot.skip(5)
    bot.discord.archive(thread, locked=True)
    await bot.skip(5)
    assert str(thread.id) not in (await tap(bot, here, me, "play now")).text


async def test_a_latecomer_who_was_never_dealt_a_card_does_not_win(bot):
    table = await bot.playing(2, clock=0)
    late = bot.discord.add_user("Late")
    await check_down(table)
    bot.services.pace = 100  # so that no hand is dealt between the two leaving
    await say(table, late, "holdem join")
    for each in table.players:
        await click(table, each, await say(table, each, "holdem leave"), "yes")
    await bot.skip(1000)
    assert "🥉 **Late**" in (await say(table, late, "holdem results")).text


async def test_a_purged_lobby_comes_back(bot):
    table = bot.seat(1)
    await say(table, table.players[0], "holdem start")
    await bot.settle()
    await bot.discord.purge(table.channel)
    await bot.settle()
    assert table.public[0].button("deal")


async def test_a_second_tables_thread_is_found_when_discords_reply_is_lost(bot, monkeypatch):
    table = bot.seat(2)
    await say(table, table.players[0], "holdem start")
    make = bot.discord._open_thread

    def unheard(call):
        make(call)
        raise Refusal(502, 0, "Bad Gateway")

    monkeypatch.setattr(bot.discord, "_open_thread", unheard)
    await say(table, table.players[1], "holdem start")
    [thread] = table.channel.guild.active_threads
    assert bot.client.app.room.in_channel(thread.id)
