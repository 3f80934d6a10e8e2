"""A hand for anyone to read, street by street."""

from bot.words.language import Language
from bot.words.layout import paragraph
from bot.words.poker import STREETS
from bot.words.records.story import Teller
from engine.history.story import Story


def review_lines(lang: Language, story: Story, number: int) -> list[str]:
    """A paragraph for each street, under the cards that it turned."""
    deal, preflop, *rest = Teller(lang, story).parts()
    result = rest.pop() if story.result else []
    if story.result:
        told = ["### " + lang.say("Review of hand {n}", n=number)]
    else:
        told = ["### " + lang.say("Hand {n} so far", n=number)]
    told += [f"-# {paragraph(*deal)}", f"**{lang.say(STREETS[0])}**", paragraph(*preflop)]
    for turned, *moves in filter(None, rest):
        told += [f"**{turned}**", paragraph(*moves)]
    if result:
        told += [lang.say("**The result**"), *result]
    return list(filter(None, told))
