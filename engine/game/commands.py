"""Everything that can be asked of a game."""

from dataclasses import dataclass

from engine.cards.card import Cards
from engine.cards.deck import Deck
from engine.game.player import EarlyChoice, PlayerId, User
from engine.hand.moves import Move
from engine.rules.extras import Extra
from engine.rules.house import Difficulty
from engine.rules.options import Options
from engine.rules.presets import Preset


@dataclass(frozen=True, slots=True)
class ByPlayer:
    player: PlayerId


class Leave(ByPlayer): ...


class LeaveLobby(Leave):
    """Refused if the game has begun meanwhile, since leaving then has a price."""


class LeaveWaitingList(ByPlayer): ...


class Forget(ByPlayer): ...


@dataclass(frozen=True, slots=True)
class Rebuy(ByPlayer):
    to: str | None = None  # a stack as it was typed; None is a full one
    bankroll: int | None = None  # caps the stacks to choose from


@dataclass(frozen=True, slots=True)
class TopUp(ByPlayer):
    to: str | None = None
    bankroll: int | None = None
    most_seen: int | None = None  # as for `Join`


@dataclass(frozen=True, slots=True)
class WaitForBigBlind(ByPlayer):
    is_on: bool  # or else they post


@dataclass(frozen=True, slots=True)
class SitOutAtBigBlind(ByPlayer):
    is_on: bool


class SitOut(ByPlayer): ...


class ComeBack(ByPlayer): ...


class ExtraTime(ByPlayer): ...


class Read(ByPlayer):
    """A lone player opens a review. Clock and deal wait until they move, or ask for a hand."""


@dataclass(frozen=True, slots=True)
class CloseIdle:
    """Anyone closes a practice game that nobody is playing."""


class EndPractice(ByPlayer):
    """A lone player ends their game now."""


@dataclass(frozen=True, slots=True)
class Join:
    user: User
    code: str = ""
    chips: str | int | None = None  # needed only where there is a choice
    bankroll: int | None = None  # of someone who comes back
    price_seen: int | None = None  # what their button said that a seat costs
    may_wait: bool = True  # for a seat at a full cash table
    most_seen: int | None = None  # what a full seat cost when they were asked how much to bring
    stand_in: PlayerId | None = None  # who they are here, if this game has forgotten them


@dataclass(frozen=True, slots=True)
class Invite(ByPlayer):
    guest: PlayerId
    is_manager: bool = False
    stand_in: PlayerId | None = None  # who the guest is here, if this game has forgotten them


@dataclass(frozen=True, slots=True)
class Forgive:
    """Lifts a kick, for a manager who has lifted a bar."""

    guest: PlayerId
    stand_in: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class Act(ByPlayer):
    decision: int
    move: Move | str  # text is a typed total to raise to


@dataclass(frozen=True, slots=True)
class TimeOut(ByPlayer):
    decision: int
    clock: int  # the seconds that were allowed


@dataclass(frozen=True, slots=True)
class NoteClock:
    """Lets a long clock outlive a restart."""

    decision: int
    seconds: int  # spent so far


@dataclass(frozen=True, slots=True)
class ChooseEarly(ByPlayer):
    choice: EarlyChoice | None


@dataclass(frozen=True, slots=True)
class Show(ByPlayer):
    hand_number: int


@dataclass(frozen=True, slots=True)
class HuntRabbit(ByPlayer):
    hand_number: int


@dataclass(frozen=True, slots=True)
class Agree(ByPlayer):
    """A standing choice to straddle, or to run it twice."""

    extra: Extra
    is_on: bool


@dataclass(frozen=True, slots=True)
class Cut(ByPlayer):
    word: str
    deck: str = ""  # the start of the fingerprint that they were shown


@dataclass(frozen=True, slots=True)
class ByHost:
    player: PlayerId
    is_manager: bool


class Pause(ByHost): ...


class Resume(ByHost): ...


class Stop(ByHost): ...


class RemoveComputer(ByHost): ...


@dataclass(frozen=True, slots=True)
class AddComputer(ByHost):
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class ChangeRule(ByHost):
    option: str
    given: str | int | None  # None is no limit
    defaults: Options  # the server's
    deck: Deck | None = None  # with `game`: takes the first one's place if its variant changes


@dataclass(frozen=True, slots=True)
class UsePreset(ByHost):
    preset: Preset


@dataclass(frozen=True, slots=True)
class ChangeBlinds(ByHost):
    typed: str


@dataclass(frozen=True, slots=True)
class Kick(ByHost):
    target: PlayerId


@dataclass(frozen=True, slots=True)
class HandOver(ByHost):
    target: PlayerId


@dataclass(frozen=True, slots=True)
class Start(ByHost):
    shuffled: Cards  # for the draw


@dataclass(frozen=True, slots=True)
class ByTimer:
    """Stands only if nothing else has happened since `version`."""

    version: int


class RunOut(ByTimer): ...


class Expire(ByTimer): ...


class PlayOutHand(ByTimer):
    """A player's pause has held the hand for as long as it may."""


@dataclass(frozen=True, slots=True)
class StopKeepingSeat(ByTimer):
    """A player who is out of chips has had their time to rebuy."""

    kept_for: PlayerId


@dataclass(frozen=True, slots=True)
class ReleaseSeat(ByTimer):
    held_for: PlayerId


@dataclass(frozen=True, slots=True)
class NextHand(ByTimer):
    next_deck: Deck


@dataclass(frozen=True, slots=True)
class Close:
    """Ends the game at once, voiding a hand in progress."""


Command = (
    Join | Invite | Leave | Forget | Rebuy | TopUp | SitOut | ComeBack | ExtraTime
    | Act | TimeOut | NoteClock | ChooseEarly | Show | Cut | HuntRabbit | Agree
    | Pause | Resume | Stop | AddComputer | RemoveComputer | ChangeRule | Start
    | WaitForBigBlind | SitOutAtBigBlind | ChangeBlinds | Kick | HandOver
    | LeaveWaitingList | ReleaseSeat | StopKeepingSeat | Forgive | PlayOutHand
    | CloseIdle | Read | EndPractice | UsePreset | RunOut | NextHand | Expire | Close
)  # fmt: skip
