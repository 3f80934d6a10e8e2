import pytest

from engine.game import commands as do
from engine.game.names import COMPUTER_NAMES
from engine.game.player import User
from engine.rules.house import Difficulty
from tests.engine.game.sitting import Sitting, person

ADD_COMPUTER = do.AddComputer(1, False, Difficulty.EASY)


def names(table):
    return [player.name for player in table.game.players]


def joined(*people):
    table = Sitting(1)
    for number, (name, username) in enumerate(people, 2):
        table.do(do.Join(User(number, name, username)))
    return table


@pytest.mark.parametrize(
    "name",
    [
        *("Ana", "ANA", " A na", "A\u200bna", "Ana\u3164", "Ａｎａ", "Аnа", "Ana 🔥", "Ana\u0335"),
        *("\u2800\u3164", "Former player", "former player 2"),
    ],
)
def test_a_name_that_passes_for_another_gives_way_to_the_username(name):
    assert names(joined((name, "other"))) == ["Ana", "other"]


@pytest.mark.parametrize("name", ["Anna", "Ana B", "Aña", "🔥", "李娜"])
def test_a_name_that_differs_is_kept(name):
    assert names(joined((name, "other"))) == ["Ana", name]


def test_names_that_would_be_cut_to_the_same_are_told_apart():
    long = "Bartholomew the "
    table = joined(*((long + end, "bartholomew." + end) for end in ("First", "Second", "Third")))
    assert names(table)[1:] == [long + "First", "Bartholom 2", "Bartholom 3"]


def test_a_username_that_is_taken_too_gives_way_to_a_number():
    assert names(joined(("ben", "x"), ("Ana", "ben"))) == ["Ana", "ben", "Ana 2"]


def test_the_username_that_a_picture_falls_back_on_is_nobody_else_s_name():
    table = joined(("李娜", "ana"), ("مريم", "mia"), ("Mia", "mia_b"))
    assert (table.game.player(2).username, table.game.player(4).name) == ("ana 2", "mia_b")


def test_a_person_and_a_computer_never_share_a_name():
    table = joined(("Byte", "byte")).do(ADD_COMPUTER).do(do.Join(User(3, "Chip", "chip")))
    assert names(table) == ["Ana", "Byte", "Chip", "Chip 2"]


def test_a_computer_finds_a_name_at_a_table_of_its_namesakes():
    table = joined(*((name, name) for name in COMPUTER_NAMES[1:]))
    assert names(table.do(ADD_COMPUTER))[-1] == "Byte"


def test_a_name_stays_with_someone_who_left_and_one_who_returns_cannot_take_another_s():
    table = Sitting(3, mode="cash").start().fold_around().do(do.Leave(2)).do(do.Leave(3))
    table.do(do.Join(User(4, "Ben", "ben_b"))).do(do.Join(person(2)))
    assert names(table.do(do.Join(User(3, "Ana", "cy")))) == ["Ana", "Ben", "cy", "ben_b"]


def test_two_forgotten_players_are_told_apart():
    table = Sitting(3, mode="cash").start().fold_around()
    for number in (2, 3):
        table.do(do.Leave(number)).do(do.Forget(number))
    assert names(table) == ["Ana", "Former player", "Former player 2"]
