import pytest

from engine.game import commands as do
from engine.game.events import BoughtIn
from engine.rules.options import parse_rules
from engine.views.ledger import ledger
from tests.engine.game.sitting import Sitting, person, stacked_deck
from tests.words.english import refused

ANA, BEN, CY = range(1, 4)


def ranged(players=1, deck=None):
    return Sitting(players, deck, mode="cash", min_chips=400)


def after_ben_wins(chips, **options):
    table = Sitting(2, stacked_deck("AhAd KhKd", "2c7d9hJs3s"), mode="cash", **options).start()
    return table.play(f"raise {chips}", "call").check_down()


@pytest.mark.parametrize(
    ("typed", "chips"),
    [(400, 400), ("1,000", 1000), (" 1.2K ", 1200), ("50 bb", 1000), ("MIN", 400), ("max", 2000)],
)
def test_a_buy_in_is_read_as_people_type_it(typed, chips):
    assert ranged().do(do.Join(person(BEN), chips=typed)).events[-1] == BoughtIn(BEN, chips)


@pytest.mark.parametrize("typed", [None, 399, "2001", "0", "", "lots", "-500", "400.5", "9" * 99])
def test_any_other_is_refused_with_the_range(typed):
    with refused("between 400 and 2,000"):
        ranged().do(do.Join(person(BEN), chips=typed))


def test_a_table_without_a_range_takes_only_a_full_stack():
    with refused("exactly 2,000"):
        Sitting(1).do(do.Join(person(BEN), chips=500))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"min_chips": 400}, "for cash games"),
        ({"mode": "cash", "min_chips": 19}, "between the big blind, 20, and a full stack, 2,000"),
        ({"mode": "cash", "min_chips": 2001}, "is 2,001, and must lie between"),
    ],
)
def test_an_impossible_range_is_refused(options, told):
    with refused(told):
        parse_rules(options)


def test_a_top_up_goes_to_any_stack_in_the_range_but_never_down():
    table = ranged().do(do.Join(person(BEN), chips=500)).start()
    assert table.do(do.TopUp(BEN, "800")).events[-1] == BoughtIn(BEN, 300)
    with refused("between 801 and 2,000"):
        table.do(do.TopUp(BEN, "700"))
    assert table.play("fold").stacks[BEN] == 810


def test_a_rebuy_is_chosen_too():
    table = after_ben_wins(2000, min_chips=400)
    assert table.do(do.Rebuy(ANA, "20bb")).stacks == {ANA: 400, BEN: 4000}


def test_a_change_of_rules_keeps_each_buy_in_that_still_fits():
    table = ranged().do(do.Join(person(BEN), chips=500)).do(do.TopUp(ANA, "900"))
    assert table.do(do.ChangeRule(ANA, False, "chips", 5000, {})).stacks == {ANA: 900, BEN: 500}
    assert table.do(do.ChangeRule(ANA, False, "min_chips", 600, {})).stacks == {ANA: 900, BEN: 0}
    assert table.do(do.Join(person(BEN), chips="min")).stacks == {ANA: 900, BEN: 600}
    tournament = table.do(do.ChangeRule(ANA, False, "mode", "tournament", {}))
    assert tournament.stacks == {ANA: 5000, BEN: 0}


@pytest.mark.parametrize(
    ("later", "bankroll", "stack"),
    [(3599, 9000, 3000), (3599, 2500, 2500), (3599, 100, 2000), (3600, 9000, 2000)],
)
def test_a_winner_comes_back_with_their_stack_or_their_bankroll_for_an_hour(later, bankroll, stack):
    table = after_ben_wins(1000).do(do.Leave(BEN))
    assert table.do(do.Join(person(BEN), bankroll=bankroll), now=later).stacks[BEN] == stack


def test_nobody_comes_back_shorter_within_a_range():
    table = after_ben_wins(1000, min_chips=400).do(do.Leave(ANA))
    with refused("You left with 1,000 in the last hour, so bring between 1,000 and 2,000"):
        table.do(do.Join(person(ANA), chips=400))


def test_the_ledger_counts_every_visit():
    table = after_ben_wins(1000).do(do.TopUp(ANA)).do(do.Leave(BEN)).do(do.Join(person(BEN)))
    table.do(do.Join(person(CY))).do(do.Leave(CY))
    assert [(n.name, n.bought, n.taken, n.holds, n.net) for n in ledger(table.game)] == [
        ("Ben", 5000, 3000, 3000, 1000),
        ("Cy", 2000, 2000, None, 0),
        ("Ana", 3000, 0, 2000, -1000),
    ]
