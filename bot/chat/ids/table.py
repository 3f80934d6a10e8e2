"""The ids of a table's buttons and boxes, from its lobby to its rematch."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.ids.codec import CustomId
from engine.game.player import EarlyMove
from engine.hand.moves import Street, Verb
from engine.rules.extras import Extra
from engine.rules.house import Difficulty
from engine.rules.presets import Preset


@dataclass(frozen=True)
class AtTable(CustomId):
    """For a game that must still be running."""

    game: str


@dataclass(frozen=True)
class Join(AtTable, word="join"):
    price: int | None = None  # as it was on show
    is_risky: bool | None = None  # likewise
    code: str | None = None  # of a private game, for someone who has given it


class Leave(AtTable, word="leave"): ...


class LeaveForGood(AtTable, word="leave-for-good"): ...


class Deal(AtTable, word="deal"): ...


class RemoveComputer(AtTable, word="no-computer"): ...


class MyCards(AtTable, word="cards"): ...


class SitOut(AtTable, word="away"): ...


class ComeBack(AtTable, word="back"): ...


class ExtraTime(AtTable, word="time"): ...


class TopUp(AtTable, word="top-up"): ...


class Rebuy(AtTable, word="rebuy"): ...


class Hint(AtTable, word="hint"): ...


class AskCut(AtTable, word="cut"): ...


@dataclass(frozen=True)
class TypedCut(AtTable, word="word"):
    deck: str  # the start of the fingerprint that they were shown


class Close(AtTable, word="close"): ...


@dataclass(frozen=True)
class AddComputer(AtTable, word="computer"):
    difficulty: Difficulty


@dataclass(frozen=True)
class Move(AtTable, word="move"):
    decision: int
    verb: Verb
    to: int = 0


@dataclass(frozen=True)
class AskAmount(AtTable, word="raise"):
    decision: int


@dataclass(frozen=True)
class TypedAmount(AtTable, word="amount"):
    decision: int


@dataclass(frozen=True)
class Early(AtTable, word="early"):
    """With no move, it takes the choice back."""

    move: EarlyMove | None = None
    hand_number: int | None = None
    street: Street | None = None
    bet: int | None = None


class OpenRules(AtTable, word="rules"): ...


@dataclass(frozen=True)
class AboutRule(AtTable):
    option: str


class ShowRule(AboutRule, word="rule"): ...


class AskRule(AboutRule, word="ask-rule"): ...


class TypedRule(AboutRule, word="typed-rule"): ...


@dataclass(frozen=True)
class SetRule(AboutRule, word="set-rule"):
    given: str | None = None  # None is no limit


@dataclass(frozen=True)
class Rematch(CustomId, word="rematch"):
    game: str


@dataclass(frozen=True)
class Show(CustomId, word="show"):
    game: str
    hand_number: int


class More(AtTable, word="more"): ...


@dataclass(frozen=True)
class Agree(AtTable, word="agree"):
    extra: Extra
    is_on: bool


@dataclass(frozen=True)
class TypedBuyIn(AtTable, word="buy-in"):
    most: int  # what a full seat cost when the box opened
    code: str | None = None


@dataclass(frozen=True)
class TypedTopUp(AtTable, word="top-up-to"):
    most: int


@dataclass(frozen=True)
class WaitForBigBlind(AtTable, word="wait"):
    is_on: bool


@dataclass(frozen=True)
class Rabbit(CustomId, word="rabbit"):
    game: str
    hand_number: int


@dataclass(frozen=True)
class SitOutAtBigBlind(AtTable, word="away-later"):
    is_on: bool


class LeaveWaitingList(AtTable, word="stop-waiting"): ...


class Ledger(AtTable, word="ledger"): ...


class Skip(AtTable, word="skip"): ...


class FairDeal(AtTable, word="fair-deal"): ...


@dataclass(frozen=True)
class EndGame(AtTable, word="end"):
    is_sure: bool | None = None


@dataclass(frozen=True)
class NextHand(AtTable, word="next-hand"):
    after: int  # a hand's number


class Computers(AtTable, word="computers"):
    """The lobby's menu."""


@dataclass(frozen=True)
class UsePreset(AtTable, word="preset"):
    preset: Preset


@dataclass(frozen=True)
class Host(AtTable, word="host"):
    """The host's page, or one of its actions. Those that start with `ask` put a question first."""

    action: (
        Literal[
            "back", "pause", "resume", "ask-stop", "stop", "ask-blinds", "blinds",
            "ask-kick", "kick", "hand-over",
        ]
        | None
    ) = None  # fmt: skip
    player: int | None = None


class CallPlayers(AtTable, word="call-players"): ...


class CloseIdle(AtTable, word="close-idle"): ...


@dataclass(frozen=True)
class PlayForReal(AtTable, word="for-real"):
    price: int  # as it was on show
