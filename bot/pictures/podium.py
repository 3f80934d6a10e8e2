"""A tournament's result: the first three on their steps, and below them the others who scored."""

from collections.abc import Mapping, Sequence

from bot.pictures.avatar import SIZE, Avatar, enlarged, initial_avatar
from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, RIGHT, Canvas
from bot.pictures.lettering import amount, text_width
from bot.pictures.names import drawable_name
from bot.pictures.palette import (
    FELT,
    GOLD,
    LINES,
    MUTED,
    NIGHT,
    PLATE,
    WHITE,
    Colour,
)
from bot.pictures.picture import Picture, alt_text
from bot.pictures.sprites import TileStyle, crown
from bot.words import poker
from bot.words.language import Language
from bot.words.night import podium
from bot.words.table import pictures as words
from engine.tournament.placing import Placing

_PAGE = Box(16, 0, 768, 0)
_STAGE = _PAGE.band(130, 520)
_STEP_WIDTH, _STEP_GAP = 236, 10
_STEP_HEIGHTS = {1: 260, 2: 220}
_LOWEST_STEP = 186
_METALS = {1: GOLD, 2: WHITE}
_BRONZE = LINES[5]
_PORTRAIT, _RING = 2 * SIZE, 6
_ROW = 64


def podium_picture(
    lang: Language,
    title: str,
    entries: int,
    placings: Sequence[Placing],
    avatars: Mapping[int, Avatar],
) -> Picture:
    """Placings come best first. `avatars` are by user, and needed for the first `PICTURED` only."""
    honoured = podium.honoured(placings)
    shown, unshown = honoured[: podium.PICTURED], len(honoured[podium.PICTURED :])
    title = drawable_name(title, "", lang.say(words.TOURNAMENT), longest=60)
    summary = podium.summary(lang, entries, placings)
    names = [_name(lang, each) for each in shown]
    placed = [
        (each, name, avatars.get(each.who.id) or initial_avatar(name, at))
        for at, (each, name) in enumerate(zip(shown, names, strict=True))
    ]
    rows = len(shown[3:])
    table = _PAGE.band(_STAGE.bottom + 12, rows * _ROW + 12 + 40 * bool(unshown))

    canvas = Canvas.plain(800, (table.bottom if rows else _STAGE.bottom) + 16, NIGHT)
    canvas.text(_PAGE.band(14, 64), title, _size(title, _PAGE.width, 50, 38, 28), GOLD)
    canvas.text(_PAGE.band(78, 40), summary, 30, MUTED)
    canvas.slab(_STAGE, FELT, 24)
    for column, who in zip(_columns(len(shown[:3])), placed, strict=False):
        _draw_step(lang, canvas, column, *who)
    if rows:
        canvas.slab(table, PLATE, 24)
    row = table.inset(20).band(6, _ROW)
    for who in placed[3:]:
        _draw_row(lang, canvas, row, *who)
        row = row.band(_ROW, _ROW)
    if unshown:
        canvas.text(row.band(0, 38), lang.say(words.MORE, n=unshown), 28, MUTED)

    places = (podium.described(lang, each, name) for each, name, _ in placed)
    alt = alt_text([lang.say(podium.HEADING, title=title, summary=summary), *places])
    return Picture("podium.png", canvas.png(), alt)


def _columns(steps: int) -> list[Box]:
    """For first, second and third. Second stands on the left."""
    row = _STAGE.middle(steps * (_STEP_WIDTH + _STEP_GAP) - _STEP_GAP)
    order = (1, 0, 2) if steps > 1 else (0,)
    return [row.part(at * (_STEP_WIDTH + _STEP_GAP), _STEP_WIDTH) for at in order[:steps]]


def _draw_step(
    lang: Language, canvas: Canvas, column: Box, placing: Placing, name: str, avatar: Avatar
) -> None:
    metal, height = (
        _METALS.get(placing.place, _BRONZE),
        _STEP_HEIGHTS.get(placing.place, _LOWEST_STEP),
    )
    step = column.band(column.height - 18 - height, height)
    canvas.slab(step, PLATE, 16)
    canvas.text(step.band(-50, 46), name, _size(name, step.width, 36, 28), WHITE)

    portrait = step.middle(_PORTRAIT + 2 * _RING).band(-178, _PORTRAIT + 2 * _RING)
    canvas.tile(portrait, TileStyle(metal, portrait.width // 2))
    canvas.avatar(portrait.inset(_RING, _RING), enlarged(avatar), is_dim=False)
    if placing.place == 1:
        canvas.icon(portrait.middle(52).band(-54, 52), crown, GOLD)

    lines = _gains(lang, placing, step.width - 16, metal)
    line = step.inset(8).band((height - sum(size + 14 for _, size, _ in lines)) // 2, 0)
    for text, size, ink in lines:
        line = line.band(line.height, size + 14)
        canvas.text(line, text, size, ink)


def _gains(
    lang: Language, placing: Placing, room: int, ink: Colour
) -> list[tuple[str, int, Colour]]:
    place, won = lang.ordinal(placing.place), placing.prize + placing.bounties
    lines = [(place, _size(place, room, 72 if placing.place == 1 else 56, 40), ink)]
    if won:
        lines.append((amount(lang, won, 40, room), 40, WHITE))
    if placing.points:
        lines.append((podium.points_text(lang, placing.points), 28, MUTED))
    return lines


def _draw_row(
    lang: Language, canvas: Canvas, row: Box, placing: Placing, name: str, avatar: Avatar
) -> None:
    canvas.text(row.part(0, 40), lang.number(placing.place), 30, MUTED)
    canvas.avatar(row.part(48, SIZE).band((_ROW - SIZE) // 2, SIZE), avatar, is_dim=False)
    canvas.text(row.part(118, 280), name, 30, WHITE, LEFT)
    if won := placing.prize + placing.bounties:
        canvas.text(row.part(402, 150), amount(lang, won, 30, 150), 30, WHITE, RIGHT)
    if placing.points:
        canvas.text(row.after(560), podium.points_text(lang, placing.points), 28, MUTED, RIGHT)


def _name(lang: Language, placing: Placing) -> str:
    name = poker.known_as(lang, placing.who.name)
    return drawable_name(name, placing.who.username, lang.say(poker.PLAYER))


def _size(text: str, room: int, *sizes: int) -> int:
    return next((size for size in sizes if text_width(text, size) <= room), sizes[-1])
