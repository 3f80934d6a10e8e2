"""The custom id of every button and modal: a word, then its details, with colons between.

An id holds all that its handler needs, so buttons outlive the process. Ids are not public: after an
upgrade live messages are drawn again, and an id that no longer parses is answered as an old button.
So to change what an id means, change its word or its details too.
"""

from dataclasses import dataclass, fields
from functools import cache
from typing import ClassVar, Literal

from pydantic import TypeAdapter, ValidationError

from bot.store.ledger.scores import Leaderboard
from bot.store.people.people import Pings
from engine.game.state import EarlyMove
from engine.hand.moves import Street, Verb
from engine.rules.extras import Extra
from engine.rules.house import Difficulty
from engine.rules.presets import Preset

KINDS: dict[str, type["CustomId"]] = {}
_ROOM_FOR_NAME = 38  # of an id's 100 characters


@dataclass(frozen=True)
class CustomId:
    word: ClassVar[str]

    def __init_subclass__(cls, word: str = "") -> None:
        if word:
            cls.word, KINDS[word] = word, cls

    def __str__(self) -> str:
        text = self.word
        for detail in vars(self).values():
            if detail is not None:
                text += f":{int(detail) if type(detail) is bool else detail!s}"
        return text


def parse(text: str) -> CustomId | None:
    """None for an id that this release does not send."""
    word, *details = text.split(":")
    if (kind := KINDS.get(word)) is None or len(details) > len(fields(kind)):
        return None
    try:
        named = zip((field.name for field in fields(kind)), details, strict=False)
        return _adapter(word).validate_python(dict(named))
    except ValidationError:
        return None


@cache
def _adapter(word: str) -> TypeAdapter[CustomId]:
    return TypeAdapter(KINDS[word])


@dataclass(frozen=True)
class AtTable(CustomId):
    """For a game that must still be running."""

    game: str


@dataclass(frozen=True)
class Join(AtTable, word="join"):
    price: int | None = None  # as it was on show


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


@dataclass(frozen=True)
class LeaderboardPage(CustomId, word="board"):
    kind: Leaderboard
    page: int
    season: int  # 0 leaves the choice to `kind`
    owner: int  # the only one who turns this message's page


@dataclass(frozen=True)
class HistoryPage(CustomId, word="history"):
    up_to: int | None = None


class OpenHistory(CustomId, word="hands"):
    """Answered with a new message."""


@dataclass(frozen=True)
class Story(CustomId, word="story"):
    hand_id: int


@dataclass(frozen=True)
class Help(CustomId, word="help"):
    page: int


class OpenHelp(CustomId, word="guide"):
    """Answered with a new message, where `Help` turns the page of its own."""


@dataclass(frozen=True)
class Setting(CustomId, word="setting"):
    name: Literal["dm", "text"]
    is_on: bool


class Forget(CustomId, word="forget"): ...


class Cancel(CustomId, word="cancel"): ...


CheckStepName = Literal["tap", "open", "typed"]


@dataclass(frozen=True)
class CheckStep(CustomId, word="check"):
    """A button or the box of `/holdem-admin check`."""

    check: str
    step: CheckStepName


class ResetRules(CustomId, word="reset-rules"): ...


@dataclass(frozen=True)
class Take(CustomId, word="take"):
    person: int
    chips: int
    key: str


@dataclass(frozen=True)
class TakeFromStranger(CustomId, word="take-new"):
    """Nothing is stored about them until it is clicked, so it carries their name."""

    user_id: int
    chips: int
    key: str
    name: str

    def __post_init__(self) -> None:
        fitting = self.name.replace(":", " ").encode("utf-16-le")[: 2 * _ROOM_FOR_NAME]
        object.__setattr__(self, "name", fitting.decode("utf-16-le", "ignore"))


@dataclass(frozen=True)
class EndSeason(CustomId, word="season"):
    season: int


class More(AtTable, word="more"): ...


@dataclass(frozen=True)
class Review(CustomId, word="review"):
    game: str
    hand_number: int


@dataclass(frozen=True)
class ChoosePings(CustomId, word="pings"):
    when: Pings


@dataclass(frozen=True)
class Agree(AtTable, word="agree"):
    extra: Extra
    is_on: bool


@dataclass(frozen=True)
class TypedBuyIn(AtTable, word="buy-in"):
    code: str | None = None


class TypedTopUp(AtTable, word="top-up-to"): ...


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


@dataclass(frozen=True)
class PlayerLedger(CustomId, word="statement"):
    person: int
    page: int
    only_managers: bool


@dataclass(frozen=True)
class AtNight(CustomId):
    """For a prize tournament that must still be running."""

    tournament: str


@dataclass(frozen=True)
class Register(AtNight, word="register"):
    price: int | None = None  # the buy-in that was shown beside the button


class Unregister(AtNight, word="unregister"): ...


class Forfeit(AtNight, word="forfeit"): ...


class StartNight(AtNight, word="start-night"): ...


class MyTable(AtNight, word="my-table"): ...


class ShowStructure(AtNight, word="structure"): ...


@dataclass(frozen=True)
class ChooseRegular(AtNight, word="regular"):
    is_on: bool


class StartEarly(AtNight, word="start-early"): ...


class StopNight(AtNight, word="stop-night"): ...


@dataclass(frozen=True)
class CancelNight(AtNight, word="cancel-night"):
    keeps_repeating: bool


@dataclass(frozen=True)
class AnswerOffer(AtNight, word="offer"):
    number: int
    agrees: bool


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


class StartGame(CustomId, word="start"): ...


class PlayNow(CustomId, word="play-now"): ...


class DailyTopUp(CustomId, word="daily"): ...


@dataclass(frozen=True)
class Subscribe(CustomId, word="subscribe"):
    is_on: bool | None = None  # None turns it the other way, on a card that everyone shares


class CallPlayers(AtTable, word="call-players"): ...


class CloseIdle(AtTable, word="close-idle"): ...


@dataclass(frozen=True)
class PlayForReal(AtTable, word="for-real"):
    price: int  # as it was on show
    willing: int | None = None  # the guest who has agreed to it


@dataclass(frozen=True)
class ReviewGame(CustomId, word="review-game"):
    game: str


@dataclass(frozen=True)
class PracticeStyle(CustomId, word="style"):
    user_id: int


@dataclass(frozen=True)
class AboutResults(CustomId):
    """For games that have ended."""


@dataclass(frozen=True)
class OpenResult(AboutResults, word="result"):
    """Answered with a new message."""

    game: str  # or a prize tournament


@dataclass(frozen=True)
class ResultPage(AboutResults, word="results"):
    number: int | None = None  # None is the newest
    page: int | None = None


@dataclass(frozen=True)
class OlderResult(AboutResults, word="result-before"):
    number: int


@dataclass(frozen=True)
class Champions(AboutResults, word="champions"):
    up_to: int | None = None  # a season


@dataclass(frozen=True)
class AboutReplay(CustomId):
    """For a hand that has ended."""

    game: str


@dataclass(frozen=True)
class Replay(AboutReplay, word="replay"):
    hand_number: int


class BiggestPot(AboutReplay, word="biggest-pot"):
    """Of a finished game, or of a prize tournament."""


@dataclass(frozen=True)
class ShareReplay(AboutReplay, word="share"):
    hand_number: int
    with_cards: bool | None = None  # the sharer's own. None asks, if they were hidden


@dataclass(frozen=True)
class AboutSolo(CustomId):
    """For private games. Those on a panel are a table's own, with the private game's id."""


class Practise(AboutSolo, word="practise"): ...


class DailyChallenge(AboutSolo, word="challenge"): ...


class Continue(AboutSolo, word="continue"): ...


@dataclass(frozen=True)
class ChallengeHands(AboutSolo, word="challenge-hands"):
    day: int
    hand_number: int | None = None  # None is their list
