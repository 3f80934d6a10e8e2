"""A game as one player sees it."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.ranking import Strength
from engine.cards.variant import Variant
from engine.game import late_entry
from engine.game.chips import top_up_cost
from engine.game.direction import Farewell
from engine.game.hands import rebuy_offers, rebuy_seconds
from engine.game.missed_blinds import MISSED_TO_FREE_SEAT, is_left_out, price_to_play
from engine.game.player import EarlyChoice, EarlyMove, Player, PlayerId
from engine.game.standings import places
from engine.game.state import Game
from engine.game.turns import can_choose_early, early_moves, stands
from engine.hand.betting import Betting
from engine.hand.moves import Action, Position
from engine.rules.extras import STANDING_CHOICES, Extra
from engine.views.outcome import Outcome, outcome
from engine.views.seat import SeatView, seat_view


class OwnTurn(NamedTuple):
    """What has happened while a player waited for their turn."""

    since: tuple[tuple[str, Action], ...]  # names and moves, since the player's own last move


class RebuyTime(NamedTuple):
    seconds: int
    ends_at: int | None  # a Unix time. A tournament's runs from when the result is shown


class EarlyView(NamedTuple):
    """The moves that a player can choose before their turn, and what became of their choice."""

    choices: tuple[EarlyChoice, ...] = ()
    chosen: EarlyMove | None = None
    dropped: EarlyMove | None = None  # a bet overtook it
    needs_raise: bool = False  # they have acted, so only a raise brings their turn in this round


class CashView(NamedTuple):
    """What concerns a player only in a cash game."""

    is_left_out: bool = False  # of the next hand, until the button has passed or the blind comes
    price_to_play: int = 0  # the blinds that they post, unless they wait for the big blind
    waits_for_big_blind: bool = False
    sits_out_at_big_blind: bool = False
    big_blinds_to_miss: int | None = None  # before their seat is freed; None if they missed none
    top_up: int = 0  # what a top-up would add now
    top_up_waiting: int = 0


class PrivateView(NamedTuple):
    """What one player sees. It changes only with what concerns them, since each change is sent."""

    player: PlayerId
    hand_number: int
    hole: Cards  # empty if the player was not dealt in
    board: Cards
    second_board: Cards  # if the hand is run twice
    made: tuple[Strength, ...]  # their hand in each run, while they hold cards
    marked: Cards  # the hole cards that play, if not all can
    standing: tuple[tuple[Extra, bool], ...]  # the choices that this table has, and theirs
    stack: int
    is_live: bool
    turn: OwnTurn | None
    owed: int
    early: EarlyView
    outcome: Outcome | None
    away: bool
    timeouts: int  # in a row
    has_left: bool
    is_kicked: bool
    cash: CashView
    place: int | None  # in a tournament, once it is final
    farewell: Farewell | None  # from a prize tournament's table
    has_extra_time: bool
    may_rebuy: bool
    rebuy_time: RebuyTime | None  # while their seat is kept for that
    is_busted: bool
    may_skip: bool  # to the result
    practice: bool
    is_host: bool
    code: str | None  # of a private game, for its host
    first_deck: str | None  # its fingerprint, during the first hand
    next_deck: str | None


def private_view(game: Game, player_id: PlayerId) -> PrivateView:
    """For anyone who has or had a seat."""
    hand = game.hand
    position = game.position(player_id)
    player = game.find(player_id) or game.at_table(player_id)
    stack = player.stack
    owed = 0
    turn = None
    early = EarlyView()
    if hand and position is not None and game.is_in_hand(player_id):
        betting = hand.betting
        stack = betting.stacks[position]
        owed = betting.owed(position) if position in betting.live else 0
        turn = _own_turn(game, betting, position) if position == betting.to_act else None
        early = _early(game, betting, player, position)
    has_cards = hand is not None and position in hand.betting.live
    made, marked = own_hand(game, player_id) if has_cards else ((), ())
    offers = rebuy_offers(game)
    is_placed = player.is_busted and not (game.rules.is_cash or game.direction or offers)
    is_placed = is_placed and not late_entry.is_open(game)
    return PrivateView(
        player=player_id,
        hand_number=game.hand_number,
        hole=hand.holes[position] if hand and position is not None else (),
        board=hand.board if hand and has_cards else (),
        second_board=hand.boards[1] if hand and hand.second_run and has_cards else (),
        made=made,
        marked=marked,
        standing=tuple(
            (extra, (player_id, extra) in game.extras.agreed)
            for extra in STANDING_CHOICES
            if extra in game.rules.extras
        ),
        stack=stack,
        is_live=game.is_live(player_id),
        turn=turn,
        owed=owed,
        early=early,
        outcome=outcome(hand, game.result, position)
        if hand and game.result and position is not None
        else None,
        away=player.away,
        timeouts=player.timeouts,
        is_kicked=player_id in game.access.kicked,
        cash=_cash(game, player) if game.rules.is_cash or player.cash.owes_blinds else CashView(),
        has_left=player.leaving or not player.seated,
        place=next(n for n, p in places(game) if p.id == player_id) if is_placed else None,
        farewell=player.farewell,
        has_extra_time=game.rules.clock > 0 and player.extra_time_at is None,
        may_rebuy=player_id in offers,
        rebuy_time=_rebuy_time(game, player) if player_id in offers else None,
        is_busted=player.is_busted,
        may_skip=game.is_left_to_computers and not game.paused,
        practice=game.practice,
        is_host=player_id == game.host,
        code=game.access.code if game.rules.private and player_id == game.host else None,
        first_deck=game.hand_deck.fingerprint if game.hand_deck and game.hand_number == 1 else None,
        next_deck=None if game.is_last_hand else game.deck.fingerprint,
    )


def own_hand(game: Game, player_id: PlayerId) -> tuple[tuple[Strength, ...], Cards]:
    """What their cards make in each run, even once folded, and which of them are marked."""
    position = game.position(player_id)
    if game.hand is None or position is None:
        return (), ()
    return _made(game.hand.variant, game.hand.holes[position], game.hand.boards)


@lru_cache(maxsize=4096)  # each move of a street asks again, for every player
def _made(
    variant: Variant, hole: Cards, boards: tuple[Cards, ...]
) -> tuple[tuple[Strength, ...], Cards]:
    return tuple(variant.strength(hole, board) for board in boards), variant.marked(hole, boards)


def _early(game: Game, betting: Betting, player: Player, position: Position) -> EarlyView:
    view = EarlyView()
    if position != betting.to_act and can_choose_early(game, player):
        moves = early_moves(betting, position)
        view = EarlyView(
            tuple(EarlyChoice(m, game.hand_number, betting.street, betting.bet) for m in moves),
            needs_raise=not {EarlyMove.CHECK, EarlyMove.CALL} & set(moves),
        )
    if player.early and stands(game, betting, player.early):
        return view._replace(chosen=player.early.move)
    if player.early and player.early.street is betting.street:
        return view._replace(dropped=player.early.move)
    return view


def _cash(game: Game, player: Player) -> CashView:
    missed = player.cash.missed_big_blinds
    return CashView(
        is_left_out=player.id not in game.dealt and is_left_out(game, player.id),
        price_to_play=price_to_play(game, player.id),
        waits_for_big_blind=player.cash.waits_for_big_blind,
        sits_out_at_big_blind=player.cash.sits_out_at_big_blind,
        big_blinds_to_miss=max(0, MISSED_TO_FREE_SEAT - missed) if missed else None,
        top_up=top_up_cost(game, player) if player.stack else 0,
        top_up_waiting=player.cash.top_up,
    )


def _rebuy_time(game: Game, player: Player) -> RebuyTime | None:
    if game.paused or (game.rules.is_cash and player.cash.kept_until is None):
        return None
    return RebuyTime(rebuy_seconds(game.rules), player.cash.kept_until)


def _own_turn(game: Game, betting: Betting, position: Position) -> OwnTurn:
    since: list[tuple[str, Action]] = []
    for action in betting.actions:
        if action.position == position:
            since = []
        else:
            since.append((game.player(game.dealt[action.position]).name, action))
    return OwnTurn(tuple(since))


def actor_view(game: Game) -> SeatView:
    """What the player to act knows."""
    assert game.hand is not None and game.hand.betting.to_act is not None
    habits = [game.player(player_id).habits for player_id in game.dealt]
    return seat_view(game.hand, game.hand.betting.to_act, habits)
