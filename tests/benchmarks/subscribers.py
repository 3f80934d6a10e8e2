"""The room's clicks, with few and with many subscribers. A call names at most 50 of them.

The whole handler runs, with its reads and its saves. Discord answers at once.
"""

import asyncio
import statistics
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from discord import Permissions

from bot.chat.handlers.finding import room
from bot.chat.interaction import Origin
from bot.chat.sync.calls import call_subscribers
from bot.store.database import open_database
from bot.store.games.games import GameKey
from bot.store.people import subscribers
from bot.words.language import ENGLISH
from tests.benchmarks.private_games import GUILD, new_app, user

ROUNDS = 100
_IDS = count(1)


def fill(db, size):
    for number in range(1, size + 1):
        subscribers.subscribe(db, GUILD, user(number), True)


def end_quiet_hour(db):
    db.execute("UPDATE subscribers SET called_at = 0 WHERE is_on AND called_at > 0")


async def sent(*_):
    return 1


async def one_round(app):
    def tap():
        origin = Origin(user(1), False, GUILD, 1, None, Permissions.all(), None, False)
        return app.interaction(next(_IDS), "token", origin)

    await app.database.write(end_quiet_hour)
    works = {
        "/holdem play": lambda: room.show(app, tap()),
        "Tell me about games": lambda: room.subscribe(app, tap(), True),
        "a call": lambda: call_subscribers(app.shared, GameKey("a", GUILD, 1), ENGLISH, "", ()),
    }
    for what, work in works.items():
        began = time.perf_counter()
        await work()
        yield what, 1000 * (time.perf_counter() - began)


async def times(path, size):
    async with open_database(path) as database:
        app = new_app(database)
        app.api.send = sent
        await database.write(fill, size)
        return [each for _ in range(ROUNDS // 5) async for each in one_round(app)]


def measure(*sizes):
    """The sizes take turns, since the machine's speed drifts."""
    found = {size: defaultdict(list) for size in sizes}
    with TemporaryDirectory() as folder:
        for _ in range(5):
            for size in sizes:
                for what, ms in asyncio.run(times(Path(folder) / f"{size}.db", size)):
                    found[size][what].append(ms)
    for size, timed in found.items():
        figures = {what: round(statistics.median(ms), 2) for what, ms in timed.items()}
        print(f"{size:,} subscribers. Median ms: {figures}")


if __name__ == "__main__":
    measure(10, 50, 10_000)
