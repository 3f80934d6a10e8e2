"""How a hand ended for one player, from their own cards and those that were shown."""

from dataclasses import dataclass

from engine.cards.omaha import Misreading
from engine.cards.ranking import Strength, deciding_kicker
from engine.cards.variant import Variant
from engine.hand.moves import Position
from engine.hand.showdown import Result
from engine.hand.state import Hand


@dataclass(frozen=True, slots=True)
class Outcome:
    net: int
    won: int  # from the pots
    has_folded: bool
    own: Strength  # 0 without a showdown
    rival: Strength  # the best of the others that were shown down; 0 if they all mucked
    kicker: int | None  # the rank that parted the two, if only a kicker did
    may_show: bool
    runs_won: int | None = None  # in how many they won chips, if their hand was run twice
    bounty: int = 0  # gained or lost by a 7-2
    may_hunt: bool = False
    misreading: Misreading | None = None  # why a hand that lost is worse than it looks


def outcome(hand: Hand, result: Result, position: Position) -> Outcome:
    live = hand.betting.live
    own = rival = 0
    runs_won = None
    if position in live and hand.second_run:
        runs_won = len({award.run for award in result.awards if position in award.winners})
    elif position in live and len(live) > 1:
        others = (at for at in result.shown if at in live and at != position)
        own = hand.strength(position)
        rival = max(map(hand.strength, others), default=0)
    return Outcome(
        net=result.stacks[position] - hand.betting.starting[position],
        won=result.won(position),
        has_folded=position not in live,
        own=own,
        rival=rival,
        kicker=deciding_kicker(max(own, rival), min(own, rival)) if rival else None,
        may_show=position not in result.shown,
        runs_won=runs_won,
        bounty=result.bounty[position] if result.bounty else 0,
        may_hunt=result.may_hunt,
        misreading=_misreading(hand, result, position) if position in live else None,
    )


def _misreading(hand: Hand, result: Result, position: Position) -> Misreading | None:
    if hand.variant is Variant.HOLDEM:
        return None
    for run, (main, *_) in enumerate(result.runs):
        if position not in main.winners:
            winner = hand.strength(main.winners[0], run)
            if found := hand.variant.misreading(hand.holes[position], hand.boards[run], winner):
                return found
    return None
