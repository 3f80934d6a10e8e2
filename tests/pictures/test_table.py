from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.pictures.canvas import Light
from bot.pictures.palette import colours
from bot.pictures.picture import MAX_ALT
from bot.pictures.table import table_picture
from bot.words.alt_text import chance_text
from bot.words.language import ENGLISH
from engine.cards.card import parse_cards
from engine.cards.ranking import strength
from tests.pictures.geometry import opened
from tests.pictures.scenes import NAMES, crammed, mid_hand, showdown


def test_a_usual_table_is_a_small_png():
    picture = table_picture(ENGLISH, mid_hand(Random(1), list(NAMES[:6])))
    assert picture.name == "table.png"
    assert opened(picture).size == (700, 568)
    assert len(picture.png) < 23 * 1024


def test_the_palette_fits_in_a_byte():
    assert len(colours()) <= 256


def test_drawing_leaves_no_trace_on_the_next_picture():
    first = table_picture(ENGLISH, showdown())
    table_picture(ENGLISH, crammed(4))
    assert table_picture(ENGLISH, showdown()) == first


def test_a_showdown_lights_the_winning_cards_and_dims_the_rest(drawing):
    felt = showdown()
    table_picture(ENGLISH, felt)
    lit = {card for card, light in drawing.cards.items() if light is Light.WINNING}
    dimmed = {card for card, light in drawing.cards.items() if light is Light.DIMMED}
    assert lit == set(felt.winning_cards)
    assert dimmed == set(parse_cards("Ah Kh Kc 2h"))
    assert {"Wins 990", "Full house, fours full of tens", "Hard"} <= set(drawing.texts)


def test_the_winner_of_a_side_pot_keeps_bright_cards(drawing):
    felt = showdown()
    table_picture(ENGLISH, replace(felt, seats=(replace(felt.seats[0], won=40), *felt.seats[1:])))
    assert [drawing.cards[card] for card in felt.seats[0].shown] == [Light.PLAIN] * 2


@pytest.mark.parametrize("seats", [6, 10])
def test_the_longest_names_of_hands_are_drawn_whole(seats, drawing):
    for three, two in permutations("Q783", 2):
        cards = parse_cards(f"{three}s {three}h {three}d {two}s {two}h")
        felt = replace(crammed(seats, name="Ana"), winning_hand=strength(cards))
        table_picture(ENGLISH, felt)
    assert not [text for text in drawing.texts if "…" in text]


@pytest.mark.parametrize("seats", [6, 10])
def test_ten_million_chips_are_written_in_full(seats, drawing):
    table_picture(ENGLISH, crammed(seats, pots=1, is_button=False))
    assert drawing.texts.count("10,000,000") == 2 * seats
    assert "Pot 10,000,000" in drawing.texts


@pytest.mark.parametrize(("seats", "pots"), [(n, pots) for n in (6, 10) for pots in range(2, n)])
def test_every_pot_is_drawn(seats, pots, drawing):
    chips = tuple(range(101_001, 101_001 + pots))
    table_picture(ENGLISH, replace(crammed(seats), pots=chips))
    drawing.assert_nothing_is_covered()
    assert all(any(text.endswith(f"{pot:,}") for text in drawing.texts) for pot in chips)


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.002, "<1%"), (0.456, "46%"), (0.998, ">99%"), (1, "100%")]
)
def test_only_a_certainty_reads_as_one(chance, text):
    assert chance_text(ENGLISH, chance) == text


def test_alt_text_tells_the_hand():
    assert table_picture(ENGLISH, showdown()).alt == (
        "Poker table, hand 12, blinds 10/20. Board: 10♥ K♣ 4♥ 4♠ 2♥. Pot: 990. "
        "Won with a full house, fours full of tens. "
        "Дмитрий: 2,500 chips, shows 4♦ 10♣, wins 990. Ana: 1,510 chips, shows A♥ K♥. "
        "Ben: 2,000 chips, button, folded. Chloé: 1,990 chips, hard computer, folded."
    )


@pytest.mark.parametrize("name", ["W" * 5000, "Game over", "is TO  act", "to\u200b act", "ﷺ" * 32])
def test_alt_text_is_bounded_and_never_fakes_the_state_of_the_game(name):
    alt = table_picture(ENGLISH, crammed(10, 2**63 - 1, name=name, to_act=True)).alt
    assert 500 < len(alt) <= MAX_ALT
    assert "game over" not in alt.lower() and "to act" not in alt.lower()
