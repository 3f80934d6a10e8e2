"""A tournament's result. Placings come best first."""

from collections.abc import Sequence
from decimal import Decimal

from bot.words import poker
from bot.words.labels import Namer, place_mark
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, small, small_if_long
from bot.words.table.ending import winners_text
from engine.tournament.placing import Placing
from engine.tournament.points import FEWEST_TO_SCORE

PICTURED = 8
MOST_LISTED = 15

HEADING = phrase("The podium of {title}: {summary}.")
_POINTS = phrase("{points} pts")
_NO_POINTS = phrase(
    "No league points: they take a game open to all, really played by four or more."
)
ENTRIES = Plural("{n} entry", "{n} entries")


def points_text(lang: Language, hundredths: int) -> str:
    return lang.say(_POINTS, points=lang.decimal(Decimal(hundredths).scaleb(-2)))


def honoured(placings: Sequence[Placing]) -> list[Placing]:
    """All who are in the first three places, and whoever else won or scored anything."""
    return [p for p in placings if p.place <= 3 or p.prize or p.bounties or p.points]


def summary(lang: Language, entries: int, placings: Sequence[Placing]) -> str:
    pool = sum(each.prize + each.bounties for each in placings)
    prizes = lang.say("{chips} in prizes", chips=pool) if pool else None
    return dotted(lang.say(ENTRIES, n=entries), prizes)


def podium_text(
    lang: Language, entries: int, placings: Sequence[Placing], name: Namer, has_picture: bool
) -> str:
    """Of what the picture shows, only the winner is said again."""
    shown = honoured(placings)
    told = [
        f"{place_mark(lang, each.place)} {dotted(name(each.who.name), *_gains(lang, each))}"
        for each in shown[PICTURED if has_picture else 0 : MOST_LISTED]
    ]
    if more := len(shown[MOST_LISTED:]):
        told.append(lang.say("…and {n} more.", n=more))
    firsts = [name(each.who.name) for each in shown[:MOST_LISTED] if each.place == 1]
    winners = f"🏆 **{winners_text(lang, firsts)}**" if firsts else None
    unscored = None
    if len(placings) >= FEWEST_TO_SCORE and not any(each.points for each in placings):
        unscored = small(lang.say(_NO_POINTS))
    if has_picture:
        has_bounties = any(each.bounties for each in placings)
        note = lang.say("The picture's amounts include bounties.") if has_bounties else None
        return lines(winners, *map(small, told), small(note), unscored)
    return lines(
        winners, small_if_long(lines(*told)), small(summary(lang, entries, placings)), unscored
    )


def described(lang: Language, placing: Placing, name: str) -> str:
    facts = lang.series([name, *_gains(lang, placing)])
    return lang.say("{place}: {facts}.", place=lang.ordinal(placing.place), facts=facts)


def _gains(lang: Language, placing: Placing) -> list[str]:
    gains = [
        placing.prize and lang.say(poker.CHIPS, n=placing.prize),
        placing.bounties and lang.say("{chips} in bounties", chips=placing.bounties),
        placing.points and points_text(lang, placing.points),
    ]
    return [gain for gain in gains if gain]
