"""The dealer's commentary in the terminal, where the player is spoken to."""

from bot.words import poker
from bot.words.cards import a_card, hand_name
from bot.words.language import Language, Plural, phrase
from bot.words.layout import paragraph
from bot.words.table import omaha
from engine.cards.card import cards_text
from engine.rules.house import Rules
from engine.views.felt import PublicSeat
from engine.views.public import PaidPot, TableView

BUTTON = phrase("Button: {name}")
DEAD_BUTTON = phrase("Last to act: {name}")
TO_WIN = phrase("To win: {chances}")
YOU_ADD = Plural("You add {chips} chip.", "You add {chips} chips.", "chips")
YOU_ADD_LATER = Plural(
    "You add {chips} chip for the next hand.", "You add {chips} chips for the next hand.", "chips"
)
EXTRA_TIME = phrase("You take extra time.")
WELCOME_BACK = phrase("Welcome back.")
STOPPING = phrase("The game ends after this hand.")

# Each pair is about someone else, then about the player.
MUCKS = (phrase("{name} mucks."), phrase("You muck."))
BOUNTIES = (
    phrase("{name} collects a 7-2 bounty of {chips}."),
    phrase("You collect a 7-2 bounty of {chips}."),
)
_SHOWS = (phrase("{name} shows {cards}, {hand}."), phrase("You show {cards}, {hand}."))
_DRAWS = (
    phrase("{name} draws the high card, {card}, for the button. Good luck!"),
    phrase("You draw the high card, {card}, for the button. Good luck!"),
)
_BUSTS = (phrase("{names} is out of chips."), phrase("You are out of chips."))
_WINS = (phrase("{name} wins the {pot} of {chips}."), phrase("You win the {pot} of {chips}."))
_WINS_WITH = (
    phrase("{name} wins the {pot} of {chips} with {hand}."),
    phrase("You win the {pot} of {chips} with {hand}."),
)


def title(lang: Language, rules: Rules | None, number: int) -> str:
    if rules and (planned := poker.planned_hands(rules)):
        return lang.say("Hand #{n} of {planned}", n=number, planned=planned)
    return lang.say("Hand #{n}", n=number)


def level_note(lang: Language, view: TableView) -> str | None:
    if view.is_last_hand:
        return lang.say(poker.LAST_HAND)
    if (level := view.next_level) is None:
        return None
    stakes = poker.stakes_text(lang, level.stakes)
    if level.hands:
        words = Plural("Rising to {stakes} in {n} hand", "Rising to {stakes} in {n} hands")
        return lang.say(words, stakes=stakes, n=level.hands + 1)
    if level.minutes:
        words = Plural("Rising to {stakes} in {n} minute", "Rising to {stakes} in {n} minutes")
        return lang.say(words, stakes=stakes, n=level.minutes)
    return lang.say("Rising to {stakes} next hand", stakes=stakes)


def draws(lang: Language, name: str, rank: int, you: str) -> str:
    return lang.say(_DRAWS[name == you], name=name, card=a_card(lang, rank))


def shows(lang: Language, seat: PublicSeat, you: str) -> str:
    hand = " / ".join(dict.fromkeys(hand_name(lang, made) for made in seat.made))
    cards = cards_text(seat.shown)
    return lang.say(
        _SHOWS[seat.name == you],
        name=seat.name,
        cards=cards,
        hand=omaha.with_marked(lang, hand, seat.marked),
    )


def busts(lang: Language, names: list[str], you: str) -> str:
    words = _BUSTS[you in names] if len(names) == 1 else phrase("{names} are out of chips.")
    return lang.say(words, names=lang.listed(names))


def paid(lang: Language, pot: PaidPot, which: str, you: str) -> str:
    name = pot.winners[0][0]
    words = (_WINS_WITH if pot.made else _WINS)[name == you]
    if len(pot.winners) > 1:
        words = phrase("{shares} split the {pot} of {chips} with {hand}.")
    won = lang.say(
        words,
        name=name,
        shares=lang.listed([f"{who} ({lang.number(share)})" for who, share in pot.winners]),
        pot=which,
        chips=sum(share for _, share in pot.winners),
        hand=pot.made and hand_name(lang, pot.made),
    )
    return paragraph(won, poker.kicker_text(lang, pot.kicker))
