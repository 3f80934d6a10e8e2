"""The buttons under a table."""

from bot.chat import ids
from bot.chat.message import Button, Style
from bot.chat.pages.lobby import lobby_rows
from bot.chat.pages.results import results_button
from bot.words.language import Language, Words
from bot.words.table import buttons as labels
from bot.words.table.cash import JOIN_WAITING_LIST, LEDGER
from engine.game.direction import Farewell
from engine.game.state import Ending, Phase
from engine.hand.moves import Verb
from engine.views.felt import Felt, SeatState
from engine.views.public import TableView, Turn

Rows = list[list[Button]]

_PLAIN: dict[type[ids.AtTable], tuple[Words, Style]] = {
    ids.Join: (labels.JOIN, Style.GREEN),
    ids.Leave: (labels.LEAVE, Style.GREY),
    ids.MyCards: (labels.MY_CARDS, Style.GREY),
    ids.More: (labels.MORE, Style.GREY),
    ids.AskCut: (labels.CUT, Style.BLUE),
    ids.FairDeal: (labels.FAIR_DEAL, Style.GREY),
    ids.Host: (labels.HOST, Style.GREY),
    ids.EndGame: (labels.END_GAME, Style.GREY),
    ids.Hint: (labels.HINT, Style.GREY),
    ids.Skip: (labels.SKIP, Style.BLUE),
    ids.Rebuy: (labels.REBUY, Style.GREEN),
    ids.SitOut: (labels.SIT_OUT, Style.GREY),
    ids.ComeBack: (labels.COME_BACK, Style.GREEN),
    ids.ExtraTime: (labels.EXTRA_TIME, Style.GREY),
    ids.Ledger: (LEDGER, Style.GREY),
}


def plain(lang: Language, game_id: str, *kinds: type[ids.AtTable] | None) -> list[Button]:
    """Buttons that say nothing but their game. A None is left out."""
    return [
        Button(lang.say(_PLAIN[kind][0]), kind(game_id), _PLAIN[kind][1]) for kind in kinds if kind
    ]


def table_rows(lang: Language, game_id: str, view: TableView) -> Rows:
    if view.phase is Phase.LOBBY:
        return lobby_rows(lang, game_id, view)
    if view.phase is Phase.OVER and view.direction and view.is_at_night:
        has_moved = view.ending not in (Ending.WON, Ending.STOPPED)
        return [[my_table(lang, view.direction.tournament)]] if has_moved else []
    if view.phase is Phase.OVER:
        rematch = Button(lang.say(labels.REMATCH), ids.Rematch(game_id), Style.GREEN)
        coach = [review_game(lang, game_id)] if view.practice and view.recap else []
        results = results_button(lang, view.direction.tournament if view.direction else game_id)
        return [[results]] if view.ending is Ending.VOIDED else [[rematch, results, *coach]]
    if view.phase is Phase.DRAW:
        return []
    if view.felt and view.waits_for_player:
        number = view.felt.number
        return [after_hand(lang, game_id, view.felt), [next_hand(lang, game_id, number)]]
    if view.felt and view.felt.is_over:
        return [[*after_hand(lang, game_id, view.felt), *_seat_buttons(lang, game_id, view)[:2]]]
    if view.turn and view.turn.is_human and not view.paused:
        return [move_row(lang, game_id, view.turn, view.rules.limit), _extras(lang, game_id, view)]
    return [_extras(lang, game_id, view)]


def move_row(lang: Language, game_id: str, turn: Turn, is_limit: bool) -> list[Button]:
    """The same under the table and on the player's panel, so that a click on either is one move."""
    legal = turn.legal

    def move(label: Words, verb: Verb, style: Style, to: int = 0) -> Button:
        made = ids.Move(game_id, turn.decision, verb, to)
        return Button(lang.say(label, chips=to or legal.call), made, style)

    call = labels.CALL_ALL_IN if turn.call_is_all_in else labels.CALL
    row = [
        move(labels.FOLD, Verb.FOLD, Style.RED),
        move(call, Verb.CALL, Style.GREEN)
        if legal.call
        else move(labels.CHECK, Verb.CHECK, Style.GREEN),
    ]
    if legal.can_raise and is_limit:
        label = labels.RAISE_EXACTLY if turn.is_raise else labels.BET_EXACTLY
        row.append(move(label, Verb.RAISE, Style.BLUE, legal.min_to))
    elif legal.can_raise:
        label = labels.RAISE if turn.is_raise else labels.BET
        row.append(Button(lang.say(label), ids.AskAmount(game_id, turn.decision), Style.BLUE))
    return row


def my_table(lang: Language, tournament_id: str) -> Button:
    return Button(lang.say(labels.MY_TABLE), ids.MyTable(tournament_id), Style.BLUE)


def after_farewell(
    lang: Language, tournament_id: str, farewell: Farewell, price: int
) -> list[Button]:
    row = [my_table(lang, tournament_id)] if farewell.moved_to or farewell.awaits_place else []
    if farewell.may_enter_again:
        label = lang.say(labels.RE_ENTER, chips=price)
        row.insert(0, Button(label, ids.Register(tournament_id), Style.GREEN))
    return row


def review(lang: Language, game_id: str, number: int) -> Button:
    return Button(lang.say(labels.REVIEW), ids.Review(game_id, number))


def next_hand(lang: Language, game_id: str, after: int) -> Button:
    return Button(lang.say(labels.NEXT_HAND), ids.NextHand(game_id, after), Style.GREEN)


def review_game(lang: Language, game_id: str) -> Button:
    return Button(lang.say(labels.REVIEW_GAME), ids.ReviewGame(game_id))


def show(lang: Language, game_id: str, number: int) -> Button:
    return Button(lang.say(labels.SHOW_CARDS), ids.Show(game_id, number))


def rabbit(lang: Language, game_id: str, number: int) -> Button:
    return Button(lang.say(labels.RABBIT), ids.Rabbit(game_id, number))


def after_hand(lang: Language, game_id: str, felt: Felt) -> list[Button]:
    hidden = [s for s in felt.seats if not s.shown and s.state is not SeatState.WAITING]
    row = [show(lang, game_id, felt.number)] if hidden else []
    row += [rabbit(lang, game_id, felt.number)] if felt.may_hunt else []
    return [*row, review(lang, game_id, felt.number)]


def _extras(lang: Language, game_id: str, view: TableView) -> list[Button]:
    """Three fit across a phone, so Review hand goes behind More when others are needed."""
    middle = _seat_buttons(lang, game_id, view)
    if view.practice and view.turn and view.turn.is_human:
        middle += plain(lang, game_id, ids.Hint)
    if view.may_skip:
        middle += plain(lang, game_id, ids.Skip)
    if view.phase is Phase.WAITING and not view.direction:
        middle += plain(lang, game_id, ids.Leave)
    if view.felt and not middle:
        middle = [review(lang, game_id, view.felt.number)]
    return [*plain(lang, game_id, ids.MyCards), *middle[:3], *plain(lang, game_id, ids.More)]


def _seat_buttons(lang: Language, game_id: str, view: TableView) -> list[Button]:
    row = plain(
        lang,
        game_id,
        ids.Rebuy if view.rebuy_offers else None,
        ids.ComeBack if any(seat.is_away for seat in view.seats) else None,
    )
    if view.is_entry_open and not view.is_full:
        return row + plain(lang, game_id, ids.Join)
    if not view.rules.is_cash or view.is_last_hand:
        return row
    if view.is_full and not row:  # beside another, so long a label would wrap
        return [Button(lang.say(JOIN_WAITING_LIST), ids.Join(game_id))]
    return row + plain(lang, game_id, ids.Join)
