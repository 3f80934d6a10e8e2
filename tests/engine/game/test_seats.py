from engine.cards.card import parse_cards
from engine.game import commands as do
from engine.game.apply import apply
from engine.game.events import BoughtIn, CashedOut
from engine.game.state import Ending, Phase
from engine.rules.house import Difficulty
from tests.engine.game.sitting import Sitting, person, stacked_deck
from tests.words.english import refused

DRY_BOARD = "2c7d9hJs3s"


def test_tied_players_draw_again_for_the_button():
    table = Sitting(3).do(do.Start(1, False, parse_cards("Ks 2d Kh 4c 9c")))
    assert table.view.draw == ((("Ana", 11), ("Ben", 0), ("Cy", 11)), (("Ana", 2), ("Cy", 7)))
    assert table.next_hand().game.dealt == (1, 2, 3)


def test_the_button_moves_left():
    table = Sitting(3).start()
    buttons = [table.fold_around().next_hand().game.dealt[-1] for _ in range(4)]
    assert buttons == [2, 3, 1, 2]


def test_only_the_host_or_a_manager_deals_and_it_takes_two():
    with refused("takes two"):
        Sitting(1).start()
    with refused("Only the host"):
        Sitting(2).do(do.Start(2, False, tuple(range(52))))
    assert Sitting(2).do(do.Start(9, True, tuple(range(52)))).game.phase is Phase.DRAW


def test_a_cash_game_deals_a_newcomer_in_next_hand():
    cash = Sitting(2, mode="cash").start().do(do.Join(person(3)))
    assert 3 not in cash.game.dealt
    assert 3 in cash.fold_around().next_hand().game.dealt


def test_a_private_game_takes_the_code_or_an_invitation():
    table = Sitting(1, private=True)
    with refused("private"):
        table.do(do.Join(person(2)))
    table.do(do.Join(person(2), " code 42")).do(do.Invite(1, 3)).do(do.Join(person(3)))
    with refused("Only the host"):
        table.do(do.Invite(2, 4))
    assert list(table.stacks) == [1, 2, 3]


def test_only_the_latest_hundred_invitations_stand():
    table = Sitting(1, private=True)
    for guest in range(2, 103):
        table.do(do.Invite(1, guest))
    assert table.game.access.invited == tuple(range(3, 103))


def test_a_computer_makes_it_practice_until_it_gives_up_its_seat():
    table = Sitting(1, seats=2).do(do.AddComputer(1, False, Difficulty.HARD))
    assert table.game.practice
    table.do(do.Join(person(2)))
    assert not table.game.practice
    assert table.events == [BoughtIn(1, 2000), CashedOut(1, 2000), BoughtIn(2, 2000)]
    assert table.do(do.Join(person(1))).events[-1] == BoughtIn(1, 2000)


def test_a_practice_game_ends_when_its_last_person_leaves():
    table = Sitting(1, computers=3, mode="cash").start().do(do.Leave(1)).fold_around().next_hand()
    assert table.game.ending is Ending.DESERTED
    assert not [event for event in table.events if isinstance(event, BoughtIn | CashedOut)]


def test_leaving_out_of_turn_folds_and_returns_the_rest_at_once():
    table = Sitting(3).start()
    decision = table.game.decision
    table.do(do.Leave(3))
    assert table.events[-1] == CashedOut(3, 1980)
    assert (table.game.actor.id, table.game.decision) == (1, decision)
    assert table.play("raise 60", "fold").stacks == {1: 2030, 2: 1990}


def test_leaving_never_takes_a_bet_back():
    table = Sitting(2).start().play("raise 500").do(do.Leave(1))
    assert table.stacks == {2: 2500}
    assert table.game.host == 2
    assert table.next_hand().game.ending is Ending.WON


def test_an_all_in_player_who_leaves_stays_for_the_showdown():
    table = Sitting(3, stacked_deck("KhKd QhQd AhAd", DRY_BOARD), mode="cash").start()
    table.play("all-in").do(do.Leave(1)).play("call", "fold")
    assert table.events[-1] == CashedOut(1, 4020)


def test_a_cash_game_waits_for_a_second_player():
    table = Sitting(2, mode="cash").start().do(do.Leave(2)).next_hand()
    assert table.game.phase is Phase.WAITING
    assert table.do(do.Join(person(3))).next_hand().game.phase is Phase.PLAYING


def test_a_top_up_in_mid_hand_waits_for_the_next():
    table = Sitting(3, mode="cash").start().play("raise 300", "raise 900", "fold").do(do.TopUp(3))
    assert table.events[-1] == BoughtIn(3, 20)
    assert table.game.hand.betting.stacks[1] == 1980
    assert table.play("fold").stacks[3] == 2000
    with refused("fewer than 2,000"):
        table.do(do.TopUp(2))


def test_rebuys_are_counted():
    loses = stacked_deck("AhAd KhKd", DRY_BOARD)
    table = Sitting(2, loses, rebuys=1).start(stacked_deck("KhKd AhAd", DRY_BOARD))
    assert table.play("all-in", "call").view.rebuy_offers == ("Ana",)
    table.do(do.Rebuy(1)).next_hand().play("all-in", "call")
    with refused("no rebuys left"):
        table.do(do.Rebuy(1))
    standings = table.next_hand().view.recap.standings
    assert [(s.name, s.chips, s.net) for s in standings] == [("Ben", 6000, 4000), ("Ana", 0, -4000)]


def test_a_forgotten_player_leaves_no_trace_in_a_running_game():
    table = Sitting(3, mode="cash").start().do(do.Cut(3, "fig")).check_down()
    with refused("still have a seat"):
        table.do(do.Forget(3))
    table.do(do.Leave(3)).do(do.Forget(3))
    assert "Cy" not in repr(table.game) and table.game.find(3) is None
    assert {who for mark in table.game.highlights.chart for who, _ in mark.stacks} == {1, 2, -101}
    assert "Former player" in [s.name for s in table.do(do.Close()).view.recap.standings]


def test_coming_back_to_a_cash_game_keeps_one_running_result():
    table = Sitting(2, mode="cash").start().fold_around().do(do.Leave(2)).do(do.Join(person(2)))
    best = table.do(do.Close()).view.recap.standings[0]
    assert (best.name, best.bought, best.chips, best.net) == ("Ben", 4010, 4020, 10)


def test_an_invitation_that_changes_nothing_gives_the_same_game():
    public = Sitting(2, mode="cash").start().game
    assert apply(public, do.Invite(9, 5), seconds=3)[0] is public
    private = Sitting(2, private=True).do(do.Invite(1, 5)).game
    assert private.access.invited == (5,)
    assert apply(private, do.Invite(1, 5))[0] is private
