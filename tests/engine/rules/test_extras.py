import pytest

from engine.refusal import Reason, Refusal
from engine.rules.extras import Extra
from engine.rules.options import changed_rules, parse_rules

STRADDLE, TWICE, BOMB, SEVEN_DEUCE, ANTE, RABBIT = Extra


@pytest.mark.parametrize(
    ("typed", "extras"),
    [
        ("straddle, run it twice, bomb pot, 7-2, big blind ante", tuple(Extra)[:5]),
        ("Bomb Pots straddles", (STRADDLE, BOMB)),
        ("rabbit straddle seven-deuce", (STRADDLE, SEVEN_DEUCE, RABBIT)),
        ("run-it-twice & BB ante.", (TWICE, ANTE)),
        ("72 bounty and RIT; 7–2", (TWICE, SEVEN_DEUCE)),
        ("bigblindante,rabbithunt", (ANTE, RABBIT)),
        (" All ", tuple(Extra)),
        ("none", ()),
    ],
)
def test_extras_as_people_type_them(typed, extras):
    assert parse_rules({"extras": typed}).extras == extras


@pytest.mark.parametrize("typed", ["straddle, omaha", "no straddle", "and", ",", "ante", "7"])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        parse_rules({"extras": typed})
    assert refused.value.reason is Reason.UNKNOWN_EXTRA
    assert parse_rules(refused.value.facts["example"]).extras


def test_a_table_has_one_kind_of_ante():
    with pytest.raises(Refusal) as refused:
        parse_rules({"extras": "bb ante"}, {"ante": 5})
    assert parse_rules(refused.value.facts["example"], {"ante": 5}).extras == (ANTE,)


def test_they_are_off_unless_asked_for_and_a_host_can_undo_a_servers_default():
    assert parse_rules({}).extras == parse_rules({"extras": "none"}, {"extras": "all"}).extras == ()


def test_they_outlast_a_change_of_another_rule():
    assert changed_rules(parse_rules({"extras": "all"}), "mode", "cash", {}).extras == tuple(Extra)
