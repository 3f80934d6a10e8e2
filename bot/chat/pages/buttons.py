"""The buttons under a table."""

from bot.chat import ids
from bot.chat.message import Button, Style
from bot.chat.pages.lobby import lobby_rows
from bot.words import buttons as labels
from bot.words.language import Language, Words
from engine.game.state import Ending, Phase
from engine.hand.moves import Verb
from engine.views.felt import SeatState
from engine.views.public import TableView, Turn

Rows = list[list[Button]]

_PLAIN: dict[type[ids.AtTable], tuple[Words, Style]] = {
    ids.Join: (labels.JOIN, Style.GREEN),
    ids.Leave: (labels.LEAVE, Style.GREY),
    ids.MyCards: (labels.MY_CARDS, Style.GREY),
    ids.AskCut: (labels.CUT, Style.GREY),
    ids.Hint: (labels.HINT, Style.GREY),
    ids.Rebuy: (labels.REBUY, Style.GREEN),
    ids.SitOut: (labels.SIT_OUT, Style.GREY),
    ids.ComeBack: (labels.COME_BACK, Style.GREEN),
    ids.ExtraTime: (labels.EXTRA_TIME, Style.GREY),
}


def plain(lang: Language, game_id: str, *kinds: type[ids.AtTable] | None) -> list[Button]:
    """Buttons that say nothing but their game. A None is left out."""
    return [
        Button(lang.say(_PLAIN[kind][0]), kind(game_id), _PLAIN[kind][1]) for kind in kinds if kind
    ]


def table_rows(lang: Language, game_id: str, view: TableView) -> Rows:
    if view.phase is Phase.LOBBY:
        return lobby_rows(lang, game_id, view)
    if view.phase is Phase.OVER:
        rematch = Button(lang.say(labels.REMATCH), ids.Rematch(game_id), Style.GREEN)
        return [] if view.ending is Ending.VOIDED else [[rematch]]
    if view.phase is Phase.DRAW:
        return []
    if view.felt and view.felt.is_over:
        return [_after_hand(lang, game_id, view, view.felt.number)]
    turn = view.turn
    moves = _moves(lang, game_id, turn, view) if turn and turn.is_human and not view.paused else []
    return [*moves, _extras(lang, game_id, view)]


def _moves(lang: Language, game_id: str, turn: Turn, view: TableView) -> Rows:
    legal = turn.legal

    def move(label: Words, slot: str, verb: Verb, to: int = 0, style: Style = Style.GREY) -> Button:
        made = ids.Move(game_id, turn.decision, verb, to, slot)
        return Button(lang.say(label, chips=to or legal.call), made, style)

    first = [move(labels.FOLD, "", Verb.FOLD, style=Style.RED)]
    if legal.call:
        first.append(move(labels.CALL, "", Verb.CALL, style=Style.GREEN))
    else:
        first.append(move(labels.CHECK, "", Verb.CHECK, style=Style.GREEN))
    if not legal.can_raise:
        return [first, [move(labels.ALL_IN, "all", Verb.CALL)] if turn.call_is_all_in else []]
    if view.rules.limit:
        label = labels.RAISE_EXACTLY if turn.is_raise else labels.BET_EXACTLY
        return [[*first, move(label, "", Verb.RAISE, legal.min_to, Style.BLUE)]]
    label = labels.RAISE if turn.is_raise else labels.BET
    first.append(Button(lang.say(label), ids.AskAmount(game_id, turn.decision), Style.BLUE))
    sizes = {labels.MIN: legal.min_to, labels.HALF_POT: turn.half_pot, labels.POT: turn.pot}
    second = [
        move(size, str(slot), Verb.RAISE, to)
        for slot, (size, to) in enumerate(sizes.items())
        if legal.min_to <= to < legal.max_to  # every chip is only ever called All-in
    ]
    return [first, [*second, move(labels.ALL_IN, "all", Verb.RAISE, legal.max_to)]]


def _extras(lang: Language, game_id: str, view: TableView) -> list[Button]:
    states = [seat.state for seat in view.seats]
    has_seat = len(states) < view.rules.seats or SeatState.BUSTED in states
    return plain(
        lang,
        game_id,
        ids.MyCards,
        ids.Hint if view.practice and view.turn and view.turn.is_human else None,
        ids.Join if view.rules.is_cash and has_seat and not view.is_last_hand else None,
        ids.Rebuy if view.rebuy_offers else None,
        ids.ComeBack if SeatState.AWAY in states else None,
        ids.Leave if view.phase is Phase.WAITING else None,
        None if view.is_last_hand else ids.AskCut,
    )


def _after_hand(lang: Language, game_id: str, view: TableView, number: int) -> list[Button]:
    hidden = [s for s in view.seats if not s.shown and s.state is not SeatState.WAITING]
    show = [Button(lang.say(labels.SHOW_CARDS), ids.Show(game_id, number))] if hidden else []
    return [*plain(lang, game_id, ids.Rebuy if view.rebuy_offers else None), *show]
