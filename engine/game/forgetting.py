"""Forgetting a person, whose place in the game is taken by a nameless stand-in.

Nobody may gain by it. So if a kick, a stack to bring back, or a used entry or rebuy binds the
stand-in, the caller keeps a token that leads to it, and gives it with the person's next `Join`.
"""

from dataclasses import replace

from engine.game import late_entry, waiting_list
from engine.game.buy_ins import RETURN_SECONDS, is_returning
from engine.game.chart import Chart
from engine.game.events import Events, StandInBinds
from engine.game.names import forgotten_name
from engine.game.player import Player, PlayerId
from engine.game.seating import leave
from engine.game.state import Game, Highlights
from engine.refusal import Reason, Refusal

_BEFORE_STAND_INS = -100  # they count down from here, clear of the computer players


def forget(game: Game, player_id: PlayerId, events: Events) -> Game:
    if any(other.id == player_id for other in game.seated):
        raise Refusal(Reason.STILL_SEATED)
    game = waiting_list.without(game, player_id)
    if game.host == player_id:
        game = leave(game, player_id, events)
    stand_in = min(_BEFORE_STAND_INS, *_known(game)) - 1
    events.extend(_what_binds(game, player_id, stand_in))
    if player := game.find(player_id):
        name = forgotten_name(game.everyone)
        game = game.with_player(replace(player, name=name, username=name))
    invited = tuple(guest for guest in game.access.invited if guest != player_id)
    return _with_id_changed(game.with_access(invited=invited), player_id, stand_in)


def remember(game: Game, player_id: PlayerId, stand_in: PlayerId | None) -> Game:
    """The person takes their stand-in's place again, as they come back to this game."""
    if stand_in is None or game.find(player_id):
        return game
    return _with_id_changed(game, stand_in, player_id)


def has_stand_ins(game: Game) -> bool:
    return min(_known(game)) < _BEFORE_STAND_INS


def _known(game: Game) -> list[PlayerId]:
    return [game.host, *game.access.kicked, *(player.id for player in game.everyone)]


def _what_binds(game: Game, player_id: PlayerId, stand_in: PlayerId) -> list[StandInBinds]:
    if game.ending:
        return []
    player = game.find(player_id) if game.rules.is_cash else None
    has_used_rebuys = (
        player and game.rules.rebuys is not None and (player.rebuys or player.is_busted)
    )
    has_entered = game.find(player_id) is not None and late_entry.is_open(game)
    if player_id in game.access.kicked or has_used_rebuys or has_entered:
        return [StandInBinds(player_id, stand_in, None)]
    if player and player.cash.left_at is not None and is_returning(game, player_id):
        return [StandInBinds(player_id, stand_in, player.cash.left_at + RETURN_SECONDS)]
    return []


def _with_id_changed(game: Game, old: PlayerId, new: PlayerId) -> Game:
    def changed(known: PlayerId) -> PlayerId:
        return new if known == old else known

    def with_id(player: Player) -> Player:
        return replace(player, id=new) if player.id == old else player

    pot = game.highlights.biggest_pot
    best = game.highlights.best_hand
    blinds = game.cash.next_blinds
    chart = Chart.of(
        replace(point, stacks=tuple((changed(who), stack) for who, stack in point.stacks))
        for point in game.highlights.chart
    )
    game = game.with_access(kicked=tuple(map(changed, game.access.kicked)))
    game = game.with_cash(
        leavers=tuple(map(with_id, game.cash.leavers)),
        next_blinds=blinds and blinds._replace(by=changed(blinds.by)),
    )
    return replace(
        game,
        players=tuple(map(with_id, game.players)),
        cut_by=tuple(map(changed, game.cut_by)),
        dealt=tuple(map(changed, game.dealt)),
        draw=tuple(tuple((changed(who), card) for who, card in drawn) for drawn in game.draw),
        highlights=Highlights(
            chart,
            pot and replace(pot, player=changed(pot.player)),
            best and replace(best, player=changed(best.player)),
        ),
    )
