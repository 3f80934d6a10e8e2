from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.pictures.avatar import COLOURS
from bot.pictures.canvas import Light
from bot.pictures.layout import layout_for
from bot.pictures.palette import WHITE, colours
from bot.pictures.picture import MAX_ALT, whole_alt_text
from bot.pictures.table import table_picture
from bot.words.language import ENGLISH
from bot.words.table.alt_text import chance_text
from engine.cards.card import parse_cards
from engine.cards.ranking import strength
from engine.hand.betting import Stakes
from engine.hand.moves import Action, Street, Verb
from engine.hand.structure import Structure
from engine.rules.house import MAX_SEATS
from engine.views.felt import Felt, SeatState
from tests.pictures.geometry import opened
from tests.pictures.scenes import NAMES, crammed, mid_hand, photographs, player, showdown


def test_a_usual_table_with_avatars_is_a_small_png():
    picture = table_picture(
        ENGLISH, mid_hand(Random(1), list(NAMES[:6])), photographs(Random(1), 6)
    )
    assert picture.name == "table.png"
    assert opened(picture).size == (700, 524)
    assert len(picture.png) < 30 * 1024


def test_the_palette_and_every_seats_avatar_fit_in_a_byte():
    assert len(colours()) + MAX_SEATS * COLOURS <= 256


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
    table_picture(ENGLISH, replace(felt, seats=(felt.seats[0]._replace(won=40), *felt.seats[1:])))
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
    assert f"Pot {10_000_000 * (seats + 1):,}" in drawing.texts


@pytest.mark.parametrize(("seats", "pots"), [(n, pots) for n in (6, 10) for pots in range(2, n)])
def test_every_pot_is_drawn(seats, pots, drawing):
    chips = tuple(range(101_001, 101_001 + pots))
    table_picture(ENGLISH, replace(crammed(seats, bet=0), pots=chips))
    drawing.assert_nothing_is_covered()
    assert all(any(f"{pot:,}" in text for text in drawing.texts) for pot in chips)


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.002, "<1%"), (0.456, "46%"), (0.998, ">99%"), (1, "100%")]
)
def test_only_a_certainty_reads_as_one(chance, text):
    assert chance_text(ENGLISH, chance) == text


def test_alt_text_tells_the_hand():
    assert table_picture(ENGLISH, showdown()).alt == (
        "Poker table, hand 12, blinds 10/20. Board: 10♥ K♣ 4♥ 4♠ 2♥. Pot: 990. "
        "Won with a full house, fours full of tens. "
        "Ana: 1,510 chips, shows A♥ K♥. Ben: 2,000 chips, folded, button. "
        "Chloé: 1,990 chips, folded, hard computer. Дмитрий: 2,500 chips, wins 990, shows 4♦ 10♣."
    )


@pytest.mark.parametrize("name", ["W" * 5000, "Game over", "is TO  act", "to\u200b act", "ﷺ" * 32])
def test_alt_text_is_bounded_and_never_fakes_the_state_of_the_game(name):
    alt = table_picture(ENGLISH, crammed(10, 2**63 - 1, name=name, to_act=True)).alt
    assert 500 < len(alt) <= MAX_ALT
    assert "game over" not in alt.lower() and "to act" not in alt.lower()


def betting_with_a_side_pot() -> Felt:
    def moved(verb):
        return Action(Street.FLOP, 0, verb, 0, False)

    seats = (
        player(0, stack=0, state=SeatState.ALL_IN),
        player(1, bet=40, last_action=moved(Verb.BET), to_act=True),
        player(2, bet=120, last_action=moved(Verb.RAISE), is_button=True),
        player(3, bet=120, last_action=moved(Verb.CALL)),
        player(4, last_action=moved(Verb.CHECK), is_away=True),
    )
    stakes = replace(Stakes.of(10, 20, 2), structure=Structure.LIMIT)
    return Felt(7, stakes, seats, parse_cards("Th Kc 4h"), (500, 200))


def test_the_pot_has_the_bets_in_it_and_its_parts_add_up(drawing):
    table_picture(ENGLISH, betting_with_a_side_pot())
    assert {"Pot 980", "Main 500 + Side 200 + Bets 280"} <= set(drawing.texts)


def test_the_blinds_are_a_pot_from_the_first_move(drawing):
    felt = Felt(1, Stakes.of(10, 20), (player(0, bet=10, to_act=True), player(1, bet=20)), (), ())
    assert "Pot: 30. Ana: their turn, 2,000 chips, 10 in." in table_picture(ENGLISH, felt).alt
    assert {"Pot 30", "10", "20"} <= set(drawing.texts)


def test_alt_text_has_the_stakes_the_side_pots_and_each_move():
    assert table_picture(ENGLISH, betting_with_a_side_pot()).alt == (
        "Limit poker table, hand 7, blinds 10/20, ante 2. Board: 10♥ K♣ 4♥. "
        "Pot: 980 (main pot 500, side pot 200, bets 280). Ana: all-in. "
        "Ben: their turn, 2,000 chips, 40 in. Chloé: 2,000 chips, raised to 120, button. "
        "Дмитрий: 2,000 chips, called, 120 in. Eve: 2,000 chips, away, checked."
    )


@pytest.mark.parametrize("chips", [2000, 999_999, 10_000_000])
@pytest.mark.parametrize(
    ("facts", "told"),
    [
        ({"state": SeatState.ALL_IN, "bet": 0}, "% to win"),
        ({"bet": 0, "chance": None, "won": 1_234_567}, "wins 1"),
        (
            {
                "shown": (),
                "chance": None,
                "last_action": Action(Street.FLOP, 0, Verb.RAISE, 0, False),
            },
            "raised to",
        ),
    ],
)
def test_alt_text_tells_all_ten_seats_whole_however_long_their_names(chips, facts, told):
    felt = crammed(10, chips, is_away=True, **facts)
    seats = tuple(seat._replace(name=f"Player {seat.seat}".ljust(32, "w")) for seat in felt.seats)
    alt = table_picture(ENGLISH, replace(felt, seats=seats)).alt
    assert len(alt) <= MAX_ALT and "…" not in alt
    assert all(f"Player {at}" in alt for at in range(10))
    assert alt.count(told) == alt.count("away") == 10


def test_sentences_that_cannot_all_fit_are_cut_and_none_is_dropped():
    alt = whole_alt_text([["Short.", *(f"{at}: {'x' * 300}." for at in range(10))]])
    assert len(alt) <= MAX_ALT and alt.startswith("Short. 0: x")
    assert all(f" {at}: xxx" in alt for at in range(10))


@pytest.mark.parametrize("state", SeatState)
def test_an_away_player_is_marked_whatever_their_state(state, drawing):
    felt = Felt(1, Stakes.of(10, 20), (player(0, state=state, is_away=True), player(1)), (), (30,))
    assert table_picture(ENGLISH, felt).alt.count("away") == 1
    assert drawing.texts.count("Away") == 1


@pytest.mark.parametrize("seats", range(2, MAX_SEATS + 1))
def test_only_the_seat_to_act_has_a_light_plate_and_an_arrow_that_points_at_it(seats):
    places = layout_for(seats).places
    for turn, place in enumerate(places):
        everyone = tuple(player(at, to_act=at == turn) for at in range(seats))
        image = opened(table_picture(ENGLISH, Felt(1, Stakes.of(10, 20), everyone, (), (30,))))
        greys = image.convert("L")
        light = [
            each for each in places if greys.getpixel((each.plate.x + 6, each.plate.y + 30)) > 200
        ]
        assert light == [place]
        front = place.front
        upper, lower = (
            [image.getpixel((x, y)) for x in range(front.x, front.right)].count(WHITE)
            for y in (front.y + 8, front.bottom - 8)
        )
        near, far = (lower, upper) if front.y < place.plate.y else (upper, lower)
        assert 0 < near < far / 2
