"""A player's bankroll over time. The text beside it says whose, and what it is now."""

from collections.abc import Sequence

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, RIGHT, Canvas
from bot.pictures.chart import Line, draw_chart
from bot.pictures.lettering import signed_amount
from bot.pictures.palette import CORAL, GREEN, MUTED, NIGHT, WHITE
from bot.pictures.picture import Picture, alt_text
from bot.words.language import Language
from bot.words.table import alt_text as described
from bot.words.table import pictures as words


def bankroll_picture(lang: Language, bankrolls: Sequence[int]) -> Picture:
    """`bankrolls` are oldest first, and there is at least one."""
    first, last = bankrolls[0], bankrolls[-1]
    colour = CORAL if last < first else GREEN

    # Small, so that a phone does not shrink the chart's figures past reading.
    canvas = Canvas.plain(560, 256, NIGHT)
    left, right = Box(18, 8, 300, 40), Box(326, 8, 216, 40)
    canvas.text(left, lang.say(words.BANKROLL), 24, WHITE, LEFT)
    if last == first:
        canvas.text(right, lang.say(words.NO_CHANGE), 24, MUTED, RIGHT)
    else:
        canvas.text(right, signed_amount(lang, last - first, 24, right.width), 24, colour, RIGHT)

    points = bankrolls if len(bankrolls) > 1 else [first, first]
    box, ends = Box(10, 54, 540, 192), (lang.say(words.EARLIER), lang.say(words.NOW))
    draw_chart(lang, canvas, box, range(len(points)), [Line(colour, points)], ends, shaded=True)
    return Picture("bankroll.png", canvas.png(), alt_text(described.bankroll(lang, bankrolls)))
