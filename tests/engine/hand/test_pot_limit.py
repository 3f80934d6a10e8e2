import pytest

from engine.hand.amounts import parse_raise
from engine.hand.betting import Stakes, act, legal_moves, open_betting, usual_dues
from engine.hand.moves import CALL, CHECK, raise_to
from engine.hand.posts import Forced
from engine.hand.sizes import SizeKind, ready_sizes
from engine.hand.structure import Structure
from engine.refusal import Reason, Refusal

DEEP = [5000] * 4


def opened(stacks=DEEP, blinds=(10, 20), ante=0, has_small_blind=True, more=()):
    stakes = Stakes.of(*blinds, ante, Structure.POT_LIMIT)
    return open_betting(stakes, stacks, [*usual_dues(stakes, len(stacks), has_small_blind), *more])


def test_three_raises_by_the_pot():
    betting = opened()
    for most in (70, 240, 810):
        assert legal_moves(betting).max_to == parse_raise("pot", betting) == most
        betting = act(betting, raise_to(most))


@pytest.mark.parametrize(
    ("betting", "most"),
    [
        (opened(ante=5, more=[(Forced.STRADDLE, 2, 40)]), 170),
        (opened([5000, 100, 5000, 5000], (100, 200)), 700),
        (opened([3, 5000, 5000, 5000]), 70),
        (opened(has_small_blind=False), 70),
        (opened(more=[(Forced.DEAD_ANTE, 1, 20)]), 90),
        (opened([5000, 5000, 55, 5000]), 55),
    ],
    ids=["straddle", "short big", "short small", "dead small", "big-blind ante", "short stack"],
)
def test_the_largest_first_raise(betting, most):
    assert legal_moves(betting).max_to == parse_raise("max", betting) == most


def test_after_the_flop_only_real_chips_count():
    betting = opened([5000] * 3, has_small_blind=False)
    for move in (CALL, CALL, CHECK):
        betting = act(betting, move)
    assert legal_moves(betting).max_to == 60


def test_all_in_over_the_pot_is_refused_and_not_clamped():
    betting = opened()
    with pytest.raises(Refusal) as refused:
        act(betting, raise_to(parse_raise("all in", betting)))
    assert refused.value.reason is Reason.RAISE_UP_TO_POT
    assert refused.value.facts == {"least": 40, "most": 70}


def test_the_largest_ready_size_is_all_in_only_if_it_is():
    assert ready_sizes(opened())[-1] == (SizeKind.POT, 70)
    assert ready_sizes(opened([5000, 5000, 55, 5000]))[-1] == (SizeKind.ALL_IN, 55)
