import pytest

from bot.chat import ids
from engine.game.player import EarlyMove
from engine.hand.moves import Street, Verb
from engine.rules.extras import Extra


@pytest.mark.parametrize(
    "made",
    [
        ids.Forget(),
        ids.Join("g"),
        ids.Join("g", 0),
        ids.Move("g", 7, Verb.RAISE, 2000),
        ids.Early("g", EarlyMove.CHECK_FOLD, 3, Street.FLOP, 40),
        ids.Agree("g", Extra.RUN_IT_TWICE, False),
        ids.SetRule("g", "blinds", "25/50"),
        ids.TakeFromStranger(10**19, 10**9, "9" * 20, "Ana:B" + "🃏" * 30),
    ],
    ids=str,
)
def test_an_id_is_read_back_as_it_was_made(made):
    assert ids.parse(str(made)) == made and len(str(made).encode("utf-16-le")) <= 200


@pytest.mark.parametrize("sent", ["", "dance:g", "join", "leave:g:1", "move:g:x:fold:0", "help:"])
def test_any_other_is_not_guessed_at(sent):
    assert ids.parse(sent) is None
