"""A hand played again: what each view holds, and the moving picture of them."""

import io
import random

from PIL import Image

from bot.pictures import replay as picture
from bot.words.language import ENGLISH
from engine.game.events import HandEnded
from engine.views.replay import replay
from tests.engine.game.sitting import Sitting
from tests.engine.random_hands import random_past_hands


def test_every_move_is_shown_with_no_chip_astray_and_no_card_before_its_time():
    for past in random_past_hands(random.Random(0), 150):
        record, played = past.record, past.record.hand.betting
        for viewer in (None, past.viewer):
            *during, last = felts = replay(record, viewer)
            own = set() if viewer is None else set(record.hand.holes[viewer])
            for felt in during:
                assert felt.pot + sum(seat.stack for seat in felt.seats) == sum(played.starting)
                is_all_in = any(seat.chance is not None for seat in felt.seats)
                told = {card for seat in felt.seats if seat.chance is None for card in seat.shown}
                assert told <= own and not felt.rabbit and (is_all_in or not felt.second_run)
                assert not is_all_in or not any(seat.to_act for seat in felt.seats)
            shown = {card for felt in felts for seat in felt.seats for card in seat.shown}
            assert own <= shown <= record.cards_seen_by(viewer)
            moves = {seat.last_action for felt in during for seat in felt.seats}
            assert moves >= set(played.actions) and last.board == record.hand.board
            assert sorted(seat.stack for seat in last.seats) == sorted(record.result.stacks)


def all_in():
    table = Sitting(3).start().play("raise 60", "fold", "raise 2000", "call")
    return next(event.record for event in table.events if isinstance(event, HandEnded))


def test_an_all_in_has_each_players_chances_on_every_street_that_is_to_come():
    with_chances = [
        (len(felt.board), round(sum(chances), 6))
        for felt in replay(all_in(), None)
        if len(chances := [seat.chance for seat in felt.seats if seat.chance is not None]) == 2
    ]
    assert with_chances == [(0, 1), (3, 1), (4, 1)]


def test_a_hand_that_would_be_too_large_loses_moves_and_keeps_its_cards(monkeypatch):
    felts = replay(all_in(), 0)
    whole, _ = picture.replay_gif(ENGLISH, felts)
    monkeypatch.setattr(picture, "MOST_BYTES", len(whole) - 1)
    thinned, _ = picture.replay_gif(ENGLISH, felts)
    frames = [Image.open(io.BytesIO(data)).n_frames for data in (whole, thinned)]
    assert len(thinned) < len(whole) and len(felts) == frames[0] > frames[1] >= 5
