"""Who wins a finished hand, and who has to show."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.cards.ranking import Strength, deciding_kicker, strength
from engine.hand.betting import Betting
from engine.hand.moves import Position, Street, Verb
from engine.hand.pots import Pot, build_pots, split
from engine.hand.state import Hand


@dataclass(frozen=True, slots=True)
class Award:
    """One pot, paid."""

    winners: tuple[Position, ...]
    shares: tuple[int, ...]
    kicker: int | None  # the rank that beat the best hand shown against it, if a kicker did

    @property
    def chips(self) -> int:
        return sum(self.shares)


@dataclass(frozen=True, slots=True)
class Result:
    awards: tuple[Award, ...]  # main pot first
    shown: tuple[Position, ...]  # in the order of showing; the other live hands were mucked
    stacks: tuple[int, ...]

    def won(self, position: Position) -> int:
        return sum(
            award.shares[award.winners.index(position)]
            for award in self.awards
            if position in award.winners
        )


def settle(hand: Hand, conceded: Collection[Position] = ()) -> Result:
    """Pay the pots. `conceded` are live hands that a history mucks or never reveals.

    A pot that all of its players concede goes to the last of them to do so.
    """
    betting = hand.betting
    pots = build_pots(betting)
    strengths = {
        position: strength(hand.holes[position] + hand.board)
        for position in betting.live
        if len(betting.live) > 1 and position not in conceded
    }
    shown = _who_shows(betting, pots, strengths)
    # Every winner shows. Leaving out the mucked keeps a kicker from telling what they held.
    face_up = {position: strengths[position] for position in shown}
    awards = tuple(_award(pot, face_up, conceded) for pot in pots)
    stacks = list(betting.stacks)
    for award in awards:
        for winner, share in zip(award.winners, award.shares, strict=True):
            stacks[winner] += share
    return Result(awards, shown, tuple(stacks))


def showing_order(betting: Betting) -> list[Position]:
    """From the last to bet or raise on the river, or else from left of the button."""
    bettors = [
        action.position
        for action in betting.actions
        if action.street is Street.RIVER and action.verb in (Verb.BET, Verb.RAISE)
    ]
    first = bettors[-1] if bettors else 0
    return sorted(betting.live, key=lambda position: (position < first, position))


def _award(pot: Pot, strengths: dict[Position, Strength], conceded: Collection[Position]) -> Award:
    hands = {at: strengths[at] for at in pot.eligible if at in strengths}
    ranked = sorted(set(hands.values()), reverse=True)
    last_to_concede = tuple(at for at in conceded if at in pot.eligible)[-1:]
    winners = tuple(at for at in hands if hands[at] == ranked[0]) or last_to_concede or pot.eligible
    kicker = deciding_kicker(ranked[0], ranked[1]) if len(ranked) > 1 else None
    return Award(winners, split(pot.chips, len(winners)), kicker)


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
