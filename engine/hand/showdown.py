"""Who wins a finished hand, and who has to show."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from engine.cards.card import Cards
from engine.cards.ranking import Strength, deciding_kicker
from engine.hand.betting import Betting
from engine.hand.moves import Position, Street, Verb
from engine.hand.pots import Pot, build_pots, split
from engine.hand.state import Hand


@dataclass(frozen=True, slots=True)
class Award:
    """One pot, or one run's half of it, paid."""

    winners: tuple[Position, ...]
    shares: tuple[int, ...]
    kicker: int | None  # the rank that beat the best hand shown against it, if a kicker did
    run: int = 0  # 1 for the second half of a pot that is run twice

    @property
    def chips(self) -> int:
        return sum(self.shares)

    def share(self, position: Position) -> int:
        return self.shares[self.winners.index(position)] if position in self.winners else 0


@dataclass(frozen=True, slots=True)
class Result:
    awards: tuple[Award, ...]  # run by run, main pot first
    shown: tuple[Position, ...]  # in the order of showing; the other live hands were mucked
    stacks: tuple[int, ...]
    bounty: tuple[int, ...] = ()  # what each gained or lost by a 7-2, which `stacks` include
    may_hunt: bool = False  # for the rabbit
    rabbit: Cards = ()  # the cards that would have come, once somebody has turned them

    @property
    def runs(self) -> list[tuple[Award, ...]]:
        return [tuple(awards) for _, awards in groupby(self.awards, lambda award: award.run)]

    def won(self, position: Position) -> int:
        return sum(award.share(position) for award in self.awards)


def settle(hand: Hand, conceded: Collection[Position] = ()) -> Result:
    """Pay the pots. `conceded` are live hands that a history mucks or never reveals.

    A pot that all of its players concede goes to the last of them to do so.
    """
    betting = hand.betting
    pots = build_pots(betting)
    ranked = [at for at in betting.live if len(betting.live) > 1 and at not in conceded]
    strength = hand.variant.strength
    runs = [{at: strength(hand.holes[at], board) for at in ranked} for board in hand.boards]
    shown = _who_shows(betting, pots, runs[0])
    awards: list[Award] = []
    for run, strengths in enumerate(runs):
        # Every winner shows. Leaving out the mucked keeps a kicker from telling what they held.
        face_up = {position: strengths[position] for position in shown}
        parts = (Pot(split(pot.chips, len(runs))[run], pot.eligible) for pot in pots)
        awards += (_award(part, run, face_up, conceded) for part in parts)
    stacks = list(betting.stacks)
    for award in awards:
        for winner, share in zip(award.winners, award.shares, strict=True):
            stacks[winner] += share
    return Result(tuple(awards), shown, tuple(stacks))


def showing_order(betting: Betting) -> list[Position]:
    """From the last to bet or raise on the river, or else from left of the button."""
    bettors = [
        action.position
        for action in betting.actions
        if action.street is Street.RIVER and action.verb in (Verb.BET, Verb.RAISE)
    ]
    first = bettors[-1] if bettors else 0
    return sorted(betting.live, key=lambda position: (position < first, position))


def _award(
    pot: Pot, run: int, strengths: dict[Position, Strength], conceded: Collection[Position]
) -> Award:
    hands = {at: strengths[at] for at in pot.eligible if at in strengths}
    ranked = sorted(set(hands.values()), reverse=True)
    last_to_concede = tuple(at for at in conceded if at in pot.eligible)[-1:]
    winners = tuple(at for at in hands if hands[at] == ranked[0]) or last_to_concede or pot.eligible
    kicker = deciding_kicker(ranked[0], ranked[1]) if len(ranked) > 1 else None
    return Award(winners, split(pot.chips, len(winners)), kicker, run)


def _who_shows(
    betting: Betting, pots: tuple[Pot, ...], strengths: dict[Position, Strength]
) -> tuple[Position, ...]:
    order = [position for position in showing_order(betting) if position in strengths]
    if betting.ended_all_in:
        return tuple(order)
    shown: list[Position] = []
    for position in order:
        beaten_by = {other for other in shown if strengths[other] > strengths[position]}
        if any(position in pot.eligible and beaten_by.isdisjoint(pot.eligible) for pot in pots):
            shown.append(position)
    return tuple(shown)
