"""A poker night that is saved after every command, as its director would save it."""

import random

from bot.store.games import games, tournaments
from bot.store.games.games import GameKey
from bot.store.games.tournaments import Change, TableChange
from engine.game import commands as at_table
from engine.game.apply import apply
from engine.game.state import Phase
from engine.tournament import commands as do
from engine.tournament import visits
from engine.tournament.night import USUAL_RULES, with_options
from engine.tournament.state import Stage
from tests.engine.game.sitting import person, shuffled_deck
from tests.engine.tournament.evening import shove
from tests.store.saving import transaction


class SavedNight:
    def __init__(self, db, key, tournament):
        self.db, self.key, self.tournament, self.rng = db, key, tournament, random.Random(0)

    @classmethod
    def planned(cls, db, channel, night, players, **numbers):
        key = GameKey(f"night{channel}", 1, channel)
        made = cls(db, key, do.open_night(key.id, *with_options(night, USUAL_RULES, numbers), 0))
        tournaments.create_night(db, key, made.tournament)
        for number in range(1, players + 1):
            made.do(do.Enter(person(number)))
        return made

    @property
    def tables(self):
        """Those that are open, as the file has them."""
        ours = (each for each in games.load_all(self.db) if each.key.id.startswith(self.key.id))
        return sorted(ours, key=lambda saved: saved.key.id)

    def do(self, command):
        after, events = do.apply(self.tournament, command, 0, self.rng.randrange)
        self._save(Change(after, events, getattr(command, "user", None)))
        return self

    def step(self, choose=shove):
        """Open the tables that are wanted, and take each table one command further."""
        for note in self.tournament.tables:
            if note.game is None:
                channel = 100 * self.key.channel_id + note.number
                key, deck = GameKey(f"{self.key.id}-{note.number}", 1, channel), self._deck()
                made = visits.open_table(
                    self.tournament, note.number, key.id, deck, self.rng.randrange
                )
                self._save_visit(key, made, is_new=True)
        for saved in self.tables:
            game, command = saved.game, None
            if game.phase is Phase.PLAYING:
                move = game.actor and at_table.Act(game.actor.id, game.decision, choose(game))
                after, events = apply(game, move or at_table.RunOut(game.version))
                with transaction(self.db):
                    games.save(self.db, saved.key, after, events, None, 0)
            elif game.phase is Phase.OVER:
                games.retire(self.db, saved.key)
            else:
                if not game.direction.hold:
                    command = at_table.NextHand(game.version, self._deck())
                made = visits.visit(
                    self.tournament, game, command, self._deck(), self.rng.randrange
                )
                self._save_visit(saved.key, made)
        return self

    def finish(self):
        for _ in range(1000):
            if self.tournament.stage is Stage.OVER and not self.tables:
                tournaments.retire(self.db, self.key)
                return self
            self.step()
        raise AssertionError("the night never ends")

    def _deck(self):
        return shuffled_deck(self.rng)

    def _save_visit(self, key, made, is_new=False):
        table = TableChange(key, made.game, made.game_events, 0, is_new)
        self._save(Change(made.tournament, made.events, table=table))

    def _save(self, change):
        with transaction(self.db):
            tournaments.save(self.db, self.key, change)
        self.tournament = change.tournament
