"""A night and its tables, run as the director runs them, with no clock but the one it is given.

People are 1, 2, 3... After every change, it checks what must always hold.
"""

import random
from collections import Counter

from engine.game import commands as at_table
from engine.game.apply import apply
from engine.game.events import BoughtIn, CashedOut
from engine.game.player import User
from engine.game.state import Phase
from engine.hand.betting import legal_moves
from engine.hand.moves import FOLD, raise_to
from engine.tournament import commands as do
from engine.tournament.events import Paid
from engine.tournament.night import USUAL_RULES, Night, with_options
from engine.tournament.state import Seated, Stage
from engine.tournament.visits import SHARED, is_due, open_table, visit
from tests.engine.game.sitting import shuffled_deck


def person(number):
    return User(number, f"P{number}", f"p{number}")


class Evening:
    def __init__(self, players, seed=0, **numbers):
        self.rng, self.now = random.Random(seed), 0
        night, rules = with_options(Night("", 1), USUAL_RULES, numbers)
        self.tournament = do.open_night("night", night, rules, self.now)
        self.games, self.closed, self.net, self.paid = {}, {}, Counter(), None
        self._spare_deck = shuffled_deck(self.rng)
        for number in range(1, players + 1):
            self.do(do.Enter(person(number)))

    @property
    def is_over(self):
        return self.tournament.stage is Stage.OVER

    def start(self, absent=()):
        self.do(do.Start())
        self.do(do.Clicked(frozenset(e.id for e in self.tournament.entries) - set(absent)))
        for number in list(self.games):
            self.read(number)
        return self

    def do(self, command):
        self._take(*do.apply(self.tournament, command, self.now, self.rng.randrange, self.tables()))
        self.settle()

    def tables(self, but=None):
        return [game for n, game in self.games.items() if n != but and self.tournament.table(n)]

    def wait(self, seconds):
        self.now += seconds
        self.do(do.Tick(seconds))

    def at_table(self, number, command):
        if isinstance(command, SHARED):
            self.visit(number, command)
            return self.settle()
        self.games[number], _ = apply(self.games[number], command, now=self.now)
        if self.games[number].phase is not Phase.PLAYING:
            self.visit(number)
            self.settle()
        return None

    def move(self, number, choose):
        """One move, or one street of a run-out. Choosing None lets the clock run out."""
        game = self.games[number]
        if game.actor and (move := choose(game)) is None:
            self.at_table(number, at_table.TimeOut(game.actor.id, game.decision, game.clock))
        elif game.actor:
            self.at_table(number, at_table.Act(game.actor.id, game.decision, move))
        else:
            self.at_table(number, at_table.RunOut(game.version))

    def play_hand(self, number, choose):
        hand = self.games[number].hand_number
        while (game := self.games.get(number)) and (game.phase, game.hand_number) == (
            Phase.PLAYING,
            hand,
        ):
            self.move(number, choose)

    def read(self, number):
        """The table's result has been on show for long enough."""
        self.visit(number, at_table.NextHand(self.games[number].version, self._spare_deck))
        self.settle()

    def visit(self, number, command=None):
        game = self.games[number]
        deck, others = self._spare_deck, self.tables(but=number)
        made = visit(self.tournament, game, command, deck, self.rng.randrange, 0, self.now, others)
        if made.game.deck is self._spare_deck:
            self._spare_deck = shuffled_deck(self.rng)
        self.games[number] = made.game
        if made.game.phase is Phase.OVER:
            self.closed[number] = self.games.pop(number)
        self._take(made.tournament, made.events)

    def settle(self):
        """Open the tables that are wanted, and visit until nothing changes."""
        for _ in range(100):
            before = self.tournament
            for table in before.tables:
                if table.game is None:
                    deck, chance = shuffled_deck(self.rng), self.rng.randrange
                    made = open_table(self.tournament, table.number, "game", deck, chance)
                    self.tournament, self.games[table.number] = made.tournament, made.game
            for number, game in list(self.games.items()):
                if is_due(before, game):
                    self.visit(number)
            if self.tournament is before:
                return
        raise AssertionError("visits never settle")

    def _take(self, tournament, events):
        if tournament is self.tournament:
            return
        for event in events:
            match event:
                case BoughtIn(player, chips):
                    self.net[player] -= chips
                case CashedOut(player, chips):
                    self.net[player] += chips
                case Paid(standings):
                    self.paid = standings
                    self.net.update({s.who.id: s.prize + s.bounties for s in standings})
        self.tournament = tournament
        assert tournament.adds_up and -sum(self.net.values()) == sum(tournament.staked.values())
        if not self.is_over:
            self._check_seats()

    def _check_seats(self):
        tournament, seen = self.tournament, {}
        sizes = Counter(entry.table for entry in tournament.entries if entry.table)
        assert max(sizes.values(), default=0) <= tournament.rules.seats
        assert set(sizes) <= {table.number for table in tournament.tables}
        for number, game in self.games.items():
            assert len({player.seat for player in game.seated}) == len(game.seated)
            for player in game.seated if tournament.table(number) else ():
                if player.stack:
                    assert seen.setdefault(player.id, number) == number, "at two tables"
        seated = {e.id: e.table for e in tournament.entries if isinstance(e.where, Seated)}
        assert seen.items() <= seated.items()


def fold(game):
    return FOLD


def shove(game):
    legal = legal_moves(game.hand.betting)
    return raise_to(legal.max_to) if legal.can_raise else legal.check_or_call


def shoving(*players):
    """These go all-in, and everyone else folds."""
    return lambda game: shove(game) if game.actor.id in players else FOLD
