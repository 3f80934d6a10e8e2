"""How long the daily backup of a large file takes, and the longest that a save waits meanwhile."""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import open_database
from bot.store.upkeep import files
from bot.store.upkeep.backups import DAY, Backups
from tests.benchmarks.forgetting import beside_saves
from tests.benchmarks.growth import fill

PLAYERS = 10_000
HANDS = 250_000


async def measure(path):
    async with open_database(path) as database:
        for day in range(3):
            print("Saves alone:", await beside_saves(database, asyncio.sleep(3)))
            backup = asyncio.to_thread(Backups(path).make_if_due, 1, time.time() + day * DAY)
            print("A backup:", await beside_saves(database, backup))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder) / "holdem.db", files.migrations())
        with closing(files.connect(path)) as db:
            fill(db, PLAYERS, HANDS)
        print(f"{HANDS:,} hands, {path.stat().st_size / 2**20:,.0f} MiB")
        asyncio.run(measure(path))
