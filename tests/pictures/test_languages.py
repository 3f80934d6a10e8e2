"""No word of ours is cut off in a picture, in any language."""

from dataclasses import replace
from random import Random

import pytest

from bot.pictures.bankroll import bankroll_picture
from bot.pictures.canvas import Canvas
from bot.pictures.lettering import text_width
from bot.pictures.podium import podium_picture
from bot.pictures.rankings import rankings_picture
from bot.pictures.recap import recap_picture
from bot.pictures.table import table_picture
from bot.words.catalogues import DEFAULT, TRANSLATED, language
from engine.cards.card import DECK
from engine.cards.ranking import strength
from engine.hand.moves import Action, Street, Verb
from engine.views.felt import SeatState
from tests.pictures.scenes import afresh, crammed, finished, mid_hand, showdown
from tests.pictures.test_podium import field


def felts():
    rng = Random(0)
    for seats in (2, 6, 10):
        yield mid_hand(rng, ["Ana"] * seats)
        usual = {"name": "Ana", "chance": None, "shown": (), "pots": 3}
        for state in SeatState:
            yield crammed(seats, 2000, state=state, is_away=state is SeatState.AWAY, bet=0, **usual)
        for verb in (Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE):
            action = Action(Street.RIVER, 0, verb, 2000, False)
            yield crammed(seats, 2000, last_action=action, **usual)
        yield crammed(seats, 2000, won=12_000, bet=0, **usual)
    for first in range(0, 48, 3):
        yield replace(showdown(), winning_hand=strength(DECK[first : first + 5]))
    for _ in range(30):
        yield replace(showdown(), winning_hand=strength(tuple(rng.sample(DECK, 7))))


@pytest.mark.parametrize("code", [DEFAULT, *TRANSLATED])
def test_nothing_is_cut_off(code, monkeypatch):
    def measure(_, box, text, size, *style):
        fits[text] = fits.get(text, True) and text_width(text, size) <= box.width

    lang, fits = language(code), {}
    monkeypatch.setattr(Canvas, "text", measure)
    monkeypatch.setattr(Canvas, "kept", afresh)
    monkeypatch.setattr(Canvas, "png", lambda _: b"")
    for felt in felts():
        table_picture(lang, felt)
    recap_picture(lang, finished(Random(0), 6, 120))
    podium_picture(lang, "Friday", 30, field(30), {})
    rankings_picture(lang)
    bankroll_picture(lang, [10_000, 10_000])
    assert len(fits) > 100 and not [text for text in fits if not fits[text]]
