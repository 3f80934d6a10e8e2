"""Two tries at one day differ in what they show, and in nothing that counts."""

from collections import Counter

from engine.cards.card import rank_of, suit_of
from engine.game import commands as do
from engine.game.apply import apply
from engine.game.events import HandEnded
from engine.game.state import Phase
from engine.hand.betting import legal_moves
from engine.hand.moves import raise_to
from engine.solo.challenge import HANDS, RULES, Draw, judge
from engine.solo.table import YOU, seated


def call(betting):
    return legal_moves(betting).check_or_call


def shove(betting):
    legal = legal_moves(betting)
    return raise_to(legal.max_to) if legal.can_raise else legal.check_or_call


def play(draw, choose=None, watch=lambda game: None):
    """With no `choose`, the person plays as Hard does."""
    game, records = seated(RULES, draw.deal(1).deck), []
    for number in range(1, HANDS + 1):
        game, deal = draw.next_hand(game, 0), draw.deal(number)
        assert game.position(YOU.id) == deal.position
        assert set(game.hand.betting.starting) == {100 * game.hand.betting.stakes.big_blind}
        while game.phase is Phase.PLAYING:
            betting, command = game.hand.betting, do.RunOut(game.version)
            if actor := game.actor:
                move = choose(betting) if choose and actor.is_human else deal.move(betting.actions)
                command = do.Act(actor.id, game.decision, move)
            game, events = apply(game, command)
            watch(game)
        records += [event.record for event in events if isinstance(event, HandEnded)]
    return tuple(records)


def cards(record):
    return [*sum(record.hand.holes, ()), *record.hand.full_board]


def shape(record):
    """Its cards, with each suit named by where it first comes."""
    suits = list(dict.fromkeys(map(suit_of, cards(record))))
    return tuple((rank_of(card), suits.index(suit_of(card))) for card in cards(record))


def scored(draw, records):
    return [draw.deal(each.number).chips(each.hand.betting.actions) for each in records]


def test_the_same_moves_get_the_same_replies_and_chips_in_any_order_and_suits():
    draws = [Draw("monday", "ana"), Draw("monday", "ben")]
    for choose in (call, shove):
        ana, ben = tries = [play(draw, choose) for draw in draws]
        outcomes = [
            {shape(r): (r.hand.betting, n) for r, n in zip(rs, scored(draw, rs), strict=True)}
            for draw, rs in zip(draws, tries, strict=True)
        ]
        assert outcomes[0] == outcomes[1] and len(outcomes[0]) == HANDS
    assert list(map(shape, ana)) != list(map(shape, ben))
    assert sum(cards(one) == cards(other) for one in ana for other in ben) < 3


def test_another_secret_gives_other_hands_and_every_position_comes():
    monday, tuesday = (play(Draw(day, "ana"), call) for day in ("monday", "tuesday"))
    assert not set(map(shape, monday)) & set(map(shape, tuesday))
    positions = Counter(Draw("monday", "ana").deal(n + 1).position for n in range(HANDS))
    assert sorted(positions.values()) == [1, 1, 2, 2, 2, 2]


def test_playing_as_hard_makes_par_with_no_mistake():
    draw = Draw("monday", "ana")
    records = play(draw)
    assert judge(draw, records) == (tuple(scored(draw, records)), None)
    assert any(scored(draw, records))


def test_an_all_in_is_paid_by_equity_and_any_other_hand_as_it_fell():
    draw = Draw("monday", "ana")
    records = play(draw, shove) + play(draw, call)
    run_out = 0
    for record, chips in zip(records, scored(draw, records), strict=True):
        deal = draw.deal(record.number)
        if deal.after(record.hand.betting.actions).betting.is_running_out:
            run_out += 1
            assert -RULES.chips <= chips < record.hand.betting.pot - RULES.chips
            assert chips != record.net(deal.position) or chips == -RULES.chips
        else:
            assert chips == record.net(deal.position)
    assert run_out and judge(draw, records[:HANDS]).costliest.made.chips == RULES.chips
