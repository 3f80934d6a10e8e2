"""Whose turn it is: moves, the shot clock, moves chosen early and players who are away."""

from dataclasses import replace

from engine.game.events import Events
from engine.game.extras import run_as_agreed
from engine.game.hands import finish_hand
from engine.game.player import EarlyChoice, EarlyMove, Player, PlayerId
from engine.game.state import Game, Phase
from engine.hand.betting import Betting, act, legal_moves, next_street
from engine.hand.moves import FOLD, Move, Position, Verb
from engine.refusal import Reason, Refusal

TIMEOUTS_TO_SIT_OUT = 2
HANDS_PER_EXTRA_TIME = 20  # in a cash game


def check_turn(game: Game, player_id: PlayerId, decision: int) -> Betting:
    """The betting that this player is asked about, or the reason that they are not."""
    game.at_table(player_id)
    actor = game.actor
    is_theirs = actor is not None and actor.id == player_id
    if decision != game.decision or actor is None or game.hand is None:
        raise Refusal(Reason.OLD_DECISION_NEW_TURN if is_theirs else Reason.OLD_DECISION)
    if not is_theirs:
        if not game.is_live(player_id):
            raise Refusal(Reason.OUT_OF_HAND)
        raise Refusal(Reason.NOT_YOUR_TURN)
    _check_running(game)
    return game.hand.betting


def play(game: Game, player_id: PlayerId, decision: int, move: Move, events: Events) -> Game:
    betting = act(check_turn(game, player_id, decision), move)
    return carry_on(_after_own_move(game, game.player(player_id), move), betting, events)


def time_out(game: Game, player_id: PlayerId, decision: int, clock: int, events: Events) -> Game:
    betting = check_turn(game, player_id, decision)
    if clock != game.clock:
        raise Refusal(Reason.CLOCK_EXTENDED)
    player = game.player(player_id)
    timeouts = player.timeouts + 1
    away = timeouts >= TIMEOUTS_TO_SIT_OUT
    game = game.with_player(replace(player, timeouts=timeouts, away=away, early=None))
    return carry_on(game, act(betting, legal_moves(betting).check_or_fold), events)


def note_clock(game: Game, decision: int, seconds: int) -> Game:
    if decision != game.decision or game.actor is None:
        raise Refusal(Reason.MOVED_ON)
    return replace(game, clock_used=seconds)


def run_out(game: Game, events: Events) -> Game:
    assert game.hand is not None and game.hand.betting.is_running_out
    return carry_on(game, next_street(game.hand.betting), events)


def choose_early(
    game: Game, player_id: PlayerId, choice: EarlyChoice | None, events: Events
) -> Game:
    player = game.at_table(player_id)
    if not can_choose_early(game, player) or game.hand is None:
        raise Refusal(Reason.NO_DECISION_COMING)
    if choice and not stands(game, game.hand.betting, choice):
        raise Refusal(Reason.BETTING_CHANGED)
    betting = game.hand.betting
    if choice and choice.move not in early_moves(betting, game.dealt.index(player_id)):
        raise Refusal(Reason.EARLY_MOVE_CLOSED)
    _check_running(game)
    return carry_on(game.with_player(replace(player, early=choice, timeouts=0)), betting, events)


def can_choose_early(game: Game, player: Player) -> bool:
    if game.hand is None or game.actor is None or player.away or not game.is_live(player.id):
        return False
    return game.hand.betting.stacks[game.dealt.index(player.id)] > 0


def early_moves(betting: Betting, position: Position) -> list[EarlyMove]:
    """Someone who has acted and owes nothing is asked again only after a raise: never to check."""
    if betting.owed(position):
        return [EarlyMove.CHECK_FOLD, EarlyMove.CALL, EarlyMove.CALL_ANY]
    if betting.acted_at[position] is None:
        return [EarlyMove.CHECK_FOLD, EarlyMove.CHECK, EarlyMove.CALL_ANY]
    return [EarlyMove.CHECK_FOLD, EarlyMove.CALL_ANY]


def stands(game: Game, betting: Betting, choice: EarlyChoice) -> bool:
    """Check and call are made against one bet. The other two are meant for any bet this round."""
    if (choice.hand_number, choice.street) != (game.hand_number, betting.street):
        return False
    return choice.bet == betting.bet or choice.move in (EarlyMove.CHECK_FOLD, EarlyMove.CALL_ANY)


def set_away(game: Game, player_id: PlayerId, away: bool, events: Events) -> Game:
    player = game.at_table(player_id)
    if game.phase is Phase.LOBBY:
        raise Refusal(Reason.SIT_OUT_IN_LOBBY)
    if player.away == away:
        raise Refusal(Reason.ALREADY_AWAY if away else Reason.NOT_AWAY)
    player = player.with_cash(waits_for_big_blind=False, sits_out_at_big_blind=False)
    game = game.with_player(replace(player, away=away, timeouts=0, early=None))
    if game.hand and game.phase is Phase.PLAYING and not game.paused:
        return carry_on(game, game.hand.betting, events)
    return game


def take_extra_time(game: Game, player_id: PlayerId) -> Game:
    player = game.at_table(player_id)
    if not game.rules.clock:
        raise Refusal(Reason.NO_CLOCK)
    if player.extra_time_at is not None and game.rules.is_cash:
        number = game.hand_number + 1 + -game.hand_number % HANDS_PER_EXTRA_TIME
        raise Refusal(Reason.EXTRA_TIME_COMES_BACK, hand_number=number)
    if player.extra_time_at is not None:
        raise Refusal(Reason.EXTRA_TIME_USED)
    if game.actor != player:
        raise Refusal(Reason.EXTRA_TIME_OFF_TURN)
    _check_running(game)
    return game.with_player(replace(player, extra_time_at=game.decision))


def renew_extra_time(game: Game) -> Game:
    """Before a deal."""
    if not game.rules.is_cash or game.hands_played % HANDS_PER_EXTRA_TIME:
        return game
    return replace(game, players=tuple(replace(p, extra_time_at=None) for p in game.players))


def carry_on(game: Game, betting: Betting, events: Events) -> Game:
    """Take the new betting, and make every move that needs nobody to be asked."""
    assert game.hand is not None
    hand, before = game.hand, game.hand.betting
    while betting.to_act is not None:
        player = game.player(game.dealt[betting.to_act])
        move = _unasked_move(game, betting, player)
        # A choice from this round that makes no move was overtaken by a bet. It stays, so that
        # its player can be told, and cannot stand again since a round's bet only rises.
        if player.early and move:
            game = _after_own_move(game, player, move)
        elif player.early and player.early.street is not betting.street:
            game = game.with_player(replace(player, early=None))
        if move is None:
            break
        betting = act(betting, move)
    is_new = _turn(betting) != _turn(before)
    game = replace(
        game,
        hand=replace(hand, betting=betting),
        decision=game.decision + is_new,
        clock_used=0 if is_new else game.clock_used,
    )
    if not before.is_running_out:
        game = run_as_agreed(game)
    return finish_hand(game, events) if betting.is_over else game


def _after_own_move(game: Game, player: Player, move: Move) -> Game:
    has_played = player.has_played or move.verb is not Verb.FOLD
    if player.timeouts or player.early or has_played != player.has_played:
        return game.with_player(replace(player, timeouts=0, early=None, has_played=has_played))
    return game


def _turn(betting: Betting) -> tuple[object, ...]:
    """Differs from one decision to the next, and not when a bystander leaves."""
    return betting.to_act, betting.street, betting.bet


def _unasked_move(game: Game, betting: Betting, player: Player) -> Move | None:
    is_awaited = player.id in game.access.kicked or game.stopping
    if player.timeouts and is_awaited and not game.rules.clock:  # they have had their last minute
        return legal_moves(betting).check_or_fold
    if player.away:
        return legal_moves(betting).check_or_fold if game.rules.is_cash else FOLD
    if player.early is None or not stands(game, betting, player.early):
        return None
    legal = legal_moves(betting)
    return legal.check_or_fold if player.early.move is EarlyMove.CHECK_FOLD else legal.check_or_call


def _check_running(game: Game) -> None:
    if game.paused:
        raise Refusal(Reason.PAUSED)
