"""A finished game: the stacks over its hands, the standings and its highlights."""

from collections.abc import Iterator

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
from engine.cards.card import cards_text
from engine.cards.ranking import describe, strength
from engine.views.recap import Highlight, Recap, Standing

_PAGE = Box(16, 0, 768, 0)
_GAP = 12
_ROW = 40
_HIGHLIGHT_HEIGHT = 104


def recap_picture(recap: Recap) -> Picture:
    listed = recap.standings[: len(LINES)]
    unlisted = len(recap.standings) - len(listed)
    highlights = _highlights(recap)
    chart = _PAGE.band(112, 270)
    table = _PAGE.band(chart.bottom + _GAP, _ROW * (1 + len(listed) + bool(unlisted)) + 12)
    height = table.bottom + len(highlights) * (_HIGHLIGHT_HEIGHT + _GAP) + 16

    canvas = Canvas.plain(800, height, NIGHT)
    canvas.text(_PAGE.band(16, 52), _headline(recap), 40, GOLD)
    canvas.text(_PAGE.band(68, 32), _summary(recap), 22, MUTED)
    lines = [
        Line(colour, _until_out(each.stacks)) for colour, each in zip(LINES, listed, strict=False)
    ]
    last = recap.charted[-1] if recap.charted else recap.hands
    draw_chart(canvas, chart, recap.charted, lines, ("Start", f"Hand {last:,}"))

    canvas.slab(table, PLATE)
    row = table.inset(16).band(6, _ROW)
    canvas.text(row.after(86).part(0, 200), "Player", 20, MUTED, LEFT)
    canvas.text(_chips_column(row), "Chips", 20, MUTED, RIGHT)
    canvas.text(_net_column(row), "Net", 20, MUTED, RIGHT)
    for colour, standing in zip(LINES, listed, strict=False):
        row = row.band(_ROW, _ROW)
        _draw_standing(canvas, row, standing, colour)
    if unlisted:
        canvas.text(row.band(_ROW, _ROW).after(86), f"and {unlisted:,} more", 22, MUTED, LEFT)

    box = table
    for title, fact, highlight in highlights:
        box = box.band(box.height + _GAP, _HIGHLIGHT_HEIGHT)
        _draw_highlight(canvas, box, title, fact, highlight)
    return Picture("recap.png", canvas.png(), alt_text(_describe(recap)))


def _until_out(stacks: tuple[int | None, ...]) -> tuple[int | None, ...]:
    """A line ends where its player went out for good, or it would hide others along the floor."""
    last_alive = max((at for at, chips in enumerate(stacks) if chips), default=0)
    return stacks[: last_alive + 2]


def _draw_standing(canvas: Canvas, row: Box, standing: Standing, colour: Colour) -> None:
    ink = GOLD if standing.place == 1 else WHITE
    canvas.text(row.part(0, 38), str(standing.place), 25, ink, RIGHT)
    canvas.tile(row.part(52, 22).inset(0, 9), TileStyle(colour, 11))
    who = row.part(86, 300)
    if standing.difficulty:
        difficulty = standing.difficulty.capitalize()
        name = shorten(_name(standing), 25, who.width - text_width(difficulty, 20) - 40)
        mark = who.after(text_width(name, 25) + 10)
        canvas.text(who, name, 25, ink, LEFT)
        canvas.icon(mark.part(0, 24), robot, LILAC)
        canvas.text(mark.after(30), difficulty, 20, LILAC, LEFT)
    else:
        canvas.text(who, _name(standing), 25, ink, LEFT)
    chips, net = _chips_column(row), _net_column(row)
    canvas.text(chips, amount(standing.chips, 25, chips.width), 25, ink, RIGHT)
    net_ink = GREEN if standing.net > 0 else CORAL if standing.net else MUTED
    canvas.text(net, signed_amount(standing.net, 22, net.width), 22, net_ink, RIGHT)


def _chips_column(row: Box) -> Box:
    return row.part(394, 162)


def _net_column(row: Box) -> Box:
    return row.after(568)


def _draw_highlight(canvas: Canvas, box: Box, title: str, fact: str, highlight: Highlight) -> None:
    canvas.slab(box, PLATE)
    cards_width = 56 * len(highlight.cards)
    words = box.inset(16).part(0, box.width - 36 - cards_width)
    canvas.text(words.band(8, 26), f"{title} · hand {highlight.hand_number:,}", 20, MUTED, LEFT)
    size = 26 if text_width(fact, 26) <= words.width else 22
    canvas.text(words.band(34, 34), fact, size, GOLD, LEFT)
    canvas.text(words.band(68, 28), _name(highlight.standing), 22, WHITE, LEFT)
    for at, card in enumerate(highlight.cards):
        canvas.card(Box(box.right - 12 - cards_width + 56 * at, box.y + 16, 52, 74), card)


def _highlights(recap: Recap) -> list[tuple[str, str, Highlight]]:
    found = []
    if pot := recap.biggest_pot:
        found.append(("Biggest pot", f"{pot.chips:,} chips", pot))
    if (best := recap.best_hand) and best.cards:
        hand = describe(strength(best.cards)).removeprefix("a ").capitalize()
        found.append(("Best hand shown", hand, best))
    return found


def _headline(recap: Recap) -> str:
    leaders = [standing for standing in recap.standings if standing.place == 1]
    if len(leaders) != 1:
        return f"{len(leaders)} players share first place" if leaders else "Final standings"
    ending = " wins" if recap.is_won else " finishes on top"
    return shorten(_name(leaders[0]), 40, _PAGE.width - text_width(ending, 40)) + ending


def _summary(recap: Recap) -> str:
    kind = "Cash game" if recap.is_cash else "Tournament"
    hands = "1 hand" if recap.hands == 1 else f"{recap.hands:,} hands"
    return f"{kind} · {len(recap.standings):,} players · {hands}"


def _describe(recap: Recap) -> Iterator[str]:
    yield f"The standings and a chart of the stacks. {_summary(recap).replace(' ·', ',')}"
    for title, fact, highlight in _highlights(recap):
        cards = f", with {cards_text(highlight.cards)}" if highlight.cards else ""
        yield f"{title}: {fact.lower()}, {_name(highlight.standing)}{cards}"
    for standing in recap.standings:
        yield f"Place {standing.place}: {_name(standing)}, {standing.chips:,} ({standing.net:+,})"


def _name(standing: Standing) -> str:
    return seat_name(standing.name, standing.username, standing.seat)
