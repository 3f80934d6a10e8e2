import random

from bot.store.ledger import scores
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people
from engine.game.player import User


def test_ranks_agree_with_counting(db):
    rng, points = random.Random(0), {}
    for _ in range(600):
        person = rng.randint(1, 150)
        change = rng.choice([0, 1, -1, 64, -4096]) * rng.randint(0, 10 ** rng.randint(0, 6))
        scores.add(db, 1, Leaderboard.SEASON, person, change)
        points[person] = points.get(person, 0) + change
        if rng.random() < 0.05:
            scores.remove(db, 1, person)
            del points[person]
    for own in points.values():
        assert scores.rank(db, 1, Leaderboard.SEASON, own) == 1 + sum(
            p > own for p in points.values()
        )


def test_pages_and_the_askers_own_rank(db):
    for user in range(1, 26):
        person = people.register(db, 1, User(user, f"P{user}", "p"))
        scores.add(db, 1, Leaderboard.BANKROLL, person, min(user, 24))
    first, last = (scores.page(db, 1, Leaderboard.BANKROLL, number, 2) for number in (1, 99))
    assert [entry.rank for entry in first.entries[:3]] == [1, 1, 3]
    assert (first.own, first.pages) == (scores.Entry(24, 2, User(2, "P2", "p"), 2), 3)
    assert (last.number, len(last.entries)) == (3, 5)
