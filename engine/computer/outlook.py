"""What each move is worth, by looking ahead to the end of the round.

The opponents answer as their ranges and habits suggest. If one raises, the player takes the better
of folding and calling. The rounds after this one are not played out: a hand is paid its equity,
more if it will win further bets and less if it will be pushed out or pay them off.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cards.card import Cards
from engine.computer import preflop
from engine.computer.board import board_of
from engine.computer.buckets import POSITION
from engine.computer.holdings import Floats, holding, without
from engine.computer.leanings import leaning
from engine.computer.network import CALLS, FOLDS, RAISES_SMALL
from engine.computer.reading import Reading
from engine.computer.sizing import LATER_LIMIT_BLINDS, LATER_POTS, customary_total
from engine.habits.counts import Occasion
from engine.habits.spots import Spot
from engine.hand.moves import Move, Position, Street, Verb

# The chance that a player who is already in the pot also calls a later raise.
STAYS = 0.35
# A raise that is rarer than this is not looked into.
RARE_RAISE = 0.002
# Before the flop, half of what deep stacks add to a hand is left with this many pots behind.
HALF_DEPTH_PREFLOP = 1.5
# In later rounds a hand gains by this power of its chance, and is made to pay in step with it.
WINS_POWER, WINS, PAYS = 5, 1.5, 0.5
# The share of a lost pot that later bluffs take back, per unit of an opponent's leaning to fold.
# Anyone folds a little too much, the leaning counts up to a limit, and less so before the flop.
STEALS, USUAL_FOLDING, MOST_FOLDING, STEALS_PREFLOP = 0.2, 0.2, 1.2, 0.4
# What good hands gain in the same way from a leaning to call, and its limit.
PAID_OFF, MOST_CALLING = 0.3, 2


class Rival(NamedTuple):
    position: Position
    presence: float  # the chance that they are still there when the round ends
    beaten: Floats  # the chance of beating them, on each run-out


class Answer(NamedTuple):
    folds: float
    caller: Rival
    raiser: Rival
    raise_total: int


class Outlook:
    def __init__(self, reading: Reading, spot: Spot, hole: Cards, chances: Floats) -> None:
        self._reading, self._spot, self._chances = reading, spot, chances
        self._held, self._possible = holding(hole), without(hole + reading.board)
        self._showdowns = board_of(reading.board).showdowns(hole) if reading.board else None
        self._tracker = tracker = reading.tracker
        self._others = [at for at in tracker.live if at != spot.position]
        self._folding = {
            at: leaning(reading.habits, at, Occasion.BET_INTO).folds for at in self._others
        }
        self._standing = {at: self._rival(at, 1, reading.ranges[at]) for at in self._others}

    def value(self, move: Move) -> float:
        """The chips that a move is expected to bring, beside folding."""
        spot = self._spot
        if move.verb is Verb.FOLD:
            return 0
        total = move.to or spot.bet
        after = self._reading.after(spot, move.verb, move.to, self._chances)
        answers = self._answers(after)
        answering = {answer.caller.position for answer in answers}
        settled = [self._standing[at] for at in self._others if at not in answering]
        callers = [
            answer.caller._replace(presence=answer.caller.presence / (1 - answer.raiser.presence))
            for answer in answers
        ]

        value, unraised = 0.0, 1.0
        for answer in answers:
            chance = unraised * answer.raiser.presence
            if chance > RARE_RAISE:
                value += chance * self._when_raised(answer, answers, settled, total)
            else:
                value -= chance * self._cost(total)
            unraised -= chance
        # Each case is named by its first caller. Those after them are present in part.
        for index, caller in enumerate(callers):
            chance = unraised * caller.presence
            if chance > 0:
                rivals = [*settled, caller._replace(presence=1), *callers[index + 1 :]]
                value += chance * self._payoff(rivals, total)
            unraised -= chance
        return value + (unraised * self._payoff(settled, total) if unraised > 0 else 0)

    def _answers(self, after: Reading) -> list[Answer]:
        tracker, answers = after.tracker.branch(), []
        for position in tracker.waiting(self._spot.position):
            spot = tracker.spot(position)
            own = after.ranges[position] * self._possible
            weights = after.chances(spot) * (own / own.sum())
            calls, raises = weights[CALLS], weights[RAISES_SMALL:].sum(axis=0)
            answers.append(
                Answer(
                    float(weights[FOLDS].sum()),
                    self._rival(position, float(calls.sum()), calls),
                    self._rival(position, min(float(raises.sum()), 0.999), raises),
                    customary_total(spot, tracker.stakes),
                )
            )
            tracker.play(spot, Verb.FOLD if spot.call else Verb.CHECK)
        return answers

    def _when_raised(
        self, raised: Answer, answers: Sequence[Answer], settled: Sequence[Rival], total: int
    ) -> float:
        rivals = [raised.raiser._replace(presence=1)]
        rivals += [
            rival._replace(presence=STAYS) if self._tracker.stack(rival.position) else rival
            for rival in settled
        ]
        for answer in answers:
            if answer is not raised:
                stays = (1 - answer.folds) * STAYS
                rivals.append(max(answer.raiser, answer.caller._replace(presence=stays), key=_sure))
        return max(-self._cost(total), self._payoff(rivals, raised.raise_total))

    def _cost(self, total: int) -> int:
        position = self._spot.position
        return min(total - self._tracker.bets[position], self._tracker.stack(position))

    def _payoff(self, rivals: Sequence[Rival], total: int) -> float:
        """The gain if the round ends with this total to match, side pots and all."""
        tracker, position, cost = self._tracker, self._spot.position, self._cost(total)
        ours = tracker.put_in[position] + cost
        reaches = [min(tracker.starting[rival.position], ours) for rival in rivals]
        won, floor, pot = 0.0, 0, 0.0
        for cap in sorted({*reaches, ours}):
            eligible = [rival for rival, reach in zip(rivals, reaches, strict=True) if reach >= cap]
            paid = [min(max(chips, floor), cap) for chips in tracker.put_in]
            chips = sum(paid) - floor * len(paid) + cap - paid[position]
            added = sum(rival.presence * (cap - paid[rival.position]) for rival in eligible)
            if not eligible:
                return won + chips - cost
            shares = self._shares(eligible)
            won += (chips + added) * float(shares.sum()) / len(shares)
            floor, pot = cap, pot + chips + added
        return won + self._later_betting(eligible, shares, pot, ours) - cost

    def _later_betting(
        self, rivals: Sequence[Rival], shares: Floats, pot: float, put_in: int
    ) -> float:
        """What the rounds to come add to a hand's equity, or take from it."""
        spot, starting = self._spot, self._tracker.starting
        deepest = max(starting[rival.position] for rival in rivals)
        room = (min(starting[spot.position], deepest) - put_in) / pot
        if room <= 0 or spot.street is Street.RIVER:
            return 0
        if spot.limit:
            room = min(room, LATER_LIMIT_BLINDS[spot.street] * spot.big_blind / pot)
        behind = sum(rival.presence for rival in rivals if rival.position > spot.position)
        seat = 1 - 2 * min(behind, 1)
        crowd = sum(rival.presence for rival in rivals)
        folding = sum(rival.presence * self._folding[rival.position] for rival in rivals) / crowd
        steals = STEALS * min(max(folding + USUAL_FOLDING, 0), MOST_FOLDING) / crowd**2
        payoffs = 1 + PAID_OFF * min(max(-folding, 0), MOST_CALLING)
        if spot.street is Street.PREFLOP:
            share = float(shares[0])
            gain = share * preflop.realization(self._held, share, crowd, seat)
            stolen = STEALS_PREFLOP * STEALS * min(max(folding, 0), MOST_FOLDING) / crowd**2
            gain += (1 - share) * stolen
            return pot * gain * room / (room + HALF_DEPTH_PREFLOP)
        stakes = LATER_POTS[spot.street] * room / (room + LATER_POTS[spot.street])
        gains = WINS * payoffs * shares**WINS_POWER - PAYS * shares + steals * (1 - shares)
        gains += 4 * POSITION * seat * shares * (1 - shares)
        return pot * stakes * float(gains.sum()) / len(gains)

    def _rival(self, position: Position, presence: float, weights: Floats) -> Rival:
        weights = weights * self._possible + 1e-15
        if self._showdowns:
            return Rival(position, presence, self._showdowns.shares([weights]))
        return Rival(position, presence, np.array([preflop.duel(self._held, weights)]))

    def _shares(self, rivals: Sequence[Rival]) -> Floats:
        if not self._showdowns:
            duels = [(rival.presence, float(rival.beaten[0])) for rival in rivals]
            return np.array([preflop.share(self._held, duels)])
        shares = np.ones(len(rivals[0].beaten))
        for rival in rivals:
            shares *= 1 - rival.presence + rival.presence * rival.beaten
        return shares


def win_chance(reading: Reading, rivals: Sequence[Position], hole: Cards) -> float:
    """A hand's share of a showdown against all of these players."""
    possible = without(hole + reading.board)
    ranges = [reading.ranges[at] * possible for at in rivals]
    if reading.board:
        return float(board_of(reading.board).showdowns(hole).shares(ranges).mean())
    held = holding(hole)
    return preflop.share(held, [(1, preflop.duel(held, weights)) for weights in ranges])


def _sure(rival: Rival) -> float:
    return rival.presence
