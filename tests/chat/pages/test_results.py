"""A result's pages and its file, at their limits."""

import pytest

from bot.chat.pages.results import result_message
from bot.chat.pages.spreadsheet import as_text
from bot.store.results.reading import Found, Line, Result
from bot.store.results.recording import Figures, Heading, Kind
from bot.words.catalogues import language
from engine.game.player import User
from tests.wire.limits import check_lengths


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+49",
        "-x",
        "@SUM(A1)",
        "\t=1",
        "＝1",
        "\u200b=1",
        "007",
        "1/2",
        "(5)",
        "TRUE",
        "May 5",
    ],
)
def test_a_name_that_a_spreadsheet_would_convert_stays_text(name):
    assert as_text(name).startswith("'")


def test_a_formula_cannot_hide_behind_a_separator():
    assert as_text('a;=1,"@b') == """a;'=1,'"@b"""


@pytest.mark.parametrize("name", ["Player 1", "Мария", "May", "Jean-Luc", "🃏 Joker", "a, b"])
def test_other_names_are_left_alone(name):
    assert as_text(name) == name


def test_every_place_of_the_largest_night_is_on_some_page():
    lines = [
        Line(User(n, "*" * 28 + f"q{n:03}", f"u{n}"), None, Figures(n, *[99_999_999] * 5))
        for n in range(1, 201)
    ]
    heading = Heading("t", Kind.NIGHT, "@everyone " * 6, 1, 0, 200, False, False, True)
    result = Result(30, heading, lines)
    found = Found(result, [Result(n, heading, lines[:1]) for n in range(1, 26)], False)
    seen = ""
    for page in range(10):
        sent = result_message(language("ru"), found, 200, None, page).payload()
        check_lengths(sent, {}, "")
        text = sent["content"] + "".join(embed["description"] for embed in sent["embeds"])
        assert "q200**" in text and "@everyone" not in text
        seen += text
    assert all(f"q{n:03}" in seen for n in range(1, 201))
