"""A hand in a dealer's words, one plain line at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.cards.card import Cards, cards_text
from engine.cards.ranking import RANK_NAMES, describe, strength
from engine.hand.betting import Betting, blind_positions, forced_bets
from engine.hand.moves import Action, Position, Street, Verb
from engine.hand.pots import pot_name
from engine.hand.record import HandRecord
from engine.hand.showdown import Award, Result, showing_order
from engine.history.notation import UNKNOWN
from engine.history.rounds import Round, rounds

_MOVES = {
    Verb.FOLD: "folds",
    Verb.FORFEIT: "leaves the table and folds",
    Verb.CHECK: "checks",
    Verb.CALL: "calls {}",
    Verb.BET: "bets {}",
    Verb.RAISE: "raises to {}",
}
_with_commas: Callable[[int], str] = "{:,}".format


def action_text(name: str, action: Action, amount: Callable[[int], str] = _with_commas) -> str:
    """`Ana raises to 120`, `Ben calls 40 and is all-in`."""
    return f"{name} {_MOVES[action.verb].format(amount(action.chips))}{_all_in(action.all_in)}"


def tell(record: HandRecord, viewer: Position | None) -> list[str]:
    """The hand as this player saw it, or with None as the channel did."""
    betting, holes = record.hand.betting, record.seen_by(viewer)
    showdown = showing_order(betting) if len(betting.live) > 1 else []
    return Story(
        names=record.names,
        betting=betting,
        dealt=tuple(hole if position == viewer else () for position, hole in enumerate(holes)),
        holes=holes,
        board=record.hand.board,
        result=record.result,
        mucked=tuple(position for position in showdown if position not in record.result.shown),
    ).lines()


@dataclass(frozen=True, slots=True)
class Story:
    names: tuple[str, ...]
    betting: Betting
    dealt: tuple[Cards, ...]  # the hole cards that are told at the deal
    holes: tuple[Cards, ...]  # those that are known by the end
    board: Cards
    result: Result | None  # None if the hand stops short
    mucked: tuple[Position, ...]
    antes: tuple[int, ...] | None = None
    dead_antes: bool = False
    amount: Callable[[int], str] = _with_commas

    def lines(self) -> list[str]:
        lines = list(self._opening())
        for each in rounds(self.betting, self.antes, self.dead_antes):
            lines += self._round(each)
        if self.result:
            lines += self._ending(self.result)
        return lines

    def stacks_text(self, stacks: tuple[int, ...]) -> str:
        seated = zip(self.names, stacks, strict=True)
        return ", ".join(f"{name} ({self.amount(stack)})" for name, stack in seated)

    def _opening(self) -> Iterator[str]:
        names, stacks, stakes = self.names, self.betting.starting, self.betting.stakes
        yield (
            f"{'Limit' if stakes.limit else 'No-limit'} hold'em, blinds "
            f"{self.amount(stakes.small_blind)}/{self.amount(stakes.big_blind)}. "
            f"{names[-1]} has the button."
        )
        yield f"Stacks: {self.stacks_text(stacks)}."
        antes, blinds = forced_bets(stakes, stacks, self.antes)
        asked = set(self.antes or [stakes.ante])
        if len(asked) == 1 and any(asked):
            yield f"Everyone antes {self.amount(max(asked))}."
        for name, ante, stack in zip(names, antes, stacks, strict=True):
            if ante == stack or (ante and len(asked) > 1):
                yield f"{name} antes {self.amount(ante)}{_all_in(ante == stack)}."
        for size, at in zip(("small", "big"), blind_positions(len(names)), strict=True):
            if blinds[at]:
                all_in = _all_in(antes[at] + blinds[at] == stacks[at])
                yield f"{names[at]} posts {self.amount(blinds[at])} as the {size} blind{all_in}."
        for name, hole in zip(names, self.dealt, strict=True):
            if any(card != UNKNOWN for card in hole):
                yield f"{name} is dealt {_cards(hole)}."

    def _round(self, this: Round) -> Iterator[str]:
        if this.street is not Street.PREFLOP:
            turned = self.board[Street(this.street - 1).board_size : this.street.board_size]
            if not turned:
                return
            pot = self.amount(this.pot)
            yield f"The {this.street.name.lower()} is {_cards(turned)}. The pot is {pot}."
        for action in this.actions:
            yield action_text(self.names[action.position], action, self.amount) + "."
        for position, chips in this.matched.items():
            yield f"{self.names[position]} is counted as calling {self.amount(chips)}."
        for position, chips in this.returned.items():
            yield f"{self.names[position]} takes back {self.amount(chips)} that nobody called."

    def _ending(self, result: Result) -> Iterator[str]:
        live = [at for at in self.betting.live if at not in self.mucked]
        is_showdown = len(self.betting.live) > 1
        at_showdown = [at for at in result.shown if at in live and is_showdown]
        yield from map(self._show, at_showdown)
        for position in self.mucked:
            yield f"{self.names[position]} mucks."
        for index, award in enumerate(result.awards):
            yield self._award(award, pot_name(index, len(result.awards)), at_showdown)
        yield from (self._show(at) for at in result.shown if at not in at_showdown)

    def _made(self, position: Position) -> str | None:
        cards = self.holes[position] + self.board
        return describe(strength(cards)) if self.board and UNKNOWN not in cards else None

    def _show(self, position: Position) -> str:
        made = self._made(position)
        shows = f"{self.names[position]} shows {_cards(self.holes[position])}"
        return f"{shows}: {made}." if made else f"{shows}."

    def _award(self, award: Award, pot: str, at_showdown: list[Position]) -> str:
        first = award.winners[0]
        made = self._made(first) if first in at_showdown else None
        hand = f" with {made}" if made else ""
        if made and award.kicker is not None:
            hand += f", {RANK_NAMES[award.kicker]} kicker"
        prize = f"{'' if pot[-1].isdigit() else 'the '}{pot} of {self.amount(award.chips)}{hand}"
        if len(award.winners) == 1:
            return f"{self.names[first]} wins {prize}."
        winners = _listed([self.names[at] for at in award.winners])
        shares = [self.amount(share) for share in award.shares]
        each = f"{shares[0]} each" if len(set(shares)) == 1 else _listed(shares)
        return f"{winners} split {prize}: {each}."


def _all_in(is_all_in: bool) -> str:
    return " and is all-in" if is_all_in else ""


def _cards(cards: Cards) -> str:
    return " ".join("??" if card == UNKNOWN else cards_text([card]) for card in cards)


def _listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}"
