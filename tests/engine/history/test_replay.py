from decimal import Decimal

import pytest

from bot.words.language import ENGLISH
from bot.words.records.story import Teller
from engine.history.replay import Status, replay_hand

DEALT = "d dh p1 AhAd, d dh p2 KhKd, d dh p3 QhQd"
HIDDEN = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
ALL_IN = "p3 f, p1 cbr 500, p2 cc"
BOARD = "d db 2c7d9h, d db Js, d db 3s"
CHECKED_DOWN = (
    "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db Js, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc"
)


def replayed(*parts, **changes):
    fields = {
        "variant": "NT",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [10, 20, 0],
        "min_bet": 20,
        "starting_stacks": [500, 500, 500],
        "actions": [action for part in parts for action in part.split(", ")],
    } | changes
    outcome = replay_hand({name: value for name, value in fields.items() if value is not None})
    assert outcome.story is None or Teller(ENGLISH, outcome.story).lines()
    return outcome


def decimals(text):
    return [Decimal(word) for word in text.split()]


@pytest.mark.parametrize(
    ("parts", "stacks"),
    [
        ((HIDDEN, "p3 f, p1 f"), (490, 510, 500)),
        (("p3 f, p1 f",), (490, 510, 500)),
        ((HIDDEN, "p3 f, p1 f, p2 sm 7c2d, p3 sm AhAd"), (490, 510, 500)),
        ((HIDDEN, "p3 f, p1 f, p2 sm"), (490, 510, 500)),
        ((DEALT, "# a remark, ,   p3   f # too weak, p1 f #quickly"), (490, 510, 500)),
        ((DEALT, CHECKED_DOWN), (520, 480, 500)),
        ((DEALT, CHECKED_DOWN, "p2 sm -, p1 sm AdAh"), (520, 480, 500)),
        ((DEALT, CHECKED_DOWN, "p1 sm"), (480, 520, 500)),
        ((DEALT, CHECKED_DOWN, "p1 sm, p2 sm"), (480, 520, 500)),
        ((HIDDEN, CHECKED_DOWN, "p1 sm 4c5c, p2 sm KhKd"), (480, 520, 500)),
        ((HIDDEN, CHECKED_DOWN, "p1 sm 4c5c"), (520, 480, 500)),
        ((HIDDEN, CHECKED_DOWN, "p1 sm ??Ac, p2 sm 4c5c"), (480, 520, 500)),
        ((DEALT, ALL_IN, "p1 sm AhAd, p2 sm KhKd", BOARD, "p1 sm"), (1000, 0, 500)),
        ((HIDDEN, ALL_IN, "p1 sm ????", BOARD, "p1 sm AhAd, p2 sm KhKd"), (1000, 0, 500)),
        ((DEALT, ALL_IN, "d db 2c, d db 7d, d db 9h, d db Ks, d db 10s"), (0, 1000, 500)),
        ((HIDDEN, ALL_IN, "p1 sm"), (0, 1000, 500)),
        (("d dh p1 Ah, d dh p2 Kh??, d dh p1 Ad", ALL_IN, BOARD, "p2 sm KdKh"), (1000, 0, 500)),
    ],
)
def test_hands_as_they_are_written(parts, stacks):
    outcome = replayed(*parts)
    assert (outcome.status, outcome.stacks, outcome.reason) == (Status.OK, stacks, None)


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ((), "p3 is to act"),
        ((DEALT, "p3 f, p1 cc, p2 cc, d db 2c7d"), "the board is not complete"),
        ((DEALT, ALL_IN, "p1 sm AhAd, p2 sm KhKd"), "the board is not complete"),
        ((DEALT, ALL_IN, "d db 2c7d9h, d db ??, d db 3s"), "the board is not known"),
        ((HIDDEN, CHECKED_DOWN), "the cards of p1 are not known"),
    ],
)
def test_unfinished(parts, reason):
    outcome = replayed(*parts, finishing_stacks=[1, 2, 3])
    assert (outcome.status, outcome.reason) == (Status.UNFINISHED, reason)


@pytest.mark.parametrize(
    ("parts", "rule"),
    [
        ((DEALT, "p1 cc"), "out of turn: p3 is to act"),
        ((DEALT, "p4 cc"), "only 3 players"),
        ((DEALT, "p0 cc"), "only 3 players"),
        ((DEALT, "p3 cbr 39"), "at least 40"),
        ((DEALT, "p3 cbr -40"), "at least 40"),
        ((DEALT, "p3 cbr 501"), "at most 500"),
        ((DEALT, "p3 sd"), "no draw"),
        ((DEALT, "p3 f, p1 f, p2 cc"), "the hand is over"),
        ((DEALT, "p3 f, p1 f, d db 2c7d9h"), "the hand is over"),
        ((DEALT, ALL_IN, BOARD, "d db 4s"), "the hand is over"),
        ((DEALT, ALL_IN, "p1 cc"), "all-ins ended the betting"),
        ((DEALT, "p3 cc, d db 2c7d9h"), "p1 is to act"),
        ((DEALT, "p3 f, p1 cc, p2 cc, p1 cc"), "the flop comes first"),
        ((DEALT, ALL_IN, "d db 2c7d9hJs"), "the flop is three cards"),
        (("d dh p1 AhAh",), "Ah has already been dealt"),
        ((DEALT, ALL_IN, "d db 2c7dQh"), "Qh has already been dealt"),
        ((HIDDEN, CHECKED_DOWN, "p1 sm 2c2d"), "2c has already been dealt"),
        ((HIDDEN, CHECKED_DOWN, "p1 sm AhAd, p1 sm KhKd"), "p1 was dealt AhAd"),
        ((HIDDEN, CHECKED_DOWN, "p1 sm -"), "already known"),
        ((DEALT, CHECKED_DOWN, "p1 sm AhAs"), "p1 was dealt AhAd"),
        ((DEALT, CHECKED_DOWN, "p1 sm AhAh"), "p1 was dealt AhAd"),
        ((DEALT, CHECKED_DOWN, "p3 sm"), "already given up"),
        ((DEALT, ALL_IN, "p3 sm QhQd"), "only after the hand is over"),
        ((DEALT, "p3 sm QhQd"), "only when the betting is over"),
        (("d dh p1 AhAdAs",), "two cards"),
        (("d dh p1 Ah, p3 f",), "p1 has one"),
        (("p3 f, d dh p1 AhAd",), "before anything else"),
    ],
)
def test_the_reason_names_the_illegal_action_and_the_rule(parts, rule):
    actions = ", ".join(parts).split(", ")
    outcome = replayed(*parts)
    assert outcome.status is Status.ILLEGAL
    assert outcome.reason.startswith(f"action {len(actions)} ('{actions[-1]}'): ")
    assert rule in outcome.reason


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"variant": "FO/8", "min_bet": None}, "limit Omaha hi-lo (FO/8)"),
        ({"variant": "F7S", "blinds_or_straddles": None}, "seven-card stud (F7S)"),
        ({"variant": "XX"}, "'XX'"),
        ({"starting_stacks": [500] * 11}, "11 players"),
    ],
)
def test_unsupported(changes, cause):
    outcome = replayed(**changes)
    assert outcome.status is Status.UNSUPPORTED
    assert cause in outcome.reason


@pytest.mark.parametrize("name", ["variant", "antes", "blinds_or_straddles", "min_bet", "actions"])
@pytest.mark.parametrize("value", [None, True, {}, [[]], [1], [Decimal("nan")] * 3, -1])
def test_a_faulty_field_is_named(name, value):
    outcome = replayed(**{name: value})
    assert outcome.status is Status.UNREADABLE
    assert name in outcome.reason


@pytest.mark.parametrize("stack", [0, -1, "500", 1 << 20_000, Decimal("-inf")], ids=range(5))
def test_a_faulty_stack_is_unreadable(stack):
    assert replayed(starting_stacks=[500, 500, stack]).status is Status.UNREADABLE


@pytest.mark.parametrize(
    "action", ["p3 folds", "x f", "p3 cbr", "p3 cbr nan", "p3 cbr 1,5", "p3 cbr 1e99", "d db Zz"]
)
def test_a_faulty_action_is_unreadable(action):
    outcome = replayed(action)
    assert outcome.status is Status.UNREADABLE
    assert action in outcome.reason


def test_the_stacks_are_the_engines_own():
    outcome = replayed("p3 f, p1 f", finishing_stacks=[490, 509, 500])
    assert (outcome.status, outcome.stacks) == (Status.DIFFERS, (490, 510, 500))
    assert outcome.reason == "p2 ends with 510, and the file says 509"


def test_half_chips_after_a_split_are_close_enough():
    outcome = replayed(
        "d dh p1 ????, d dh p2 AhKd, d dh p3 AdKh, p3 cbr 500, p1 f, p2 cc",
        BOARD,
        blinds_or_straddles=[5, 20, 0],
        finishing_stacks=decimals("495 502.5 502.5"),
    )
    assert (outcome.status, outcome.stacks) == (Status.OK, (495, 503, 502))


def test_decimal_amounts_are_exact():
    money = {
        "blinds_or_straddles": decimals("0.1 0.2 0"),
        "min_bet": Decimal("0.2"),
        "starting_stacks": decimals("10 20.30000000000000004 7.5"),
    }
    won = replayed("p3 cbr 0.7, p1 f, p2 f", **money)
    assert list(won.stacks) == decimals("9.9 20.1 7.8")
    assert "p3 raises to 0.70." in Teller(ENGLISH, won.story).lines()
    assert "at least 0.40" in replayed("p3 cbr .39", **money).reason
    short = replayed("p3 f, p1 f", **money, finishing_stacks=decimals("9.9 20.39 7.5"))
    assert short.status is Status.DIFFERS


def test_an_unknown_stack_stays_unknown():
    stacks = [Decimal("inf"), 500, Decimal("inf")]
    outcome = replayed("p3 cbr 1,000,000, p1 f, p2 f", starting_stacks=stacks)
    assert (outcome.status, outcome.stacks) == (Status.OK, (None, 480, None))


def test_a_big_blind_ante_is_dead_money():
    outcome = replayed(
        DEALT, "p3 f, p1 cbr 100, p2 cc", BOARD, antes=[0, 20, 0], starting_stacks=[100, 500, 500]
    )
    assert outcome.stacks == (220, 380, 500)


def test_heads_up_the_antes_are_read_in_reverse():
    table = {"antes": [0, 20], "blinds_or_straddles": [10, 20], "starting_stacks": [500, 500]}
    assert replayed("p2 cbr 60, p1 f", **table).stacks == (460, 540)


def test_the_last_player_with_chips_may_check_once():
    parts, stacks = (DEALT, "p3 cc, p1 f, p2 cc"), [500, 500, 15]
    assert replayed(*parts, BOARD, starting_stacks=stacks).status is Status.OK
    assert replayed(*parts, "p2 cc", starting_stacks=stacks).status is Status.ILLEGAL


@pytest.mark.parametrize(
    ("blinds", "actions", "nets"),
    [
        ([10, 20, 0, -20], "p3 f, p4 cbr 60, p1 f, p2 f", (-10, -20, 0, 30)),
        ([10, 20, 0, 20], "p3 f, p4 cbr 60, p1 f, p2 f", (-10, -20, 0, 30)),
        ([10, 20, 0, 20], "p1 f, p2 cc, p3 f, p4 f", (-10, 30, 0, -20)),
        ([10, 20, -10, 0], "p3 cc, p4 cbr 60, p1 f, p2 f, p3 f", (-10, -20, -20, 50)),
        ([10, 20, 0, -30], "p3 f, p4 cbr 60, p1 f, p2 f", (-10, -20, 0, 30)),
        ([20, 0, -20, 0], "p2 f, p3 cbr 60, p4 f, p1 f", (-20, 0, 20, 0)),
        ([20, 10, 0, 0], "p2 f, p3 f, p4 f", (10, -10, 0, 0)),
        ([0, 20, 0, 0], "p3 f, p4 f, p1 f", (0, 0, 0, 0)),
        ([0, 0, 0, 20], "p1 cbr 40, p2 f, p3 f, p4 f", (20, 0, 0, -20)),
        ([10, 20, 40, 80], "p1 f, p2 f, p3 f", (-10, -20, -40, 70)),
        ([10, 20, 0, 40], "p1 f, p2 f, p3 cbr 80, p4 f", (-10, -20, 70, -40)),
        ([10, 20, -40, 0], "p4 f, p1 f, p2 f", (-10, -20, 30, 0)),
        ([0, 0, 0, 0], "p1 cc, p2 cbr 20, p3 cbr 60, p4 f, p1 f, p2 f", (0, -20, 20, 0)),
        ([20, 0], "p1 cbr 40, p2 f", (20, -20)),
    ],
)
def test_forced_bets_as_real_sites_have_them(blinds, actions, nets):
    table = {"antes": 0, "blinds_or_straddles": blinds, "starting_stacks": [500] * len(blinds)}
    outcome = replayed(actions, **table)
    assert (outcome.status, outcome.stacks) == (Status.OK, tuple(500 + net for net in nets))


def test_a_short_straddle_is_still_called_in_full():
    table = {"blinds_or_straddles": [10, 20, 40], "starting_stacks": [500, 500, 25]}
    assert replayed("p1 cc, p2 cc", **table).stacks == (460, 460, 0)


@pytest.mark.parametrize(
    ("to", "status"), [(900, Status.UNFINISHED), (401, Status.UNFINISHED), (901, Status.ILLEGAL)]
)
def test_a_raise_that_nobody_can_match_is_a_call_if_the_stack_covers_it(to, status):
    assert replayed(f"p3 cbr 400, p1 cbr {to}", starting_stacks=[900, 300, 400]).status is status
