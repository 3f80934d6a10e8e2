"""The end of a hand: paying it, and showing cards afterwards."""

from dataclasses import replace

from engine.cards.variant import Variant
from engine.game.chips import rebuy, stand_up
from engine.game.events import CardsShown, Events, HandEnded
from engine.game.extras import after_pots
from engine.game.player import Exit, PlayerId
from engine.game.standings import note_hand
from engine.game.state import Game, Phase
from engine.habits.shown import observe_hand
from engine.hand.moves import Position
from engine.hand.record import HandRecord, TournamentLevel
from engine.hand.showdown import Result, settle
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules

_REBUY_SECONDS = 30
_SHOWING = 2  # seconds for a result to reach the players


def finish_hand(game: Game, events: Events) -> Game:
    assert game.hand is not None and game.hand_deck is not None
    hand, number, direction = game.hand, game.hand_number, game.direction
    dealt = [game.player(player_id) for player_id in game.dealt]
    record = HandRecord(
        number=number,
        names=tuple(player.name for player in dealt),
        seats=tuple(player.seat for player in dealt),
        hand=hand,
        result=after_pots(game, hand, settle(hand)),
        deck=game.hand_deck,
        practice=game.practice,
        dead_button=game.button if game.is_button_dead else None,
        for_prizes=TournamentLevel(direction.tournament, game.level) if direction else None,
    )
    events.append(HandEnded(record, game.dealt))
    paid = {}
    for position, player in enumerate(dealt):
        is_busted = not record.result.stacks[position] and not player.cash.top_up
        # A blind can take a whole stack, and leave a player who is there no move to make.
        is_in_for_all = not (hand.betting.stacks[position] or player.away or player.timeouts)
        habits = player.habits
        if record.practice and hand.variant is Variant.HOLDEM:  # Hard reads them, for hold'em
            habits = observe_hand(habits, hand, position)
        paid[player.id] = replace(
            player,
            stack=player.stack + record.net(position) + player.cash.top_up,
            early=None,
            out=Exit(number, False, hand.betting.starting[position]) if is_busted else player.out,
            has_played=player.has_played or is_in_for_all,
            habits=habits,
        )
        if player.cash.top_up or (is_busted and game.rules.is_cash):
            kept_until = game.now + _SHOWING + rebuy_seconds(game.rules) if is_busted else None
            paid[player.id] = paid[player.id].with_cash(top_up=0, kept_until=kept_until)
    game = replace(
        game,
        players=tuple(paid.get(player.id, player) for player in game.players),
        phase=Phase.BETWEEN,
        hands_played=number,
        result=record.result,
    )
    game = note_hand(game, record)
    for player in paid.values():
        if player.leaving or player.id in game.access.kicked:
            game = stand_up(game, player, events)
        elif not player.is_human and player.id in rebuy_offers(game):
            game = rebuy(game, player.id, events)
    return game


def rebuy_seconds(rules: Rules) -> int:
    """For which a busted player keeps their seat. On a slow clock, nobody watches the channel."""
    return rules.clock if rules.clock > 60 else _REBUY_SECONDS


def rebuy_offers(game: Game) -> list[PlayerId]:
    if game.is_last_hand or game.phase is Phase.LOBBY:
        return []
    broke = [p for p in game.seated if not p.stack and not game.is_in_hand(p.id)]
    return [player.id for player in broke if game.may_rebuy(player)]


def show(game: Game, player_id: PlayerId, hand_number: int, events: Events) -> Game:
    if game.phase is not Phase.BETWEEN or game.result is None or hand_number != game.hand_number:
        raise Refusal(Reason.NEXT_HAND_BEGUN)
    events.append(CardsShown(player_id, hand_number))
    return replace(game, result=with_shown(game.result, game.position(player_id)))


def with_shown(result: Result, position: Position | None) -> Result:
    if position is None:
        raise Refusal(Reason.NOT_DEALT_IN)
    if position in result.shown:
        raise Refusal(Reason.ALREADY_SHOWN)
    return replace(result, shown=(*result.shown, position))
