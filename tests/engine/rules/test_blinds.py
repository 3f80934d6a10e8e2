import pytest

from engine.rules.blinds import level_of, stakes_at
from engine.rules.house import Rules


@pytest.mark.parametrize("blinds", [(1, 1), (2, 5), (10, 20), (7, 100)])
def test_the_level_follows_from_the_big_blind(blinds):
    rules = Rules(small_blind=blinds[0], big_blind=blinds[1])
    ladder = list(dict.fromkeys(stakes_at(rules, level) for level in range(60)))
    assert [level_of(rules, stakes.big_blind) for stakes in ladder] == list(range(len(ladder)))
    assert level_of(rules, 10**9) == len(ladder) - 1
