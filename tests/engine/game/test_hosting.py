import pytest

from bot.words.language import ENGLISH
from bot.words.table.ending import ending_text
from engine.game import commands as do
from engine.game.events import CashedOut, TournamentWon
from engine.game.state import Ending, Phase
from engine.rules.house import Difficulty
from tests.engine.game.sitting import Sitting, person, stacked_deck
from tests.words.english import refused

ANA, BEN, CY, DEE = range(1, 5)
MANAGER, DRAW = 9, tuple(range(52))


def test_a_kicked_player_plays_out_their_hand_and_leaves_with_its_pot():
    table = Sitting(3, stacked_deck("AhAd 7c2d KhKd", "3c8d9hJsAs"), mode="cash").start()
    table.play("raise 500").do(do.Kick(ANA, False, BEN))
    with refused("already leave"):
        table.do(do.Kick(ANA, False, BEN))
    assert table.play("call", "fold").check_down().events[-1] == CashedOut(BEN, 2520)


def test_only_the_host_lets_a_kicked_player_back():
    table = Sitting(3, mode="cash").do(do.Kick(ANA, False, BEN))
    assert table.events[-1] == CashedOut(BEN, 2000)
    with refused("You were removed"):
        table.do(do.Join(person(BEN), "CODE42"))
    with refused("only the host or a manager can invite them back"):
        table.do(do.Invite(CY, BEN))
    assert BEN in table.do(do.Invite(ANA, BEN)).do(do.Join(person(BEN))).stacks


@pytest.mark.parametrize(
    ("command", "told"),
    [
        (do.Kick(BEN, False, CY), "Only the host"),
        (do.Kick(ANA, False, ANA), "/holdem leave"),
        (do.Kick(ANA, False, DEE), "no seat"),
        (do.HandOver(BEN, False, BEN), "Only the host"),
        (do.HandOver(ANA, False, ANA), "already the host"),
        (do.HandOver(ANA, False, DEE), "no seat"),
        (do.ChangeBlinds(BEN, False, "25/50"), "Only the host"),
        (do.ChangeBlinds(ANA, False, "10-20"), "the blinds already"),
        (do.ChangeBlinds(ANA, False, "50"), "two whole amounts"),
        (do.ChangeBlinds(ANA, False, "100/201"), "the most is 200"),
    ],
)
def test_what_is_refused(command, told):
    with refused(told):
        Sitting(3, mode="cash").start().do(command)


def test_a_manager_who_kicks_the_host_passes_the_table_on_at_once():
    table = Sitting(3, mode="cash").start().do(do.Kick(ANA, False, BEN))
    assert table.do(do.Kick(MANAGER, True, ANA)).game.host == CY


@pytest.mark.parametrize("is_away", [False, True])
def test_a_kick_wins_no_tournament_from_someone_who_is_playing(is_away):
    table = Sitting(3, stacked_deck("7c2d KhKd AhAd", "3c8d9hJsAs")).start()
    table.play("all-in", "fold", "call").next_hand().fold_around()
    if is_away:
        table.do(do.SitOut(BEN))
    table.do(do.Kick(ANA, False, BEN)).next_hand()
    assert (TournamentWon(ANA) in table.events) == is_away
    assert ("a player was removed" in ending_text(ENGLISH, table.view, str)) != is_away


def test_a_tournaments_blinds_cannot_be_changed():
    with refused("keep to their schedule"):
        Sitting(2).start().do(do.ChangeBlinds(ANA, False, "25/50"))


def test_a_host_without_a_seat_keeps_the_lobby_open_and_can_sit_later():
    table = Sitting(2, stack=0).do(do.Leave(BEN))
    assert (table.game.phase, table.stacks, table.view.host) == (Phase.LOBBY, {}, "Ana")
    assert table.view.is_host_watching and not table.do(do.Join(person(ANA))).view.is_host_watching


@pytest.mark.parametrize("going", [do.Leave(ANA), do.Forget(ANA), do.Kick(MANAGER, True, ANA)])
def test_when_they_go_a_player_takes_over_or_the_lobby_closes(going):
    assert Sitting(1, stack=0).do(going).game.ending is Ending.DESERTED
    game = Sitting(3, stack=0, mode="cash").start().do(going).game
    assert game.host == BEN and "Ana" not in repr(game)


def test_they_are_in_no_standings_and_computers_do_not_play_alone():
    table = Sitting(3, stack=0, hands=1).start().check_down().next_hand()
    assert {each.name for each in table.view.recap.standings} == {"Ben", "Cy"}
    table = Sitting(1, stack=0, computers=1).do(do.AddComputer(ANA, False, Difficulty.EASY))
    with refused("needs a person"):
        table.start()


def test_a_seated_player_deals_a_minute_after_the_hosts_last_act():
    table = Sitting(2).do(do.Cut(ANA, "fig"), now=100).do(do.Join(person(CY)), now=120)
    with refused("<t:160:R>"):
        table.do(do.Start(BEN, False, DRAW), now=159)
    with refused("Only the host"):
        table.do(do.Start(DEE, False, DRAW), now=160)
    assert table.do(do.Start(BEN, False, DRAW), now=160).game.phase is Phase.DRAW
