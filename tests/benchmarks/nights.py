"""How long whole nights last, played by the computer players at a person's pace.

Time is simulated, with the product's pauses, breaks and hand-for-hand.
"""

import argparse
import random
from statistics import mean, quantiles
from typing import NamedTuple

from bot.tables.pacing import pause_after
from engine.computer import decide
from engine.game.state import Phase
from engine.rules.house import Difficulty
from engine.tournament.commands import Clicked, Enter, Start
from engine.tournament.entering import may_enter_again
from engine.views.seat import seat_view
from tests.engine.tournament.evening import Evening

MEDIAN_MOVE_SECONDS = (3, 6)  # each night's crowd has its own, between these
MOVE_SPREAD = 0.7  # of the logarithm
SKILLS = (Difficulty.EASY, Difficulty.NORMAL)
SHARE_ENTERING_AGAIN = 0.5
TICK_SECONDS = 5


class Played(NamedTuple):
    minutes: float
    seconds_a_hand: float
    last_big_blind: float  # as a share of all the chips


class PacedEvening(Evening):
    def __init__(self, players, seed, **numbers):
        super().__init__(players, seed, **numbers)
        self.crowd = random.Random(f"crowd {seed}")
        self.median = self.crowd.uniform(*MEDIAN_MOVE_SECONDS)
        people = range(1, players + 1)
        self.skills = {n: self.crowd.choice(SKILLS) for n in people}
        self.keen = {n for n in people if self.crowd.random() < SHARE_ENTERING_AGAIN}
        self.due, self.hands, self.table_seconds = {}, 0, 0

    def play(self):
        self.do(Start())
        self.do(Clicked(frozenset(self.skills)))
        while not self.is_over:
            self.wait(TICK_SECONDS)
            while number := self._next_table():
                self._step(number)
            for entry in self.tournament.entries if self.tournament.is_entry_open else ():
                if entry.id in self.keen and may_enter_again(self.tournament, entry):
                    self.do(Enter(entry.user))
        tournament = self.tournament
        big_blind = tournament.levels.stakes_at(tournament.seconds_played).big_blind
        share = big_blind / tournament.chips_in_play
        return Played(self.now / 60, self.table_seconds / self.hands, share)

    def _next_table(self):
        """The one whose wait ended first, if any has by now."""
        going = [number for number, game in self.games.items() if not game.direction.hold]
        self.due = {n: self.due.get(n) or self.now + self._wait_at(n) for n in going}
        number = min(self.due, key=self.due.get, default=None)
        return number if number and self.due[number] <= self.now else None

    def _step(self, number):
        if self.games[number].phase is Phase.PLAYING:
            self.move(number, self._choose)
        else:
            self.hands += 1
            self.read(number)
        if number in self.games:
            self.due[number] += self._wait_at(number)

    def _wait_at(self, number):
        game = self.games[number]
        thinking = self.median * self.crowd.lognormvariate(0, MOVE_SPREAD)
        seconds = min(thinking, game.rules.clock) if game.actor else pause_after(game, pace=1)
        self.table_seconds += seconds
        return seconds

    def _choose(self, game):
        habits = [game.player(player).habits for player in game.dealt]
        view = seat_view(game.hand, game.position(game.actor.id), habits)
        return decide(self.skills[game.actor.id], view, self.crowd.getrandbits(32))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[10, 30, 100])
    parser.add_argument("--minutes", type=int, nargs="+", default=[90])
    parser.add_argument("--nights", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1000, help="those below were tuned on")
    options = parser.parse_args()
    print("players  asked  within a quarter  minutes: 10%  median  90%  s a hand  last big blind")
    for asked in options.minutes:
        for players in options.players:
            seeds = range(options.seed, options.seed + options.nights)
            nights = [PacedEvening(players, seed, minutes=asked).play() for seed in seeds]
            minutes, paces, blinds = zip(*nights, strict=True)
            within = sum(abs(each - asked) <= asked / 4 for each in minutes)
            short, *_, long = tenths = quantiles(minutes, n=10, method="inclusive")
            print(
                f"{players:7} {asked:6} {within:11} of {len(nights):<3} {short:12.0f} "
                f"{tenths[4]:7.0f} {long:4.0f} {mean(paces):9.0f} {quantiles(blinds)[1]:15.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
