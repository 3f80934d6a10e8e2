from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.pictures.avatar import MAX_SIDE, initial_avatar, read_avatar
from bot.pictures.layout import PORTRAIT, layout_for
from bot.pictures.palette import EDGE
from bot.pictures.table import table_picture
from bot.words.language import ENGLISH
from engine.rules.house import Difficulty
from engine.views.felt import Felt, SeatState
from tests.pictures.geometry import opened
from tests.pictures.scenes import STAKES, player, png_of

TEAL = (10, 150, 140)


def plain(colour, side=64, mode="RGB") -> Image.Image:
    return Image.new(mode, (side, side), colour)


def faces(seats, avatars) -> list[Image.Image]:
    """The middle of each seat's avatar."""
    image = opened(table_picture(ENGLISH, Felt(1, STAKES, tuple(seats), (), (30,)), avatars))
    shelves = (place.shelf for place in layout_for(len(seats)).places)
    return [image.crop(shelf.middle(PORTRAIT).inset(14, 14).corners) for shelf in shelves]


def colours_of(file: bytes) -> set:
    return colours_in(faces([player(0), player(1)], {100: read_avatar(file)})[0])


def colours_in(face: Image.Image) -> set:
    return {colour for _, colour in face.getcolors()}


def test_ten_avatars_each_keep_their_own_colours():
    rng = Random(1)
    wanted = [tuple(rng.randbytes(3)) for _ in range(10)]
    avatars = {100 + at: read_avatar(png_of(plain(colour))) for at, colour in enumerate(wanted)}
    drawn = faces([player(at) for at in range(10)], avatars)
    assert [colours_in(face) for face in drawn] == [{colour} for colour in wanted]


def test_a_folded_seat_is_darker_and_robots_initials_and_the_away_sign_all_differ():
    seats = [
        player(0),
        player(1, state=SeatState.FOLDED),
        player(2, difficulty=Difficulty.EASY),
        player(3, is_away=True),
        player(4),
        player(5, "Zoe")._replace(seat=4),
    ]
    drawn = faces(seats, dict.fromkeys((100, 101, 102, 103), read_avatar(png_of(plain(TEAL)))))
    [folded] = colours_in(drawn[1])
    assert sum(folded) < 0.6 * sum(TEAL)
    assert len({face.tobytes() for face in drawn}) == len(seats)


@pytest.mark.parametrize(
    ("name", "initial"), [("ana", "A"), ("_x_", "X"), ("ßig", "S"), ("?!", "?")]
)
def test_the_initial_is_the_first_letter(name, initial):
    assert initial_avatar(name, 0) is initial_avatar(initial, 0) is not initial_avatar("Q", 0)


def test_any_kind_of_png_is_read():
    assert colours_of(png_of(plain(90, mode="L"))) == {(90, 90, 90)}
    assert colours_of(png_of(plain(TEAL).quantize())) == {TEAL}
    assert colours_of(png_of(plain((255, 0, 0, 0), mode="RGBA"))) == {EDGE}
    assert colours_of(png_of(Image.new("RGB", (1, MAX_SIDE), TEAL))) == {TEAL}


def test_an_animated_avatar_is_its_first_frame():
    assert colours_of(png_of(plain(TEAL), save_all=True, append_images=[plain("red")])) == {TEAL}


def test_what_is_too_large_or_not_a_whole_png_is_no_avatar():
    whole, gif = png_of(Image.frombytes("RGB", (64, 64), Random(1).randbytes(3 * 64**2))), BytesIO()
    plain(TEAL).save(gif, "GIF")
    files = b"", b"<html>", gif.getvalue(), whole[:20], whole[:5000], png_of(plain(0, MAX_SIDE + 1))
    assert [read_avatar(file) for file in files] == [None] * len(files)
