"""How long forgetting takes on a large file, and the longest that another server's save waits."""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import servers
from bot.store.database import open_database
from bot.store.people import people
from bot.store.upkeep import files
from bot.tables.room import Room
from bot.tables.services import Services
from engine.game.player import User
from tests.store.saving import Saved, transaction

PEOPLE, SERVERS, GAMES = 100_000, 1000, 500
FIRST_ID = 10**18


def fill(db):
    with transaction(db):
        for n in range(PEOPLE):
            people.register(db, 1 + n % SERVERS, User(FIRST_ID + n, f"Player {n}", f"player{n}"))
    for n in range(GAMES):
        Saved(db, 6, guild=2 + n, channel=n).start().play("call")


async def beside_saves(database, work):
    began, waits, task = time.perf_counter(), [], asyncio.ensure_future(work)
    while not task.done():
        asked = time.perf_counter()
        await database.write(servers.next_number, 2, "last_hand")
        waits.append(time.perf_counter() - asked)
    await task
    return f"{1000 * (time.perf_counter() - began):.0f} ms, longest save {1000 * max(waits):.0f} ms"


async def measure(path):
    async with open_database(path) as database:
        room = Room(Services(database), lambda *_: None)
        print("Saves alone:", await beside_saves(database, asyncio.sleep(1)))
        for n in range(3):
            print("A stranger:", await beside_saves(database, room.forget(1, 7)))
            known = FIRST_ID + n * SERVERS
            print("A player:", await beside_saves(database, room.forget(1, known)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder) / "holdem.db", files.migrations())
        with closing(files.connect(path)) as db:
            db.execute("PRAGMA synchronous = OFF")
            fill(db)
        print(f"{PEOPLE:,} people, {GAMES} open games")
        asyncio.run(measure(path))
