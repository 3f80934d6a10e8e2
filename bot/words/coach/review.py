"""The coach's review, and a player's style. A review holds no markup but what `bold` adds."""

from collections.abc import Callable, Mapping

from bot.words.coach.hints import advice, reason
from bot.words.language import Language, Plural, Term, Words, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.poker import STREETS
from bot.words.table import omaha
from engine.cards.card import cards_text
from engine.coach.review import Mistake, Review
from engine.habits.style import Rate, Trait, furthest_off
from engine.hand.moves import Verb

_MADE: dict[Verb, Words] = {
    Verb.FOLD: phrase("You folded."),
    Verb.CHECK: phrase("You checked."),
    Verb.CALL: phrase("You called {chips}."),
    Verb.BET: Term("in the past", "You bet {chips}."),
    Verb.RAISE: phrase("You raised to {chips}."),
}
_BETTER = Plural("Better, by about {n} chip:", "Better, by about {n} chips:")
_TRAITS = {
    Trait.ENTERS: phrase("Hands played: **{own}** · sound {sound}"),
    Trait.RAISES: phrase("Raised before the flop: **{own}** · sound {sound}"),
    Trait.BETS: phrase("Bet after the flop: **{own}** · sound {sound}"),
    Trait.FOLDS: phrase("Folded to a bet: **{own}** · sound {sound}"),
}
# By the trait, and whether the player does it more than is sound.
_TIPS = {
    (Trait.ENTERS, True): phrase("You play too many hands. Fold more before the flop."),
    (Trait.ENTERS, False): phrase("You play too few hands. Try more of them from late seats."),
    (Trait.RAISES, True): phrase("You raise too many weak hands before the flop."),
    (Trait.RAISES, False): phrase("When a hand is worth playing, raise with it more often."),
    (Trait.BETS, True): phrase("You bet very often. Check more of your weak hands."),
    (Trait.BETS, False): phrase("Bet more often, with your good hands and your draws."),
    (Trait.FOLDS, True): phrase("You give up too easily, which invites bluffs."),
    (Trait.FOLDS, False): phrase("You call too much. Let more of your weak hands go."),
}


def review_title(lang: Language, review: Review, hand_number: int | None) -> str:
    if hand_number is not None:
        return lang.say("Your decisions in hand {n}", n=hand_number)
    words = Plural("Your decisions over {n} hand", "Your decisions over {n} hands")
    return lang.say(words, n=review.hands or review.unjudged)


def review_paragraphs(lang: Language, review: Review, bold: Callable[[str], str]) -> list[str]:
    if not review.hands:
        return [lang.say(omaha.NO_COACH)]
    if not review.decisions:
        return [lang.say("You had no decision to make.")]
    if not review.mistakes:
        return [lang.say("Well played: I found no clear mistake.")]
    return [mistake_text(lang, mistake, bold) for mistake in review.mistakes]


def review_note(lang: Language, review: Review) -> str:
    if not review.hands:
        return ""
    return paragraph(
        lang.say("Judged only on what you could see, and not on how the cards fell."),
        lang.say(omaha.NO_COACH) if review.unjudged else None,
    )


def mistake_text(lang: Language, mistake: Mistake, bold: Callable[[str], str]) -> str:
    cards = {"hole": cards_text(mistake.hole), "board": cards_text(mistake.board)}
    return lines(
        dotted(
            bold(lang.say("Hand #{n}", n=mistake.hand_number)),
            lang.say("{hole} on {board}", **cards) if mistake.board else cards["hole"],
            None if mistake.board else lang.say(STREETS[0]),
        ),
        paragraph(
            lang.say(_MADE[mistake.made.verb], chips=mistake.made.chips),
            lang.say(_BETTER, n=mistake.cost),
            bold(advice(lang, mistake.better)),
            reason(lang, mistake.better),
        ),
    )


def style_text(lang: Language, style: Mapping[Trait, Rate]) -> str:
    worst = furthest_off(style)
    rates = [
        lang.say(
            words,
            own=lang.percent(rate.times / rate.chances),
            sound=lang.percent(rate.sound / rate.chances),
        )
        for trait, words in _TRAITS.items()
        if (rate := style.get(trait))
    ]
    return lines(
        lang.say("**Style in practice**"),
        *rates,
        "💡 " + lang.say(_TIPS[worst, style[worst].times > style[worst].sound]) if worst else None,
        small(lang.say("Sound is what a strong player does in the same seats and spots.")),
    )
