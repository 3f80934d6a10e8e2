"""The buttons under a table. `handlers/buttons.py` reads their ids."""

from bot.chat.message import Button, Style, custom_id
from engine.game.state import Ending, Phase
from engine.hand.moves import Verb
from engine.rules.house import Difficulty
from engine.views.felt import SeatState
from engine.views.public import TableView, Turn

Rows = list[list[Button]]


def table_rows(game_id: str, view: TableView) -> Rows:
    if view.phase is Phase.LOBBY:
        return _lobby(game_id, view)
    if view.phase is Phase.OVER:
        rematch = Button("Rematch", custom_id("rematch", game_id), Style.GREEN)
        return [] if view.ending is Ending.VOIDED else [[rematch]]
    if view.phase is Phase.DRAW:
        return []
    if view.felt and view.felt.is_over:
        return [_after_hand(game_id, view, view.felt.number)]
    turn = view.turn
    moves = _moves(game_id, turn, view) if turn and turn.is_human and not view.paused else []
    return [*moves, _extras(game_id, view)]


def join(game_id: str) -> Button:
    return Button("Join", custom_id("join", game_id), Style.GREEN)


def rebuy(game_id: str) -> Button:
    return Button("Rebuy", custom_id("rebuy", game_id), Style.GREEN)


def come_back(game_id: str) -> Button:
    return Button("I'm back", custom_id("back", game_id), Style.GREEN)


def hint(game_id: str) -> Button:
    return Button("Hint", custom_id("hint", game_id))


def _leave(game_id: str) -> Button:
    return Button("Leave", custom_id("leave", game_id))


def _cut(game_id: str) -> Button:
    return Button("Cut the deck", custom_id("cut", game_id))


def _lobby(game_id: str, view: TableView) -> Rows:
    usual, is_full = view.rules.difficulty, len(view.seats) == view.rules.seats
    labels = {usual: f"Add computer ({usual.title()})"}
    labels |= {
        difficulty: f"+ {difficulty.title()}"
        for difficulty in Difficulty
        if difficulty is not usual
    }
    computers = [
        Button(label, custom_id("computer", game_id, difficulty), disabled=is_full)
        for difficulty, label in labels.items()
    ]
    if view.practice:
        computers.append(Button("Remove computer", custom_id("no-computer", game_id)))
    deal = Button("Deal", custom_id("deal", game_id), Style.BLUE)
    return [[join(game_id), _leave(game_id), deal, _cut(game_id)], computers]


def _moves(game_id: str, turn: Turn, view: TableView) -> Rows:
    legal = turn.legal

    def move(label: str, slot: str, verb: Verb, to: int = 0, style: Style = Style.GREY) -> Button:
        # Two sizes can be the same move, and Discord wants each id only once: hence `slot`.
        return Button(label, custom_id("move", game_id, turn.decision, verb, to, slot), style)

    first = [move("Fold", "", Verb.FOLD, style=Style.RED)]
    if legal.call:
        first.append(move(f"Call {legal.call:,}", "", Verb.CALL, style=Style.GREEN))
    else:
        first.append(move("Check", "", Verb.CHECK, style=Style.GREEN))
    if not legal.can_raise:
        all_in = [move(f"All-in {legal.call:,}", "all", Verb.CALL)] if turn.call_is_all_in else []
        return [first, all_in]
    if view.rules.limit:
        label = f"{'Raise to' if turn.is_raise else 'Bet'} {legal.min_to:,}"
        return [[*first, move(label, "", Verb.RAISE, legal.min_to, Style.BLUE)]]
    label = "Raise" if turn.is_raise else "Bet"
    first.append(Button(label, custom_id("raise", game_id, turn.decision), Style.BLUE))
    sizes = {"Min": legal.min_to, "½ pot": turn.half_pot, "Pot": turn.pot}
    second = [
        move(f"{size} {to:,}", str(slot), Verb.RAISE, to)
        for slot, (size, to) in enumerate(sizes.items())
        if legal.min_to <= to < legal.max_to  # every chip is only ever called All-in
    ]
    return [first, [*second, move(f"All-in {legal.max_to:,}", "all", Verb.RAISE, legal.max_to)]]


def _extras(game_id: str, view: TableView) -> list[Button]:
    states = [seat.state for seat in view.seats]
    has_seat = len(states) < view.rules.seats or SeatState.BUSTED in states
    row = [Button("My cards", custom_id("cards", game_id))]
    if view.practice and view.turn and view.turn.is_human:
        row.append(hint(game_id))
    if view.rules.is_cash and has_seat and not view.is_last_hand:
        row.append(join(game_id))
    if view.rebuy_offers:
        row.append(rebuy(game_id))
    if SeatState.AWAY in states:
        row.append(come_back(game_id))
    if view.phase is Phase.WAITING:
        row.append(_leave(game_id))
    return row if view.is_last_hand else [*row, _cut(game_id)]


def _after_hand(game_id: str, view: TableView, number: int) -> list[Button]:
    hidden = [s for s in view.seats if not s.shown and s.state is not SeatState.WAITING]
    show = [Button("Show cards", custom_id("show", game_id, number))] if hidden else []
    return [rebuy(game_id), *show] if view.rebuy_offers else show
