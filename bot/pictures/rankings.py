"""The hand rankings, with an example of each."""

from functools import cache

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, Canvas, Light
from bot.pictures.palette import GOLD, MUTED, NIGHT, PLATE, WHITE
from bot.pictures.picture import Picture, alt_text
from bot.words.language import Language
from bot.words.table import alt_text as described
from bot.words.table import pictures as words
from engine.cards.card import parse_cards


@cache
def rankings_picture(lang: Language) -> Picture:
    canvas = Canvas.plain(800, 12 + 82 * len(words.EXAMPLES), NIGHT)
    for place, (example, made_of) in enumerate(words.EXAMPLES):
        name, meaning = map(lang.say, words.RANKINGS[place])
        row = Box(8, 8 + 82 * place, 784, 78)
        canvas.slab(row, PLATE)
        canvas.text(row.part(8, 52), lang.number(place + 1), 32, GOLD)
        label = row.part(68, 424)
        canvas.text(label.band(2, 40), name, 32, WHITE, LEFT)
        canvas.text(label.band(42, 34), meaning, 26, MUTED, LEFT)
        for at, card in enumerate(parse_cards(example)):
            box = Box(row.right - 286 + 56 * at, row.y + 2, 52, 74)
            canvas.card(box, card, Light.PLAIN if at < made_of else Light.DIMMED)
    return Picture("rankings.png", canvas.png(), alt_text(described.rankings(lang)))
