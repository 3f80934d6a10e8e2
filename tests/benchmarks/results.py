"""How looking up results changes from 100 finished games to 100,000."""

import random
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.results import reading
from bot.store.results.reading import Reader
from bot.store.upkeep import files
from tests.benchmarks.growth import median_ms
from tests.store.saving import transaction

GUILD, PEOPLE, PUBLIC = 1, 1000, 60


def fill(db, games):
    """Six players each. All but the first few are private, so a stranger has the most to skip."""
    rng = random.Random(0)
    with transaction(db):
        db.executemany(
            "INSERT INTO people (guild_id, user_id, person, name, username) VALUES (1,?,?,?,'')",
            [(person, person, f"Player {person}") for person in range(1, PEOPLE + 1)],
        )
        for number in range(1, games + 1):
            row = (number, f"game{number}", 1 + (number > PUBLIC), number, number > PUBLIC)
            db.execute("INSERT INTO results VALUES (1, ?, ?, 'cash', '', ?, ?, 6, ?, 0, 0)", row)
            db.execute("INSERT INTO biggest_pots VALUES (1, ?, '', 1, 1)", row[1:2])
            players = [1, *rng.sample(range(2, PEOPLE + 1), 5)]
            db.executemany(
                "INSERT INTO result_lines VALUES (1, ?, ?, ?, NULL, ?, 100, 100, NULL, NULL, 0)",
                [(number, line, person, line) for line, person in enumerate(players, 1)],
            )


def measure(games):
    player, stranger, manager = Reader(1, 1, False), Reader(1, 0, False), Reader(1, 0, True)
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder) / "holdem.db", files.migrations())
        with closing(files.connect(path)) as db:
            fill(db, games)
        with closing(files.connect(path)) as db:
            figures = {
                "newest, for a player": median_ms(lambda: reading.find(db, player)),
                "for a stranger": median_ms(lambda: reading.find(db, stranger)),
                "for a manager": median_ms(lambda: reading.find(db, manager)),
                "an old one, by its button": median_ms(
                    lambda: reading.of_game(db, player, "game50")
                ),
                "a channel's last": median_ms(lambda: reading.last_in(db, player, 1)),
            }
    print(f"{games:,} games. Median ms: {figures}")


if __name__ == "__main__":
    measure(100)
    measure(100_000)
