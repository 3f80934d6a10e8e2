"""A hand as a moving picture. Slow enough to belong in a worker process."""

import io
from collections.abc import Sequence

from PIL import Image

from bot.pictures.table import table_picture
from bot.words.language import Language
from engine.views.felt import Felt

MOST_BYTES = 1_000_000
_MOST_MS = 40_000  # for all the moves together
_MOVE_MS = 900
_CARDS_MS = 1800  # for the deal, a street, or hands that are turned up
_RESULT_MS = 5000


def replay_gif(lang: Language, felts: Sequence[Felt]) -> tuple[bytes, str]:
    """The file, and its last frame in words. A hand too long for the size loses some moves."""
    pictures = [table_picture(lang, felt) for felt in felts]
    frames = [Image.open(io.BytesIO(picture.png)) for picture in pictures]
    has_cards = [at == 0 or _cards(felt) != _cards(felts[at - 1]) for at, felt in enumerate(felts)]
    has_cards[-1] = True
    every = 1
    while True:
        kept = [at for at in range(len(felts)) if has_cards[at] or at % every == 0]
        move_ms = min(_MOVE_MS, _MOST_MS // len(kept))
        lengths = [_CARDS_MS if has_cards[at] else move_ms for at in kept[:-1]]
        data = _encoded([frames[at] for at in kept], [*lengths, _RESULT_MS])
        if len(data) <= MOST_BYTES or every > len(felts):
            return data, pictures[-1].alt
        every += 1


def _cards(felt: Felt) -> object:
    return felt.board, [seat.shown for seat in felt.seats]


def _encoded(frames: Sequence[Image.Image], lengths: list[int]) -> bytes:
    """Pillow keeps only what differs from the frame before."""
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=lengths, loop=0)
    return file.getvalue()
