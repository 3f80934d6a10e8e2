import pytest

from engine.tournament.prizes import prizes, shared


@pytest.mark.parametrize(
    ("fewest", "most", "paid", "first", "last"),
    [
        (2, 4, 1, 10_000, 10_000),
        (5, 7, 2, 6500, 3500),
        (8, 15, 3, 5000, 2000),
        (16, 23, 4, 4200, 1300),
        (24, 35, 5, 3800, 800),
        (36, 53, 7, 3300, 500),
        (54, 79, 9, 3000, 400),
        (80, 119, 15, 2700, 200),
        (120, 159, 21, 2500, 150),
        (160, 200, 29, 2400, 100),
    ],
)
def test_the_ladder(fewest, most, paid, first, last):
    ladder = prizes(10_000, fewest)
    assert ladder == prizes(10_000, most)
    assert (len(ladder), ladder[0], ladder[-1]) == (paid, first, last)


@pytest.mark.parametrize("buy_in", [0, 1, 7, 333, 1000, 1_000_000])
def test_the_whole_pool_is_paid_and_no_place_beats_a_better_one(buy_in):
    for entries in range(201):
        ladder = prizes(buy_in * entries, entries)
        assert sum(ladder) == buy_in * entries
        assert list(ladder) == sorted(ladder, reverse=True)


def test_leftover_chips_go_one_each_from_first_place():
    assert prizes(9, 9) == (5, 3, 1)


def test_a_tie_shares_the_prizes_of_its_places():
    ladder = (500, 301, 200)
    assert shared(ladder, 1) == (500,)
    assert shared(ladder, 2, tied=2) == (251, 250)
    assert shared(ladder, 3, tied=3) == (67, 67, 66)
    assert shared(ladder, 4, tied=2) == (0, 0)
