"""What house rules add once the pots are paid: the 7-2 bounty, and the rabbit hunt."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards.card import parse_cards, rank_of
from engine.cards.variant import Variant
from engine.hand.moves import Position
from engine.hand.showdown import Result
from engine.hand.state import Hand
from engine.refusal import Reason, Refusal

_SEVEN_DEUCE = {rank_of(card) for card in parse_cards("7c2c")}


def with_bounty(hand: Hand, result: Result, dues: Sequence[int]) -> Result:
    """Whoever wins the main pot alone with seven-deuce shows it, and the others pay what they can.

    A hand that is run twice has to win both runs. Omaha has no such bounty.
    """
    if hand.variant is not Variant.HOLDEM:
        return result
    winner, *others = {at for main, *_ in result.runs for at in main.winners}
    if others or {rank_of(card) for card in hand.holes[winner]} != _SEVEN_DEUCE:
        return result
    bounty = [-min(due, stack) for due, stack in zip(dues, result.stacks, strict=True)]
    bounty[winner] -= sum(bounty)
    if not bounty[winner]:
        return result
    return replace(
        result,
        shown=tuple(dict.fromkeys([*result.shown, winner])),
        stacks=tuple(stack + chips for stack, chips in zip(result.stacks, bounty, strict=True)),
        bounty=tuple(bounty),
    )


def with_rabbit(hand: Hand, result: Result, position: Position | None) -> Result:
    if result.rabbit:
        raise Refusal(Reason.RABBIT_IS_OUT)
    if not result.may_hunt:
        raise Refusal(Reason.NO_RABBIT)
    if position is None:
        raise Refusal(Reason.NOT_DEALT_IN)
    return replace(result, may_hunt=False, rabbit=hand.full_board[len(hand.board) :])
