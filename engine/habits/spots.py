"""The public facts of one decision, and what sound players usually do in it.

`usual` is the yardstick: habits are counted against it, and the computer players start from it.
Its numbers follow professionals' frequencies, and the odds where stacks are short.
"""

from collections.abc import Iterator
from copy import copy
from math import exp
from typing import NamedTuple

from engine.hand.betting import Betting, Stakes
from engine.hand.moves import Action, Position, Street, Verb
from engine.hand.posts import Forced, Post, opening_bet, posted, poster

PUSH_OR_FOLD_BLINDS = 13
# The share of hands that opens, by the number of players still to act.
OPENS = (0.45, 0.38, 0.43, 0.29, 0.22, 0.18, 0.155, 0.135, 0.12, 0.11)
PUSHES = (0.50, 0.57, 0.33, 0.26, 0.20, 0.165, 0.14, 0.125, 0.11, 0.10)  # at ten big blinds


class Spot(NamedTuple):
    street: Street
    position: Position
    limit: bool
    big_blind: int
    has_small_blind: bool
    pot: int  # what this player can win, before their own move
    call: int
    bet: int  # the total to match in this round
    depth: int  # what can still be staked after a call
    raises: int  # bets and raises of this round, without the blinds
    callers: int  # since the last of them
    opponents: int
    waiting: int  # opponents who will act in this round even if nobody raises
    later: int  # opponents with chips who act after this player from the flop on
    aggressor: Position | None  # the last in this hand to bet or raise
    aggressor_street: Street
    has_acted: bool  # in this round
    own_width: float  # the share of all hands that usually plays as this player did preflop
    width: float  # the same for the last to raise preflop

    @property
    def price(self) -> float:
        """The pot odds, as the share of the pot that a call must win."""
        return self.call / (self.pot + self.call)

    @property
    def room(self) -> float:
        """The stack that is left after a call, in pots."""
        return self.depth / (self.pot + self.call)

    @property
    def blinds(self) -> float:
        """The stack that is at stake in this round, in big blinds."""
        return (self.bet + self.depth) / self.big_blind

    @property
    def is_before_bettor(self) -> bool:
        """Whether the player who led the last round acts later in this one."""
        led = self.aggressor is not None and self.aggressor > self.position
        return led and self.aggressor_street == self.street - 1

    def is_oversized(self, total: int) -> bool:
        return self.size(total) > (1.3 if self.street else 2.5) and not is_short(self)

    def size(self, total: int) -> float:
        """A bet or raise to this total, in pots."""
        return min(total - self.bet, self.depth) / (self.pot + self.call)


class Usual(NamedTuple):
    folds: float
    raises: float


class Course:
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

    def branch(self) -> "Course":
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


def course_of(betting: Betting) -> Course:
    """The course as it stands now."""
    course = Course(betting.stakes, betting.starting, betting.posts)
    for _ in course.follow(betting):
        pass
    return course


def usual(spot: Spot) -> Usual:
    """How often the player folds and raises here, out of the hands that brought them here."""
    if spot.street is Street.PREFLOP:
        plays, raises = (share / spot.own_width for share in preflop_shares(spot))
        folds = 1 - plays
    elif spot.call:
        folds = min(0.1 + 1.3 * spot.price, 2.4 * spot.price) * (1 + 0.05 * (spot.street - 1))
        folds = min(0.85, folds * (1.35 if spot.opponents > 1 else 1))
        raises = 0.14 * (1 - folds) / spot.raises
    else:
        bets = 0.5 if spot.aggressor == spot.position else 0.06 if spot.is_before_bettor else 0.36
        folds, raises = 0, bets / spot.opponents**0.5
    return Usual(folds if spot.call else 0, raises if spot.depth else 0)


def is_short(spot: Spot) -> bool:
    """Whether it is before the flop, and the only sensible raise is all-in."""
    if spot.limit or spot.street is not Street.PREFLOP:
        return False
    return spot.blinds <= PUSH_OR_FOLD_BLINDS or spot.room < 2.6


def size_discount(spot: Spot, total: int) -> float:
    """How much narrower than usual a preflop raise is for being oversized."""
    return 1.0 if is_short(spot) else min(1.0, float(2.5 / max(spot.size(total), 1)) ** 0.5)


def preflop_shares(spot: Spot) -> tuple[float, float]:
    """The shares of all hands that usually go on here, and that raise."""
    plays, raises = _against_raise(spot) if spot.raises else _unraised(spot)
    plays = min(plays, 0.98 * spot.own_width)
    return plays, min(raises, 0.999 * plays)


def _unraised(spot: Spot) -> tuple[float, float]:
    heads_up_button = spot.opponents == 1 and not spot.later
    dead = max(1.0, spot.pot / spot.big_blind - spot.callers) / 1.5
    behind = min(spot.waiting, len(OPENS) - 1)
    if is_short(spot):
        raises = PUSHES[behind] * (10 * dead / max(spot.blinds, 1)) ** 0.55
    elif spot.call and not spot.has_small_blind:
        # One opponent fewer makes up for the smaller pot, so a seat opens as it would with both.
        raises = OPENS[min(behind + 1, len(OPENS) - 1)] * (dead + 0.5 / 1.5) ** 0.6
    else:
        raises = 0.8 if heads_up_button else OPENS[behind] * dead**0.6
    raises = min(0.95, raises * (0.6 if spot.callers else 1) * 0.85**spot.callers)
    if not spot.call:
        return 1, raises
    if spot.call < spot.big_blind and not is_short(spot):
        return raises + (1 - raises) * 0.35, raises
    return raises * (1.8 if spot.callers and not is_short(spot) else 1), raises


def _against_raise(spot: Spot) -> tuple[float, float]:
    # With betting still to come, a hand wins less than its equity, most of all out of position.
    to_come = min(1.0, spot.room / 4)
    if spot.limit:
        toll = 0.09
    elif spot.has_acted:
        toll = 0.075 if spot.later else 0.05
    elif spot.waiting:
        toll = 0.15 if spot.later > spot.waiting else 0.085
    else:
        toll = 0.115 if spot.later else 0.06
    # The equity against one hand that gives a fair share of the pot against all who are in it.
    crowd = spot.price * (1 + spot.callers)
    need = crowd / (crowd + 1 - spot.price) + 0.012 * spot.waiting + toll * to_come
    need += (spot.callers > 0) * (0.05 - 0.1 * to_come) + 0.1 * (spot.raises > 2) * to_come**0.5
    # The share of hands with that equity against the raiser's, fitted to the all-in table.
    wide = 0.45 * spot.width * (0.45 / spot.width) ** (0.25 * to_come) * exp(10 * (0.5 - need))
    plays = wide / (1 + wide**3) ** (1 / 3)
    share = 0.45 if is_short(spot) else 0.3 if spot.raises == 1 or spot.limit else 0.33
    return plays, min(plays * (1 if is_short(spot) else 0.7), share * spot.width)
