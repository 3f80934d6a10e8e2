"""The house rules at a table. Ana has the first button, so Ben and Cy have the blinds."""

import random
import tomllib
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from bot.words.language import ENGLISH
from bot.words.records.story import Teller
from engine.cards.card import parse_cards
from engine.computer import decide
from engine.game import commands as do
from engine.game.events import HandEnded
from engine.game.state import Phase
from engine.hand.betting import legal_moves
from engine.hand.moves import FOLD, Street
from engine.hand.posts import Forced, poster
from engine.hand.record import PastHand
from engine.history.export import export_phh
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.history.replay import Status, replay_hand
from engine.history.story import story_of
from engine.refusal import Reason, Refusal
from engine.rules.extras import Extra
from engine.rules.house import Difficulty
from engine.views.private import actor_view
from tests.engine.game.sitting import Sitting, stacked_deck

FIRST_BOARD = "3c8d9hJs4s"


def with_stacks(table, *stacks):
    for player, stack in zip(table.game.seated, stacks, strict=True):
        table.game = table.game.with_player(replace(player, stack=stack, bought=stack))
    return table


def agreeing(table, extra, *players):
    for player in players:
        table.do(do.Agree(player, extra, True))
    return table


def refused(table, command):
    with pytest.raises(Refusal) as refusal:
        table.do(command)
    return refusal.value.reason


def last_hand(table):
    *_, ended = (event for event in table.events if isinstance(event, HandEnded))
    return PastHand(1, 1_800_000_000, 0, replace(ended.record, result=table.game.result))


def exported(table):
    return tomllib.loads(export_phh([last_hand(table)]))["1"]


def stars(table):
    return export_pokerstars([last_hand(table)], ZoneInfo(TIME_ZONE)).splitlines()


def told(table):
    """The story, which must end the same from the record and from its export."""
    lines = Teller(ENGLISH, story_of(last_hand(table).record, 0)).lines()
    replay = replay_hand(exported(table))
    assert replay.status is Status.OK
    assert Teller(ENGLISH, replay.story).lines()[-3:] == lines[-3:]
    return lines


def test_a_straddler_acts_last_and_may_raise():
    table = agreeing(Sitting(4, extras="straddle"), Extra.STRADDLE, 1, 2, 3, 4).start()
    assert (table.game.actor.id, legal_moves(table.game.hand.betting).min_to) == (1, 60)
    table.play("call", "call", "call")
    legal = legal_moves(table.game.hand.betting)
    assert (table.game.actor.id, legal.call, legal.can_raise) == (4, 0, True)
    assert "Dee straddles for 40." in told(table.check_down())
    assert exported(table)["blinds_or_straddles"] == [10, 20, 40, 0]
    assert "Dee: posts straddle 40" in stars(table)


@pytest.mark.parametrize(
    ("stacks", "willing"), [((500, 500), (1, 2)), ((39, 500, 500), (1,)), ((500,) * 3, (2, 3))]
)
def test_nobody_straddles_heads_up_or_short_or_unasked(stacks, willing):
    table = with_stacks(Sitting(len(stacks), extras="straddle"), *stacks)
    assert agreeing(table, Extra.STRADDLE, *willing).start().game.hand.betting.bet == 20


def test_a_choice_needs_its_house_rule():
    table = Sitting(extras="straddle, bomb pot")
    for extra in (Extra.RUN_IT_TWICE, Extra.BOMB_POT):
        assert refused(table, do.Agree(1, extra, True)) is Reason.NOT_PLAYED_HERE


@pytest.mark.parametrize(("stack", "blind", "ante"), [(500, 20, 20), (27, 20, 7), (15, 15, 0)])
def test_the_big_blind_fills_the_blind_before_the_ante(stack, blind, ante):
    table = with_stacks(Sitting(extras="big blind ante"), 500, 500, stack).start()
    betting = table.game.hand.betting
    assert (betting.bets[1], betting.dead, betting.bet) == (blind, ante, 20)
    assert exported(table.check_down())["antes"] == [0, ante, 0]


def twice(*willing):
    """Ben's aces win the first run. Cy's kings win the second, from Ana's queens."""
    deck = stacked_deck("AhAd KhKd QhQd", FIRST_BOARD + "Kc5d")
    table = with_stacks(Sitting(3, deck, extras="run it twice"), 500, 101, 300)
    return agreeing(table, Extra.RUN_IT_TWICE, *willing).start().play("call", "call", "check")


def test_each_pot_is_halved_with_the_odd_chip_to_the_first_run():
    table = twice(1, 2, 3).play("all-in", "all-in", "call")
    assert table.game.hand.boards == (parse_cards(FIRST_BOARD), parse_cards("3c8d9hKc5d"))
    assert [award.chips for award in table.game.result.awards] == [152, 199, 151, 199]
    assert table.stacks == {1: 200, 2: 152, 3: 549}
    assert told(table)[-3:-1] == [
        "Second run: 3♣ 8♦ 9♥ K♣ 5♦.",
        "Cy wins the main pot of 151 with three of a kind, kings.",
    ]
    assert [line for line in stars(table) if "FIRST" in line or "SECOND" in line] == [
        "*** FIRST TURN *** [3c 8d 9h] [Js]",
        "*** FIRST RIVER *** [3c 8d 9h Js] [4s]",
        "*** SECOND TURN *** [3c 8d 9h] [Kc]",
        "*** SECOND RIVER *** [3c 8d 9h Kc] [5d]",
        "*** FIRST SHOW DOWN ***",
        "*** SECOND SHOW DOWN ***",
        "FIRST Board [3c 8d 9h Js 4s]",
        "SECOND Board [3c 8d 9h Kc 5d]",
    ]


def test_only_live_players_must_agree():
    assert not twice(2, 3).play("all-in", "all-in", "call").game.hand.second_run
    assert twice(2, 3).play("all-in", "all-in", "fold").game.hand.second_run


@pytest.mark.parametrize("had_agreed", [True, False])
def test_nobody_changes_their_mind_with_the_cards_face_up(had_agreed):
    table = twice(2, 3).do(do.Agree(1, Extra.RUN_IT_TWICE, had_agreed)).play("all-in", "all-in")
    table.do(do.Act(1, table.game.decision, legal_moves(table.game.hand.betting).check_or_call))
    table.do(do.Agree(1, Extra.RUN_IT_TWICE, not had_agreed)).do(do.SitOut(1))
    assert bool(table.play().game.hand.second_run) is had_agreed


def test_blinds_that_are_all_in_are_run_twice_from_the_deal():
    table = with_stacks(Sitting(2, extras="run it twice"), 10, 500)
    assert len(agreeing(table, Extra.RUN_IT_TWICE, 1, 2).start().game.hand.second_run) == 5


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_bomb_pot_skips_nobodys_blind_and_moves_round_the_table(players):
    table = Sitting(players, extras="bomb pot", mode="cash").start()
    big_blinds, bomb_buttons = [], []
    while len(bomb_buttons) < players:
        betting, button = table.game.hand.betting, table.game.button
        if betting.is_bomb_pot:
            assert (betting.street, betting.to_act, betting.pot) == (Street.FLOP, 0, 40 * players)
            assert table.game.player(table.game.dealt[-1]).seat == button
            bomb_buttons.append(button)
            assert "Everyone antes 40." in told(table.check_down())
        else:
            big_blinds.append(table.game.dealt[poster(betting.posts, Forced.BIG_BLIND)])
        is_announced = table.fold_around().view.is_bomb_pot_next
        assert table.next_hand().game.hand.betting.is_bomb_pot is is_announced
        assert (table.game.button == button) is is_announced
    assert len(set(bomb_buttons)) == len(set(big_blinds[:players])) == players
    assert big_blinds[players:] == big_blinds[:-players]


def seven_deuce(holes, board=FIRST_BOARD, stacks=(500, 500, 500)):
    return with_stacks(Sitting(3, stacked_deck(holes, board), extras="7-2"), *stacks).start()


def test_a_bluff_with_seven_deuce_is_shown_and_paid_up_to_each_stack():
    table = seven_deuce("AhAd KhKd 7c2d", stacks=(500, 35, 500)).play("raise 60", "fold", "fold")
    assert (table.stacks, table.game.result.shown) == ({1: 595, 2: 0, 3: 440}, (2,))
    assert table.game.player(2).is_busted
    assert told(table)[-1] == "Ana collects a 7-2 bounty of 65."


@pytest.mark.parametrize(
    ("holes", "board"), [("AhAd KhKd 7c2d", FIRST_BOARD), ("6h3d 5h3s 7c2d", "AsKsQhJdTc")]
)
def test_a_seven_deuce_that_loses_or_splits_gets_nothing(holes, board):
    assert not seven_deuce(holes, board).check_down().game.result.bounty


def test_whoever_left_with_their_chips_pays_no_bounty():
    table = seven_deuce("AhAd KhKd 7c2d").play("raise 60").do(do.Leave(2)).play("fold")
    assert (table.stacks, table.game.player(2).taken) == ({1: 570, 3: 440}, 490)
    assert exported(table)["_seven_deuce"] == [0, 40, 0]


def test_a_rabbit_hunt_turns_the_rest_of_the_board_and_changes_nothing_else():
    table = Sitting(3, stacked_deck("AhAd KhKd QhQd", FIRST_BOARD), extras="rabbit").start()
    assert refused(table, do.HuntRabbit(1, 1)) is Reason.RABBIT_TOO_LATE
    stacks = table.play("call", "call", "check").fold_around().stacks
    assert "_rabbit" not in exported(table)
    assert refused(table, do.HuntRabbit(4, 1)) is Reason.NOT_DEALT_IN
    assert table.do(do.HuntRabbit(2, 1)).stacks == stacks
    assert told(table)[-1] == "Rabbit hunt: J♠ 4♠ would have come."
    assert refused(table, do.HuntRabbit(1, 1)) is Reason.RABBIT_IS_OUT


def test_there_is_no_rabbit_after_the_river_or_unasked():
    for table in (Sitting(extras="rabbit").start().check_down(), Sitting().start().fold_around()):
        assert refused(table, do.HuntRabbit(1, 1)) is Reason.NO_RABBIT


@pytest.mark.parametrize(
    ("field", "cards", "status"),
    [
        ("_second_run", "Ah5d", Status.ILLEGAL),
        ("_second_run", "2c5d", Status.DIFFERS),
        ("_second_run", "Kc5d6d", Status.UNREADABLE),
        ("_second_run", 7, Status.UNREADABLE),
        ("_rabbit", "2c", Status.ILLEGAL),
    ],
)
def test_replay_checks_the_cards_of_a_house_rule(field, cards, status):
    fields = exported(twice(1, 2, 3).play("all-in", "all-in", "call"))
    assert replay_hand(fields | {field: cards}).status is status


@pytest.mark.parametrize("level", Difficulty)
def test_computers_play_every_house_rule(level):
    options = {"extras": "all", "betting": "pot-limit", "mode": "cash", "hands": 7}
    table = Sitting(1, computers=3, level=level, chips=400, **options)
    agreeing(table, Extra.STRADDLE, 1).start()
    rng, kinds = random.Random(1), set()
    while (game := table.game).phase is not Phase.OVER:
        if game.actor:
            kinds |= {post.kind for post in game.hand.betting.posts}
            move = decide(level, actor_view(game), rng.getrandbits(32))
            assert move != FOLD or legal_moves(game.hand.betting).call
            table.do(do.Act(game.actor.id, game.decision, move)).play()
        elif not game.player(1).stack and not game.is_last_hand:
            table.do(do.Rebuy(1))
        else:
            table.next_hand()
    assert kinds >= {Forced.STRADDLE, Forced.DEAD_ANTE, Forced.BOMB_ANTE}
