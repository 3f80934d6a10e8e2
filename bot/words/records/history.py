"""A person's past hands."""

from collections.abc import Sequence
from string import ascii_uppercase

from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.table import pictures
from engine.cards.card import cards_text
from engine.hand.record import PastHand

_PRACTICE_FILE = Plural(
    "The file has your latest {n} practice hand, with only the cards that you could see.",
    "The file has your latest {n} practice hands, with only the cards that you could see.",
)
_REAL_FILE = Plural(
    "The file has your latest {n} hand with people, with only the cards that you could see.",
    "The file has your latest {n} hands with people, with only the cards that you could see.",
)
LIST_HANDS = Term("button", "List my hands")
_LABELS = (Term("button", "#{n}"), Term("button", "{game} #{n}"))
_NOT_LISTED = Plural(
    "{n} hand can't be read, and is not listed.", "{n} hands can't be read, and are not listed."
)
_NOT_IN_FILE = Plural(
    "{n} hand can't be read, and is not exported.", "{n} hands can't be read, and are not exported."
)

# The hands of each game on a page.
Games = Sequence[Sequence[PastHand]]


def file_text(lang: Language, hands: int, unreadable: int, is_practice: bool) -> str:
    return paragraph(
        lang.say(_PRACTICE_FILE if is_practice else _REAL_FILE, n=hands) if hands else None,
        lang.say(_NOT_IN_FILE, n=unreadable) if unreadable else None,
    )


def list_text(lang: Language, games: Games, unreadable: int) -> str:
    listed: list[str] = []
    for letter, hands in zip(_letters(games), games, strict=True):
        listed += [_heading(lang, letter, hands[0]), *(_line(lang, past) for past in hands)]
    return lines(
        "### " + lang.say("Your hands, newest first"),
        *listed,
        small(lang.say(_NOT_LISTED, n=unreadable)) if unreadable else None,
        small(lang.say("A button tells that hand move by move.")) if games else None,
    )


def hand_labels(lang: Language, games: Games) -> dict[int, str]:
    """Each hand's button, by its id."""
    return {
        past.id: lang.say(_LABELS[bool(letter)], game=letter, n=past.record.number)
        for letter, hands in zip(_letters(games), games, strict=True)
        for past in hands
    }


def played_text(lang: Language, past: PastHand) -> str:
    when, deck = f"<t:{past.ended_at}:f>", past.record.deck.fingerprint
    played = lang.say("Played {when} · Deck {fingerprint}", when=when, fingerprint=deck)
    return "-# " + dotted(played, lang.say("Tournament chips") if past.record.for_prizes else None)


def _letters(games: Games) -> Sequence[str]:
    """Every game counts its hands from 1, so those that share a page are lettered."""
    return ascii_uppercase[: len(games)] if len(games) > 1 else [""] * len(games)


def _heading(lang: Language, letter: str, newest: PastHand) -> str:
    kind = pictures.TOURNAMENT if newest.tournament else pictures.CASH_GAME
    if newest.record.for_prizes:
        kind = phrase("Prize tournament")
    title = lang.say(phrase("Practice") if newest.record.practice else kind)
    if letter:
        title = lang.say("{letter}: {game}", letter=letter, game=title)
    return dotted(f"**{title}**", f"<t:{newest.ended_at}:R>")


def _line(lang: Language, past: PastHand) -> str:
    record = past.record
    return dotted(
        lang.say("Hand #{n}", n=record.number),
        cards_text(record.hand.holes[past.viewer]),
        lang.signed(record.net(past.viewer)),
    )
