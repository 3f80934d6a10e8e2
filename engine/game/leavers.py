"""Setting aside those who have left a cash game, so that its snapshot does not grow with them."""

from dataclasses import replace

from engine.game.events import Events, LeaversChanged
from engine.game.state import Game, Phase


def set_aside(before: Game, game: Game, events: Events) -> Game:
    """Runs after every command. A leaver stays among the players while their hand is on show."""
    if game.rules.is_cash and game.phase is not Phase.OVER:
        gone = [p for p in game.players if not p.seated and p.id not in game.dealt]
        if gone:
            game = game.with_cash(leavers=(*game.cash.leavers, *gone))
            game = replace(game, players=tuple(p for p in game.players if p not in gone))
    if game.cash.leavers is not before.cash.leavers:
        old = {player.id: player for player in before.cash.leavers}
        changed = tuple(p for p in game.cash.leavers if old.pop(p.id, None) is not p)
        if changed or old:
            events.append(LeaversChanged(changed, tuple(old)))
    return game
