"""Follows a written hand one action at a time, and refuses those that break the rules.

The betting is the engine's own. This adds what a file may leave unknown or get wrong: which
cards were dealt, and who showed or mucked.
"""

from dataclasses import replace
from enum import Enum

from engine.cards.card import Card, Cards
from engine.cards.variant import Variant
from engine.hand.afterwards import with_bounty
from engine.hand.betting import act, legal_moves, next_street, open_betting, raise_range
from engine.hand.moves import FOLD, Move, Position, Street, raise_to
from engine.hand.pots import build_pots
from engine.hand.showdown import Result, settle
from engine.hand.state import Hand
from engine.history.forced import padding
from engine.history.notation import UNKNOWN, Kind, Step, unknown_hole, write_cards
from engine.history.written import WrittenHand
from engine.refusal import Reason

_NO_RAISE: dict[Enum, str] = {
    Reason.CALL_TAKES_ALL: "calling takes all your chips",
    Reason.NOBODY_TO_RAISE: "no opponent has chips left to answer",
    Reason.BETTING_CAPPED: "limit allows four bets a round",
    Reason.NOT_REOPENED: "a short all-in does not reopen the betting",
}
_GAMES = {Variant.HOLDEM: "hold'em", Variant.OMAHA: "Omaha"}
_COUNTS = ("none", "one", "two", "three", "four")


class Illegal(Exception):
    """A written action breaks a rule, which the message names."""


class Dealer:
    def __init__(self, written: WrittenHand) -> None:
        self._written, self._denomination = written, written.denomination
        self._hole_count = written.variant.hole_count
        self._unknown = unknown_hole(written.variant)
        self.betting = open_betting(written.stakes, written.stacks, written.dues)
        self.holes: list[Cards] = [()] * len(written.stacks)
        self.board: Cards = ()
        self.shown: list[Position] = []
        self.mucked: list[Position] = []
        self._seen: set[Card] = set()
        self._is_dealing_holes = True
        self._may_check: Position | None = None
        self._padding = padding(self.betting)

    def follow(self, step: Step) -> None:
        if not 0 <= step.position < len(self.holes):
            raise Illegal(f"there are only {len(self.holes)} players")
        if step.kind is Kind.OTHER_GAME:
            raise Illegal(f"{_GAMES[self._written.variant]} has no bring-in and no draw")
        if step.kind is Kind.HOLE:
            self._deal_hole(step.position, step.cards)
            return
        self._close_deal()
        may_check, self._may_check = self._may_check, None
        if step.kind is Kind.CHECK_OR_CALL and self._padding[:1] == [step.position]:
            del self._padding[0]
        elif step.kind is Kind.BOARD:
            self._padding.clear()
            self._deal_board(step.cards)
        elif step.kind is Kind.SHOW:
            self._show(step.position, step.cards)
        elif step.kind is Kind.MUCK:
            self._muck(step.position)
        elif step.kind is not Kind.CHECK_OR_CALL or step.position != may_check:
            self._bet(step)

    def awaited(self) -> str | None:
        """What the hand still needs before its pots can be paid."""
        betting = self.betting
        if len(self._contenders()) <= 1:
            return None
        if self._is_board_due() or betting.is_running_out:
            return "the board is not complete"
        if betting.to_act is not None:
            return f"p{betting.to_act + 1} is to act"
        if UNKNOWN in self.board:
            return "the board is not known"
        for pot in build_pots(betting):
            rivals = [at for at in pot.eligible if at not in self.mucked]
            hidden = [at for at in rivals if not self._is_known(at)]
            # Histories often leave out the muck of a hand that a shown one beats.
            if hidden and len(rivals) > 1 and set(rivals).isdisjoint(self.shown):
                return f"the cards of p{hidden[0] + 1} are not known"
        return None

    def result(self) -> Result:
        """Raises Illegal if a house rule's cards do not fit the hand."""
        contenders = self._contenders()
        unranked = [at for at in contenders if len(contenders) == 1 or not self._is_known(at)]
        hand, rabbit = self.hand(), self._written.rabbit
        if hand.second_run and not (self.betting.ended_all_in and len(self.board) == 5):
            raise Illegal("_second_run: only an all-in is run twice")
        if sum(card != UNKNOWN for card in self.board + rabbit) > 5:
            raise Illegal("_rabbit: those streets were dealt")
        self._take(hand.second_run + rabbit)
        result = settle(hand, [*self.mucked, *unranked])
        result = replace(result, shown=tuple(self.shown), rabbit=rabbit)
        return with_bounty(hand, result, self._written.bounty_dues)

    def hand(self) -> Hand:
        written = self._written
        return Hand(
            self.betting, tuple(self.holes), self.board, written.second_run, written.variant
        )

    def _contenders(self) -> list[Position]:
        return [at for at in self.betting.live if at not in self.mucked]

    def _is_known(self, position: Position) -> bool:
        return len(self.holes[position]) == self._hole_count and UNKNOWN not in self.holes[position]

    def _is_board_due(self) -> bool:
        return len(self.board) < self.betting.street.board_size

    def _take(self, cards: Cards) -> None:
        for card in cards:
            if card in self._seen:
                raise Illegal(f"{write_cards([card])} has already been dealt")
            if card != UNKNOWN:
                self._seen.add(card)

    def _deal_hole(self, position: Position, cards: Cards) -> None:
        if not self._is_dealing_holes:
            raise Illegal("hole cards are dealt before anything else happens")
        if len(self.holes[position] + cards) > self._hole_count:
            raise Illegal(f"each player is dealt {_COUNTS[self._hole_count]} cards")
        self._take(cards)
        self.holes[position] += cards

    def _close_deal(self) -> None:
        if not self._is_dealing_holes:
            return
        for position, hole in enumerate(self.holes):
            if 0 < len(hole) < self._hole_count:
                rule = f"each player is dealt {_COUNTS[self._hole_count]} cards"
                raise Illegal(f"{rule}, and p{position + 1} has {_COUNTS[len(hole)]}")
        self.holes = [hole or self._unknown for hole in self.holes]
        self._is_dealing_holes = False

    def _deal_board(self, cards: Cards) -> None:
        betting = self.betting
        if not self._is_board_due():
            if betting.to_act is not None:
                raise Illegal(f"the betting round is not over: p{betting.to_act + 1} is to act")
            if betting.is_over:
                raise Illegal("the hand is over")
            betting = next_street(betting)
        if len(self.board + cards) > betting.street.board_size:
            size = "three cards" if betting.street is Street.FLOP else "one card"
            raise Illegal(f"the {betting.street.name.lower()} is {size}")
        self._take(cards)
        self.betting, self.board = betting, self.board + cards

    def _bet(self, step: Step) -> None:
        before = self.betting
        if before.to_act is None:
            raise Illegal("the hand is over" if before.is_over else "all-ins ended the betting")
        if self._is_board_due():
            raise Illegal(f"the round is over, and the {before.street.name.lower()} comes first")
        if step.position != before.to_act:
            raise Illegal(f"out of turn: p{before.to_act + 1} is to act")
        self.betting = after = act(before, self._move(step))
        if after.to_act is None and len(after.live) > 1:
            # Some programs ask the last player with chips to check, with nobody left to bet at.
            unasked = (at for at in after.live if before.stacks[at] and before.acted_at[at] is None)
            self._may_check = next((at for at in unasked if at != step.position), None)

    def _move(self, step: Step) -> Move:
        legal = legal_moves(self.betting)
        if step.kind is not Kind.BET_OR_RAISE:
            return FOLD if step.kind is Kind.FOLD else legal.check_or_call
        to = self._denomination.chips(step.amount)
        if not legal.can_raise:
            reason, betting = raise_range(self.betting).reason, self.betting
            all_in = betting.all_in(step.position)
            # Real sites let a player raise when nobody can put in more, and return the excess.
            if reason is Reason.NOBODY_TO_RAISE and betting.bet < to <= all_in:
                return legal.check_or_call
            raise Illegal(f"they can't raise: {_NO_RAISE[reason]}")
        move = "a raise must be to" if self.betting.bet else "a bet must be"
        least, most = map(self._denomination.text, (legal.min_to, legal.max_to))
        if to != legal.min_to == legal.max_to:
            raise Illegal(f"{move} exactly {least}")
        if to < legal.min_to:
            raise Illegal(f"{move} at least {least}, the minimum")
        if to > legal.max_to:
            is_all = legal.max_to == self.betting.all_in(step.position)
            raise Illegal(f"{move} at most {most}, {'the whole stack' if is_all else 'the pot'}")
        return raise_to(to)

    def _require_showdown(self) -> None:
        if self.betting.to_act is not None:
            raise Illegal("cards are shown or mucked only when the betting is over")

    def _show(self, position: Position, cards: Cards) -> None:
        self._require_showdown()
        if position not in self._contenders() and self.awaited():
            raise Illegal("a hand that was given up is shown only after the hand is over")
        if len(cards) > self._hole_count:
            raise Illegal(f"each player has {_COUNTS[self._hole_count]} cards")
        held = tuple(card for card in self.holes[position] if card != UNKNOWN)
        named = tuple(card for card in cards if card != UNKNOWN)
        new = tuple(card for card in named if card not in held)
        if len(held + new) > self._hole_count or len(set(named)) < len(named):
            raise Illegal(f"p{position + 1} was dealt {write_cards(self.holes[position])}")
        if not cards and len(held) < self._hole_count:
            raise Illegal("a dash stands for cards that are already known")
        self._take(new)
        self.holes[position] = (*held, *new, *self._unknown)[: self._hole_count]
        if (named or not cards) and self._is_known(position) and position not in self.shown:
            self.shown.append(position)

    def _muck(self, position: Position) -> None:
        self._require_showdown()
        if position not in self._contenders():
            raise Illegal(f"p{position + 1} has already given up the hand")
        # Cards that were shown speak for themselves, and the last player has already won.
        if position not in self.shown and len(self._contenders()) > 1:
            self.mucked.append(position)
