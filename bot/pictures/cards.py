"""Pictures of cards alone: a player's own two, and the hand rankings."""

from functools import cache, lru_cache

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, Canvas, Light
from bot.pictures.palette import FELT_EDGE, GOLD, MUTED, NIGHT, PLATE, WHITE
from bot.pictures.picture import Picture, alt_text
from bot.words import alt_text as described
from bot.words import pictures as words
from bot.words import poker
from bot.words.language import Language
from engine.cards.card import Cards, cards_text, parse_cards

# For each ranking, an example, and how many of the example's cards make the hand.
EXAMPLES = (
    ("As Ks Qs Js Ts", 5),
    ("9h 8h 7h 6h 5h", 5),
    ("Qs Qh Qd Qc 7s", 4),
    ("Ks Kh Kd 4c 4h", 5),
    ("Ad Jd 8d 6d 2d", 5),
    ("Tc 9d 8s 7h 6c", 5),
    ("7s 7h 7c Kd 3s", 3),
    ("Jh Jc 5s 5d Ah", 4),
    ("Th Ts Kc 6d 3h", 2),
    ("Ac Qd 9s 5h 2c", 1),
)


@lru_cache(maxsize=256)
def hole_picture(lang: Language, hole: Cards) -> Picture:
    canvas = Canvas.plain(12 + 92 * len(hole), 140, FELT_EDGE)
    for at, card in enumerate(hole):
        canvas.card(Box(10 + 92 * at, 11, 84, 120), card)
    return Picture("cards.png", canvas.png(), lang.say(poker.YOUR_CARDS, cards=cards_text(hole)))


@cache
def rankings_picture(
    lang: Language,
) -> Picture:
    canvas = Canvas.plain(800, 90 + 94 * len(EXAMPLES), NIGHT)
    canvas.text(Box(16, 14, 768, 56), lang.say(words.RANKINGS_TITLE), 36, GOLD)
    for place, (example, made_of) in enumerate(EXAMPLES):
        name, meaning = map(lang.say, words.RANKINGS[place])
        row = Box(16, 80 + 94 * place, 768, 88)
        canvas.slab(row, PLATE)
        canvas.text(row.part(10, 50), str(place + 1), 30, GOLD)
        label = row.part(72, 380)
        canvas.text(label.band(9, 38), name, 30, WHITE, LEFT)
        canvas.text(label.band(48, 30), meaning, 22, MUTED, LEFT)
        for at, card in enumerate(parse_cards(example)):
            box = Box(row.right - 298 + 58 * at, row.y + 8, 52, 74)
            canvas.card(box, card, Light.PLAIN if at < made_of else Light.DIMMED)
    return Picture("rankings.png", canvas.png(), alt_text(described.rankings(lang)))
