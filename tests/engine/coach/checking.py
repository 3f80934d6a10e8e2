"""Reads a hint as a player would, and checks it against the cards and against itself."""

import re

from bot.words.coach.hints import advice, reason
from bot.words.language import ENGLISH
from engine.coach.hint import Why, hint
from engine.hand.betting import act, legal_moves
from engine.hand.moves import FOLD, Verb


def checked_hint(view):
    given = hint(view)
    move, text = given.move, f"{advice(ENGLISH, given)} {reason(ENGLISH, given)}"
    made = act(view.betting, move).actions[-1]
    assert move != FOLD or legal_moves(view.betting).call, text
    named = "go all-in" if made.all_in and move.to else made.verb
    assert text.lower().startswith(named), text
    figures = [int(each) for each in re.findall(r"(\d+)%", text)]
    if "has to win" in text:
        needs, wins = figures
        assert wins < needs if move == FOLD else wins > needs and move.verb is Verb.CALL, text
    elif "starting hands" in text:
        assert move.to and figures[0] <= 15, text
    elif "is for value" in text:
        assert move.to and all(figure > 50 for figure in figures), text
    elif "is a bluff" in text:
        assert move.to and figures[0] < 40, text
    else:
        assert not figures, text
    if "draw" in text:
        assert len(view.board) in (3, 4) and given.outs >= 4, text
    if "still to act" in text:
        assert given.waiting, text
    if given.why in (Why.CLOSE_CALL, Why.CLOSE_FOLD):
        assert abs(given.chance - given.price) < 0.1, (text, given)
    return given
