import random

import pytest

from engine.cards.variant import Variant
from engine.game import commands as do
from engine.hand.structure import Structure
from engine.rules.extras import Extra
from engine.rules.options import changed_rules, parse_rules
from engine.rules.presets import Preset, with_preset
from engine.tournament.night import USUAL_RULES, Night, with_options
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, person, shuffled_deck, stacked_deck

HOLDEM = (Variant.HOLDEM, Structure.NO_LIMIT)
OMAHA = (Variant.OMAHA, Structure.POT_LIMIT)


def played(table, hands):
    """Each hand's variant and betting. The view must have named the variant a hand ahead."""
    found = []
    for _ in range(hands):
        hand, change = table.game.hand, table.view.next_variant
        found.append((hand.variant, hand.betting.stakes.structure))
        assert {len(hole) for hole in hand.holes} == {hand.variant.hole_count}
        table.fold_around().next_hand()
        promised = change.variant if change and not change.hands_before else hand.variant
        assert table.game.hand.variant is promised
        assert table.view.is_variant_new == (promised is not hand.variant)
    return found


@pytest.mark.parametrize("mode", ["cash", "tournament"])
def test_a_mixed_game_plays_an_orbit_of_each_with_its_own_betting(mode):
    table = Sitting(3, game="mixed", mode=mode).start()
    assert played(table, 8) == [HOLDEM] * 3 + [OMAHA] * 3 + [HOLDEM] * 2


def test_whoever_comes_or_goes_cannot_change_the_variant_of_a_sealed_deck():
    table = Sitting(4, game="mixed", mode="cash").start()
    played(table, 2)
    table.fold_around().do(do.Leave(4)).do(do.Leave(3)).next_hand()
    assert table.game.hand.variant is Variant.HOLDEM
    table.do(do.Join(person(5), chips="max"))
    assert played(table, 2) == [HOLDEM, OMAHA]


def test_a_bomb_pot_moves_no_button_and_so_adds_a_hand_to_its_orbit():
    table = Sitting(3, game="mixed", mode="cash", extras="bomb pot").start()
    assert played(table, 8) == [HOLDEM] * 3 + [OMAHA] * 4 + [HOLDEM]


def test_the_betting_goes_with_the_game_unless_it_was_chosen():
    def after(options, *games):
        rules = parse_rules(options)
        for game in games:
            rules = changed_rules(rules, "game", game, {})
        return [rules.structure_of(variant).value for variant in Variant]

    assert after({}, "omaha")[1] == "pot-limit"
    assert after({}, "omaha", "holdem")[0] == "no-limit"
    assert after({}, "omaha", "mixed") == ["no-limit", "pot-limit"]
    assert after({"betting": "limit"}, "omaha", "mixed") == ["limit", "limit"]
    assert after({"game": "omaha", "betting": "no-limit"})[1] == "no-limit"
    assert parse_rules({"game": "omaha"}, {"betting": "no-limit"}).structure is Structure.POT_LIMIT
    quick = with_preset(parse_rules({"game": "omaha"}), Preset.QUICK)
    assert (quick.game, quick.structure) == OMAHA
    _, rules = with_options(Night("", 1), USUAL_RULES, {"game": "omaha"})
    assert (rules.game, rules.structure) == OMAHA
    assert with_options(Night("", 1), rules, {"game": "holdem"})[1] == USUAL_RULES


def test_changing_the_variant_in_the_lobby_seals_another_deck():
    table, fresh = Sitting(2), shuffled_deck(random.Random(9))
    cut = table.do(do.Cut(2, "lucky", table.game.deck.fingerprint)).game.deck
    assert table.do(do.ChangeRule(1, False, "game", "mixed", {}, fresh)).game.deck == cut
    assert table.do(do.ChangeRule(1, False, "game", "omaha", {}, fresh)).game.deck == fresh
    assert table.do(do.Cut(2, "again", fresh.fingerprint)).game.deck.cuts == ("again",)


def test_seven_deuce_is_not_paid():
    deck = stacked_deck("7h7s2d2c AhKsQd9c", "7d3c4sJh8d")
    table = Sitting(2, deck, game="omaha", mode="cash", extras="7-2").start().check_down()
    assert table.game.result.won(0) == 40 and not table.game.result.bounty


def test_ten_players_can_run_it_twice():
    table = Sitting(10, game="omaha", mode="cash", chips=100, extras="run it twice")
    for player in range(1, 11):
        table.do(do.Agree(player, Extra.RUN_IT_TWICE, True))
    table.start()
    while table.game.actor:
        table.play("all-in")
    hand = table.game.hand
    assert len(set(sum((*hand.holes, *hand.boards), ()))) == 50
    assert sum(table.stacks.values()) == 1000


def test_views_mark_only_cards_that_they_show():
    deck = stacked_deck("4h3h9c8d AhKsKd2c", "QhJh7h6h2s")
    table = Sitting(2, deck, game="omaha").start().play("call", "check")
    assert not any(seat.made or seat.marked for seat in table.view.seats)
    table.check_down()
    mucked, winner = table.view.seats
    assert (mucked.shown, mucked.made, mucked.marked) == ((), (), ())
    assert winner.marked == winner.shown[:2]
    assert private_view(table.game, 1).outcome.misreading
    assert not private_view(table.game, 2).outcome.misreading
