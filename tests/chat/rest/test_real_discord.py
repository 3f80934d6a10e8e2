"""What Discord does that its documentation hardly mentions."""

import pytest

from tests.chat.asking import check_down, click, live, others, refusal, refuse_writes, say
from tests.wire.permissions import SEND_IN_THREADS
from tests.wire.players import Table, cards

DAY = 86_400


def in_thread(bot, players=2, **kind):
    beside = bot.seat(players)
    thread = bot.discord.add_channel(beside.channel, thread=True, members=beside.players, **kind)
    return beside, Table(bot.discord, thread, beside.players)


async def resume(bot, lost=0, **how):
    await bot.settle()
    bot.discord.gateway.drop(**how)
    await bot.client.wait_for("shard_disconnect", timeout=5)
    bot.skipped += lost
    await bot.client.wait_for("shard_resumed", timeout=lost + 20)
    await bot.settle()


async def test_commands_say_where_they_work_without_the_deprecated_field(bot):
    for command in bot.discord.commands:
        assert command["contexts"] == [0] and "dm_permission" not in command


async def test_a_private_thread_that_we_are_not_in_takes_no_chips(bot):
    _, table = in_thread(bot, private=True)
    host, guest = table.players
    assert f"Mention <@{bot.discord.bot.id}>" in refusal(await say(table, host, "holdem start"))
    assert await table.bankroll(host) == 10_000
    await bot.discord.chat(host, table.channel, f"<@{bot.discord.bot.id}>")
    lobby = await say(table, host, "holdem start")
    bot.discord.remove_from_thread(table.channel, bot.discord.bot)
    assert "Mention" in refusal(await click(table, guest, lobby, "join"))
    assert await table.bankroll(guest) == 10_000


async def test_a_join_takes_no_chips_for_a_table_that_cannot_be_shown(bot):
    beside, table = in_thread(bot)
    await table.open(mode="cash")
    await table.next_prompt()
    table.channel.bot_permissions &= ~SEND_IN_THREADS
    await bot.skip(15)
    late, code = bot.discord.add_user("Late"), bot.game(table).access.code
    assert "Send Messages in Threads" in refusal(await say(table, late, "holdem join"))
    assert "can't post" in refusal(await say(beside, late, "holdem join", code=code))
    assert await beside.bankroll(late) == 10_000


async def test_a_resume_gives_back_only_what_was_lost_and_repeats_nothing(bot):
    table, paused = await bot.playing(2), await bot.playing(2)
    await say(paused, paused.players[0], "holdem pause")
    prompt = table.prompt()
    await bot.skip(15)
    sent = bot.discord.calls["send"]
    await bot.skip(5)
    calls = bot.discord.calls["against the global limit"]
    await resume(bot)
    assert bot.discord.calls["against the global limit"] == calls
    await resume(bot, lost=40)
    await bot.skip(5)
    assert table.prompt() == prompt
    assert (len(bot.discord.pings), bot.discord.calls["send"]) == (1, sent)
    await bot.skip(5)
    assert table.prompt() != prompt


async def test_a_day_long_clock_runs_out_through_resumes_and_restarts(bot):
    table = await bot.playing(2, clock=DAY)
    prompt = table.prompt()
    await bot.skip(DAY / 2)
    await bot.skip(60)
    await resume(bot)
    await bot.stop()
    await bot.start()
    await bot.skip(DAY / 2 - 120)
    assert table.prompt() == prompt and len(bot.discord.pings) == 1
    await bot.skip(65)
    assert bot.game(table).hands_played == 1


@pytest.mark.parametrize("on_panel", [False, True])
async def test_a_raise_box_outlives_the_message_that_opened_it(bot, on_panel):
    table = await bot.playing(2)
    prompt = table.prompt()
    source = table.live_panel(prompt) if on_panel else prompt.message
    opened = await (await table.click(prompt.player, source, source.button("raise"))).answered()
    await bot.skip(15)
    assert not source.exists
    answer = await (await table.submit(opened, "100")).reply()
    await table.moved_on(prompt)
    assert answer is table.panel(prompt.player) and "raises to 100" in table.prompt().text


async def test_a_fast_game_obeys_every_limit_that_it_is_told_of(bot):
    table = await bot.playing(2)
    table.use_panel = True
    await check_down(table)
    await bot.settle()
    assert not bot.discord.calls["429"]


async def test_a_quarantine_stops_all_dms_and_blames_nobody(bot, caplog):
    bot.discord.dms_quarantined = True
    first = await bot.playing(2)
    refused = bot.discord.calls["error 20026"]
    table = await bot.playing(3)
    assert bot.discord.calls["error 20026"] == refused <= 2
    assert caplog.text.count("quarantined") == 1
    for player in first.players + table.players:
        told = " ".join(player.told)
        assert cards(told) and "not letting me send DMs" in told and "open your DMs" not in told
    bot.discord.dms_quarantined = False
    await bot.skip(3600)
    await check_down(table)
    await bot.settle()
    assert all(player.dm for player in table.players)


@pytest.mark.parametrize("on_panel", [False, True])
async def test_uploads_that_keep_failing_give_way_to_text_and_come_back(bot, monkeypatch, on_panel):
    table = await bot.playing(2, clock=0)
    table.use_panel = on_panel
    with monkeypatch.context() as patch:
        refuse_writes(bot, patch, 502, 0, lambda _, __, files: files)
        await table.act(table.prompt(), "fold")
        await bot.settle()
        prompt = table.prompt()
        assert not prompt.message.attachments and "Blinds 10/20" in prompt.text
        assert prompt.hand == 2 and table.live_panel(prompt)
    await bot.skip(31)
    await table.act(table.prompt(), "call")
    assert table.prompt().message.attachments


async def test_names_come_back_after_automod_blocked_them(bot, monkeypatch):
    table = await bot.playing(2)
    with monkeypatch.context() as patch:
        refuse_writes(bot, patch, 400, 200000, lambda m, body, _: "Player " in str(body))
        await table.act(table.prompt(), "call")
    assert "Seat " in table.prompt().text
    await table.act(table.prompt(), "fold")
    assert "Player " in (await table.next_prompt()).text


async def test_deleting_the_parent_of_an_archived_thread_returns_its_chips(bot):
    beside, table = in_thread(bot)
    await table.open()
    await table.next_prompt()
    await say(table, table.players[0], "holdem pause")
    await bot.settle()
    bot.discord.archive(table.channel)
    parent, beside.channel = beside.channel, bot.discord.add_channel(beside.channel)
    bot.discord.delete_channel(parent)
    await bot.settle()
    await beside.check_chips()


async def test_leaving_works_from_any_channel(bot):
    first = await bot.playing(2, mode="cash")
    player = first.prompt().player
    second, elsewhere = (
        Table(bot.discord, bot.discord.add_channel(first.channel), first.players) for _ in range(2)
    )
    await second.open(mode="cash")
    choice = await say(elsewhere, player, "holdem leave")
    assert f"1. <#{first.channel.id}>" in choice.text
    assert "You've left" in refusal(await click(elsewhere, player, choice, "leave 1"))
    assert "You've left" in refusal(await say(elsewhere, player, "holdem leave"))
    assert "no seat" in refusal(await say(elsewhere, player, "holdem leave"))


async def test_a_player_whom_no_cards_can_reach_is_told_as_their_turn_starts(bot):
    table, shy = bot.seat(1), bot.discord.add_user("Shy", accepts_dms=False)
    [host] = table.players
    await say(table, host, "holdem start")
    elsewhere = Table(bot.discord, bot.discord.add_channel(table.channel), [])
    assert (
        "My cards"
        in (await say(elsewhere, shy, "holdem join", code=bot.game(table).access.code)).text
    )
    await table.press(host, "deal")
    if (await table.next_prompt()).player is host:
        await table.act(table.prompt(), "call")
    await bot.settle()
    assert "Tap **My cards**" in table.prompt().text and bot.discord.pings[1:] == [f"<@{shy.id}>"]
    assert len(await table.hole_cards(shy)) == 2
    await bot.settle()
    assert "Tap **My cards**" not in table.prompt().text and len(live(table)) == 1


async def test_a_player_with_no_dms_gets_their_cards_after_a_restart(bot):
    table = bot.seat(2)
    for player in table.players:
        player.accepts_dms = False
    await table.open()
    prompt = await table.next_prompt()
    await bot.settle()
    await bot.stop()
    await bot.start()
    await table.act(table.prompt(), "fold")
    await bot.settle()
    assert table.prompt().player in others(table, prompt.player) and table.prompt().player_has_cards
