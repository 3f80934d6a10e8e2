from itertools import combinations

import pytest

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.lettering import shorten
from tests.pictures.geometry import holds, overlap
from tests.pictures.scenes import afresh


class Drawing:
    """What was put on any canvas during a test."""

    def __init__(self) -> None:
        self.pasted: list[Box] = []
        self.texts: list[str] = []
        self.cards: dict[int | None, object] = {}

    def clear(self) -> None:
        self.__init__()

    def assert_nothing_is_covered(self) -> None:
        for earlier, later in combinations(self.pasted, 2):
            assert not overlap(earlier, later) or holds(earlier, later), (earlier, later)


@pytest.fixture
def drawing(monkeypatch) -> Drawing:
    """Also fails a test in which text or an icon lands on anything but one flat colour."""
    record = Drawing()
    paste, text, icon, card = Canvas.paste, Canvas.text, Canvas.icon, Canvas.card

    def noting_paste(canvas, sprite, x, y):
        assert x >= 0 and y >= 0
        record.pasted.append(Box(x, y, *reversed(sprite.shape)))
        paste(canvas, sprite, x, y)

    def on_flat_ground(draw, canvas, *details):
        before = canvas._pixels.copy()
        draw(canvas, *details)
        box = record.pasted[-1]
        ground = before[box.y : box.bottom, box.x : box.right]
        # A line's empty corners may square off a pill's round ones by a pixel or two.
        assert (ground != ground[box.height // 2, box.width // 2]).sum() <= 8, details

    def noting_text(canvas, box, words, size, *style):
        record.texts.append(shorten(words, size, box.width))
        on_flat_ground(text, canvas, box, words, size, *style)
        assert holds(box, record.pasted[-1]), words

    def noting_card(canvas, box, which, *light):
        record.cards[which] = light[0] if light else None
        card(canvas, box, which, *light)

    monkeypatch.setattr(Canvas, "kept", afresh)
    monkeypatch.setattr(Canvas, "paste", noting_paste)
    monkeypatch.setattr(Canvas, "text", noting_text)
    monkeypatch.setattr(Canvas, "icon", lambda *details: on_flat_ground(icon, *details))
    monkeypatch.setattr(Canvas, "card", noting_card)
    return record
