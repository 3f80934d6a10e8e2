"""Pictures of cards alone: a player's own two, and the hand rankings."""

from functools import cache, lru_cache

from bot.pictures.box import Box
from bot.pictures.canvas import LEFT, Canvas, Light
from bot.pictures.palette import FELT_EDGE, GOLD, MUTED, NIGHT, PLATE, WHITE
from bot.pictures.picture import Picture, alt_text
from engine.cards.card import Cards, cards_text, parse_cards

# The name, what it takes, an example, and how many of the example's cards make the hand.
RANKINGS = (
    ("Royal flush", "Ace to ten, one suit", "As Ks Qs Js Ts", 5),
    ("Straight flush", "Five in a row, one suit", "9h 8h 7h 6h 5h", 5),
    ("Four of a kind", "Four of one rank", "Qs Qh Qd Qc 7s", 4),
    ("Full house", "Three of a kind and a pair", "Ks Kh Kd 4c 4h", 5),
    ("Flush", "Any five of one suit", "Ad Jd 8d 6d 2d", 5),
    ("Straight", "Five in a row, any suits", "Tc 9d 8s 7h 6c", 5),
    ("Three of a kind", "Three of one rank", "7s 7h 7c Kd 3s", 3),
    ("Two pair", "Two different pairs", "Jh Jc 5s 5d Ah", 4),
    ("Pair", "Two of one rank", "Th Ts Kc 6d 3h", 2),
    ("High card", "None of the above", "Ac Qd 9s 5h 2c", 1),
)


@lru_cache(maxsize=256)
def hole_picture(hole: Cards) -> Picture:
    canvas = Canvas.plain(12 + 92 * len(hole), 140, FELT_EDGE)
    for at, card in enumerate(hole):
        canvas.card(Box(10 + 92 * at, 11, 84, 120), card)
    return Picture("cards.png", canvas.png(), f"Your cards: {cards_text(hole)}")


@cache
def rankings_picture() -> Picture:
    canvas = Canvas.plain(800, 90 + 94 * len(RANKINGS), NIGHT)
    canvas.text(Box(16, 14, 768, 56), "Hand rankings, best first", 36, GOLD)
    for place, (name, meaning, example, made_of) in enumerate(RANKINGS):
        row = Box(16, 80 + 94 * place, 768, 88)
        canvas.slab(row, PLATE)
        canvas.text(row.part(10, 50), str(place + 1), 30, GOLD)
        words = row.part(72, 380)
        canvas.text(words.band(9, 38), name, 30, WHITE, LEFT)
        canvas.text(words.band(48, 30), meaning, 22, MUTED, LEFT)
        for at, card in enumerate(parse_cards(example)):
            box = Box(row.right - 298 + 58 * at, row.y + 8, 52, 74)
            canvas.card(box, card, Light.PLAIN if at < made_of else Light.DIMMED)
    lines = (f"{name}: {meaning.lower()}" for name, meaning, _, _ in RANKINGS)
    return Picture("rankings.png", canvas.png(), alt_text(["Hand rankings, best first", *lines]))
