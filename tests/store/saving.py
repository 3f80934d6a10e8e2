"""A game that is saved after every command, as a table would save it."""

import sqlite3
from contextlib import contextmanager

from bot.store.games import games
from bot.store.games.games import GameKey
from engine.game import commands
from engine.game.apply import apply
from tests.engine.game.sitting import Sitting, person


@contextmanager
def transaction(db: sqlite3.Connection):
    with db:
        db.execute("BEGIN")
        yield


class Saved(Sitting):
    def __init__(self, db, players=3, *, guild=1, channel=1, **options):
        self.db, self.key = db, GameKey(f"game{guild}-{channel}", guild, channel)
        super().__init__(1, **options)
        with transaction(db):
            games.create(db, self.key, self.game, self.events, person(1), 0)
        for number in range(2, players + 1):
            self.do(commands.Join(person(number), "CODE42"))

    @classmethod
    def resumed(cls, db, saved):
        table = cls.__new__(cls)
        Sitting.__init__(table, 1)
        table.db, table.key, table.game = db, saved.key, saved.game
        return table

    def do(self, command, seconds=0):
        game, events = apply(self.game, command, seconds)
        with transaction(self.db):
            games.save(self.db, self.key, game, events, getattr(command, "user", None), 0)
        self.game = game
        return self
