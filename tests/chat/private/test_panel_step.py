import pytest

from bot.chat.private.panel_step import Situation, Step, choose_step

TURN = {"is_turn": True, "is_new_turn": True, "is_stale": True}


@pytest.mark.parametrize(
    ("facts", "step"),
    [
        ({}, None),
        (TURN, Step.POST),
        (TURN | {"is_in_use": True}, Step.EDIT),
        (TURN | {"is_in_use": True, "messages_below": 1}, Step.POST),
        (TURN | {"is_in_use": True, "is_above_table": True}, Step.POST),
        (TURN | {"is_table_in_place": False}, None),
        (TURN | {"is_table_in_place": False, "is_in_use": True}, None),
        (TURN | {"is_table_in_place": False, "has_old_moves": True}, Step.EDIT),
        (TURN | {"can_post": False}, Step.EDIT),
        ({"is_stale": True, "messages_below": 2}, Step.EDIT),
        ({"is_stale": True, "messages_below": 3}, Step.POST),
        ({"messages_below": 3}, None),
        ({"is_stale": True, "has_news": True}, Step.POST),
        ({"is_stale": True, "is_above_table": True, "is_last": True}, Step.EDIT),
        ({"may_have_stray": True, "is_table_in_place": False}, Step.POST),
        ({"can_edit": False}, Step.POST),
        ({"can_edit": False, "can_post": False}, Step.REST),
        ({"can_edit": False, "can_post": False, "exists": False}, None),
    ],
)
def test_the_step(facts, step):
    assert choose_step(Situation(**facts)) is step
