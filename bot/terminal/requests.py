"""What the player can ask for, by a key or in words, and what each comes to."""

import re
from enum import Enum, auto

from bot.refusal import BotReason
from bot.terminal.player_view import YOU, PlayerView
from bot.words.language import Language, Words
from bot.words.table import buttons as labels
from bot.words.table.extras import standing_text
from bot.words.terminal import screen as words
from bot.words.typed import REQUESTS, in_english
from engine.cards.variant import Variant
from engine.game import commands
from engine.game.commands import Command
from engine.hand.amounts import plain
from engine.hand.moves import CHECK, FOLD, Move, raise_to
from engine.refusal import Reason, Refusal
from engine.rules.extras import Extra
from engine.rules.house import Rules
from engine.views.public import Turn


class Local(Enum):
    """The requests that the display answers, rather than the game."""

    AMOUNT = auto()
    HINT = auto()
    REVIEW_HAND = auto()
    REVIEW_GAME = auto()
    RANKINGS = auto()
    SKIP = auto()
    HELP = auto()
    QUIT = auto()


Request = Command | Local

# Each key, and what is typed for it.
KEYS = {
    "f": "fold",
    "c": "call",
    "r": "raise",
    "1": "min",
    "2": "half pot",
    "3": "pot",
    "a": "all in",
    "h": "hint",
    "v": "review",
    "g": "game",
    "k": "rankings",
    "j": "skip",
    "x": "time",
    "b": "rebuy",
    "t": "top up",
    "i": "back",
    "s": "straddle",
    "w": "twice",
    "n": "rabbit",
    "e": "end",
    "q": "quit",
    "?": "help",
}
_ANY_TIME: dict[str, Request] = {
    "time": commands.ExtraTime(YOU.id),
    "rebuy": commands.Rebuy(YOU.id),
    "topup": commands.TopUp(YOU.id),
    "back": commands.ComeBack(YOU.id),
    "end": commands.Stop(YOU.id, is_manager=False),
    "hint": Local.HINT,
    "review": Local.REVIEW_HAND,
    "reviewhand": Local.REVIEW_HAND,
    "game": Local.REVIEW_GAME,
    "reviewgame": Local.REVIEW_GAME,
    "rankings": Local.RANKINGS,
    "handrankings": Local.RANKINGS,
    "skip": Local.SKIP,
    "help": Local.HELP,
    "quit": Local.QUIT,
    "exit": Local.QUIT,
}
_EXTRA_KEYS = {Extra.STRADDLE: "s", Extra.RUN_IT_TWICE: "w", Extra.RABBIT_HUNT: "n"}
_STANDING = {
    "straddle": Extra.STRADDLE,
    "twice": Extra.RUN_IT_TWICE,
    "runittwice": Extra.RUN_IT_TWICE,
}
_SIZES = ("min", "halfpot", "pot")
_MOVES = ("fold", "call", "check", "raise", "bet", "allin", *_SIZES)
_RAISE = re.compile(r"(?:raise|bet|r(?![a-z])|b(?![a-z])) ?(?:to )?(.+)")
_ADD_CHIPS = re.compile(r"(?:(rebuy)|top[ \-]?up) (?:to |for )?(.+)")


class NotYourTurn(Refusal):
    def __init__(self) -> None:
        super().__init__(BotReason.MOVE_OFF_TURN)


def understand(typed: str, seen: PlayerView) -> Request | None:
    """None for words that ask for nothing. A move names the decision that is in `seen`."""
    text = plain(typed if typed in KEYS else in_english(typed, REQUESTS))
    # A typed digit is more likely a stray amount than a size key.
    word = re.sub(r"[ \-]", "", KEYS[text] if text in KEYS and not text.isdigit() else text)
    if word in _ANY_TIME:
        return _ANY_TIME[word]
    if word in _STANDING:
        is_on = seen.own is not None and (_STANDING[word], True) in seen.own.standing
        return commands.Agree(YOU.id, _STANDING[word], not is_on)
    if word == "rabbit":
        if not (felt := seen.table.felt) or not felt.is_over:
            raise Refusal(Reason.NO_RABBIT)
        return commands.HuntRabbit(YOU.id, felt.number)
    if chips := _ADD_CHIPS.fullmatch(text):
        return (commands.Rebuy if chips[1] else commands.TopUp)(YOU.id, chips[2])
    amount = None if word in _MOVES else _RAISE.fullmatch(text)
    if word not in _MOVES and amount is None:
        return None
    if (turn := seen.turn) is None:
        raise NotYourTurn
    move = amount[1] if amount else _move(word, turn, seen.table.rules.limit)
    return move if isinstance(move, Local) else commands.Act(YOU.id, turn.decision, move)


def keys_at(rules: Rules) -> dict[str, str]:
    """Without those of the house rules that this game lacks."""
    unused = [key for extra, key in _EXTRA_KEYS.items() if extra not in rules.extras]
    return {key: typed for key, typed in KEYS.items() if key not in unused}


def move_offers(seen: PlayerView, turn: Turn) -> tuple[dict[str, str], dict[str, str]]:
    """The keys and labels of the plain moves, and of the sizes."""
    legal, say = turn.legal, seen.lang.say
    call = labels.CALL_ALL_IN if turn.call_is_all_in else labels.CALL
    moves = {
        "f": say(labels.FOLD),
        "c": say(call if legal.call else labels.CHECK, chips=legal.call),
    }
    if not legal.can_raise:
        return moves, {}
    if seen.table.rules.limit:
        exactly = labels.RAISE_EXACTLY if turn.is_raise else labels.BET_EXACTLY
        return {**moves, "r": say(exactly, chips=legal.min_to)}, {}
    totals: tuple[tuple[str, Words, int], ...] = (
        ("1", labels.MIN, legal.min_to),
        ("2", words.HALF_POT, turn.half_pot),
        ("3", labels.POT, turn.pot),
    )
    sizes = {
        key: say(label, chips=total)
        for key, label, total in totals
        if legal.min_to <= total <= legal.max_to and total < turn.all_in
    }
    moves["r"] = say(labels.RAISE if turn.is_raise else labels.BET)
    if legal.max_to == turn.all_in:
        moves["a"] = say(labels.ALL_IN, chips=legal.max_to)
    return moves, sizes


def other_offers(seen: PlayerView) -> dict[str, str]:
    own, say, offers = seen.own, seen.lang.say, {}
    if own and seen.turn:
        if seen.table.felt and seen.table.felt.variant is Variant.HOLDEM:
            offers["h"] = say(labels.HINT)
        if own.has_extra_time:
            offers["x"] = say(labels.EXTRA_TIME)
    if own and own.may_skip:
        offers["j"] = say(labels.SKIP)
    if seen.table.felt and seen.table.felt.is_over:
        offers["v"] = say(labels.REVIEW)
    if seen.may_rebuy:
        offers["b"] = say(words.REBUY, chips=seen.table.rules.chips)
    elif seen.is_away:
        offers["i"] = say(labels.COME_BACK)
    if own and own.cash.top_up:
        offers["t"] = say(labels.TOP_UP, chips=own.cash.top_up)
    for extra, is_on in own.standing if own else ():
        offers[_EXTRA_KEYS[extra]] = standing_text(seen.lang, extra, is_on)
    if own and own.outcome and own.outcome.may_hunt:
        offers[_EXTRA_KEYS[Extra.RABBIT_HUNT]] = say(labels.RABBIT)
    return {**offers, "?": say(words.SHOW_KEYS), "q": say(words.QUIT)}


def amount_question(lang: Language, turn: Turn) -> str:
    question = words.RAISE_QUESTION if turn.is_raise else words.BET_QUESTION
    return lang.say(question, least=turn.legal.min_to, most=turn.legal.max_to)


def standstill(seen: PlayerView) -> str | None:
    """Why the player is being dealt no cards, if they can change that."""
    if seen.may_rebuy:
        return seen.lang.say(words.MAY_REBUY if seen.table.rules.is_cash else words.MAY_REBUY_NOW)
    return seen.lang.say(words.SAT_OUT) if seen.is_away else None


def _move(word: str, turn: Turn, is_limit: bool) -> Move | str | Local:
    """An illegal move is passed on all the same, since the game's refusal gives the reason."""
    if word in _SIZES:
        return word
    if word == "allin":
        return raise_to(turn.all_in) if turn.legal.can_raise else turn.legal.check_or_call
    if word in ("raise", "bet"):
        return (
            Local.AMOUNT if turn.legal.can_raise and not is_limit else raise_to(turn.legal.min_to)
        )
    return {"fold": FOLD, "check": CHECK, "call": turn.legal.check_or_call}[word]
