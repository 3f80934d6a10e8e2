"""Weeks of a series with regulars, and the season's end, through crashes and other faults."""

from bot.chat import ids
from bot.chat.handlers.night import planning
from tests.simulation.people import EVERYONE, MANAGER
from tests.simulation.world import new_world


def calm(world):
    world.mishaps.end()
    world.loop.run_for(150)
    world.settled.check()


def play_a_week(world):
    """Faults strike all along: at the start, at the end, and as the next sign-up opens."""
    nights, people, loop, rng = world.nights, world.people, world.loop, world.rng
    [night] = nights._open_nights()
    for person in EVERYONE[:5]:
        for clicked in (ids.Register(night.key.id), ids.ChooseRegular(night.key.id, True)):
            people.click(person, nights.hall.posts[-1], str(clicked))
            loop.run_for(1)
    world.process.kill()
    loop.run_for(night.tournament.night.starts_at - loop.date())
    steps_left = 40  # once it has ended
    while steps_left:
        threads = [each for each in world.channels if each.parent and not each.is_archived]
        if world.process.app is None or not world.process.is_online:
            world.mishaps.recover()
        elif rng.random() < (0.03 if steps_left == 40 else 0.3):
            world.mishaps.strike()
        elif threads:
            people._play_along(rng.choice(threads))
        loop.run_for(rng.choice((0.01, 0.3, 2)))
        if loop.is_halted:
            world.process.kill()
        world.watch.after_step()
        steps_left -= night.key not in [each.key for each in nights._open_nights()]
    calm(world)


def run_series(seed, weeks):
    with new_world(seed, has_nights=True) as world:
        hall, mishaps = world.nights.hall, world.mishaps
        mishaps._all = [each for each in mishaps._all if each != mishaps._lose_place]
        world.process.start()
        world.nights.community.act(hall)
        options = {"repeat": "weekly", "chips": 100, "minutes": 10, "clock": 10, "late": 0}
        starts = f"<t:{int(world.loop.date()) + 5 * 86_400}>"
        choices = planning.Choices("Weekly", starts, "UTC", options=options)
        world.people.command(MANAGER, hall, planning.create, choices)
        calm(world)
        for _ in range(weeks):
            play_a_week(world)
        return world.counts


def test_a_series_and_its_season_come_through():
    counts = run_series(seed=0, weeks=3)
    assert counts["nights won"] and counts["regulars entered"]
    assert counts["seasons ended on time"] == 1 and counts["calms with a champion"]
    assert counts["crashes after a commit"] + counts["crashes before a commit"]
