"""Reads the cards off a finished picture, as a player's eyes would."""

from io import BytesIO

import numpy as np
from PIL import Image

from bot.pictures import sprites
from engine.cards.card import cards_text


class CardReader:
    """Notes every face that is ever drawn, and then looks for all of them in each picture. So a
    card is found however it got there, through whichever cache."""

    def __init__(self):
        self._draw = sprites.card_face
        self._faces = {}

    def card_face(self, card, *look):
        face = self._draw(card, *look)
        if card is not None and (card, *look) not in self._faces:
            busiest = max(range(len(face)), key=lambda row: np.count_nonzero(np.diff(face[row])))
            self._faces[card, *look] = face, busiest
        return face

    def cards_in(self, png):
        pixels = np.asarray(Image.open(BytesIO(png)))
        flat, width = pixels.tobytes(), pixels.shape[1]
        found = set()
        for (card, *_), (face, row) in self._faces.items():
            at = -1
            while (at := flat.find(face[row].tobytes(), at + 1)) >= 0:
                top, left = at // width - row, at % width
                if np.array_equal(pixels[top:, left:][: len(face), : face.shape[1]], face):
                    found.add(card)
        return cards_text(tuple(sorted(found)))
