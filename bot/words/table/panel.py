"""A player's own cards: the DM, and the private panel."""

from collections.abc import Sequence

from bot.words.cards import hand_kind, hand_name, hand_title
from bot.words.labels import Namer
from bot.words.language import Language, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.night.farewell import farewell_text
from bot.words.poker import kicker_text
from bot.words.table import buttons, cash, omaha
from bot.words.table.extras import standing_text
from bot.words.table.fair_deal import next_deck_text, this_deck_text
from bot.words.table.hand import PHONE_LINE, clock_text, moves_text, title
from engine.cards.card import Cards, cards_text
from engine.cards.variant import Variant
from engine.game.player import EarlyMove
from engine.hand.moves import Action, Street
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
ANCHOR = phrase("🃏 Your seat")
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
    """It lasts, and has a time, so it is also the player's record of the next deck."""
    return lines(
        _cards(lang, view),
        lang.say("Back to the table: {link}", link=link),
        small(this_deck_text(lang, view.first_deck)) if view.first_deck else None,
        small(next_deck_text(lang, view.next_deck)) if view.next_deck else None,
    )


def turn_text(
    lang: Language,
    view: PrivateView,
    turn: OwnTurn,
    felt: Felt,
    name: Namer,
    deadline: float | None,
) -> str:
    """Three short lines, above the table: their hand, what has just happened, and the price."""
    price = phrase("👉 **{chips}** to call") if view.owed else phrase("👉 Free to check")
    hand = dotted(title(lang, None, view.hand_number), omaha.bold_text(view.hole, view.marked))
    made = view.made[0]
    named = (dotted(hand, name_of(lang, made)) for name_of in (hand_title, hand_kind))
    first = next((line for line in named if len(_plain(line)) <= PHONE_LINE), None)
    board = cards_text(view.board)
    moves = turn.since
    while len(_plain(told := _since(lang, board, moves, felt, name))) > PHONE_LINE and moves[1:]:
        moves = moves[1:]  # the picture has each seat's last move
    if first is None and felt.variant is Variant.HOLDEM:
        first = dotted(hand, hand_kind(lang, made))
    elif first is None and board:  # four cards leave no room, and their hand is easily misread
        told = dotted(board, hand_kind(lang, made))
    return lines(
        first or hand,
        dotted(board, _dropped(lang, view)) if view.early.dropped else told,
        dotted(lang.say(price, chips=view.owed), clock_text(deadline) if deadline else None),
    )


def _since(
    lang: Language, board: str, moves: Sequence[tuple[str, Action]], felt: Felt, name: Namer
) -> str:
    """The board, and this round's moves. Before any, the round's name."""
    street = next(each for each in Street if each.board_size == len(felt.board))
    told = moves_text(lang, moves, street, felt, name)
    return dotted(board, told or moves_text(lang, (), Street(max(0, street - 1)), felt, name))


def _plain(text: str) -> str:
    return text.replace("**", "")


def off_turn_text(lang: Language, view: PrivateView, last_hand: Outcome | None = None) -> str:
    last = last_hand_text(lang, last_hand) if last_hand else None
    if view.farewell and not view.hole:
        return lines(farewell_text(lang, view.farewell), last)
    may_choose = view.early.choices and not view.early.chosen
    early = lang.say("You can move early:") if may_choose else None
    standing = (standing_text(lang, *choice) for choice in view.standing)
    return lines(
        _cards(lang, view, view.marked)
        if view.hole
        else lang.say("**Hand #{n}** · You have no cards.", n=view.hand_number),
        _made(lang, view) if view.is_live else None,
        outcome_text(lang, view.outcome) if view.outcome else None,
        _dropped(lang, view),
        _status(lang, view),
        cash.seat_notes(lang, view),
        last,
        None
        if view.has_left or view.place or view.farewell
        else small(dotted(_stack(lang, view), *standing, early)),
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
        omaha.misreading_text(lang, outcome.misreading) if outcome.misreading else None,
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
        words = phrase("You had the best hand: {own}.")
    elif outcome.own > outcome.rival:
        words = phrase("You had {own}, which beat {rival}.")
    elif outcome.own == outcome.rival:
        words = phrase("You had {own}, and split the pot.")
    elif outcome.won:
        words = phrase("You had {own}, which took a side pot but lost to {rival}.")
    else:
        words = phrase("You had {own}, which lost to {rival}.")
    return lang.say(words, own=hand_name(lang, outcome.own), rival=hand_name(lang, outcome.rival))


def _cards(lang: Language, view: PrivateView, marked: Cards = ()) -> str:
    cards = omaha.bold_text(view.hole, marked)
    return lang.say("**Hand #{n}** · Your cards: {cards}", n=view.hand_number, cards=cards)


def _made(lang: Language, view: PrivateView) -> str:
    runs = zip((view.board, view.second_board), view.made, strict=False)
    hands = {cards_text(board): hand_name(lang, made) for board, made in runs}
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
    return None
