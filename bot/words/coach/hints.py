"""A hint in words: the move, and the reason for it. Neither holds markup."""

from bot.words.language import Language, Plural, Term, Words, phrase
from engine.coach.hint import Hint, Why
from engine.hand.moves import Verb

_MOVES = {
    Verb.FOLD: Term("advice", "Fold."),
    Verb.CHECK: Term("advice", "Check."),
    Verb.CALL: Term("advice", "Call {call}."),
    Verb.BET: Term("advice", "Bet {to}."),
    Verb.RAISE: Term("advice", "Raise to {to}."),
}
_ALL_IN = Term("advice", "Go all-in.")
_REASONS: dict[Why, Words] = {
    Why.WEAK_FOR_SEAT: Plural(
        "This hand is too weak to play from this seat, with {waiting} player still to act.",
        "This hand is too weak to play from this seat, with {waiting} players still to act.",
        "waiting",
    ),
    Why.WEAK_FOR_RAISE: phrase(
        "This hand is too weak against a raise. When it hits, it is too often second best."
    ),
    Why.BAD_PRICE: phrase(
        "The price is too high. Calling {call} to win {pot} has to win {price} of the time, and "
        "you win only about {chance}."
    ),
    Why.DRAW_TOO_DEAR: phrase(
        "Your draw costs too much. Calling {call} to win {pot} has to win {price} of the time, "
        "and you win only about {chance}."
    ),
    Why.OTHERS_TO_ACT: Plural(
        "Your hand is too weak to call with {waiting} player still to act behind you.",
        "Your hand is too weak to call with {waiting} players still to act behind you.",
        "waiting",
    ),
    Why.MORE_TO_PAY: phrase(
        "This bet is unlikely to be the last, and your hand is too weak to pay for the next ones."
    ),
    Why.CLOSE_FOLD: phrase("It's close. A call would gain little or nothing in the long run."),
    Why.CHEAP_FLOP: phrase("It is a cheap look at the flop, with a hand that can make something."),
    Why.PLAYABLE: phrase(
        "This hand plays well after the flop, and can win much more than the call when it hits."
    ),
    Why.GOOD_PRICE: phrase(
        "The price is right. Calling {call} to win {pot} has to win {price} of the time, and you "
        "win about {chance}."
    ),
    Why.DRAW_AT_PRICE: phrase(
        "You have a draw at the right price. Calling {call} to win {pot} has to win {price} of "
        "the time, and you win about {chance}."
    ),
    Why.WINS_MORE_LATER: Plural(
        "You have a draw, with {outs} card to complete it. If it comes, you can win much more.",
        "You have a draw, with {outs} cards to complete it. If it comes, you can win much more.",
        "outs",
    ),
    Why.KEEP_THEM_IN: phrase(
        "Your hand is very strong. Only calling keeps bluffs and worse hands in the pot."
    ),
    Why.CLOSE_CALL: phrase(
        "It's close. If you always folded hands like this one, a bluff would beat you too easily."
    ),
    Why.MORE_THAN_ODDS: phrase(
        "A call can win more than the odds suggest, from a side pot or from bets still to come."
    ),
    Why.TINY_PRICE: phrase("It costs only {call} to stay in a pot of {pot}."),
    Why.FREE_FLOP: phrase("You see the flop for free, and this hand gains little from a raise."),
    Why.TRAP: phrase("Your hand is very strong. A check hides that, and lets worse hands bet."),
    Why.FREE_CARD: Plural(
        "You have a draw, with {outs} card to complete it. Try to see the next card for free.",
        "You have a draw, with {outs} cards to complete it. Try to see the next card for free.",
        "outs",
    ),
    Why.SMALL_POT: phrase(
        "Your hand may be best, but a big pot would favour the better ones. Keep this one small."
    ),
    Why.SHOW_DOWN: phrase(
        "Your hand may win a showdown, but too few worse hands would call a bet."
    ),
    Why.GIVE_UP: phrase(
        "Your hand is too weak to bet for value, and this is not the one to bluff with."
    ),
    Why.PREMIUM: phrase("This is for value: you hold one of the best {top} of starting hands."),
    Why.GOOD_FOR_SEAT: phrase(
        "This hand is good enough to play from this seat, and a raise can win the pot at once."
    ),
    Why.SHORT_STACK: Plural(
        "With {blinds} big blind at stake, a smaller raise would tie you to the pot anyway, and "
        "this hand is good enough.",
        "With {blinds} big blinds at stake, a smaller raise would tie you to the pot anyway, and "
        "this hand is good enough.",
        "blinds",
    ),
    Why.PRESSURE: phrase(
        "A raise can win the pot at once, and this hand has fair chances if it is called."
    ),
    Why.VALUE: phrase(
        "This is for value: you win about {chance} of the time, so make worse hands pay."
    ),
    Why.VALUE_IN_A_CROWD: phrase(
        "This is for value: you win more than your share of this pot, so make it bigger."
    ),
    Why.PROTECT: phrase(
        "This is for protection: your hand is easily overtaken, so make others pay or fold."
    ),
    Why.THIN: phrase(
        "Your hand is middling. Some worse hands will pay you, and some better ones will fold."
    ),
    Why.SEMI_BLUFF: Plural(
        "This is a semi-bluff: you win if they fold, and if not, {outs} card completes your draw.",
        "This is a semi-bluff: you win if they fold, and if not, {outs} cards complete your draw.",
        "outs",
    ),
    Why.BLUFF: phrase(
        "This is a bluff: you win only about {chance} of showdowns, but better hands may fold."
    ),
}


def advice(lang: Language, hint: Hint) -> str:
    verb = Verb.BET if hint.move.verb is Verb.RAISE and hint.is_first_bet else hint.move.verb
    return lang.say(_ALL_IN if hint.is_all_in else _MOVES[verb], call=hint.call, to=hint.move.to)


def reason(lang: Language, hint: Hint) -> str:
    return lang.say(
        _REASONS[hint.why],
        chance=lang.percent(min(max(hint.chance, 0.01), 0.99)),
        price=lang.percent(hint.price),
        top=lang.percent(max(hint.top, 0.01)),
        call=hint.call,
        pot=hint.pot,
        outs=hint.outs,
        waiting=hint.waiting,
        blinds=hint.blinds,
    )
