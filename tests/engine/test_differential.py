from tests.engine.differential import Difference, compare_hands

THREE_SHORT_ALL_INS = 77_997  # the only such hand in this seed's first 100,000


def test_pokerkit_differs_only_in_the_named_ways():
    found, faults = compare_hands([*range(700), THREE_SHORT_ALL_INS], seed=1)
    assert faults == []
    assert found[None] > 550
    assert all(found[difference] for difference in Difference)
