from bot.arena import PLAYERS, call, shove
from engine.cards.card import parse_cards
from engine.computer import decide
from engine.computer.holdings import holding
from engine.computer.leanings import leaning
from engine.computer.reading import read
from engine.habits.counts import Habits, Occasion
from engine.hand.moves import CALL, CHECK, FOLD, Verb, raise_to
from engine.rules.house import Difficulty
from tests.engine.computer.situations import habits_of, view_after
from tests.engine.computer.sparring import maniac, nit

DEEP = [2000, 2000]
TO_THE_RIVER = ("raise 50", "call", "check", "check", "check", "check", "check")


def moves(view):
    return {decide(Difficulty.HARD, view, seed) for seed in range(25)}


def test_each_bet_narrows_a_range_toward_strong_hands():
    def odds(*later):
        weights = read(view_after(DEEP, "4c4d", "Ks9h2d5c", "raise 50", "call", *later)).ranges[1]
        return weights[holding(parse_cards("AhKd"))] / weights[holding(parse_cards("Ah8d"))]

    once = ("check", "raise 70")
    assert odds() < odds(*once) < odds(*once, "call", "check", "raise 200")


def test_it_calls_an_all_in_lightly_only_from_a_player_who_always_shoves():
    assert moves(view_after(DEEP, "Ah8d", "", "all-in")) == {FOLD}
    habits = [Habits(), habits_of(shove, PLAYERS["normal"])]
    assert moves(view_after(DEEP, "Ah8d", "", "all-in", habits=habits)) == {CALL}


def test_it_bluffs_a_nit_and_never_a_calling_station():
    def river(opponent):
        habits = [habits_of(opponent, maniac), Habits()]
        return moves(view_after(DEEP, "7h6h", "KsTd2c3sJd", *TO_THE_RIVER, habits=habits))

    assert river(call) == {CHECK}
    assert {move.verb for move in river(nit)} == {Verb.RAISE}


def test_it_varies_its_bets():
    bets = set()
    for hole in ("AsKd", "9s9d", "QhJh", "7h6h"):
        bets |= moves(view_after(DEEP, hole, "Ks9h2d", "raise 50", "call", "check"))
    assert len({move.to for move in bets if move.verb is Verb.RAISE}) > 1


def test_short_it_pushes_or_folds_and_pushes_more_from_the_button():
    def first_in(hole, *folds):
        return moves(view_after([200] * 6, hole, "", *folds))

    assert first_in("AhAs") == first_in("AhQd") == {raise_to(200)}
    assert first_in("Ah5d") == {FOLD}
    assert first_in("Ah5d", "fold", "fold", "fold") == {raise_to(200)}


def test_a_sound_player_is_not_mistaken_for_an_odd_one():
    table = [habits_of(PLAYERS["hard"], PLAYERS["normal"]), habits_of(call, maniac)]
    assert abs(leaning(table, 0, Occasion.UNRAISED).raises) < 1
    assert leaning(table, 1, Occasion.BET_INTO).folds < -2.5
