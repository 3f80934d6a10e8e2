"""Follows a hand's public betting, and gives the spot of each decision."""

from collections.abc import Iterator
from copy import copy

from engine.habits.spots import Spot
from engine.habits.usual import preflop_shares, size_discount
from engine.hand.betting import Betting, Stakes
from engine.hand.moves import Action, Position, Street, Verb
from engine.hand.posts import Forced, Post, opening_bet, posted, poster


class BettingTracker:
    """Follows a hand from its blinds, more cheaply than the rules do, since it checks nothing."""

    def __init__(self, stakes: Stakes, starting: tuple[int, ...], posts: tuple[Post, ...]) -> None:
        self.stakes, self.starting = stakes, starting
        self.has_small_blind = poster(posts, Forced.SMALL_BLIND) is not None
        players = len(starting)
        antes, dead, self.bets = posted(posts, players)
        self.put_in = [antes[at] + dead[at] + self.bets[at] for at in range(players)]
        self.live = list(range(players))
        self.acted: set[Position] = set()
        self.widths = [1.0] * players
        self.street = self.aggressor_street = Street.PREFLOP
        self.aggressor: Position | None = None
        self.bet, self.raises, self.callers = opening_bet(stakes.big_blind, posts), 0, 0
        self.big_blind = self.bet or stakes.big_blind  # a straddle plays as a larger big blind

    def follow(self, betting: Betting, *, folds: bool = False) -> Iterator[tuple[Spot, Action]]:
        """Play through the hand so far, and give each decision. Folds are left out unless asked."""
        for action in betting.actions:
            self.turn_to(action.street)
            if action.verb is Verb.FORFEIT or (action.verb is Verb.FOLD and not folds):
                self.live.remove(action.position)
                continue
            spot = self.spot(action.position)
            yield spot, action
            self.play(spot, action.verb, action.chips)
        self.turn_to(betting.street)

    def branch(self) -> "BettingTracker":
        """A copy, on which to try a move."""
        other = copy(self)
        other.put_in, other.bets, other.live = self.put_in[:], self.bets[:], self.live[:]
        other.acted, other.widths = set(self.acted), self.widths[:]
        return other

    def stack(self, position: Position) -> int:
        return self.starting[position] - self.put_in[position]

    def waiting(self, position: Position) -> list[Position]:
        """Who is still to answer in this round, in turn from this player's left."""
        due = [at for at in self.live if at not in self.acted and at != position and self.stack(at)]
        return [at for at in due if at > position] + [at for at in due if at < position]

    def spot(self, position: Position) -> Spot:
        starting, put_in = self.starting, self.put_in
        call = min(self.bet - self.bets[position], self.stack(position))
        own, deepest, waiting, later = starting[position], 0, 0, 0
        for at in self.live:
            if at != position and put_in[at] < starting[at]:
                deepest = max(deepest, starting[at] - put_in[at] + self.bets[at])
                waiting += at not in self.acted
                later += at > position
        return Spot(
            self.street,
            position,
            self.stakes.limit,
            self.big_blind,
            self.has_small_blind,
            sum([chips if chips < own else own for chips in put_in]),
            call,
            self.bet,
            max(0, min(own - put_in[position], deepest - self.bets[position]) - call),
            self.raises,
            self.callers,
            len(self.live) - 1,
            waiting,
            later,
            self.aggressor,
            self.aggressor_street,
            position in self.acted or self._has_staked(position),
            self.widths[position],
            1.0 if self.aggressor is None else self.widths[self.aggressor],
        )

    def play(self, spot: Spot, verb: Verb, total: int = 0) -> None:
        position = spot.position
        if verb is Verb.FOLD:
            self.live.remove(position)
            return
        raised = verb in (Verb.BET, Verb.RAISE)
        if spot.street is Street.PREFLOP and verb is not Verb.CHECK:
            plays, raises = preflop_shares(spot)
            self.widths[position] = raises * size_discount(spot, total) if raised else plays
        if raised:
            self.bet, self.raises, self.callers, self.acted = total, self.raises + 1, 0, set()
            self.aggressor, self.aggressor_street = position, self.street
        self.callers += verb is Verb.CALL
        self.acted.add(position)
        self._pay(position, self.bet - self.bets[position])

    def _has_staked(self, position: Position) -> bool:
        if self.street is Street.PREFLOP:
            return self.widths[position] < 1
        return self.bets[position] > 0

    def _pay(self, position: Position, chips: int) -> None:
        chips = min(chips, self.stack(position))
        self.bets[position] += chips
        self.put_in[position] += chips

    def turn_to(self, street: Street) -> None:
        if street is not self.street:
            self.street, self.bets, self.acted = street, [0] * len(self.bets), set()
            self.bet = self.raises = self.callers = 0


def tracker_of(betting: Betting) -> BettingTracker:
    """A tracker that has followed this betting up to now."""
    tracker = BettingTracker(betting.stakes, betting.starting, betting.posts)
    for _ in tracker.follow(betting):
        pass
    return tracker
