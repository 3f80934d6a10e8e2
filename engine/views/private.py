"""A game as one player sees it."""

from typing import NamedTuple

from engine.cards.card import Cards
from engine.game.chips import top_up_cost
from engine.game.direction import Farewell
from engine.game.hands import rebuy_offers
from engine.game.missed_blinds import MISSED_TO_FREE_SEAT, is_left_out, price_to_play
from engine.game.standings import places
from engine.game.state import EarlyChoice, EarlyMove, Game, PlayerId
from engine.game.turns import can_choose_early, stands
from engine.hand.betting import Betting
from engine.hand.moves import Action, Position, Street
from engine.rules.extras import STANDING_CHOICES, Extra
from engine.views.outcome import Outcome, outcome
from engine.views.seat import SeatView, seat_view


class OwnTurn(NamedTuple):
    pot: int
    since: tuple[tuple[str, Action], ...]  # names and moves, since the player's own last move
    last_street: Street  # on which that was


class PrivateView(NamedTuple):
    """It changes only with what concerns this player, since each change is sent to them."""

    hand_number: int
    hole: Cards  # empty if the player was not dealt in
    board: Cards
    second_board: Cards  # if the hand is run twice
    standing: tuple[tuple[Extra, bool], ...]  # the choices that this table has, and theirs
    stack: int
    is_live: bool
    turn: OwnTurn | None
    owed: int
    early_choices: tuple[EarlyChoice, ...]
    chosen: EarlyMove | None
    dropped: EarlyMove | None  # chosen early, and overtaken by a bet
    outcome: Outcome | None
    away: bool
    timeouts: int  # in a row
    has_left: bool
    is_kicked: bool
    is_left_out: bool  # of the next hand, until the button has passed or the big blind comes
    price_to_play: int  # the blinds that they post, unless they wait for the big blind
    waits_for_big_blind: bool
    sits_out_at_big_blind: bool
    big_blinds_to_miss: int | None  # before their seat is freed; None if they have missed none
    place: int | None  # in a tournament, once it is final
    farewell: Farewell | None  # from a prize tournament's table
    has_extra_time: bool
    top_up: int  # what a top-up would add now
    top_up_waiting: int
    may_rebuy: bool
    is_busted: bool
    may_skip: bool  # to the result
    practice: bool
    code: str | None  # of a private game, for its host


def private_view(game: Game, player_id: PlayerId) -> PrivateView:
    """For anyone who has or had a seat."""
    position, hand = game.position(player_id), game.hand
    player = game.find(player_id) or game.at_table(player_id)
    stack, owed = player.stack, 0
    turn = chosen = dropped = None
    choices: tuple[EarlyChoice, ...] = ()
    if hand and position is not None and game.is_in_hand(player_id):
        betting = hand.betting
        stack = betting.stacks[position]
        owed = betting.owed(position) if position in betting.live else 0
        if position == betting.to_act:
            turn = _own_turn(game, betting, position)
        elif can_choose_early(game, player):
            moves = (m for m in EarlyMove if m is not (EarlyMove.CHECK if owed else EarlyMove.CALL))
            choices = tuple(
                EarlyChoice(move, game.hand_number, betting.street, betting.bet) for move in moves
            )
        if player.early and stands(game, betting, player.early):
            chosen = player.early.move
        elif player.early and player.early.street is betting.street:
            dropped = player.early.move
    has_cards = hand is not None and position in hand.betting.live
    offers, missed = rebuy_offers(game), player.missed_big_blinds
    is_placed = player.is_busted and not (game.rules.is_cash or game.direction or offers)
    return PrivateView(
        hand_number=game.hand_number,
        hole=hand.holes[position] if hand and position is not None else (),
        board=hand.board if hand and has_cards else (),
        second_board=hand.boards[1] if hand and hand.second_run and has_cards else (),
        standing=tuple(
            (extra, extra in player.agreed)
            for extra in STANDING_CHOICES
            if extra in game.rules.extras
        ),
        stack=stack,
        is_live=game.is_live(player_id),
        turn=turn,
        owed=owed,
        early_choices=choices,
        chosen=chosen,
        dropped=dropped,
        outcome=outcome(hand, game.result, position)
        if hand and game.result and position is not None
        else None,
        away=player.away,
        timeouts=player.timeouts,
        is_kicked=player_id in game.kicked,
        is_left_out=position is None and is_left_out(game, player_id),
        price_to_play=price_to_play(game, player_id),
        waits_for_big_blind=player.waits_for_big_blind,
        sits_out_at_big_blind=player.sits_out_at_big_blind,
        big_blinds_to_miss=MISSED_TO_FREE_SEAT - missed if missed else None,
        has_left=player.leaving or not player.seated,
        place=next(n for n, p in places(game) if p.id == player_id) if is_placed else None,
        farewell=player.farewell,
        has_extra_time=game.rules.clock > 0 and player.extra_time_at is None,
        top_up=top_up_cost(game, player) if player.stack else 0,
        top_up_waiting=player.top_up,
        may_rebuy=player_id in offers,
        is_busted=player.is_busted,
        may_skip=game.is_left_to_computers and not game.paused,
        practice=game.practice,
        code=game.code if game.rules.private and player_id == game.host else None,
    )


def _own_turn(game: Game, betting: Betting, position: Position) -> OwnTurn:
    since: list[tuple[str, Action]] = []
    last_street = Street.PREFLOP
    for action in betting.actions:
        if action.position == position:
            since, last_street = [], action.street
        else:
            since.append((game.player(game.dealt[action.position]).name, action))
    return OwnTurn(betting.pot, tuple(since), last_street)


def actor_view(game: Game) -> SeatView:
    """What the player to act knows."""
    assert game.hand is not None and game.hand.betting.to_act is not None
    habits = [game.player(player_id).habits for player_id in game.dealt]
    return seat_view(game.hand, game.hand.betting.to_act, habits)
