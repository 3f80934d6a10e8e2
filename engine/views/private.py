"""A game as one player sees it."""

from dataclasses import dataclass

from engine.cards.card import Cards
from engine.game.chips import top_up_cost
from engine.game.hands import rebuy_offers
from engine.game.state import EarlyChoice, EarlyMove, Game, PlayerId
from engine.game.turns import can_choose_early, stands
from engine.views.seat import SeatView, seat_view


@dataclass(frozen=True, slots=True)
class PrivateView:
    hand_number: int
    hole: Cards  # empty if the player was not dealt in
    board: Cards
    stack: int
    is_live: bool
    is_turn: bool
    owed: int
    early_choices: tuple[EarlyChoice, ...]
    chosen: EarlyMove | None
    away: bool
    has_extra_time: bool
    top_up: int  # what a top-up would add now
    top_up_waiting: int
    may_rebuy: bool
    practice: bool
    code: str | None  # of a private game, for its host


def private_view(game: Game, player_id: PlayerId) -> PrivateView:
    position, hand = game.position(player_id), game.hand
    player = game.at_table(player_id) if position is None else game.player(player_id)
    is_turn = game.actor is not None and game.actor.id == player_id
    stack, owed, chosen = player.stack, 0, None
    choices: tuple[EarlyChoice, ...] = ()
    if hand and position is not None and game.is_in_hand(player_id):
        betting = hand.betting
        stack, owed = betting.stacks[position], betting.owed(position)
        if can_choose_early(game, player) and not is_turn:
            moves = (m for m in EarlyMove if m is not (EarlyMove.CHECK if owed else EarlyMove.CALL))
            choices = tuple(
                EarlyChoice(move, game.hand_number, betting.street, betting.bet) for move in moves
            )
        if player.early and stands(game, betting, player.early):
            chosen = player.early.move
    return PrivateView(
        hand_number=game.hand_number,
        hole=hand.holes[position] if hand and position is not None else (),
        board=hand.board if hand else (),
        stack=stack,
        is_live=game.is_live(player_id),
        is_turn=is_turn,
        owed=owed,
        early_choices=choices,
        chosen=chosen,
        away=player.away,
        has_extra_time=game.rules.clock > 0 and player.extra_time_at is None,
        top_up=top_up_cost(game, player) if player.stack else 0,
        top_up_waiting=player.top_up,
        may_rebuy=player_id in rebuy_offers(game),
        practice=game.practice,
        code=game.code if game.rules.private and player_id == game.host else None,
    )


def actor_view(game: Game) -> SeatView:
    """What the player to act knows."""
    assert game.hand is not None and game.hand.betting.to_act is not None
    habits = [game.player(player_id).habits for player_id in game.dealt]
    return seat_view(game.hand, game.hand.betting.to_act, habits)
