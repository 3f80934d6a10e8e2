"""Plays a written hand through the engine, and says how it went."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Any

from engine.hand.showdown import Result
from engine.history.dealer import Dealer, Illegal
from engine.history.notation import Unreadable, Unsupported
from engine.history.story import Story
from engine.history.written import WrittenHand, read_hand


class Status(StrEnum):
    OK = "ok"
    DIFFERS = "differs"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"

    @property
    def is_sound(self) -> bool:
        return self in (Status.OK, Status.UNFINISHED)


@dataclass(frozen=True, slots=True)
class Replay:
    status: Status
    reason: str | None = None
    stacks: tuple[Decimal | None, ...] | None = None  # in the file's units; None is unknown
    story: Story | None = None  # as far as the hand was legal


def replay_hand(fields: Mapping[str, Any]) -> Replay:
    try:
        written = read_hand(fields)
    except Unreadable as fault:
        return Replay(Status.UNREADABLE, str(fault))
    except Unsupported as fault:
        return Replay(Status.UNSUPPORTED, str(fault))

    dealer = Dealer(written)
    for step in written.steps:
        try:
            dealer.follow(step)
        except Illegal as rule:
            return Replay(Status.ILLEGAL, f"{step.label}: {rule}", story=_story(written, dealer))

    amount = written.denomination.amount
    if awaited := dealer.awaited():
        behind = tuple(map(amount, dealer.betting.stacks))
        return Replay(Status.UNFINISHED, awaited, behind, _story(written, dealer))
    try:
        result = dealer.result()
    except Illegal as rule:
        return Replay(Status.ILLEGAL, str(rule), story=_story(written, dealer))
    difference = _difference(written, result)
    return Replay(
        Status.DIFFERS if difference else Status.OK,
        difference,
        tuple(map(amount, result.stacks)),
        _story(written, dealer, result),
    )


def _difference(written: WrittenHand, result: Result) -> str | None:
    denomination = written.denomination
    return (
        "; ".join(
            f"p{position + 1} ends with {denomination.text(result.stacks[position])}, "
            f"and the file says {claimed:,f}"
            for position, claimed in enumerate(written.finishing or ())
            if not denomination.is_near(result.stacks[position], claimed)
        )
        or None
    )


def _story(written: WrittenHand, dealer: Dealer, result: Result | None = None) -> Story:
    return Story(
        names=written.names,
        betting=dealer.betting,
        dealt=tuple(dealer.holes),
        holes=tuple(dealer.holes),
        boards=dealer.hand().boards if result else (dealer.board,),
        result=result,
        mucked=tuple(dealer.mucked),
        is_button_dead=written.is_button_dead,
        denomination=written.denomination,
        variant=written.variant,
    )
