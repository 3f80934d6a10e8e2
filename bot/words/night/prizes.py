"""A tournament's prizes, before they are won."""

from collections.abc import Sequence

from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted

SO_FAR = phrase("🏆 Prizes so far: {prizes}")
_SHOWN = 5


def prizes_text(lang: Language, ladder: Sequence[int], words: str) -> str | None:
    if not any(ladder):
        return None
    shown = [
        lang.say("{place}\u00a0**{chips}**", place=lang.ordinal(place), chips=chips)
        for place, chips in enumerate(ladder[:_SHOWN], 1)
    ]
    if ladder[_SHOWN:]:
        shown.append(lang.say(Plural("{n} place paid", "{n} places paid"), n=len(ladder)))
    return lang.say(words, prizes=dotted(*shown))
