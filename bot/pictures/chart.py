"""A line chart of chips over time."""

from collections.abc import Sequence
from itertools import count, groupby
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, RIGHT, Canvas
from bot.pictures.lettering import amount, text_width
from bot.pictures.palette import EDGE, MUTED, PLATE, Colour, Sprite, blend, sprite_of
from bot.words.language import Language

FINE = 2
_TEXT = 20
_DOT = 6  # the radius of the dot that ends a line, and so the plot's margin
_MOST_STEPS = 4

Point = tuple[float, float]


class Line(NamedTuple):
    colour: Colour
    chips: Sequence[int | None]  # None breaks the line


def draw_chart(
    lang: Language,
    canvas: Canvas,
    box: Box,
    times: Sequence[int],
    lines: Sequence[Line],
    ends: tuple[str, str],
    shaded: bool = False,
) -> None:
    """The first line is drawn on top. `ends` label the first and the last of the `times`."""
    known = [chips for line in lines for chips in line.chips if chips is not None] or [0]
    levels = grid_levels(min(known), max(known))
    labels = [amount(lang, abs(level), _TEXT, 150, "−" if level < 0 else "") for level in levels]
    gutter = max(text_width(label, _TEXT) for label in labels)

    canvas.slab(box, PLATE)
    plot = box.inset(14).after(gutter + 6).band(18, box.height - 60)
    for at, label in enumerate(reversed(labels)):
        y = plot.y + _DOT + (plot.height - 2 * _DOT) * at // (len(labels) - 1)
        canvas.text(Box(box.x + 14, y - 12, gutter, 24), label, _TEXT, MUTED, RIGHT)
    foot = plot.inset(_DOT).band(plot.height + 6, 26)
    canvas.text(foot.part(0, foot.width // 2), ends[0], _TEXT, MUTED, LEFT)
    canvas.text(foot.after(foot.width // 2), ends[1], _TEXT, MUTED, RIGHT)
    canvas.paste(_plot(plot, times, lines, levels, shaded), plot.x, plot.y)


def grid_levels(low: int, high: int) -> range:
    """Two to five round numbers, evenly spaced, that reach from `low` to `high`."""
    if low == high:
        spread = max(1, abs(low) // 10)
        low, high = low - spread if low else 0, high + spread
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if -(-high // step) - low // step <= _MOST_STEPS)
    return range(low // step * step, high + step, step)


def _plot(
    box: Box, times: Sequence[int], lines: Sequence[Line], levels: range, shaded: bool
) -> Sprite:
    fine = Image.new("RGB", (box.width * FINE, box.height * FINE), PLATE)
    pen = ImageDraw.Draw(fine)
    area = Box(0, 0, *fine.size).inset(_DOT * FINE, _DOT * FINE)
    start, span = (times[0], times[-1] - times[0]) if times else (0, 0)

    def x_of(time: int) -> float:
        return area.x + area.width * ((time - start) / span if span else 1)

    def y_of(chips: int) -> float:
        return area.bottom - area.height * (chips - levels[0]) / (levels[-1] - levels[0])

    strokes: list[tuple[Colour, list[Point]]] = []
    for line in reversed(lines):
        points = [
            None if chips is None else (x_of(time), y_of(chips))
            for time, chips in zip(times, line.chips, strict=False)
        ]
        for is_seated, run in groupby(points, key=bool):
            if is_seated:
                strokes.append((line.colour, [point for point in run if point]))

    if shaded:
        for colour, stroke in strokes:
            floor = [(stroke[-1][0], area.bottom), (stroke[0][0], area.bottom)]
            pen.polygon(stroke + floor, blend(PLATE, colour, 1 / 8))
    for level in levels:
        y = round(y_of(level) / FINE) * FINE
        pen.rectangle((area.x, y, area.right, y + FINE - 1), EDGE)
    for colour, stroke in strokes:
        # A dense line is thinner, so that its turns stay apart, and needs no round joints.
        is_dense = len(stroke) > 150
        pen.line(stroke, colour, (2 if is_dense else 4) * FINE)
        for joint in () if is_dense else stroke:
            pen.circle(joint, 2 * FINE - 0.5, colour)
        pen.circle(stroke[-1], _DOT * FINE - 1, colour)
    return sprite_of(fine.reduce(FINE))
