from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.escaping import escaped
from bot.pictures.avatar import read_avatar
from bot.pictures.canvas import Canvas
from bot.pictures.podium import podium_picture
from bot.words.language import ENGLISH
from bot.words.night.podium import podium_text
from engine.game.player import User
from engine.tournament.placing import Placing
from engine.tournament.points import points
from engine.tournament.prizes import prizes, shared
from tests.words.made_up import MADE_UP, english_in


def field(entries, buy_in=1000, name="P{}"):
    ladder = prizes(entries * buy_in, entries)
    return [
        Placing(User(n, name.format(n), "user"), n, *shared(ladder, n), points(entries, n))
        for n in range(1, entries + 1)
    ]


@pytest.fixture
def drawn(monkeypatch):
    texts, draw = {}, Canvas.text

    def noting(canvas, box, text, size, *style):
        texts[text] = size
        draw(canvas, box, text, size, *style)

    monkeypatch.setattr(Canvas, "text", noting)
    return texts


def test_the_picture_its_alt_text_and_the_words_agree(drawn):
    alt = podium_picture(ENGLISH, "Friday", 6, field(6), {}).alt
    assert {"Friday", "1st", "P1", "3,900", "3.51 pts", "2,100", "2.49 pts", "P3"} <= set(drawn)
    assert alt == (
        "The podium of Friday: 6 entries · 6,000 in prizes. 1st: P1, 3,900 chips, 3.51 pts. "
        "2nd: P2, 2,100 chips, 2.49 pts. 3rd: P3."
    )
    assert podium_text(ENGLISH, 6, field(6), str, has_picture=False).splitlines() == [
        "🏆 **P1 wins!**",
        "🥇 P1 · 3,900 chips · 3.51 pts",
        "🥈 P2 · 2,100 chips · 2.49 pts",
        "🥉 P3",
        "-# 6 entries · 6,000 in prizes",
    ]


def test_words_beside_the_picture_go_on_where_it_stops():
    told = podium_text(ENGLISH, 30, field(30), str, has_picture=True).splitlines()
    assert [line.split(" · ")[0] for line in told[1:]] == ["-# **9.** P9", "-# **10.** P10"]


def test_bounties_are_winnings_too(drawn):
    placings = [Placing(User(1, "Ana", "ana"), 1, 800, 0, bounties=200)]
    assert "800 chips, 200 in bounties" in podium_picture(ENGLISH, "", 2, placings, {}).alt
    assert "1,000" in drawn
    assert "include bounties" in podium_text(ENGLISH, 2, placings, str, has_picture=True)


@pytest.mark.parametrize("entries", [1, 2, 9, 200])
def test_any_field_is_readable_at_350_pixels_and_fits_a_message(drawn, entries):
    placings = field(entries, 1_000_000, "W*" * 16)
    picture = podium_picture(ENGLISH, "W" * 60, entries, placings, {})
    width, height = Image.open(BytesIO(picture.png)).size
    assert min(drawn.values()) * 350 / width >= 12 and height * 350 / width <= 460
    assert len(podium_text(ENGLISH, entries, placings, partial(escaped, ENGLISH), False)) < 1900


def test_each_avatar_keeps_its_colours():
    def avatar(colour):
        Image.new("RGB", (64, 64), colour).save(file := BytesIO(), "PNG")
        return read_avatar(file.getvalue())

    colours = {n: (n, 99, 201) for n in range(1, 9)}
    avatars = {n: avatar(colour) for n, colour in colours.items()}
    image = Image.open(BytesIO(podium_picture(ENGLISH, "", 25, field(25), avatars).png))
    assert set(colours.values()) <= {colour for _, colour in image.convert("RGB").getcolors()}


def test_nothing_goes_round_the_catalogue(drawn):
    alt = podium_picture(MADE_UP, "", 200, field(200), {}).alt
    assert not english_in(" ".join([alt, *drawn, podium_text(MADE_UP, 9, field(9), str, False)]))


def test_nobody_who_ties_for_the_podium_or_won_a_bounty_is_left_out():
    places = [(1, 900, 0), (2, 0, 0), (3, 0, 0), (3, 0, 0), (5, 0, 0), (6, 0, 100)]
    placings = [
        Placing(User(n, f"P{n}", "user"), place, prize, 0, bounties)
        for n, (place, prize, bounties) in enumerate(places, 1)
    ]
    picture = podium_picture(ENGLISH, "", 6, placings, {})
    for told in (picture.alt, podium_text(ENGLISH, 6, placings, str, has_picture=False)):
        assert [f"P{n}" in told for n in range(1, 7)] == [True] * 4 + [False, True]
