"""The dead button. Ana has the first button, and players are named here by their initials."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from engine.game import commands as do
from engine.game.dealing import can_deal
from engine.game.events import HandEnded
from engine.game.missed_blinds import is_left_out
from engine.game.state import Phase
from engine.hand.posts import Forced, poster
from engine.refusal import Refusal
from tests.engine.game.sitting import Sitting, person, stacked_deck

ANA, BEN, CY, DEE, ELI, FAY = range(1, 7)


def places(game):
    """The button, the small blind and the big blind, with a dash for one that is dead."""
    posts = game.hand.betting.posts
    button = None if game.is_button_dead else -1
    found = (button, poster(posts, Forced.SMALL_BLIND), poster(posts, Forced.BIG_BLIND))
    return "".join("-" if at is None else game.player(game.dealt[at]).name[0] for at in found)


def next_places(table, hands):
    return " ".join(places(table.fold_around().next_hand().game) for _ in range(hands))


def after_one_hand(players, mode="cash"):
    return Sitting(players, mode=mode).start().fold_around()


@pytest.mark.parametrize("mode", ["cash", "tournament"])
@pytest.mark.parametrize(
    ("players", "leavers", "expected"),
    [
        (5, [], "BCD CDE DEA"),
        (5, [ANA], "BCD CDE DEB"),
        (5, [BEN], "-CD CDE DEA"),
        (5, [CY], "B-D -DE DEA"),
        (5, [DEE], "BCE CEA EAB"),
        (5, [BEN, CY], "--D -DE DEA"),
        (4, [CY], "B-D -DA DAB"),
        (3, [ANA], "CCB BBC CCB"),
        (3, [BEN], "CCA AAC CCA"),
        (3, [CY], "BBA AAB BBA"),
    ],
)
def test_when_players_leave(mode, players, leavers, expected):
    table = after_one_hand(players, mode)
    for leaver in leavers:
        table.do(do.Leave(leaver))
    assert next_places(table, 3) == expected


def test_a_big_blind_who_busts_leaves_a_dead_small_blind():
    table = Sitting(4, stacked_deck("AhAd 7c2d 8c3d 9c4d", "KhKdQs5h5c")).start()
    table.play("fold", "fold", "all-in", "call")
    assert next_places(table, 3) == "B-D -DA DAB"


def test_sitting_out_moves_the_blinds_only_in_a_cash_game():
    assert next_places(after_one_hand(4).do(do.SitOut(CY)), 2) == "B-D -DA"
    assert next_places(after_one_hand(4, "tournament").do(do.SitOut(CY)), 2) == "BCD CDA"


def test_the_big_blind_without_a_small_one_is_last_before_the_flop_and_first_after_it():
    table = after_one_hand(4).do(do.Leave(CY)).next_hand()
    assert (table.view.felt.pot, table.view.felt.stakes.small_blind) == (20, 10)
    moves = ["call", "call", "check", "check", "check", "check"]
    turns = [table.game.actor.id] + [table.play(move).game.actor.id for move in moves]
    assert turns == [ANA, BEN, DEE, DEE, ANA, BEN, DEE]


def test_a_lone_big_blind_that_nobody_calls_is_the_pot():
    table = after_one_hand(4).do(do.Leave(CY)).next_hand()
    before = table.stacks
    assert table.fold_around().stacks == before
    assert [pot.winners for pot in table.view.paid] == [(("Dee", 20),)]


def test_a_dead_button_marks_the_last_to_act_and_is_recorded():
    table = after_one_hand(4).do(do.Leave(BEN)).next_hand()
    marked = [(seat.name, seat.is_button_dead) for seat in table.view.seats if seat.is_button]
    assert marked == [("Ana", True)]
    ended = [event for event in table.fold_around().events if isinstance(event, HandEnded)]
    assert [event.record.dead_button for event in ended] == [None, 1]


@pytest.mark.parametrize(("leaver", "expected"), [(BEN, "-CD CDE"), (CY, "B-D -DE")])
def test_a_newcomer_takes_over_neither_the_button_nor_the_small_blind(leaver, expected):
    table = after_one_hand(5).do(do.Leave(leaver)).do(do.Join(person(FAY)))
    assert next_places(table, 2) == expected


@pytest.mark.parametrize(
    ("going", "coming", "who"),
    [(do.Leave(DEE), do.Join(person(FAY)), FAY), (do.SitOut(DEE), do.ComeBack(DEE), DEE)],
)
def test_nobody_comes_in_between_the_button_and_the_small_blind(going, coming, who):
    table = after_one_hand(5).do(going)
    assert next_places(table, 1) == "BCE"
    assert is_left_out(table.do(coming).game, who)
    assert next_places(table, 1) == "CEA" and who not in table.game.dealt
    assert not is_left_out(table.game, who)
    assert next_places(table, 1) == "EAB" and who in table.game.dealt


def test_a_third_player_comes_in_on_the_big_blind_or_after_the_button_has_passed():
    assert next_places(after_one_hand(2).do(do.Join(person(CY))), 2) == "ABC BCA"
    table = after_one_hand(2).next_hand().do(do.Join(person(CY)))
    assert next_places(table, 3) == "AAB ABC BCA"


def test_the_blinds_go_on_from_where_they_were_after_a_wait():
    table = after_one_hand(4)
    for who in (ANA, BEN, DEE):
        table.do(do.SitOut(who))
    assert table.next_hand().game.phase is Phase.WAITING
    for who in (ANA, BEN, DEE):
        table.do(do.ComeBack(who))
    assert next_places(table, 2) == "BCD CDA"


def test_nobody_waits_for_a_hand_that_needs_them():
    table = after_one_hand(2).next_hand().fold_around().do(do.Join(person(CY))).do(do.SitOut(BEN))
    assert next_places(table, 2) == "AAC CCA"


def test_the_first_button_passes_on_if_its_winner_has_left():
    table = Sitting(4).do(do.Start(ANA, False, (51, *range(51)))).do(do.Leave(ANA))
    assert places(table.next_hand().game) == "BCD"


def stir(table, rng):
    for _ in range(rng.choice([0, 0, 1, 2, 6])):
        who = rng.randint(1, 12)
        kind = rng.choice([do.Leave, do.SitOut, do.ComeBack, do.ComeBack, do.Rebuy])
        with suppress(Refusal):
            table.do(do.Join(person(who)) if rng.random() < 0.3 else kind(who))


def passed(start, end):
    """The seats after one and before the other, clockwise."""
    return {(start + step) % 10 for step in range(1, (end - start) % 10)}


def check_deal(game, ready, owing, last, met):
    """Takes the seats of the last hand's blinds and button, and returns this hand's."""
    seats = [game.player(who).seat for who in game.dealt]
    posts = game.hand.betting.posts
    small, big = poster(posts, Forced.SMALL_BLIND), poster(posts, Forced.BIG_BLIND)
    assert seats == sorted(seats, key=lambda seat: (seat - game.button - 1) % 10)
    assert big == (0 if small is None or len(seats) == 2 else 1)
    assert len(seats) > 2 or (small == 1 and seats[1] == game.button)
    if last:
        last_big, last_small, last_button = last
        assert seats[big] != last_big and not passed(last_big, seats[big]) & ready
        between = passed(last_small, last_big) & ready
        if len(ready - between - owing) > (2 if last_button == last_small else 1):
            between |= owing & {last_big, last_small} - {seats[big]}
        is_needed = len(ready - between) < 2
        assert set(seats) == (ready if is_needed else ready - between)
        if len(seats) > 2 and not is_needed:
            assert game.button == last_small
            assert (small is None) == (last_big not in ready - between)
            assert small is None or seats[small] == last_big
        met.update(waited=bool(between) and not is_needed, needed=is_needed)
    met.update(dead_small=small is None, dead_button=game.is_button_dead, heads_up=len(seats) == 2)
    return seats[big], last[0] if small is None else seats[small], game.button


@pytest.mark.parametrize("mode", ["cash", "tournament"])
def test_nobody_who_stays_skips_a_big_blind_or_posts_it_twice_running(mode):
    met = Counter()
    for seed in range(80):
        rng, last = random.Random(seed), None
        table = Sitting(rng.randint(2, 10), mode=mode, seats=10, chips=200, rebuys=2, hands=40)
        table.do(do.Start(ANA, False, tuple(rng.sample(range(52), 52))))
        for _ in range(60):
            stir(table, rng)
            if table.game.phase is Phase.OVER:
                break
            with_chips = [player for player in table.game.seated if player.stack]
            present = [player for player in with_chips if not player.away]
            ready = {player.seat for player in (present if mode == "cash" else with_chips)}
            assert can_deal(table.game) == (len(ready) > 1 and bool(present))
            owing = {player.seat for player in present if player.cash.owes_blinds}
            could_deal, game = can_deal(table.game), table.next_hand().game
            assert game.phase is Phase.OVER or (game.hand is not None) == could_deal
            if game.hand:
                last = check_deal(game, ready, owing, last, met)
            met.update(waiting=game.phase is Phase.WAITING)
            stir(table, rng)
            while table.play().game.phase is Phase.PLAYING:
                table.play("all-in" if rng.random() < 0.15 else "fold")
        met.update(busts=sum(player.is_busted for player in table.game.players))
    cash_only = ["waited", "needed", "waiting"] if mode == "cash" else []
    assert all(met[case] for case in ["dead_small", "dead_button", "heads_up", "busts", *cash_only])
