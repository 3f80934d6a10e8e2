"""The words of play that every screen shares. None holds markup."""

from collections.abc import Callable

from bot.words.cards import rank_name
from bot.words.language import Language, Plural, Term, Words, phrase
from engine.game.names import forgotten_number
from engine.hand.betting import Stakes
from engine.hand.moves import Action, Verb
from engine.hand.structure import Structure
from engine.rules.house import Difficulty, Rules
from engine.views.felt import SeatState

CHIPS = Plural("{n} chip", "{n} chips")
HANDS = Plural("{n} hand", "{n} hands")
BLINDS = phrase("Blinds {stakes}")
YOUR_CARDS = phrase("Your cards: {cards}")
LAST_HAND = phrase("Last hand")
PLAYER = phrase("Player")
SOMEONE = phrase("Someone")
SEAT_NUMBER = phrase("Seat {n}")
FORMER_PLAYER = phrase("Former player")

# By the size of the board.
STREETS: dict[int, Words] = {
    0: phrase("Before the flop"),
    3: Term("street", "Flop"),
    4: Term("street", "Turn"),
    5: Term("street", "River"),
}
DIFFICULTIES = {
    Difficulty.EASY: Term("difficulty", "Easy"),
    Difficulty.NORMAL: Term("difficulty", "Normal"),
    Difficulty.HARD: Term("difficulty", "Hard"),
}
COMPUTERS = {
    Difficulty.EASY: phrase("Easy computer"),
    Difficulty.NORMAL: phrase("Normal computer"),
    Difficulty.HARD: phrase("Hard computer"),
}
# No-limit is the usual game, and goes unsaid.
LIMITS = {Structure.LIMIT: phrase("Limit"), Structure.POT_LIMIT: phrase("Pot-limit")}
SEAT_STATES = {
    SeatState.ALL_IN: Term("seat", "all-in"),
    SeatState.FOLDED: Term("seat", "folded"),
    SeatState.MUCKED: Term("seat", "mucked"),
    SeatState.LEFT: Term("seat", "left"),
    SeatState.AWAY: Term("seat", "away"),
    SeatState.BUSTED: Term("seat", "out of chips"),
    SeatState.WAITING: Term("seat", "waiting"),
}

# By the verb, and whether it put the player all-in.
_MOVES = {
    (Verb.FOLD, False): phrase("{name} folds."),
    (Verb.FORFEIT, False): phrase("{name} leaves the table and folds."),
    (Verb.CHECK, False): phrase("{name} checks."),
    (Verb.CALL, False): phrase("{name} calls {chips}."),
    (Verb.CALL, True): phrase("{name} calls {chips} and is all-in."),
    (Verb.BET, False): phrase("{name} bets {chips}."),
    (Verb.BET, True): phrase("{name} bets {chips} and is all-in."),
    (Verb.RAISE, False): phrase("{name} raises to {chips}."),
    (Verb.RAISE, True): phrase("{name} raises to {chips} and is all-in."),
}
_OWN_MOVES = {
    (Verb.FOLD, False): phrase("You fold."),
    (Verb.FORFEIT, False): phrase("You leave the table and fold."),
    (Verb.CHECK, False): phrase("You check."),
    (Verb.CALL, False): phrase("You call {chips}."),
    (Verb.CALL, True): phrase("You call {chips} and are all-in."),
    (Verb.BET, False): phrase("You bet {chips}."),
    (Verb.BET, True): phrase("You bet {chips} and are all-in."),
    (Verb.RAISE, False): phrase("You raise to {chips}."),
    (Verb.RAISE, True): phrase("You raise to {chips} and are all-in."),
}


def known_as(lang: Language, name: str) -> str:
    """A game stores its forgotten players' names in English."""
    if (n := forgotten_number(name)) is None:
        return name
    return lang.say("Former player {n}", n=n) if name[-1].isdigit() else lang.say(FORMER_PLAYER)


def move_text(
    lang: Language, name: str, action: Action, amount: Callable[[int], str] | None = None
) -> str:
    chips = (amount or lang.number)(action.chips)
    return lang.say(_MOVES[action.verb, action.all_in], name=name, chips=chips)


def own_move_text(lang: Language, action: Action) -> str:
    return lang.say(_OWN_MOVES[action.verb, action.all_in], chips=action.chips)


def stakes_text(lang: Language, stakes: Stakes) -> str:
    blinds = {"small": stakes.small_blind, "big": stakes.big_blind}
    if stakes.ante:
        return lang.say("{small}/{big}, ante {ante}", **blinds, ante=stakes.ante)
    return lang.say("{small}/{big}", **blinds)


def limit_text(lang: Language, stakes: Stakes) -> str | None:
    return lang.say(LIMITS[stakes.structure]) if stakes.structure in LIMITS else None


def pot_name(lang: Language, index: int, pots: int) -> str:
    if index == 0:
        return lang.say("pot") if pots == 1 else lang.say("main pot")
    return lang.say("side pot") if pots == 2 else lang.say("side pot {n}", n=index)


def kicker_text(lang: Language, kicker: int | None) -> str | None:
    if kicker is None:
        return None
    return lang.say("The {rank} kicker decides.", rank=rank_name(lang, kicker))


def planned_hands(rules: Rules) -> int | None:
    """The hand limit, if it is near enough to be worth showing."""
    return None if rules.hands == Rules().hands else rules.hands
