import pytest

from bot.chat.table.route import Route, Situation, choose_route

CASES = {
    "": Route.EDIT,
    "has_editor": Route.EDIT_BY_TOKEN,
    "has_click has_editor": Route.CLICK,
    "has_command has_click": Route.ANSWER,
    "is_edit_slow": Route.EDIT,
    "is_edit_slow can_follow_up": Route.FOLLOW_UP,
    "is_edit_slow can_follow_up may_have_sent": Route.EDIT,
    "needs_new_message has_click has_editor can_follow_up": Route.SEND,
    "needs_new_message is_send_slow": Route.SEND,
    "needs_new_message is_send_slow can_follow_up": Route.FOLLOW_UP,
    "needs_new_message has_command": Route.ANSWER,
    "needs_new_message may_have_sent has_command can_follow_up is_send_slow": Route.SEND,
    "is_answer_lost needs_new_message may_have_sent has_command": Route.FIND_ANSWER,
}


@pytest.mark.parametrize("facts", CASES)
def test_the_route(facts):
    assert choose_route(Situation(**dict.fromkeys(facts.split(), True))) is CASES[facts]
