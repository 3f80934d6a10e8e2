"""A hint in words."""

from bot.words.language import Language, Plural, Term
from engine.computer.hint import Hint
from engine.hand.moves import Verb

_FACING_A_BET = Plural(
    "You win about {chance} of the time against your opponent's likely hands, calling {call} "
    "to win {pot} needs {price}, and Hard would {move}.",
    "You win about {chance} of the time against the likely hands of all {n} opponents, "
    "calling {call} to win {pot} needs {price}, and Hard would {move}.",
)
_FREE = Plural(
    "You win about {chance} of the time against your opponent's likely hands, checking is "
    "free, and Hard would {move}.",
    "You win about {chance} of the time against the likely hands of all {n} opponents, "
    "checking is free, and Hard would {move}.",
)
_MOVES = {
    Verb.FOLD: Term("Hard would", "fold"),
    Verb.CHECK: Term("Hard would", "check"),
    Verb.CALL: Term("Hard would", "call"),
    Verb.BET: Term("Hard would", "bet {to}"),
    Verb.RAISE: Term("Hard would", "raise to {to}"),
}
_ALL_IN = Term("Hard would", "go all-in")


def hint_text(lang: Language, hint: Hint) -> str:
    verb = Verb.BET if hint.move.verb is Verb.RAISE and hint.is_first_bet else hint.move.verb
    return lang.say(
        _FACING_A_BET if hint.call else _FREE,
        n=hint.opponents,
        chance=lang.percent(min(max(hint.chance, 0.01), 0.99)),
        call=hint.call,
        pot=hint.pot,
        price=lang.percent(max(hint.price, 0.01)),
        move=lang.say(_ALL_IN if hint.is_all_in else _MOVES[verb], to=hint.move.to),
    )
