from tests.engine.differential import Difference, compare_hands


def test_pokerkit_differs_only_in_the_named_ways():
    found, faults = compare_hands(hands=700, seed=1)
    assert faults == []
    assert found[None] > 550
    assert all(found[difference] for difference in Difference)
