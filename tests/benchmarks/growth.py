"""How answers and start-up change with ten times the players and hands, and with open games."""

import asyncio
import random
import statistics
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import open_database
from bot.store.games import hands
from bot.store.ledger import scores
from bot.store.ledger.scores import Leaderboard
from bot.store.people import stats
from bot.store.upkeep import files
from bot.tables.room import Room
from bot.tables.services import Services
from tests.benchmarks import private_games, subscribers
from tests.store.saving import Saved, transaction

GUILD, ASKER, ASKERS_HANDS = 1, 1, 1000


def fill(db, players, hand_count):
    """One server. Every hand is a copy of a real one, dealt to six random people."""
    rng = random.Random(0)
    Saved(db, 6, hands=1).start().check_down().next_hand()
    [record] = db.execute("SELECT record FROM hands").fetchone()
    with transaction(db):
        db.execute("DELETE FROM games")
        for person in range(7, players + 1):
            db.execute(
                "INSERT INTO people (guild_id, user_id, person, name, username) VALUES (?,?,?,?,?)",
                (GUILD, person, person, f"Player {person}", f"player{person}"),
            )
            chips = int(rng.lognormvariate(9.2, 0.8))
            db.execute(
                "INSERT INTO accounts VALUES (?, ?, ?)", (GUILD, f"bankroll/{person}", chips)
            )
            db.execute(
                "INSERT INTO stats (guild_id, person, against) VALUES (1, ?, 'people')", [person]
            )
            scores.add(db, GUILD, Leaderboard.BANKROLL, person, chips)
        for hand in range(2, hand_count + 1):
            dealt = rng.sample(range(2, players + 1), 6)
            if hand % (hand_count // ASKERS_HANDS) == 0:
                dealt[0] = ASKER
            row = (GUILD, hand, "old", hand, 0, str(dealt), record)
            db.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            rows = [(GUILD, person, hand, 0, 10_000) for person in dealt]
            db.executemany("INSERT INTO hand_players VALUES (?, ?, ?, ?, ?)", rows)


def median_ms(work):
    def once():
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return round(statistics.median(once() for _ in range(15)), 2)


async def start_up(path):
    async with open_database(path) as database:
        await Room(Services(database), lambda *_: None).load()


def measure(players, hand_count):
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder) / "holdem.db", files.migrations())
        with closing(files.connect(path)) as db:
            db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
            fill(db, players, hand_count)
        with closing(files.connect(path)) as db:
            figures = {
                "leaderboard": median_ms(
                    lambda: scores.page(db, GUILD, Leaderboard.BANKROLL, 1, ASKER)
                ),
                "stats": median_ms(lambda: stats.profile(db, GUILD, ASKER)),
                "history": median_ms(lambda: hands.history(db, GUILD, ASKER, ASKERS_HANDS)),
            }
            opened = 0
            for games in (50, 500):
                for channel in range(opened, games):
                    Saved(db, 6, guild=100 + channel, channel=channel).start().play("call")
                opened = games
                figures[f"start-up, {games} games"] = median_ms(lambda: asyncio.run(start_up(path)))
        size = path.stat().st_size / 2**20
    print(f"{players:,} players, {hand_count:,} hands, {size:,.0f} MiB. Median ms: {figures}")


if __name__ == "__main__":
    private_games.measure(10, 1000)
    subscribers.measure(10, 50, 10_000)
    measure(10_000, 100_000)
    measure(100_000, 1_000_000)
