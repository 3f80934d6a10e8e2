"""What the public sees of a prize tournament at one of its tables."""

from engine.game.direction import Farewell
from engine.game.player import User
from engine.game.state import Ending, Game
from engine.tournament.placing import Placing

_PAID = (Ending.WON, Ending.HAND_LIMIT, Ending.STOPPED)


def exits(game: Game, is_opening: bool) -> tuple[tuple[str, Farewell], ...]:
    """Worst place first. A bust is told with its result or, where a rebuy could have undone it,
    with the next hand. So is the removal of a no-show who still had chips."""
    told = []
    for player in game.players if game.direction else ():
        if player.farewell is None or player.out is None or player.farewell.moved_to:
            continue
        is_late = game.may_rebuy(player) if player.is_busted else player.farewell.is_no_show
        is_just_out = player.out.hands_played >= game.hands_played
        if (is_opening and is_late and is_just_out) or (game.result and player.id in game.dealt):
            told.append((player.name, player.farewell))
    return tuple(sorted(told, key=lambda each: -each[1].place))


def placings(game: Game) -> tuple[Placing, ...]:
    if game.is_at_night or game.ending not in _PAID:
        return ()
    found = [
        Placing(
            User(player.id, player.name, player.username),
            farewell.place,
            farewell.prize,
            farewell.points,
            paid=game.rules.price * (1 + player.rebuys),
        )
        for player in game.players
        if (farewell := player.farewell)
    ]
    return tuple(sorted(found, key=lambda placing: placing.place))
