from engine.cards.variant import Variant
from engine.hand.moves import raise_to
from engine.hand.posts import Forced
from tests.engine.dealing import deal
from tests.engine.differential import Difference, compare_hand, compare_hands

TOO_RARE = {Difference.SHORT_RUN, Difference.NO_BLIND_PAID, Difference.COVERING_POST}


def test_pokerkit_differs_only_in_the_named_ways():
    found, faults = compare_hands(range(700), seed=1)
    assert faults == []
    assert found[None] > 550
    assert all(found[difference] for difference in set(Difference) - TOO_RARE)
    assert all(found[kind] > 20 for kind in Forced)


def test_omaha_differs_in_no_other_way():
    found, faults = compare_hands(range(120), seed=1, variant=Variant.OMAHA)
    assert faults == []
    assert found[None] > 90


def test_pokerkit_stays_closed_after_three_short_all_ins():
    totals, met = iter([120, 180, 240, 250]), set()

    def choose(legal):
        return raise_to(to) if (to := next(totals, 0)) else legal.check_or_call

    compare_hand(deal([900, 900, 900, 180, 240, 250]), choose, met)
    assert Difference.SHORT_RUN in met
