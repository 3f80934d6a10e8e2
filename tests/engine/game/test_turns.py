import pytest

from engine.game import commands as do
from engine.game.player import EarlyMove
from engine.game.state import Phase
from engine.hand.moves import CALL, Verb
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting
from tests.words.english import refused


def choose(table, player, early):
    [choice] = [c for c in private_view(table.game, player).early.choices if c.move is early]
    return table.do(do.ChooseEarly(player, choice))


def last_verb(table):
    return table.game.hand.betting.actions[-1].verb


@pytest.mark.parametrize(
    ("player", "age", "reason"),
    [(2, 0, "not your turn"), (9, 0, "not seated"), (1, 1, "already been made")],
)
def test_a_move_that_is_not_asked_for_is_explained(player, age, reason):
    table = Sitting(3).start()
    with refused(reason):
        table.do(do.Act(player, table.game.decision - age, CALL))


def test_the_clock_checks_if_it_can_and_else_folds():
    table = Sitting(3).start().time_out()
    assert last_verb(table) is Verb.FOLD
    assert last_verb(table.play("call").time_out()) is Verb.CHECK


def test_two_timeouts_in_a_row_sit_a_player_out_and_a_tournament_folds_them():
    table = Sitting(2).start().play("call").time_out().time_out()
    assert table.game.player(2).away
    table.play("check")
    assert (table.game.phase, last_verb(table)) == (Phase.BETWEEN, Verb.FOLD)
    assert table.next_hand().stacks == {1: 2030, 2: 1970}


def test_a_move_between_timeouts_starts_the_count_again():
    table = Sitting(2).start().play("call").time_out().play("check", "check").time_out()
    assert not table.game.player(2).away


def test_a_cash_game_deals_around_a_player_who_sits_out():
    table = Sitting(3, mode="cash").start().do(do.SitOut(2)).fold_around().next_hand()
    assert 2 not in table.game.dealt
    assert 2 in table.do(do.ComeBack(2)).fold_around().next_hand().game.dealt


def test_sitting_out_of_a_cash_hand_still_takes_a_free_check():
    table = Sitting(2, mode="cash").start().do(do.SitOut(2)).play("call")
    assert last_verb(table) is Verb.CHECK


def test_the_game_waits_when_everyone_is_away():
    table = Sitting(2).start().do(do.SitOut(2)).do(do.SitOut(1)).next_hand()
    assert table.game.phase is Phase.WAITING
    assert table.do(do.ComeBack(1)).next_hand().game.hand_number == 2


@pytest.mark.parametrize(
    ("player", "early", "before", "made"),
    [
        (2, EarlyMove.CALL, ["call"], Verb.CALL),
        (2, EarlyMove.CALL, ["raise 60"], None),
        (2, EarlyMove.CALL_ANY, ["raise 60"], Verb.CALL),
        (3, EarlyMove.CHECK, ["call", "call"], Verb.CHECK),
        (3, EarlyMove.CHECK, ["raise 60", "call"], None),
        (3, EarlyMove.CHECK_FOLD, ["call", "call"], Verb.CHECK),
        (3, EarlyMove.CHECK_FOLD, ["raise 60", "call"], Verb.FOLD),
    ],
)
def test_a_move_chosen_early(player, early, before, made):
    table = choose(Sitting(3).start(), player, early).play(*before)
    theirs = [
        a.verb for a in table.game.hand.betting.actions if table.game.dealt[a.position] == player
    ]
    assert theirs == ([made] if made else [])


def test_call_any_does_not_outlast_its_round():
    table = choose(Sitting(3).start().play("call"), 1, EarlyMove.CALL_ANY)
    assert table.play("call", "check", "bet 500", "fold").game.actor.id == 1


def test_extra_time_doubles_one_clock_once():
    table = Sitting(2).start().do(do.ExtraTime(1))
    assert table.game.clock == 60
    with refused("took extra time"):
        table.do(do.TimeOut(1, table.game.decision, 30))
    assert table.play("call", "raise 60").game.clock == 30
    with refused("already used"):
        table.do(do.ExtraTime(1))


def test_a_paused_game_takes_no_move_and_keeps_its_decision():
    table = Sitting(2).start()
    decision = table.game.decision
    with refused("paused"):
        table.do(do.Pause(1, False)).play("call")
    assert table.do(do.Resume(1, False)).game.decision == decision


@pytest.mark.parametrize(("computers", "hands"), [(1, 1), (0, 0)])
def test_habits_are_counted_only_where_a_computer_will_read_them(computers, hands):
    table = Sitting(2, computers=computers).start().check_down()
    assert {player.habits.hands for player in table.game.players} == {hands}


def test_the_clock_that_was_noted_belongs_to_one_decision():
    table = Sitting(4).start()
    first = table.game.decision
    assert table.do(do.NoteClock(first, 12)).do(do.Leave(2)).game.clock_used == 12
    assert table.play("call").game.clock_used == 0
    with refused("moved on"):
        table.do(do.NoteClock(first, 20))
    table.do(do.NoteClock(table.game.decision, 5)).fold_around()
    with refused("moved on"):
        table.do(do.NoteClock(table.game.decision, 20))
    assert table.next_hand().game.clock_used == 0


def test_a_level_knows_its_first_hand():
    table = Sitting(2, blinds_up="2 hands").start()
    began = [table.fold_around().next_hand().game.level_began for _ in range(4)]
    assert began == [1, 3, 3, 5]


@pytest.mark.parametrize(
    "then",
    [
        lambda table: table.play("call"),
        lambda table: table.time_out(),
        lambda table: table.do(do.ChooseEarly(2, None)),
        lambda table: table.do(do.Leave(1)).do(do.Leave(3)),
    ],
)
def test_an_early_move_that_a_raise_overtook_is_kept_unplayed_for_their_turn(then):
    table = choose(Sitting(3).start(), 2, EarlyMove.CALL).play("raise 60")
    table.do(do.Pause(1, False)).do(do.Resume(1, False))
    assert (table.game.actor.id, table.game.actor.early.move) == (2, EarlyMove.CALL)
    assert then(table).game.player(2).early is None


def test_an_early_move_that_was_played_or_outlasted_its_round_is_not_kept():
    table = choose(Sitting(3).start(), 2, EarlyMove.CALL).play("call")
    assert table.game.player(2).early is None
    choose(table, 2, EarlyMove.CALL_ANY).play("check")
    assert (table.game.actor.id, table.game.actor.early) == (2, None)
