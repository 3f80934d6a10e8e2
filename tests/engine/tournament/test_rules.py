"""The rules of docs/nights.md, one at a time."""

from dataclasses import replace

import pytest

from engine.cards.variant import Variant
from engine.game import commands as at_table
from engine.game.button import next_seating
from engine.game.direction import Farewell, Hold, News
from engine.game.state import Phase
from engine.hand.state import deal_cards
from engine.refusal import Reason, Refusal
from engine.tournament import commands as do
from engine.tournament.balancing import sizes
from engine.tournament.night import USUAL_RULES, Night, Repeat
from engine.tournament.state import Conclusion, Moving, Stage
from tests.engine.game.sitting import stacked_deck
from tests.engine.tournament.evening import Evening, fold, person, shoving

LOSING = ["7c2d", "8c3d", "9c4d", "7h2s", "8h3s"]


def knock_out(evening, number, losers=1, winners=("AsAh",)):
    """The hand on the table is given new cards, and its first players go all-in with them."""
    game = evening.games[number]
    holes = [*winners, *LOSING][: len(game.dealt)]
    cards = stacked_deck(" ".join(holes), "KdQcJh5s6d").cards()
    dealt, board = deal_cards(cards, len(holes), Variant.HOLDEM)
    evening.games[number] = replace(game, hand=replace(game.hand, holes=dealt, full_board=board))
    playing = game.dealt[: len(winners) + losers]
    evening.play_hand(number, shoving(*playing))
    return playing


def fold_around(evening, number):
    evening.play_hand(number, fold)
    evening.read(number)


def refusal(action, *args):
    with pytest.raises(Refusal) as caught:
        action(*args)
    return caught.value.reason


def test_as_few_tables_as_will_do_are_within_one_player():
    assert sorted(sizes(Evening(25).start().tournament).values()) == [6, 6, 6, 7]


def test_a_latecomer_opens_a_table_when_all_are_full_and_the_others_balance_it():
    evening = Evening(8, seats=4).start()
    evening.do(do.Enter(person(9)))
    evening.read(3)
    assert evening.games[3].direction.hold is Hold.PLAYERS
    fold_around(evening, 1)
    fold_around(evening, 2)
    assert sizes(evening.tournament) == {1: 3, 2: 3, 3: 3}


def test_the_next_big_blind_moves_and_takes_the_free_seat_that_it_reaches_soonest():
    evening = Evening(12, seats=6).start()
    knock_out(evening, 2, losers=2)
    evening.play_hand(1, fold)
    game = evening.games[1]
    due = next_seating([p.seat for p in game.seated], game.blind_seats).blinds.big
    [mover] = [player.id for player in game.seated if player.seat == due]
    evening.read(1)
    assert isinstance(evening.tournament.find(mover).where, Moving)
    assert evening.games[1].player(mover).farewell == Farewell(moved_to=2)
    before = evening.games[2]
    free = set(range(6)) - {player.seat for player in before.seated if player.stack}
    evening.read(2)
    soonest = min(free, key=lambda seat: (seat - before.blind_seats.big - 1) % 6)
    assert evening.games[2].player(mover).seat == soonest


def test_a_table_that_is_three_short_waits():
    evening = Evening(12, seats=6).start()
    knock_out(evening, 1, losers=3)
    evening.read(1)
    assert evening.games[1].direction.hold is Hold.PLAYERS
    fold_around(evening, 2)
    assert len(evening.games[1].seated) == 4 and evening.games[1].phase is Phase.PLAYING


def test_the_highest_table_breaks_and_the_final_table_is_drawn_afresh():
    evening = Evening(7, seats=6, late=0).start()
    knock_out(evening, 1)
    evening.read(1)
    assert evening.games[1].direction.hold is Hold.PLAYERS
    fold_around(evening, 2)
    assert list(evening.closed) == [2] and len(evening.games[1].dealt) == 6
    assert News.FINAL_TABLE in evening.games[1].direction.news
    fold_around(evening, 1)
    assert evening.games[1].direction.news == ()


def test_on_the_bubble_tables_wait_for_each_other():
    evening = Evening(8, seats=3, late=0).start()
    small = next(n for n, size in sizes(evening.tournament).items() if size == 2)
    first, second = [number for number in evening.games if number != small]
    knock_out(evening, first, losers=2)
    knock_out(evening, second, losers=2)
    assert evening.tournament.is_hand_for_hand
    evening.read(first)
    assert evening.games[first].direction.hold is Hold.HAND_FOR_HAND
    assert sorted(p.farewell.place for p in evening.games[first].players if p.farewell) == [7, 7]
    _, loser = knock_out(evening, small)
    assert evening.games[small].player(loser).farewell == Farewell(place=4)


def test_busts_at_two_tables_in_one_round_tie_and_are_told_once_both_have_ended():
    evening = Evening(8, seats=2, late=0).start()
    for number in (1, 2, 3, 4):
        knock_out(evening, number)
    for number in (1, 2, 3, 4):
        evening.read(number)
    assert [game.direction.news for game in evening.games.values()] == [(News.HAND_FOR_HAND,)] * 2
    _, early = knock_out(evening, 1)
    evening.read(1)
    assert evening.games[1].player(early).farewell == Farewell()
    _, late = knock_out(evening, 2)
    told = [evening.games[1].player(early).farewell, evening.games[2].player(late).farewell]
    assert told == [Farewell(place=3, prize=800)] * 2


def test_joint_winners_split_a_bounty_and_the_champion_keeps_those_of_forfeiters():
    evening = Evening(4, bounty=101, late=0).start()
    first, second, busted = knock_out(evening, 1, winners=("AsAh", "AcAd"))
    [fourth] = {1, 2, 3, 4} - {first, second, busted}
    evening.at_table(1, at_table.Leave(fourth))
    evening.at_table(1, at_table.Leave(second))
    evening.read(1)
    paid = [(each.who.id, each.prize, each.bounties) for each in evening.paid]
    assert paid == [(first, 3596, 51 + 303), (second, 0, 50), (fourth, 0, 0), (busted, 0, 0)]


def test_leaving_in_a_hand_ranks_below_its_busts():
    evening = Evening(4, late=0).start()
    leaver = evening.games[1].dealt[-1]
    evening.at_table(1, at_table.Leave(leaver))
    _, busted = knock_out(evening, 1)
    assert [evening.games[1].player(who).farewell.place for who in (busted, leaver)] == [3, 4]
    assert evening.tournament.chips_in_play == 6000


def test_a_busted_player_may_enter_once_more_while_entry_is_open():
    evening = Evening(4).start()
    _, busted = knock_out(evening, 1)
    assert evening.games[1].player(busted).farewell.may_enter_again
    evening.do(do.Enter(person(busted)))
    assert refusal(evening.do, do.Enter(person(busted))) is Reason.ALREADY_ENTERED
    assert (evening.net[busted], evening.tournament.ladder) == (-2000, (3250, 1750))
    evening.wait(30 * 60)
    assert refusal(evening.do, do.Enter(person(5))) is Reason.ENTRY_CLOSED


def test_a_night_takes_two_hundred_entries():
    assert refusal(Evening(200).do, do.Enter(person(201))) is Reason.NIGHT_FULL


def test_a_break_follows_55_minutes_and_neither_it_nor_a_pause_raises_the_blinds():
    evening = Evening(3).start()
    evening.do(do.Pause())
    assert evening.games[1].paused
    evening.wait(3600)
    evening.do(do.Resume())
    evening.wait(55 * 60)
    assert evening.games[1].hand.betting.stakes.big_blind == 20
    fold_around(evening, 1)
    assert evening.games[1].direction.hold is Hold.BREAK
    evening.wait(300)
    assert evening.tournament.seconds_played == 55 * 60
    assert evening.games[1].hand.betting.stakes.big_blind > 20


def test_leaving_after_the_last_hand_costs_no_place():
    evening = Evening(3, late=0).start()
    evening.do(do.Stop(0, is_manager=True))
    leader, _ = knock_out(evening, 1)
    evening.at_table(1, at_table.Leave(leader))
    evening.read(1)
    assert (evening.paid[0].who.id, evening.net[leader]) == (leader, 1000)


def test_cancelling_in_play_refunds_everyone_even_those_who_are_out():
    evening = Evening(9, bounty=200).start()
    knock_out(evening, 1)
    evening.do(do.Cancel())
    assert not evening.games and not any(evening.net.values())


@pytest.mark.parametrize(
    ("players", "late_by", "stage", "conclusion"),
    [
        (2, -1, Stage.SIGN_UP, None),
        (2, 1799, Stage.PLAYING, None),
        (2, 1800, Stage.OVER, Conclusion.MISSED),
        (1, 0, Stage.OVER, Conclusion.TOO_FEW),
    ],
)
def test_a_night_starts_by_itself_unless_it_was_missed(players, late_by, stage, conclusion):
    evening = Evening(players)
    evening.do(do.Edit(Night("", 1, starts_at=5000), USUAL_RULES))
    evening.wait(5000 + late_by)
    assert (evening.tournament.stage, evening.tournament.conclusion) == (stage, conclusion)


def test_a_night_stops_repeating_after_three_in_a_row_with_too_few():
    night, held = Night("", 1, starts_at=60, repeat=Repeat.WEEKLY), 0
    while night:
        ended, _ = do.apply(do.open_night("night", night, USUAL_RULES, 0), do.Tick(0), 60, min)
        night, held = do.following_night(ended), held + 1
    assert held == 3
