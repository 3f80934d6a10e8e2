"""When a game ends, and the return of its chips."""

from dataclasses import replace

from engine.game.chips import stand_up, take
from engine.game.events import Events, TournamentWon
from engine.game.player import Player
from engine.game.standings import counted_winners, lasted
from engine.game.state import Ending, Game, Phase


def natural_ending(game: Game) -> Ending | None:
    """Why no further hand is dealt, if none is."""
    if game.direction:  # its tournament decides
        return None
    with_chips = [player for player in game.players if lasted(game, player)]
    if game.stopping and any(_was_owed_a_rebuy(game, player) for player in game.players):
        return Ending.STOPPED
    has_no_opponent = game.practice and len(game.seated) < 2
    if len(with_chips) < 2 and (has_no_opponent or not game.rules.is_cash):
        return Ending.WON if game.hands_played else Ending.DESERTED
    if game.hands_played == game.rules.hands:
        return Ending.HAND_LIMIT
    if game.stopping:
        return Ending.STOPPED
    return None if game.humans else Ending.DESERTED


def _was_owed_a_rebuy(game: Game, player: Player) -> bool:
    is_just_out = player.out is not None and player.out.hands_played == game.hands_played
    return is_just_out and player.is_busted and game.may_rebuy(player)


def end(game: Game, ending: Ending, events: Events) -> Game:
    """A hand in progress is void: everyone takes the stack that they began it with."""
    game = replace(game, ending=ending)
    events.extend(TournamentWon(player.id) for player in counted_winners(game) if player.id > 0)
    for player in game.seated:
        if player.leaving:
            game = stand_up(game, replace(player, out=None), events)
        else:
            game = take(game, replace(player, seated=False), player.stack, events)
    game = replace(game, hand=None, hand_deck=None, dealt=(), result=None)
    return replace(game, phase=Phase.OVER, pause=None)
