"""An organiser's own levels and payouts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.game.player import User
from engine.refusal import Reason, Refusal
from engine.rules.blinds import Levels
from engine.tournament.night import USUAL_RULES, Night, with_options
from engine.tournament.state import Entry, Registered, Tournament
from engine.tournament.structure import levels_given, parse_levels, parse_payouts, payouts_given


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("10", "10"),
        ("15 min", "15"),
        ("1 hour", "60"),
        ("Auto", "auto"),
        ("10: 10/20, 15/30, 25/50", "10: 10/20, 15/30, 25/50"),
        ("10min:10-20 25-25; 25 / 50,", "10: 10/20, 25/25, 25/50"),
        ("50/100,100/200", "50/100, 100/200"),
        ("500/1,000, 1,000/2,000, 1.5k/3k", "500/1000, 1000/2000, 1500/3000"),
        ("500/1,000,1,000/2,000", "500/1000, 1000/2000"),
        ("500/1 000 1 000/2 000", "500/1000, 1000/2000"),
    ],
)
def test_levels_as_typed(typed, meant):
    assert levels_given(parse_levels(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(it, "50/30/20") for it in ("50/30/20", "50, 30, 20", "50,30,20", "50% 30% 20%")],
        *[(it, "50/30/20") for it in ("50-30-20", "50%,30%,20%", "50 / 30 / 20", "50,30, 20")],
        *[(it, "62.5/37.5") for it in ("62,5/37,5", "62.5,37.5", "62,5, 37,5")],
        ("70,30", "70/30"),
        ("100", "100"),
    ],
)
def test_payouts_as_typed(typed, meant):
    assert payouts_given(parse_payouts(typed)) == meant


@pytest.mark.parametrize(
    ("option", "typed", "reason"),
    [
        ("payouts", "50/30/10", Reason.PAYOUTS_DO_NOT_ADD_UP),
        ("payouts", "30/70", Reason.PAYOUTS_RISE),
        *[("payouts", it, Reason.UNREADABLE_PAYOUTS) for it in ("100/0", "lots", "%", "-50/50")],
        ("levels", "10: 25/50, 10/20", Reason.BLINDS_FALL),
        ("levels", "10: 20/10", Reason.LEVEL_REVERSED),
        ("levels", "0", Reason.LEVEL_LENGTH),
        ("levels", "5: 2000/4000", Reason.FIRST_LEVEL_OVER_STACK),
        ("levels", "1/2 " * 41, Reason.TOO_MANY_LEVELS),
        *[
            ("levels", it, Reason.UNREADABLE_STRUCTURE)
            for it in ("10 hands", "10: 100/200/25", "10: 10, 20", "10: 0/0", "10/20, 30", "-5")
        ],
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(option, typed, reason):
    with pytest.raises(Refusal) as caught:
        with_options(Night("", 1), USUAL_RULES, {option: typed})
    assert caught.value.reason is reason


@given(st.text("0123456789/,.:;%- km", max_size=30))
def test_whatever_is_typed_is_refused_or_can_be_typed_again(typed):
    for parse, write in ((parse_levels, levels_given), (parse_payouts, payouts_given)):
        try:
            read = parse(typed)
        except Refusal:
            continue
        assert parse(write(read)) == read


def test_the_blinds_go_on_rising_after_the_organisers_last():
    levels = Levels.planned(2000, 9, 90, parse_levels("7: 25/25, 25/100"))
    blinds = [levels.stakes_at(420 * n) for n in range(len(levels.small_blinds))]
    pairs = [(each.small_blind, each.big_blind) for each in blinds]
    assert pairs[:3] == [(25, 25), (25, 100), (80, 160)] and pairs == sorted(pairs)
    assert pairs[-1][1] >= 18_000


def test_shares_are_scaled_to_the_players_however_often_they_entered():
    night, rules = with_options(Night("", 1), USUAL_RULES, {"payouts": "50/30/20"})
    entries = [Entry(User(n, "", ""), Registered(), buy_ins=2) for n in (1, 2, 3)]
    assert Tournament("t", rules, night, entries=tuple(entries[:2])).ladder == (2500, 1500)
    assert Tournament("t", rules, night, entries=tuple(entries)).ladder == (3000, 1800, 1200)
