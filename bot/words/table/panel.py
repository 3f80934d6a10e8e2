"""A player's own cards: the DM, and the private panel."""

from bot.words.cards import hand_kind, hand_name
from bot.words.labels import Namer
from bot.words.language import Language, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.night.farewell import farewell_text
from bot.words.poker import kicker_text
from bot.words.table import buttons, cash
from bot.words.table.extras import standing_text
from bot.words.table.hand import Clock, clock_text, moves_text
from engine.cards.card import cards_text
from engine.cards.ranking import strength
from engine.game.state import EarlyMove
from engine.views.felt import Felt
from engine.views.outcome import Outcome
from engine.views.private import OwnTurn, PrivateView, RebuyTime

DM_CLOSED = phrase(
    "I can't DM you, so your cards appear only here. If you open your DMs, tell me with "
    "`/holdem settings`."
)
NO_DMS = phrase("Discord is not letting me send DMs just now, so your cards appear only here.")
SAT_OUT = phrase(
    "You ran out of time twice, so you're sitting out. To play on, tap **I'm back** at the "
    "table: {link}"
)
RESTING = phrase("This panel is resting. Tap **Refresh** to wake it.")
WATCHING = phrase("You're watching this game.")
ENDED = phrase("This game has ended.")
LAST_HAND = phrase("Last hand: {result}")
PAUSED = phrase("⏸️ The game is paused.")
HOST = phrase("Host: {name}")
CODE = phrase("You're the host. This game's code is {code}.")
_AWAY = phrase("💤 You're sitting out. Tap **I'm back** to play.")
_TIMED_OUT = phrase(
    "💤 You ran out of time twice, so you're sitting out. Tap **I'm back** to play."
)
_RUNS_WON = (
    phrase("You lost both runs."),
    phrase("You took chips in one of the two runs."),
    phrase("You took chips in both runs."),
)
_BOUNTIES = (
    phrase("The 7-2 bounty cost you {chips}."),
    phrase("The 7-2 bounty brought you {chips}."),
)
_DROPPED = {
    EarlyMove.CHECK: phrase("⚠️ Your early check was dropped: there is a bet."),
    EarlyMove.CALL: phrase("⚠️ Your early call was dropped: the bet went up."),
}


def dm_text(lang: Language, view: PrivateView, link: str) -> str:
    return lines(_cards(lang, view), lang.say("Back to the table: {link}", link=link))


def turn_text(
    lang: Language, view: PrivateView, turn: OwnTurn, felt: Felt, name: Namer, clock: Clock | None
) -> str:
    price = phrase("To call **{chips}**") if view.owed else phrase("Free to check")
    since = moves_text(lang, turn.since, turn.last_street, felt, name)
    return lines(
        "### " + lang.say("👉 Your turn"),
        _cards(lang, view),
        _made(lang, view),
        f"> {since}" if since else None,
        _dropped(lang, view),
        dotted(
            lang.say("Pot **{chips}**", chips=turn.pot),
            lang.say(price, chips=view.owed),
            _stack(lang, view),
        ),
        f"⏱️ {clock_text(lang, clock)}" if clock else None,
        cash.seat_notes(lang, view),
    )


def off_turn_text(lang: Language, view: PrivateView) -> str:
    if view.farewell and not view.hole:
        return farewell_text(lang, view.farewell)
    standing = (standing_text(lang, *choice) for choice in view.standing)
    return lines(
        _cards(lang, view)
        if view.hole
        else lang.say("**Hand #{n}** · You have no cards.", n=view.hand_number),
        _made(lang, view) if view.is_live else None,
        outcome_text(lang, view.outcome) if view.outcome else None,
        _dropped(lang, view),
        _status(lang, view),
        cash.seat_notes(lang, view),
        None
        if view.has_left or view.place or view.farewell
        else small(dotted(_stack(lang, view), *standing)),
    )


def outcome_text(lang: Language, outcome: Outcome) -> str:
    if outcome.net > 0:
        net = phrase("🏆 You won **{chips}**.")
    else:
        net = phrase("You lost **{chips}**.") if outcome.net else phrase("You lost nothing.")
    return paragraph(
        lang.say(net, chips=abs(outcome.net)),
        _why(lang, outcome),
        kicker_text(lang, outcome.kicker),
        lang.say(_BOUNTIES[outcome.bounty > 0], chips=abs(outcome.bounty))
        if outcome.bounty
        else None,
    )


def bust_text(lang: Language, view: PrivateView) -> str | None:
    if view.place:
        words = phrase("💀 **You're out of chips**, and finish in {place} place.")
        return lang.say(words, place=lang.ordinal(view.place))
    return lang.say("💀 **You're out of chips.**") if view.is_busted else None


def last_hand_text(lang: Language, outcome: Outcome) -> str | None:
    """A result is on show for only seconds."""
    if not outcome.net and outcome.has_folded:
        return None
    return small(lang.say(LAST_HAND, result=outcome_text(lang, outcome)))


def _why(lang: Language, outcome: Outcome) -> str:
    if outcome.runs_won is not None:
        return lang.say(_RUNS_WON[outcome.runs_won])
    if not outcome.own:
        return lang.say("You folded.") if outcome.has_folded else lang.say("Everyone else folded.")
    if not outcome.rival:
        words = phrase("Your {own} was the best hand.")
    elif outcome.own > outcome.rival:
        words = phrase("Your {own} beat {rival}.")
    elif outcome.own == outcome.rival:
        words = phrase("Your {own} split the pot.")
    elif outcome.won:
        words = phrase("Your {own} took a side pot, but lost to {rival}.")
    else:
        words = phrase("Your {own} lost to {rival}.")
    return lang.say(words, own=hand_kind(lang, outcome.own), rival=hand_name(lang, outcome.rival))


def _cards(lang: Language, view: PrivateView) -> str:
    return lang.say(
        "**Hand #{n}** · Your cards: **{cards}**", n=view.hand_number, cards=cards_text(view.hole)
    )


def _made(lang: Language, view: PrivateView) -> str:
    boards = dict.fromkeys([view.board, view.second_board or view.board])
    hands = {cards_text(board): hand_name(lang, strength(view.hole + board)) for board in boards}
    return lines(*(dotted(it, lang.say("You have {hand}", hand=hands[it])) for it in hands))


def _stack(lang: Language, view: PrivateView) -> str:
    words = (
        phrase("Stack {chips}, and {more} from the next hand")
        if view.cash.top_up_waiting
        else phrase("Stack {chips}")
    )
    return lang.say(words, chips=view.stack, more=view.cash.top_up_waiting)


def _dropped(lang: Language, view: PrivateView) -> str | None:
    return lang.say(_DROPPED[view.early.dropped]) if view.early.dropped else None


def _rebuy_text(lang: Language, time: RebuyTime | None) -> str:
    if time is None:
        return lang.say("You're out of chips. Tap **Rebuy** to play on.")
    if time.ends_at is None:
        words = phrase("You're out of chips. Tap **Rebuy** within {time} to play on.")
    else:
        words = phrase(
            "You're out of chips. Tap **Rebuy** to play on. Your seat is kept for {time}, and can "
            "go to a newcomer {when}."
        )
    when = f"<t:{time.ends_at}:R>"
    return lang.say(words, time=lang.duration(time.seconds), when=when)


def _status(lang: Language, view: PrivateView) -> str | None:
    if view.farewell:
        return farewell_text(lang, view.farewell)
    if view.is_busted and not view.may_rebuy:
        return bust_text(lang, view)
    if view.has_left and not view.is_live:
        return cash.gone_text(lang, view)
    if view.may_rebuy:
        return _rebuy_text(lang, view.rebuy_time)
    if view.away:
        return lang.say(_TIMED_OUT if view.timeouts else _AWAY)
    if view.outcome:
        return None
    if not view.hole:
        return cash.coming_in_text(lang, view)
    if not view.is_live:
        return (
            lang.say("Time ran out, so you folded.") if view.timeouts else lang.say("You folded.")
        )
    if not view.stack:
        return lang.say("You're all-in. Good luck!")
    if view.early.chosen and view.early.needs_raise:
        folds = view.early.chosen is EarlyMove.CHECK_FOLD
        move = lang.say(buttons.FOLD if folds else buttons.EARLY[view.early.chosen])
        return lang.say("If someone bets more in this round: **{move}**.", move=move)
    if view.early.chosen:
        move = lang.say(buttons.EARLY[view.early.chosen], chips=view.owed)
        return lang.say("When your turn comes: **{move}**.", move=move)
    return lang.say("You can choose your next move early:") if view.early.choices else None
