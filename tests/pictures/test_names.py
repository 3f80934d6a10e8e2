from random import Random

import pytest

from bot.pictures.lettering import shorten, text_width
from bot.pictures.names import MAX_NAME, seat_name
from bot.words.language import ENGLISH


@pytest.mark.parametrize("name", ["Ana", "Chloé", "Дмитрий", "Νίκος", "Nguyễn", "♠ Ace ♠", ":-)"])
def test_a_drawable_name_is_kept(name):
    assert seat_name(ENGLISH, name, "user", 2) == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("🔥 Ana 😀", "Ana"),
        ("Ana🃏Lee", "Ana Lee"),
        ("Ana 👨\u200d👩\u200d👧", "Ana"),
        ("Chloe\u0301", "Chloé"),
        ("B\u0336\u0321\u034ee\u0489\u035cn" + "\u0336" * 900, "Ben"),
        ("\u202eAn\0a\n\tLee\u200b", "Ana Lee"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Ａｎａ", "Ana"),
        ("Ana\ud800", "Ana"),
    ],
)
def test_decorations_are_dropped(name, drawn):
    assert seat_name(ENGLISH, name, "user", 2) == drawn


@pytest.mark.parametrize(
    "name",
    [
        "田中",
        "田中Ken",
        "민수",
        "สมชาย",
        "ສົມ",
        "محمد",
        "Ana שרה",
        "🔥_🔥",
        "",
        " ",
        "\u3164",
        "\u2800",
    ],
)
def test_other_names_give_way_to_the_username_and_then_the_seat(name):
    assert seat_name(ENGLISH, name, "user", 2) == "user"
    assert seat_name(ENGLISH, name, name, 2) == "Seat 3"


def test_any_text_at_all_becomes_a_name_that_fits():
    rng = Random(1)
    for _ in range(600):
        top = rng.choice([0x250, 0x3000, 0x110000])
        text = "".join(chr(rng.randrange(top)) for _ in range(rng.choice([1, 3, 40])))
        name = seat_name(ENGLISH, text, "", 0)
        assert 0 < len(name) <= MAX_NAME and name.isprintable()
        assert text_width(shorten(name, 18, 120), 18) <= 120
