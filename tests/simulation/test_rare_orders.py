"""Orders of events that chance seldom finds, played out on the simulation's clock."""

import pytest

from bot.chat.game.context import BURIED_BY
from bot.chat.handlers.finding import opening
from bot.chat.handlers.night import organising, planning
from bot.chat.handlers.playing import hosting
from bot.chat.rest.errors import ApiError
from bot.chat.rest.rate_limiter import RateLimiter
from engine.game import commands
from tests.simulation.people import BY_ID, EVERYONE, MANAGER
from tests.simulation.world import new_world


@pytest.fixture
def world(request):
    """The first hand of a game for two has been dealt."""
    with new_world(seed=0) as world:
        world.process.pace = 1
        world.process.start()
        channel = world.channels[0]
        world.people.command(
            MANAGER, channel, opening.start, {"clock": getattr(request, "param", 30)}
        )
        world.loop.run_for(1)
        [table], [lobby] = world.process.tables, channel.posts
        for person, action in ((EVERYONE[1], "join"), (MANAGER, "deal")):
            world.people.click(person, lobby, f"{action}:{table.key.id}")
            world.loop.run_for(1)
        world.loop.run_for(5)
        yield world


@pytest.fixture
def evening():
    """Two have signed up for a night. Gives the world and the sign-up."""
    with new_world(seed=0, has_nights=True) as world:
        world.process.start()
        hall = world.nights.hall
        world.people.command(MANAGER, hall, planning.create, planning.Choices("Friday"))
        world.loop.run_for(1)
        [sign_up] = hall.posts
        for person in EVERYONE[:2]:
            world.people.click(person, sign_up, sign_up.buttons[0])
            world.loop.run_for(2)
        yield world, sign_up


def start_night(world, sign_up):
    [start] = [button for button in sign_up.buttons if button.startswith("start")]
    world.people.click(MANAGER, sign_up, start)
    world.loop.run_for(10)


def fold(world):
    [table], post = world.process.tables, world.channels[0].posts[-1]
    world.people.click(BY_ID[table.game.actor.id], post, post.buttons[0])
    world.loop.run_for(1)


def test_a_move_that_cannot_be_saved_at_the_last_moment_is_not_timed_out(world):
    [table], loop = world.process.tables, world.loop
    before = table.game
    loop.run_for(table.deadline - loop.date() - 1e-5)
    world.disk.full_until = loop.time() + 1
    post = world.channels[0].posts[-1]
    world.people.click(BY_ID[before.actor.id], post, post.buttons[1])
    while not world.counts["storage failures"]:
        loop.run_for(1e-5)
    world.disk.heal()
    loop.run_for(25)
    assert table.game is before


def test_the_bot_stops_knocking_at_a_server_that_removed_it(world):
    channel = world.channels[0]
    channel.is_lost, channel.refusal = True, 50001
    world.process.removed_from.add(channel.guild_id)
    world.process.check_servers()
    world.loop.run_for(5)
    calls = world.counts["calls"]
    world.loop.run_for(3600)
    assert world.counts["calls"] == calls
    assert not world.watch.saved


def test_everyone_who_asks_for_the_table_at_once_is_answered(world):
    channel, asked = world.channels[0], []
    channel.has_automod, channel.upload_refusal = True, 400001
    for person in EVERYONE:
        asked.append(world.people.command(person, channel, hosting.show_table))
        world.loop.run_for(0.02)
    world.loop.run_for(5)
    assert all(each.answer and not each.is_thinking for each in asked)
    world.settled.check()


def test_asking_for_the_table_does_not_hold_up_the_next_hand(world):
    [table], channel = world.process.tables, world.channels[0]
    fold(world)
    for _ in range(5):
        world.people.command(EVERYONE[2], channel, hosting.show_table)
        world.loop.run_for(1)
    assert table.game.hand_number == 2


def test_a_result_that_comes_down_as_the_game_moves_on_is_kept(world, monkeypatch):
    [table], channel, loop = world.process.tables, world.channels[0], world.loop
    loop.create_task(table.submit(commands.Stop(MANAGER.id, is_manager=True)))
    loop.run_for(1)
    fold(world)
    monkeypatch.setattr(RateLimiter, "is_busy", True)
    loop.run_for(table._timer.when() - loop.time() - 0.015)
    for _ in range(BURIED_BY):
        world.process.chatted(channel, next(world.discord.ids))
    loop.create_task(table.submit(commands.SitOut(MANAGER.id)))
    loop.run_for(10)
    texts = [post.text for post in channel.posts if not post.is_deleted]
    assert any("Hand #1" in text and "🏆" in text for text in texts)


def test_cards_left_to_a_panel_that_never_came_are_sent_after_a_restart(world, monkeypatch):
    channel = world.channels[0]
    fold(world)
    channel.refusal = 50013
    monkeypatch.setattr(world.process.app.dms, "has_room", lambda _: False)
    world.loop.run_for(10)
    world.process.kill()
    world.loop.run_for(1000)
    world.process.start()
    world.loop.run_for(5)
    assert {user for user, hand, _ in world.watch.received if hand == 2} == {100, 101}


def test_a_night_whose_last_save_fails_is_still_let_go(evening, monkeypatch):
    world, sign_up = evening
    start_night(world, sign_up)
    as_bot, all_else_is_done = world.discord.as_bot, world.loop.time() + 10

    def fill_the_disk_on_archiving(method, path, body, *args, **ids):
        if body == {"archived": True}:
            if world.loop.time() < all_else_is_done:
                raise ApiError(503)
            world.disk.full_until = world.loop.time() + 1
        return as_bot(method, path, body, *args, **ids)

    monkeypatch.setattr(world.discord, "as_bot", fill_the_disk_on_archiving)
    asked = world.people.command(MANAGER, sign_up.channel, organising.cancel, None, False)
    world.loop.run_for(1)
    world.people.click(MANAGER, asked.original, asked.original.buttons[0])
    world.loop.run_for(60)
    assert world.counts["storage failures"]
    assert not world.process.app.nights


def test_a_thread_made_unheard_is_preferred_to_an_older_one_without_names(evening, monkeypatch):
    world, sign_up = evening
    make_thread = world.discord._make_thread
    make_thread(sign_up.channel, "Table 1 · Poker night")

    def lose_the_reply(*args):
        make_thread(*args)
        raise ApiError(503)

    monkeypatch.setattr(world.discord, "_make_thread", lose_the_reply)
    start_night(world, sign_up)
    [table] = world.process.tables
    assert world.discord.channels[table.key.channel_id].name == "Table 1 · Friday"


@pytest.mark.parametrize("world", [0], indirect=True, ids=["no clock"])
def test_the_table_says_where_the_cards_are_once_the_panel_of_a_slow_player_rests(world):
    world.discord.closed_dms.update({person.id: 50007 for person in EVERYONE})
    fold(world)
    world.loop.run_for(60)
    assert "Tap **My cards**" not in world.channels[0].posts[-1].text
    world.loop.run_for(1000)
    assert "Tap **My cards**" in world.channels[0].posts[-1].text
