"""Practise: a game on one person's panel, which is there whenever they come back."""

from bot.chat import ids
from bot.store import servers
from bot.store.ledger.audit import audit
from bot.store.solo import games
from bot.store.upkeep import files
from bot.tables.solo import awake
from tests.chat.asking import click, labels, refuse_writes, say
from tests.chat.solo.alone import Alone, rows
from tests.wire.players import cards


async def practising(bot, *where):
    me = Alone(bot, *where)
    await me.enter("practise")
    await me.to_a_turn()
    return me


async def test_it_deals_at_once_in_private_with_the_coach_and_waits_between_hands(bot):
    me = Alone(bot)
    assert not (await say(me.table, me.user, "holdem play")).button("continue")
    assert "Hand #1" in (await me.enter("practise")).text
    turn = await me.to_a_turn()
    assert len(cards(turn.text)) >= 2 and turn.attachments and labels(turn)[-1] == ["More", "Hint"]
    assert "💡" in (await me.tap("hint")).text
    result = await me.finish_hand("fold")
    assert "You folded." in result.text and "🏆" in result.text and "💡" not in result.text
    assert result.attachments and labels(result) == [["More", "Review hand", "Next hand"]]
    told = result.text
    await bot.skip(3600)
    assert me.screen.text == told
    assert "Your decisions in hand" in (await me.tap("review hand")).text
    assert cards((await me.tap("next hand")).text) and me.screen.attachments
    assert not me.table.public and not me.user.dm and not len(bot.client.app.room)
    assert "Bankroll: 10,000" in (await say(me.table, me.user, "holdem balance")).text
    assert (await say(me.table, me.user, "holdem history", practice=True)).attachments
    await say(me.table, me.user, "holdem leave")
    assert rows(bot, "solo_games")


async def test_a_typed_raise_and_a_double_tap(bot):
    me = await practising(bot)
    turn = me.screen
    opened = await (await me.table.click(me.user, turn, turn.button("raise", "bet"))).answered()
    await (await me.table.submit(opened, "3")).answered()
    assert "-# " in me.screen.text and me.screen.button("fold")
    fold = turn.button("fold")
    await (await me.table.submit(opened, "all in")).answered()
    await me.settle()
    result = await me.forge(turn, fold)
    assert "You folded" not in result.text
    number, deal = len(rows(bot, "hands")), result.button("next hand")
    await me.forge(result, deal)
    assert f"Hand #{number + 1}" in (await me.forge(result, deal)).text


async def test_whoever_goes_broke_gets_a_new_stack(bot):
    me = await practising(bot)
    while "out of chips" not in (await me.finish_hand("all-in")).text:
        await me.tap("next hand")
    await bot.skip(120)
    assert cards((await me.tap("next hand")).text) and "out of chips" not in me.screen.text


async def test_it_survives_a_reload_a_restart_and_a_dead_token(bot):
    me = await practising(bot)
    turn = me.screen.text
    bot.discord.reload(me.user)
    assert (await me.enter("continue")).text == turn
    await bot.stop()
    await bot.start()
    assert not len(bot.client.app.solo)
    await me.finish_hand("fold")
    await bot.skip(86_400)
    assert not len(bot.client.app.solo)
    await me.tap("next hand")
    old = await me.to_a_turn()
    fold = old.button("fold")
    await bot.skip(20 * 60)
    await me.enter("practise")
    await me.finish_hand("fold")
    await me.forge(old, fold)  # on a panel that could not be deleted
    assert old.button("next hand") and me.screen is old and len(rows(bot, "solo_games")) == 1


async def test_a_restart_in_a_computers_turn_leaves_a_way_on(bot):
    me = await practising(bot)
    bot.services.pace = 1000
    panel = me.screen
    await (await me.table.click(me.user, panel, panel.button("min"))).answered()
    await bot.stop()
    assert "thinking" in panel.text and labels(panel) == [["More", "Refresh"]]
    await bot.start()
    assert (await me.tap("refresh")).button("fold", "next hand")


async def test_it_works_where_games_are_not_allowed_and_beside_a_table(bot):
    table = await bot.playing(2)
    prompt = table.prompt()
    elsewhere = bot.discord.add_channel(table.channel)
    await bot.services.database.write(
        servers.allow_channel, table.channel.guild.id, elsewhere.id, True
    )
    bot.client.app.settings.deleted(table.channel.guild.id)
    said = list(table.channel.transcript)
    me = await practising(bot, table, bot.discord.add_user("Cy"))
    await me.finish_hand()
    assert table.prompt() == prompt and list(table.channel.transcript) == said
    table.players[0].manages_server = True
    assert "Cy" not in (await say(table, table.players[0], "holdem-admin games")).text


async def test_the_public_card_opens_it_in_private(bot):
    me = Alone(bot)
    me.user.manages_server = True
    await say(me.table, me.user, "holdem-admin room")
    await bot.skip(10)
    [card] = me.table.public
    assert labels(card)[1] == ["Practise", "Daily challenge"]
    for door in ("practise", "daily challenge"):
        assert "Hand #1" in (await me.tap(door, card)).text
    assert me.table.public == [card] and "Hand #" not in card.text


async def test_a_barred_person_is_refused_and_nobody_plays_anothers_game(bot):
    table = bot.seat(2)
    manager, user = table.players
    manager.manages_server = True
    me, other = await practising(bot, table, user), Alone(bot, table, manager)
    panel, saved = me.screen, rows(bot, "solo_games")
    await other.forge(await say(table, manager, "holdem play"), panel.button("fold"))
    assert "has ended" in other.screen.text
    await say(table, manager, "holdem-admin bar", player=user)
    assert "barred" in (await me.tap("fold", panel)).text
    for door in ("practise", "daily challenge", "continue"):
        assert "barred" in (await me.enter(door)).text
    assert rows(bot, "solo_games") == saved


async def test_without_pictures_the_seats_are_in_words(bot, monkeypatch):
    refuse_writes(bot, monkeypatch, 403, 400001, lambda message, body, files: files)
    me = await practising(bot)
    assert not me.screen.attachments and "Byte" in me.screen.text and "You" in me.screen.text


async def test_ending_it_asks_first_and_takes_the_panel_away(bot):
    me = await practising(bot)
    await me.finish_hand()
    await me.tap("more")
    assert "End this practice game?" in (await me.tap("end game")).text
    assert rows(bot, "solo_games")
    await me.tap("yes")
    assert not rows(bot, "solo_games") and not me.table.panel(me.user)
    assert "Your decisions over" in (await me.tap("review game")).text
    assert "no unfinished" in (await me.forge(me.screen, ids.Continue())).text


async def test_only_so_many_are_in_memory_and_old_ones_are_deleted(bot, monkeypatch):
    monkeypatch.setattr(awake, "MOST_AWAKE", 2)
    first, _ = await practising(bot), await practising(bot)
    third = Alone(bot)
    assert "can't open another" in (await third.enter("practise")).text
    await bot.skip(31)
    assert "Hand #1" in (await third.enter("practise")).text
    assert len(bot.client.app.solo) == 2 and len(rows(bot, "solo_games")) == 3
    await bot.skip(games.KEPT_DAYS * 86_400 - 600)
    assert (await first.finish_hand("fold")).button("next hand")
    await bot.skip(1200)
    await bot.client.app.room.check_servers(lambda _: True)
    assert len(rows(bot, "solo_games")) == 1


async def test_forgetting_ends_it(bot):
    me = await practising(bot)
    panel = me.screen
    assert str(me.user.id) not in str(rows(bot, "solo_games"))
    await click(me.table, me.user, await say(me.table, me.user, "holdem forget"), "yes")
    await bot.settle()
    assert not rows(bot, "solo_games") and not len(bot.client.app.solo)
    await me.tap("fold", panel)
    assert "has ended" in panel.text and not rows(bot, "people")


async def test_the_audit_finds_a_damaged_game_and_its_player_can_start_again(bot):
    me = await practising(bot)
    await bot.skip(awake.IDLE_SECONDS + 1)
    spoil = "UPDATE solo_games SET snapshot = '{'"
    await bot.services.database.write(lambda db: db.execute(spoil).close())
    with files.reading(bot.path) as db:
        [problem] = audit(db).problems
    assert "private game" in problem and "cannot be read" in problem
    assert "Hand #1" in (await me.enter("practise")).text
