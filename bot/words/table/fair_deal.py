"""The next deck's fingerprint and its cuts."""

from bot.words.labels import Namer
from bot.words.language import Language, phrase
from bot.words.layout import lines, small
from engine.cards.deck import SHOWN_DIGITS
from engine.views.public import TableView

CUT_TITLE = phrase("Cut the next deck")
CUT_BOX = phrase("Any word (everyone will see it)")
CUT_EXAMPLE = phrase("pineapple")
CUT = phrase("You've cut the next deck.")
_NEXT_DECK = phrase("Next deck: {fingerprint}")


def page_text(lang: Language, view: TableView, name: Namer) -> str:
    about = phrase(
        "Each deck is sealed before its hand, and any player can cut it with a word, so nobody "
        "can choose who gets which card."
    )
    later = phrase(
        "Keep this fingerprint. A cut posts it in the channel, and DMs with cards carry it. "
        "Later, `holdem verify` checks your `/holdem history` against it."
    )
    as_code = f"`{view.fingerprint[:SHOWN_DIGITS]}`"
    deck = lines(
        lang.say(_NEXT_DECK, fingerprint=as_code),
        _cuts(lang, view, name, has_words=True),
        small(lang.say(later)),
    )
    return lines(
        "### " + lang.say("Fair deal"),
        lang.say(about),
        lang.say("This is the last hand.") if view.is_last_hand else deck,
    )


def next_deck_text(lang: Language, fingerprint: str) -> str:
    return lang.say(_NEXT_DECK, fingerprint=fingerprint[:SHOWN_DIGITS])


def this_deck_text(lang: Language, fingerprint: str) -> str:
    return lang.say("This deck: {fingerprint}", fingerprint=fingerprint[:SHOWN_DIGITS])


def cuts_text(lang: Language, view: TableView, name: Namer, has_words: bool) -> str | None:
    """A cut leaves a public record, with the deck that it was made on."""
    if not view.cuts:
        return None
    return lines(
        small(_cuts(lang, view, name, has_words)), small(next_deck_text(lang, view.fingerprint))
    )


def _cuts(lang: Language, view: TableView, name: Namer, has_words: bool) -> str | None:
    cuts = [
        lang.say("`{word}` by {name}", word=word, name=name(who)) if has_words else name(who)
        for who, word in view.cuts
    ]
    return lang.say("Cut: {cuts}", cuts=lang.series(cuts)) if cuts else None
