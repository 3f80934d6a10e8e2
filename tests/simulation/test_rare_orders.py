"""Orders of events that chance seldom finds, played out on the simulation's clock."""

import pytest

from bot.chat.handlers import hosting, seats
from tests.simulation.people import BY_ID, EVERYONE, MANAGER
from tests.simulation.world import new_world


@pytest.fixture
def world():
    """The first hand of a game for two has been dealt."""
    with new_world(seed=0) as world:
        world.process.pace = 1
        world.process.start()
        channel = world.channels[0]
        world.people.command(MANAGER, channel, seats.start, {"clock": 30})
        world.loop.run_for(1)
        [table], [lobby] = world.process.tables, channel.posts
        for person, action in ((EVERYONE[1], "join"), (MANAGER, "deal")):
            world.people.click(person, lobby, f"{action}:{table.key.id}")
            world.loop.run_for(1)
        world.loop.run_for(5)
        yield world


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
    post = channel.posts[-1]
    world.people.click(BY_ID[table.game.actor.id], post, post.buttons[0])
    for _ in range(6):
        world.loop.run_for(1)
        world.people.command(EVERYONE[2], channel, hosting.show_table)
    assert table.game.hand_number == 2
