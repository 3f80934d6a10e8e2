"""A finished game as the public sees it."""

from dataclasses import dataclass

from engine.cards.card import Cards
from engine.cards.ranking import Strength, strength
from engine.game.player import PlayerId
from engine.game.standings import counted_winners, places, was_decided_by_kick
from engine.game.state import Game, NotableHand
from engine.rules.house import Difficulty


@dataclass(frozen=True, slots=True)
class Standing:
    place: int  # equal results share one
    seat: int
    name: str
    username: str
    difficulty: Difficulty | None
    chips: int  # taken from the table
    net: int
    stacks: tuple[int | None, ...]  # at each of the recap's `charted` hands; None while not seated
    has_left: bool = False  # with their chips, before the game was over
    bought: int = 0


@dataclass(frozen=True, slots=True)
class Highlight:
    standing: Standing
    hand_number: int
    chips: int
    cards: Cards  # the best five, if they were shown

    @property
    def made(self) -> Strength:
        return strength(self.cards)


@dataclass(frozen=True, slots=True)
class Recap:
    """A finished game."""

    hands: int
    is_cash: bool
    standings: tuple[Standing, ...]  # best first; a cash game can have more than ten
    charted: tuple[int, ...]  # rising hand numbers from 0, at most about 50
    biggest_pot: Highlight | None
    best_hand: Highlight | None
    is_won: bool = True  # a tournament that was played to its end, and played for
    uncounted: tuple[Standing, ...] = ()  # first in a real tournament, but given no win
    was_decided_by_kick: bool = False
    is_chart_net: bool = False  # chips were bought on the way, so it shows what was won and lost


def recap(game: Game) -> Recap:
    is_net = game.rules.is_cash or any(player.rebuys for player in game.players)
    zero = game.rules.chips if is_net else 0
    stacks = [{who: n - zero for who, n in point.stacks} for point in game.highlights.chart]
    standings: dict[PlayerId, Standing] = {
        player.id: Standing(
            place=place,
            seat=player.seat,
            name=player.name,
            username=player.username,
            difficulty=player.difficulty,
            chips=player.stack + player.taken + player.cash.taken_earlier,
            net=player.net,
            stacks=tuple(at_point.get(player.id) for at_point in stacks),
            has_left=player.has_left,
            bought=player.bought + player.cash.taken_earlier,
        )
        for place, player in places(game)
    }

    def highlight(notable: NotableHand | None) -> Highlight | None:
        if notable is None:
            return None
        return Highlight(
            standings[notable.player], notable.hand_number, notable.chips, notable.cards
        )

    counted = [player.id for player in counted_winners(game)]
    firsts = [] if game.rules.is_cash or game.practice else standings.items()
    return Recap(
        hands=game.hands_played,
        is_cash=game.rules.is_cash,
        standings=tuple(standings.values()),
        charted=tuple(point.hand_number for point in game.highlights.chart),
        biggest_pot=highlight(game.highlights.biggest_pot),
        best_hand=highlight(game.highlights.best_hand),
        is_won=game.is_won and (game.practice or bool(counted)),
        uncounted=tuple(each for who, each in firsts if each.place == 1 and who not in counted),
        was_decided_by_kick=was_decided_by_kick(game),
        is_chart_net=is_net,
    )
