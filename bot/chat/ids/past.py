"""The ids of buttons that look back: standings, hands, reviews, results and replays."""

from dataclasses import dataclass

from bot.chat.ids.codec import CustomId
from bot.store.ledger.scores import Leaderboard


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
class Review(CustomId, word="review"):
    game: str
    hand_number: int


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
