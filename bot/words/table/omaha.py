"""What is said only where Omaha is played."""

from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import paragraph
from bot.words.poker import limit_text
from engine.cards.card import Cards, cards_text
from engine.cards.omaha import Misreading, Mistake
from engine.cards.variant import Variant
from engine.hand.betting import Stakes
from engine.hand.structure import Structure
from engine.rules.house import Difficulty, GameChoice, Rules
from engine.views.public import TableView

VARIANTS = {Variant.HOLDEM: Term("variant", "Hold'em"), Variant.OMAHA: Term("variant", "Omaha")}
NAMES = {
    Structure.NO_LIMIT: phrase("No-limit Omaha"),
    Structure.POT_LIMIT: phrase("Pot-limit Omaha"),
    Structure.LIMIT: phrase("Limit Omaha"),
}
MIXED = phrase("Hold'em and Omaha")
RULE = phrase("In Omaha, exactly two of your four cards play.")
ORBITS = phrase("An orbit of hold'em, then one of Omaha, and so on.")
NO_COACH = phrase("The coach knows only hold'em, so it gives no advice on Omaha hands.")
NO_TIPS = phrase("These tips are for hold'em, and so are Hint and the coach's review.")
_NO_HARD = phrase("At Omaha, Hard plays as Normal does.")
_MIXED_NAMES = {
    None: MIXED,
    Structure.NO_LIMIT: phrase("No-limit hold'em and Omaha"),
    Structure.POT_LIMIT: phrase("Pot-limit hold'em and Omaha"),
    Structure.LIMIT: phrase("Limit hold'em and Omaha"),
}
# By suit.
_ONE_CARD_FLUSHES = (
    phrase("One club makes no flush in Omaha."),
    phrase("One diamond makes no flush in Omaha."),
    phrase("One heart makes no flush in Omaha."),
    phrase("One spade makes no flush in Omaha."),
)
_MISTAKES = {
    Mistake.ONE_CARD_STRAIGHT: phrase("One card makes no straight in Omaha."),
    Mistake.TOO_FEW: phrase("In Omaha two of your cards must play, with only three of the board."),
    Mistake.TOO_MANY: phrase("Only two of your cards play in Omaha."),
}


def game_text(lang: Language, rules: Rules) -> str:
    """`Pot-limit Omaha`."""
    if rules.game is GameChoice.MIXED:
        return lang.say(_MIXED_NAMES[rules.structure])
    return lang.say(NAMES[rules.structure_of(Variant.OMAHA)])


def kind_text(lang: Language, variant: Variant, stakes: Stakes) -> str | None:
    """Whatever makes a hand other than no-limit hold'em."""
    return (
        lang.say(NAMES[stakes.structure]) if variant is Variant.OMAHA else limit_text(lang, stakes)
    )


def notes_text(lang: Language, rules: Rules, has_hard: bool = False) -> str | None:
    """What a hold'em player should know before the deal."""
    if not rules.has_omaha:
        return None
    return paragraph(
        lang.say(ORBITS) if rules.game is GameChoice.MIXED else None,
        lang.say(RULE),
        lang.say(_NO_HARD) if has_hard else None,
    )


def table_notes_text(lang: Language, view: TableView) -> str | None:
    has_hard = any(seat.difficulty is Difficulty.HARD for seat in view.seats)
    return notes_text(lang, view.rules, has_hard)


def misreading_text(lang: Language, misreading: Misreading) -> str:
    if misreading.mistake is Mistake.ONE_CARD_FLUSH:
        return lang.say(_ONE_CARD_FLUSHES[misreading.suit])
    return lang.say(_MISTAKES[misreading.mistake])


def bold_text(cards: Cards, marked: Cards) -> str:
    """All in bold, or else only those that are marked."""
    if not marked:
        return f"**{cards_text(cards)}**"
    texts = (
        f"**{cards_text([card])}**" if card in marked else cards_text([card]) for card in cards
    )
    return " ".join(texts).replace("** **", " ")


def with_marked(lang: Language, hand: str, marked: Cards) -> str:
    """`a flush, ace high (playing A♥ 3♥)`."""
    if not marked:
        return hand
    return lang.say("{hand} (playing {cards})", hand=hand, cards=cards_text(marked))


def change_text(lang: Language, view: TableView) -> str | None:
    """`Omaha in 3 hands`, in a mixed game."""
    if (change := view.next_variant) is None:
        return None
    game = lang.say(VARIANTS[change.variant])
    if not change.hands_before:
        return lang.say("{game} next hand", game=game)
    words = Plural("{game} in {n} hand", "{game} in {n} hands")
    return lang.say(words, game=game, n=change.hands_before + 1)


def new_orbit_text(lang: Language, view: TableView) -> str | None:
    if not (view.is_variant_new and view.felt):
        return None
    return lang.say("This orbit is {game}.", game=lang.say(VARIANTS[view.felt.variant]))


def next_orbit_text(lang: Language, view: TableView) -> str | None:
    if view.next_variant is None or view.next_variant.hands_before:
        return None
    return lang.say("The next hand is {game}.", game=lang.say(VARIANTS[view.next_variant.variant]))
