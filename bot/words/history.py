"""A person's past hands."""

from collections.abc import Sequence

from bot.words.language import Language, Plural
from bot.words.layout import dotted, lines
from engine.cards.card import cards_text
from engine.hand.record import PastHand

_PRACTICE_FILE = Plural(
    "The file has your latest {n} practice hand, with only the cards that you could see.",
    "The file has your latest {n} practice hands, with only the cards that you could see.",
)
_BANKROLL_FILE = Plural(
    "The file has your latest {n} bankroll hand, with only the cards that you could see.",
    "The file has your latest {n} bankroll hands, with only the cards that you could see.",
)


def file_text(lang: Language, hands: int, is_practice: bool) -> str:
    return lang.say(_PRACTICE_FILE if is_practice else _BANKROLL_FILE, n=hands)


def list_text(lang: Language, hands: Sequence[PastHand]) -> str:
    return lines(
        "### " + lang.say("Your hands in this server, newest first"),
        *(_line(lang, number, past) for number, past in enumerate(hands, 1)),
        lang.say("Click a number to read that hand move by move."),
    )


def played_text(lang: Language, past: PastHand) -> str:
    when, deck = f"<t:{past.ended_at}:f>", past.record.deck.fingerprint
    return "-# " + lang.say("Played {when} · Deck {fingerprint}", when=when, fingerprint=deck)


def _line(lang: Language, number: int, past: PastHand) -> str:
    record = past.record
    return dotted(
        f"**{number}.** " + lang.say("Hand #{n}", n=record.number),
        cards_text(record.hand.holes[past.viewer]),
        f"**{lang.signed(record.net(past.viewer))}**",
        lang.say("practice") if record.practice else None,
        f"<t:{past.ended_at}:R>",
    )
