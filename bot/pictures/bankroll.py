"""A player's bankroll over time."""

from collections.abc import Sequence

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, RIGHT, Canvas
from bot.pictures.chart import Line, draw_chart
from bot.pictures.lettering import amount, signed_amount
from bot.pictures.names import drawable_name
from bot.pictures.palette import CORAL, GOLD, GREEN, MUTED, NIGHT, WHITE
from bot.pictures.picture import Picture, alt_text
from bot.words import alt_text as described
from bot.words import pictures as words
from bot.words import poker
from bot.words.language import Language


def bankroll_picture(lang: Language, name: str, username: str, bankrolls: Sequence[int]) -> Picture:
    """`bankrolls` are oldest first, and there is at least one."""
    name = drawable_name(name, username, lang.say(poker.PLAYER))
    first, last = bankrolls[0], bankrolls[-1]
    colour = CORAL if last < first else GREEN

    canvas = Canvas.plain(800, 460, NIGHT)
    left, right = Box(24, 14, 420, 46), Box(456, 14, 320, 46)
    canvas.text(left, name, 36, WHITE, LEFT)
    canvas.text(left.band(46, 32), lang.say(words.BANKROLL), 22, MUTED, LEFT)
    canvas.text(right, amount(lang, last, 36, right.width), 36, GOLD, RIGHT)
    change = (
        signed_amount(lang, last - first, 26, right.width)
        if last != first
        else lang.say(words.NO_CHANGE)
    )
    canvas.text(right.band(46, 32), change, 26, colour if last != first else MUTED, RIGHT)

    points = bankrolls if len(bankrolls) > 1 else [first, first]
    lines = [Line(colour, points)]
    box = Box(16, 104, 768, 340)
    draw_chart(
        lang,
        canvas,
        box,
        range(len(points)),
        lines,
        (lang.say(words.EARLIER), lang.say(words.NOW)),
        shaded=True,
    )
    return Picture(
        "bankroll.png", canvas.png(), alt_text(described.bankroll(lang, name, bankrolls))
    )
