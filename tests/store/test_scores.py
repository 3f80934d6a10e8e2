import random

from bot.store import people, scores
from bot.store.scores import Board
from engine.game.state import Person


def test_ranks_agree_with_counting(db):
    luck, points = random.Random(0), {}
    for _ in range(600):
        person = luck.randint(1, 150)
        change = luck.choice([0, 1, -1, 64, -4096]) * luck.randint(0, 10 ** luck.randint(0, 6))
        scores.add(db, 1, Board.SEASON, person, change)
        points[person] = points.get(person, 0) + change
        if luck.random() < 0.05:
            scores.remove(db, 1, person)
            del points[person]
    for own in points.values():
        assert scores.rank(db, 1, Board.SEASON, own) == 1 + sum(p > own for p in points.values())


def test_pages_and_the_askers_own_rank(db):
    for user in range(1, 26):
        person = people.register(db, 1, Person(user, f"P{user}", "p"))
        scores.add(db, 1, Board.BANKROLL, person, min(user, 24))
    first, last = (scores.page(db, 1, Board.BANKROLL, number, 2) for number in (1, 99))
    assert [entry.rank for entry in first.entries[:3]] == [1, 1, 3]
    assert (first.own, first.pages) == (scores.Entry(24, "P2", 2), 3)
    assert (last.number, len(last.entries)) == (3, 5)
