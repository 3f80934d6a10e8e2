"""Whole nights at random. `Evening` checks seats and chips after every change."""

import os
from contextlib import suppress
from math import ceil

import pytest

from engine.game import commands as at_table
from engine.game.state import Phase
from engine.refusal import Refusal
from engine.tournament import commands as do
from engine.tournament.balancing import is_arranged, sizes
from engine.tournament.prizes import prizes
from engine.tournament.state import Conclusion, Moving
from tests.engine.tournament.evening import Evening, fold, person, shove

SIZES = (2, 3, 4, 5, 7, 9, 11, 14, 17, 25, 41)
NIGHTS = [(SIZES[seed % len(SIZES)], seed) for seed in range(22)] + [(200, 4)]
NIGHTS += [(2 + seed % 199, seed) for seed in range(int(os.environ.get("MORE_NIGHTS", 0)))]


def mishap(evening, number):
    rng, tournament = evening.rng, evening.tournament
    anyone = rng.choice(tournament.entries)
    kind = rng.choice(["enter"] * 6 + ["leave", "leave", "away", "pause", "close", "lose"])
    if kind == "enter":
        evening.do(do.Enter(person(rng.randint(1, len(tournament.entries) + 2))))
    elif kind == "leave" and isinstance(anyone.where, Moving):
        evening.do(do.Forfeit(anyone.id))
    elif kind in ("leave", "away") and anyone.table:
        command = at_table.Leave if kind == "leave" else at_table.SitOut
        evening.at_table(anyone.table, command(anyone.id))
    elif kind == "pause":
        evening.do(do.Pause())
        evening.wait(600)
        evening.do(do.Resume())
    elif kind == "close" and not tournament.tables_lost:
        evening.visit(number, at_table.Close())
        evening.settle()
    elif kind == "lose" and not tournament.tables_lost:
        evening.do(do.LoseTable(number))


def check_balance(evening):
    """Whenever every table has had its chance to give up players."""
    tournament = evening.tournament
    if is_arranged(tournament):
        size = sizes(tournament).values()
        assert max(size) - min(size) <= 1
        assert len(size) == ceil(len(tournament.alive) / tournament.rules.seats)


@pytest.mark.parametrize(("players", "seed"), NIGHTS)
def test_a_night_ends_with_every_place_given_and_every_chip_paid(players, seed):
    seats, bounty = (2, 3, 6, 8, 10)[seed % 5], (0, 333)[seed % 2]
    evening = Evening(players, seed, seats=seats, bounty=bounty, minutes=30, late=seed % 3 * 8)
    evening.start()
    rng = evening.rng
    evening.do(do.Clicked(frozenset(rng.sample(range(1, players + 1), ceil(0.9 * players)))))
    for _ in range(3000 + 60 * players):
        if evening.is_over:
            break
        number = rng.choice(list(evening.games))
        game = evening.games[number]
        if rng.random() < 0.06:
            with suppress(Refusal):
                mishap(evening, number)
        elif rng.random() < 0.3 / len(evening.games):
            evening.wait(90)
        elif game.phase is Phase.PLAYING:
            for _ in range(3):
                if number in evening.games and evening.games[number].phase is Phase.PLAYING:
                    evening.move(
                        number, shove if rng.random() < (0.3 if players < 50 else 0.7) else fold
                    )
        elif not game.direction.hold:
            evening.read(number)
            if not evening.is_over:
                check_balance(evening)
    tournament = evening.tournament
    assert evening.is_over and not evening.games and sum(evening.net.values()) == 0
    if tournament.conclusion is Conclusion.TOO_FEW:
        assert not any(evening.net.values())
        return
    places = [standing.place for standing in evening.paid]
    assert tournament.conclusion is Conclusion.WON and len(places) == len(tournament.entries)
    assert places == [places.index(place) + 1 for place in sorted(places)]
    assert sum(standing.prize for standing in evening.paid) == tournament.pool
    assert sum(standing.bounties for standing in evening.paid) == bounty * tournament.buy_ins
    if places.count(1) == 1:
        assert evening.paid[0].prize == prizes(tournament.pool, tournament.buy_ins)[0]
