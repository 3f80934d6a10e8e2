"""One page of a leaderboard, and under it the place of whoever asked."""

from collections.abc import Mapping, Sequence

from bot.pictures.avatar import SIZE, Avatar, initial_avatar
from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, RIGHT, Canvas
from bot.pictures.lettering import text_width
from bot.pictures.names import drawable_name
from bot.pictures.palette import EDGE, GOLD, LINES, MUTED, NIGHT, PLATE, WHITE
from bot.pictures.picture import Picture, alt_text
from bot.pictures.sprites import TileStyle
from bot.words import poker
from bot.words.language import Language
from bot.words.records.standings import Place

_PAGE = Box(16, 0, 768, 0)
_TOP = 72
_ROW = 60
_GAP = 12
_MEDALS = {1: GOLD, 2: WHITE, 3: LINES[5]}
_MOST_AVATARS = 10  # whose colours the palette has room for


def leaderboard_picture(
    lang: Language,
    title: str,
    places: Sequence[Place],
    own: Place | None,
    avatars: Mapping[int, Avatar],
) -> Picture:
    """`own` is marked if it is among `places`, and otherwise added below. `avatars` are by user."""
    table = _PAGE.band(_TOP, len(places) * _ROW + _GAP)
    is_apart = own is not None and own not in places
    canvas = Canvas.plain(800, table.bottom + (_GAP + _ROW) * is_apart + 12, NIGHT)
    title = drawable_name(title, "", "", longest=80)
    size = next((size for size in (44, 36) if text_width(title, size) <= _PAGE.width), 28)
    canvas.text(_PAGE.band(8, 58), title, size, GOLD)
    canvas.slab(table, PLATE, 24)
    rows = [(table.inset(8).band(6 + at * _ROW, _ROW), place) for at, place in enumerate(places)]
    if own and is_apart:
        rows.append((_PAGE.band(table.bottom + _GAP, _ROW).inset(8), own))
    # Where one must go without, it is the last of the page, and not the asker.
    pictured = sorted((place for _, place in rows), key=lambda place: place != own)[:_MOST_AVATARS]
    told = [f"{title}."]
    for row, place in rows:
        name = drawable_name(place.name, place.username, lang.say(poker.PLAYER))
        avatar = avatars.get(place.user_id) or initial_avatar(name, place.rank)
        _draw_row(
            lang, canvas, row, place, name, avatar if place in pictured else None, place == own
        )
        told.append(f"{lang.number(place.rank)}. {name}, {place.score}.")
    return Picture("leaderboard.png", canvas.png(), alt_text(told))


def _draw_row(
    lang: Language,
    canvas: Canvas,
    row: Box,
    place: Place,
    name: str,
    avatar: Avatar | None,
    is_own: bool,
) -> None:
    if is_own:
        canvas.slab(row, EDGE, 18)
    row = row.inset(14)
    rank = lang.number(place.rank)
    if medal := _MEDALS.get(place.rank):
        disc = row.part(0, 84).middle(52).band(4, 52)
        canvas.tile(disc, TileStyle(medal, 26))
        canvas.text(disc.inset(14, 8), rank, 30, PLATE)
    else:
        size = 30 if text_width(rank, 30) <= 84 else 20
        canvas.text(row.part(0, 84), rank, size, WHITE if is_own else MUTED)
    if avatar:
        canvas.avatar(row.part(92, SIZE).band((_ROW - SIZE) // 2, SIZE), avatar, is_dim=False)
    line = row.after(164)
    score = min(text_width(place.score, 32), line.width * 2 // 3)
    canvas.text(line.part(0, line.width - score - 16), name, 32, WHITE, LEFT)
    canvas.text(line.after(line.width - score), place.score, 32, WHITE if is_own else GOLD, RIGHT)
