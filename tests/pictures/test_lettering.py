import pytest

from bot.pictures.lettering import amount, shorten, signed_amount, text_width
from bot.words.language import ENGLISH


@pytest.mark.parametrize(
    ("chips", "text"),
    [
        (12_345_678, "12,345,678"),
        (12_345_678, "12.34M"),
        (12_345_678, "12.3M"),
        (19_999_999, "19M"),
        (10_000_000, "10M"),
        (1_050_000_000, "1.05B"),
        (999_999, "999K"),
    ],
)
def test_an_amount_keeps_as_many_digits_as_fit_and_never_rounds_up(chips, text):
    assert amount(ENGLISH, chips, 20, text_width(text, 20)) == text


def test_a_change_has_its_sign():
    assert [signed_amount(ENGLISH, net, 20, 200) for net in (1200, -5, 0)] == ["+1,200", "−5", "0"]


def test_text_is_cut_only_when_it_must_be():
    room = text_width("Grace Hopper", 20)
    assert shorten("Grace Hopper", 20, room) == "Grace Hopper"
    assert shorten("Grace Hopper", 20, text_width("Grace …", 20)) == "Grace…"
