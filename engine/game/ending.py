"""When a game ends, and the return of its chips."""

from dataclasses import replace

from engine.game.chips import take
from engine.game.events import Events, TournamentWon
from engine.game.standings import places
from engine.game.state import Ending, Game, Phase


def natural_ending(game: Game) -> Ending | None:
    """Why no further hand is dealt, if none is."""
    with_chips = [player for player in game.seated if player.stack]
    if not game.rules.is_cash and len(with_chips) < 2:
        return Ending.WON if game.hands_played else Ending.DESERTED
    if game.hands_played == game.rules.hands:
        return Ending.HAND_LIMIT
    if game.stopping:
        return Ending.STOPPED
    return None if game.people else Ending.DESERTED


def end(game: Game, ending: Ending, events: Events) -> Game:
    """A hand in progress is void: everyone takes the stack that they began it with."""
    if ending in (Ending.WON, Ending.HAND_LIMIT) and not (game.rules.is_cash or game.practice):
        firsts = [player for place, player in places(game) if place == 1]
        events.extend(TournamentWon(player.id) for player in firsts if player.id > 0)
    for player in game.seated:
        game = take(game, replace(player, seated=False, leaving=False), player.stack, events)
    game = replace(game, hand=None, hand_deck=None, dealt=(), result=None)
    return replace(game, phase=Phase.OVER, ending=ending, paused=False)
