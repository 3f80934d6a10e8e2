import pytest

from engine.game import commands as do
from engine.game.events import BoughtIn, CashedOut
from engine.rules.house import Difficulty
from engine.rules.options import OPTIONS, changed_rules, parse_rules
from tests.engine.game.sitting import Sitting, person
from tests.words.english import refused


def change(table, option, given, **defaults):
    table.events.clear()
    return table.do(do.ChangeRule(1, False, option, given, defaults))


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "cash"},
        {"mode": "cash", "hands": 7, "rebuys": 0, "private": True, "clock": 0},
        {"blinds": "1k/2k", "blinds_up": "2 hours", "betting": "limit", "level": "hard", "ante": 3},
        {"blinds_up": "1 hand", "computers": 2, "seats": 4, "chips": 777},
    ],
)
def test_giving_an_option_the_value_that_it_has_changes_no_rule(options):
    rules = parse_rules(options)
    for option in OPTIONS:
        given = option.given_in(rules)
        typed = None if given is None else str(given)
        assert changed_rules(rules, option.name, typed, {"hands": 3, "ante": 1}) == rules


def test_a_new_mode_brings_its_own_defaults_and_keeps_the_other_rules():
    table = change(Sitting(2, chips=500, hands=30), "mode", "cash", hands=50)
    assert table.game.rules == parse_rules({"mode": "cash", "chips": 500})
    assert change(table, "mode", "tournament", hands=50).game.rules == parse_rules(
        {"chips": 500, "hands": 50}
    )
    assert table.events == []


def test_a_cash_game_can_lift_a_limit_again():
    assert change(Sitting(2, mode="cash", hands=30), "hands", None).game.rules.hands is None


@pytest.mark.parametrize("typed", ["", "lots", "99", "250.5", "-500", "2m", "9" * 40])
def test_a_number_that_is_none_or_out_of_range_is_refused(typed):
    with refused("goes from 100 to 1,000,000"):
        change(Sitting(2), "chips", typed)


def test_fewer_seats_close_the_gaps_and_never_unseat_anyone():
    table = Sitting(4, computers=1).do(do.Leave(2))
    with refused("4 players for 3 seats"):
        change(table, "seats", 3)
    assert [player.seat for player in change(table, "seats", 4).game.seated] == [0, 1, 2, 3]
    with refused("5 players for 4 seats"):
        change(table, "computers", 2)
    assert len(table.start().game.dealt) == 4


def test_computers_come_and_go_with_everyone_s_buy_in():
    table = change(Sitting(2), "computers", 2)
    assert table.events == [CashedOut(1, 2000), CashedOut(2, 2000)]
    assert set(change(table, "chips", 500).stacks.values()) == {500} and table.events == []
    assert change(table, "computers", 0).events == [BoughtIn(1, 500)]
    assert [player.net for player in table.game.players] == [0, 0]


def test_computers_added_by_button_keep_their_levels_until_the_level_is_set():
    def levels():
        return [player.difficulty for player in table.game.players[1:]]

    table = Sitting(1, computers=1).do(do.AddComputer(1, False, Difficulty.HARD))
    change(table, "clock", 60)
    assert levels() == [Difficulty.NORMAL, Difficulty.HARD]
    change(table, "level", "easy")
    assert levels() == [Difficulty.EASY] * 2


def test_whoever_was_seated_when_a_game_turned_private_may_come_back():
    table = change(Sitting(2), "private", "1").do(do.Leave(2)).do(do.Join(person(2)))
    with refused("private"):
        table.do(do.Join(person(3)))


def test_the_rules_are_fixed_from_the_draw_on():
    with refused("rules are fixed"):
        change(Sitting(2).do(do.Start(1, False, tuple(range(52)))), "chips", 500)
