import asyncio
import gc
import weakref

from tests.chat.asking import click, finish, live, more, others, pick_computer, refusal, say
from tests.wire.players import Table

DAY = 86_400


async def test_a_private_game_by_code_and_by_invitation(bot):
    table = bot.seat(4)
    host, coded, invited, stranger = table.players
    lobby = await say(table, host, "holdem start", private=True)
    await bot.settle()
    code = bot.game(table).access.code
    assert code in host.told[0] and code not in lobby.text
    assert "private" in refusal(await click(table, stranger, lobby, "join"))
    elsewhere = Table(bot.discord, bot.discord.add_channel(table.channel), [])
    assert "seated" in (await say(elsewhere, coded, "holdem join", code=code.lower())).text
    invitation = await say(table, host, "holdem invite", player=invited)
    assert invitation.pinged == [f"<@{invited.id}>"] and "discord.com/channels" in invitation.text
    assert "private" in refusal(await click(table, stranger, invitation, "join"))
    await click(table, invited, invitation, "join")
    await bot.settle()
    assert "Seated: 3" in lobby.text


async def test_people_come_and_go_in_a_cash_game(bot):
    table = await bot.playing(2, mode="cash")
    prompt, late = table.prompt(), bot.discord.add_user("Late")
    [big_blind] = others(table, prompt.player)
    await say(table, big_blind, "holdem leave")
    assert await table.bankroll(big_blind) == 9980
    await bot.settle()
    assert "Waiting for another player" in table.public[0].text
    await table.press(late, "join")
    assert (await table.next_prompt()).hand == 2


async def test_a_busted_player_has_a_moment_to_rebuy(bot):
    table = await bot.playing(2, rebuys=1)
    while not table.public[0].button("rebuy"):
        for move in ("all-in", "call"):
            await table.act(table.prompt(), move)
        await bot.settle()
    [busted] = [p for p in table.players if not bot.game(table).player(p.id).stack]
    await bot.skip(5)
    await table.press(busted, "rebuy")
    assert await table.next_prompt()
    assert await table.bankroll(busted) == 6000


async def test_an_onlookers_pause_lasts_a_week(bot):
    table = await bot.playing(2)
    prompt, (host, guest) = table.prompt(), table.players
    assert "Only the host" in refusal(await say(table, guest, "holdem pause"))
    await say(table, bot.discord.add_user("Mia", manages_server=True), "holdem pause")
    await bot.skip(7 * DAY)
    assert not live(table) and "Paused" in prompt.message.text
    await say(table, host, "holdem resume")
    await bot.skip(10)
    assert table.prompt() == prompt and len(live(table)) == 1


async def test_an_away_game_and_a_lobby_close_after_a_day(bot):
    away, lobby = await bot.playing(2), bot.seat(1)
    await say(lobby, lobby.players[0], "holdem start")
    for player in sorted(away.players, key=lambda player: player is away.prompt().player):
        await more(away, player, "sit out")
    await bot.skip(DAY - 60)
    assert "Everyone is away" in away.public[0].text and not lobby.is_over
    await bot.skip(61)
    for table in (away, lobby):
        assert table.is_over
        await table.check_chips()


async def test_a_rematch_has_the_same_rules(bot):
    table = await bot.playing(2, chips=700, blinds="5/10")
    await finish(table)
    lobby = await (await table.press(table.players[1], "rematch")).reply()
    assert "700 chips · Blinds 5/10" in lobby.text
    assert bot.game(table).host == table.players[1].id


async def test_a_rematch_brings_back_the_computer_players(bot):
    table = bot.seat(1)
    [host] = table.players
    await say(table, host, "holdem start", computers=1)
    await pick_computer(table, host, "Add a computer: Hard")
    await say(table, host, "holdem stop")
    lobby = await (await table.press(host, "rematch")).reply()
    assert "Normal computer" in lobby.text and "Hard computer" in lobby.text
    assert await table.bankroll(host) == 10_000


async def test_everyone_is_asked_when_a_game_stops_being_practice(bot):
    table = bot.seat(2)
    await say(table, table.players[0], "holdem start", computers=1, seats=2)
    notice = await (await table.press(table.players[1], "join")).reply()
    assert "a seat now takes 2,000" in refusal(notice) and bot.game(table).practice
    await click(table, table.players[1], notice, "join")
    await bot.settle()
    assert f"<@{table.players[0].id}>: the stakes have risen" in table.public[0].text
    assert [await table.bankroll(player) for player in table.players] == [10_000, 8000]


async def test_a_wrong_code_seats_nobody(bot):
    table = bot.seat(2)
    await say(table, table.players[0], "holdem start")
    assert "No game" in refusal(await say(table, table.players[1], "holdem join", code="ZZZZZZ"))


async def test_the_daily_top_up_counts_seats_and_comes_once_a_day(bot):
    table = bot.seat(2)
    rich, poor = table.players
    rich.manages_server = True
    await say(table, rich, "holdem-admin settings", starting_bankroll=500)
    assert "/holdem daily" in refusal(await say(table, poor, "holdem start"))
    await say(table, poor, "holdem start", chips=300)
    assert "Bankroll: 1,700" in (await say(table, poor, "holdem daily")).text
    await say(table, rich, "holdem-admin settings", daily=3000)
    assert "today's" in refusal(await say(table, poor, "holdem daily"))
    await bot.skip(DAY)
    assert "Bankroll: 3,000" in (await say(table, poor, "holdem daily")).text


async def test_two_starts_in_one_channel_open_one_game_there(bot):
    table = bot.seat(2)
    await asyncio.gather(*(say(table, p, "holdem start") for p in table.players))
    [thread] = table.channel.guild.active_threads
    assert {each.key.channel_id for each in bot.client.app.room} == {table.channel.id, thread.id}
    assert sum([await table.bankroll(player) for player in table.players]) == 16_000


async def test_a_join_against_deal_has_one_outcome(bot):
    table = bot.seat(3)
    host, guest, late = table.players
    lobby = await say(table, host, "holdem start")
    await table.press(guest, "join")
    dealt, joined = await asyncio.gather(
        click(table, host, lobby, "deal"), click(table, late, lobby, "join")
    )
    await table.next_prompt()
    assert dealt is joined is lobby and bot.game(table).player(late.id).seated
    assert await table.bankroll(late) == 8000


async def test_one_bankroll_joins_many_tables_at_once(bot):
    first, eager = bot.seat(1), bot.discord.add_user("Eager")
    tables = [
        Table(bot.discord, bot.discord.add_channel(first.channel), [bot.discord.add_user("Host")])
        for _ in range(8)
    ]
    for table in tables:
        await say(table, table.players[0], "holdem start")
    await asyncio.gather(*(table.press(eager, "join") for table in tables))
    assert sum(bool(bot.game(table).find(eager.id)) for table in tables) == 5
    assert await first.bankroll(eager) == 0


async def test_nothing_keeps_a_finished_table_in_memory(bot):
    table = await bot.playing(3, hands=2)
    running = weakref.ref(bot.client.app.room.in_channel(table.channel.id))
    await table.play()
    await bot.skip(2)
    gc.collect()
    assert running() is None
