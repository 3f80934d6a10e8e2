from engine.game import commands as do
from engine.game.player import User
from engine.game.waiting_list import LONGEST
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, person, stacked_deck
from tests.words.english import refused

ANA, BEN, CY, DEE, ELI, FAY = range(1, 7)


def full(*waiting, deck=None, **options):
    table = Sitting(3, deck, mode="cash", seats=3, **options).start()
    for who in waiting:
        table.do(do.Join(person(who), "CODE42"))
    return table


def test_a_free_seat_is_held_for_the_first_to_come():
    table = full(DEE, ELI).fold_around().do(do.Leave(CY), now=1000)
    assert table.game.cash.waiting == ((DEE, 1060), (ELI, None))
    with refused("number 2 on the waiting list"):
        table.do(do.Join(person(ELI)))
    assert table.do(do.Join(person(CY))).game.cash.waiting[-1] == (CY, None)
    assert DEE in table.do(do.Join(person(DEE))).stacks


def test_it_goes_to_the_next_when_it_is_not_taken():
    table = full(DEE, ELI, FAY).fold_around().do(do.Leave(CY))
    table.do(do.ReleaseSeat(table.game.version, DEE), now=60).do(do.Leave(ELI), now=70)
    assert table.game.cash.waiting == ((FAY, 130),)


def test_a_busted_player_keeps_the_seat_until_the_deadline_that_they_are_shown():
    table = full(DEE, deck=stacked_deck("AhAd 7c2d KhKd", "2c7d9hJsAs"))
    table.play("all-in", "call", "fold").next_hand().fold_around().next_hand().fold_around()
    assert ANA in table.stacks and table.game.cash.waiting == ((DEE, None),)
    assert private_view(table.game, ANA).rebuy_time == (30, 32)
    table.do(do.StopKeepingSeat(table.game.version, ANA), now=32)
    assert ANA not in table.stacks and table.game.cash.waiting == ((DEE, 92),)


def test_the_code_that_put_someone_on_the_list_also_seats_them():
    table = full(DEE, private=True).fold_around().do(do.Leave(CY))
    assert DEE in table.do(do.Join(person(DEE))).stacks


def test_the_list_is_bounded_and_ends_with_the_game():
    table = full()
    for who in range(100, 100 + LONGEST):
        table.do(do.Join(User(who, "Guest", "guest")))
    with refused("waiting list are full"):
        table.do(do.Join(person(DEE)))
    assert (
        len(table.do(do.Forget(100)).do(do.Kick(ANA, False, 101)).game.cash.waiting) == LONGEST - 2
    )
    assert table.do(do.Stop(ANA, False)).game.cash.waiting == ()


def test_a_tournament_has_none():
    with refused("All 2 seats are taken"):
        Sitting(2, seats=2).do(do.Join(person(CY)))


def test_nobody_waits_for_a_seat_in_the_last_hand():
    with refused("ends after this hand"):
        full(DEE, hands=1)
