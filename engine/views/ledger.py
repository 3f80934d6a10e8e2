"""What everyone who has sat in a game has put in and taken out. All of it is public."""

from dataclasses import dataclass

from engine.game.player import Player
from engine.game.state import Game
from engine.rules.house import Difficulty
from engine.tournament.placing import Placing
from engine.tournament.standings import standings
from engine.tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class LedgerLine:
    name: str
    difficulty: Difficulty | None
    bought: int
    taken: int
    holds: int | None  # as the hand began, with any top-up; None once they have left
    net: int


def ledger(game: Game) -> list[LedgerLine]:
    """From the biggest winner down."""
    if game.holds_buy_ins:
        paid = {player.name: game.staked.get(player.id, 0) for player in game.seated}
        return [LedgerLine(name, None, price, 0, price, 0) for name, price in paid.items()]
    lines = [
        LedgerLine(
            name=player.name,
            difficulty=player.difficulty,
            bought=player.bought + player.cash.taken_earlier,
            taken=player.taken + player.cash.taken_earlier,
            holds=player.stack + player.cash.top_up if _is_there(game, player) else None,
            net=player.net - game.left_in_pot(player.id) if player.leaving else player.net,
        )
        for player in game.everyone
    ]
    return sorted(lines, key=lambda line: -line.net)


def _is_there(game: Game, player: Player) -> bool:
    return player.seated and (not player.leaving or game.is_live(player.id))


def prize_ledger(tournament: Tournament, game: Game) -> list[tuple[Placing, int]]:
    """Those who have sat at this table, best first, each with their tournament chips."""
    stacks = {entry.id: entry.stack for entry in tournament.alive}
    here = (placing for placing in standings(tournament) if game.find(placing.who.id))
    return [(placing, stacks.get(placing.who.id, 0)) for placing in here]
