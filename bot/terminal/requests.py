"""What the player can ask for, by a key or in words, and what each comes to."""

import re
from enum import Enum, auto

from bot.terminal.player_view import YOU, PlayerView
from engine.game import commands
from engine.game.commands import Command
from engine.hand.amounts import plain
from engine.hand.moves import CHECK, FOLD, Move, raise_to
from engine.refusal import Refusal
from engine.views.public import Turn


class Local(Enum):
    """The requests that the display answers, rather than the game."""

    AMOUNT = auto()
    HINT = auto()
    HELP = auto()
    QUIT = auto()


Request = Command | Local

# Each key, the words that it stands for, and what they do.
KEYS = {
    "f": ("fold", "Give up the hand"),
    "c": ("call", "Check, or call a bet"),
    "r": ("raise", "Bet or raise to a total: 100, 1.2k, 5bb"),
    "1": ("min", "The smallest bet or raise"),
    "2": ("half pot", "Bet or raise half the pot"),
    "3": ("pot", "Bet or raise the pot"),
    "a": ("all in", "Put in every chip"),
    "h": ("hint", "What Hard would do"),
    "x": ("time", "Double the clock, once a game"),
    "b": ("rebuy", "Buy back in, if the game allows"),
    "t": ("top up", "Refill your stack in a cash game"),
    "i": ("back", "Play on after sitting out"),
    "e": ("end", "End the game after this hand"),
    "q": ("quit", "Save and leave"),
    "?": ("help", "This list"),
}
_ANY_TIME: dict[str, Request] = {
    "time": commands.ExtraTime(YOU.id),
    "rebuy": commands.Rebuy(YOU.id),
    "topup": commands.TopUp(YOU.id),
    "back": commands.ComeBack(YOU.id),
    "end": commands.Stop(YOU.id, is_manager=False),
    "hint": Local.HINT,
    "help": Local.HELP,
    "quit": Local.QUIT,
    "exit": Local.QUIT,
}
_SIZES = ("min", "halfpot", "pot")
_MOVES = ("fold", "call", "check", "raise", "bet", "allin", *_SIZES)
_RAISE = re.compile(r"(?:raise|bet|r(?![a-z])|b(?![a-z])) ?(?:to )?(.+)")


class NotYourTurn(Refusal):
    def __init__(self) -> None:
        super().__init__("It's not your turn.")


def understand(typed: str, seen: PlayerView) -> Request | None:
    """None for words that ask for nothing. A move names the decision that is in `seen`."""
    text = plain(typed)
    # A typed digit is more likely a stray amount than a size key.
    word = re.sub(r"[ \-]", "", KEYS[text][0] if text in KEYS and not text.isdigit() else text)
    if word in _ANY_TIME:
        return _ANY_TIME[word]
    amount = None if word in _MOVES else _RAISE.fullmatch(text)
    if word not in _MOVES and amount is None:
        return None
    if (turn := seen.turn) is None:
        raise NotYourTurn
    move = amount[1] if amount else _move(word, turn, seen.table.rules.limit)
    return move if isinstance(move, Local) else commands.Act(YOU.id, turn.decision, move)


def move_offers(seen: PlayerView, turn: Turn) -> tuple[dict[str, str], dict[str, str]]:
    """The keys and labels of the plain moves, and of the sizes."""
    legal, verb = turn.legal, "Raise" if turn.is_raise else "Bet"
    call = f"Call {legal.call:,}" + (" (all-in)" if turn.call_is_all_in else "")
    moves = {"f": "Fold", "c": call if legal.call else "Check"}
    if not legal.can_raise:
        return moves, {}
    if seen.table.rules.limit:
        return {**moves, "r": f"{verb}{' to' if turn.is_raise else ''} {legal.min_to:,}"}, {}
    totals = {"1": legal.min_to, "2": turn.half_pot, "3": turn.pot}
    sizes = {
        key: f"{KEYS[key][0].capitalize()} {total:,}"
        for key, total in totals.items()
        if legal.min_to <= total < legal.max_to
    }
    return {**moves, "r": verb, "a": f"All-in {legal.max_to:,}"}, sizes


def other_offers(seen: PlayerView) -> dict[str, str]:
    own, offers = seen.own, {}
    if own and seen.turn:
        offers["h"] = "Hint"
        if own.has_extra_time:
            offers["x"] = "Extra time"
    if seen.may_rebuy:
        offers["b"] = f"Rebuy {seen.table.rules.chips:,}"
    elif seen.is_away:
        offers["i"] = "I'm back"
    if own and own.top_up:
        offers["t"] = f"Top up {own.top_up:,}"
    return {**offers, "?": "Keys", "q": "Quit"}


def amount_question(turn: Turn) -> str:
    return (
        f"{'Raise to' if turn.is_raise else 'Bet'} ({turn.legal.min_to:,} to {turn.legal.max_to:,})"
    )


def standstill(seen: PlayerView) -> str | None:
    """Why the player is being dealt no cards, if they can change that."""
    if seen.may_rebuy:
        when = "" if seen.table.rules.is_cash else " before the next deal"
        return f"You're out of chips. You can rebuy{when}."
    return "The clock ran out twice, so you're sitting out." if seen.is_away else None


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
