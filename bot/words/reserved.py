"""The dealer's words that tell a game's state, which a name must not fake in any language."""

import re
from functools import cache

from bot.words.catalogues import every_language
from bot.words.language import Term

# Translators: give these exactly as your "Game over" heading and your "to act" line have them.
# Each needs at least two words.
RESERVED = (Term("reserved", "game over"), Term("reserved", "to act"))


def defused(text: str, gap: str) -> str:
    """With `gap` for the spaces in any such words."""
    if not any(map(text.lower().__contains__, _said())):  # far quicker than the pattern
        return text
    pattern = re.compile("|".join(map(re.escape, _said())), re.IGNORECASE)
    return pattern.sub(lambda words: words[0].replace(" ", gap), text)


@cache
def _said() -> list[str]:
    return sorted({lang.say(words).lower() for lang in every_language() for words in RESERVED})
