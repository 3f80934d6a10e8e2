"""A finished game: the stacks over its hands, the standings and its highlights."""

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, RIGHT, Canvas
from bot.pictures.chart import Line, draw_chart
from bot.pictures.lettering import amount, shorten, signed_amount, text_width
from bot.pictures.names import seat_name
from bot.pictures.palette import (
    CORAL,
    GOLD,
    GREEN,
    LILAC,
    LINES,
    MUTED,
    NIGHT,
    PLATE,
    WHITE,
    Colour,
)
from bot.pictures.picture import Picture, alt_text
from bot.pictures.sprites import TileStyle, robot
from bot.words import poker
from bot.words.cards import hand_title
from bot.words.language import Language
from bot.words.layout import dotted
from bot.words.table import alt_text as described
from bot.words.table import pictures as words
from bot.words.table.ending import PICTURED
from engine.views.felt import SeatState
from engine.views.recap import Highlight, Recap, Standing

_PAGE = Box(16, 0, 768, 0)
_GAP = 12
_ROW = 40
_HIGHLIGHT_HEIGHT = 104
_ALT_NAME = 16  # so that ten standings and both highlights fit the alt text


def recap_picture(lang: Language, recap: Recap) -> Picture:
    listed = recap.standings[:PICTURED]
    unlisted = len(recap.standings) - len(listed)
    headline, highlights = _headline(lang, recap), _highlights(lang, recap)
    chart = _PAGE.band(112, 270 if len(listed) < 8 else 220)
    table = _PAGE.band(chart.bottom + _GAP, _ROW * (1 + len(listed) + bool(unlisted)) + 12)
    height = table.bottom + len(highlights) * (_HIGHLIGHT_HEIGHT + _GAP) + 16

    canvas = Canvas.plain(800, height, NIGHT)
    canvas.text(_PAGE.band(16, 52), headline, 40, GOLD)
    canvas.text(_PAGE.band(68, 32), dotted(*described.recap_summary(lang, recap)), 22, MUTED)
    lines = [
        Line(colour, each.stacks if recap.is_chart_net else _until_out(each.stacks))
        for colour, each in zip(LINES, listed, strict=False)
    ]
    last = recap.charted[-1] if recap.charted else recap.hands
    draw_chart(
        lang,
        canvas,
        chart,
        recap.charted,
        lines,
        (lang.say(words.START), lang.say(words.HAND, n=last)),
    )

    canvas.slab(table, PLATE)
    row = table.inset(16).band(6, _ROW)
    canvas.text(row.after(86).part(0, 200), lang.say(poker.PLAYER), 20, MUTED, LEFT)
    titles = (words.BOUGHT, words.TAKEN) if recap.is_cash else (words.CHIPS,)
    for column, label in zip(_columns(row, recap.is_cash), (*titles, words.NET), strict=True):
        canvas.text(column, lang.say(label), 20, MUTED, RIGHT)
    for colour, standing in zip(LINES, listed, strict=False):
        row = row.band(_ROW, _ROW)
        _draw_standing(lang, canvas, row, standing, colour, recap.is_cash)
    if unlisted:
        canvas.text(
            row.band(_ROW, _ROW).after(86), lang.say(words.MORE, n=unlisted), 22, MUTED, LEFT
        )

    box = table
    for title, fact, highlight in highlights:
        box = box.band(box.height + _GAP, _HIGHLIGHT_HEIGHT)
        _draw_highlight(lang, canvas, box, title, fact, highlight)
    alt = described.recap(lang, recap, headline, lambda each: _name(lang, each)[:_ALT_NAME])
    return Picture("recap.png", canvas.png(), alt_text(alt))


def _until_out(stacks: tuple[int | None, ...]) -> tuple[int | None, ...]:
    """A line ends where its player went out for good, or it would hide others along the floor."""
    last_alive = max((at for at, chips in enumerate(stacks) if chips), default=0)
    return stacks[: last_alive + 2]


def _draw_standing(
    lang: Language, canvas: Canvas, row: Box, standing: Standing, colour: Colour, is_cash: bool
) -> None:
    ink = GOLD if standing.place == 1 else WHITE
    canvas.text(row.part(0, 38), str(standing.place), 25, ink, RIGHT)
    canvas.tile(row.part(52, 22).inset(0, 9), TileStyle(colour, 11))
    *bought, chips, net = _columns(row, is_cash)
    who = row.part(86, 252 if is_cash else 300)
    if standing.difficulty:
        difficulty = lang.say(poker.DIFFICULTIES[standing.difficulty])
        name = shorten(_name(lang, standing), 25, who.width - text_width(difficulty, 20) - 40)
        mark = who.after(text_width(name, 25) + 10)
        canvas.text(who, name, 25, ink, LEFT)
        canvas.icon(mark.part(0, 24), robot, LILAC)
        canvas.text(mark.after(30), difficulty, 20, LILAC, LEFT)
    elif standing.has_left:
        left = lang.say(words.STATES[SeatState.LEFT])
        name = shorten(_name(lang, standing), 25, who.width - text_width(left, 20) - 14)
        canvas.text(who, name, 25, ink, LEFT)
        canvas.text(who.after(text_width(name, 25) + 12), left, 20, MUTED, LEFT)
    else:
        canvas.text(who, _name(lang, standing), 25, ink, LEFT)
    for column in bought:
        canvas.text(column, amount(lang, standing.bought, 25, column.width), 25, MUTED, RIGHT)
    canvas.text(chips, amount(lang, standing.chips, 25, chips.width), 25, ink, RIGHT)
    net_ink = GREEN if standing.net > 0 else CORAL if standing.net else MUTED
    canvas.text(net, signed_amount(lang, standing.net, 22, net.width), 22, net_ink, RIGHT)


def _columns(row: Box, is_cash: bool) -> list[Box]:
    """For the amounts. A cash game has one more, for what was bought."""
    if is_cash:
        return [row.part(344, 124), row.part(476, 124), row.after(608)]
    return [row.part(394, 162), row.after(568)]


def _draw_highlight(
    lang: Language, canvas: Canvas, box: Box, title: str, fact: str, highlight: Highlight
) -> None:
    canvas.slab(box, PLATE)
    cards_width = 56 * len(highlight.cards)
    label = box.inset(16).part(0, box.width - 36 - cards_width)
    canvas.text(label.band(8, 26), lang.say(title, n=highlight.hand_number), 20, MUTED, LEFT)
    size = 26 if text_width(fact, 26) <= label.width else 22
    canvas.text(label.band(34, 34), fact, size, GOLD, LEFT)
    canvas.text(label.band(68, 28), _name(lang, highlight.standing), 22, WHITE, LEFT)
    for at, card in enumerate(highlight.cards):
        canvas.card(Box(box.right - 12 - cards_width + 56 * at, box.y + 16, 52, 74), card)


def _highlights(lang: Language, recap: Recap) -> list[tuple[str, str, Highlight]]:
    found = []
    if pot := recap.biggest_pot:
        found.append((words.BIGGEST_POT, lang.say(poker.CHIPS, n=pot.chips), pot))
    if (best := recap.best_hand) and best.cards:
        found.append((words.BEST_HAND, hand_title(lang, best.made), best))
    return found


def _headline(lang: Language, recap: Recap) -> str:
    leaders = [standing for standing in recap.standings if standing.place == 1]
    if len(leaders) != 1:
        return lang.say(words.SHARED_WIN if leaders else words.FINAL_STANDINGS, n=len(leaders))
    headline = words.WINNER if recap.is_won else words.LEADER
    room = _PAGE.width - text_width(lang.say(headline, name=""), 40)
    return lang.say(headline, name=shorten(_name(lang, leaders[0]), 40, room))


def _name(lang: Language, standing: Standing) -> str:
    return seat_name(lang, standing.name, standing.username, standing.seat)
