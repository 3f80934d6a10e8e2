"""The ids of the room's buttons."""

from dataclasses import dataclass

from bot.chat.ids.codec import CustomId


class StartGame(CustomId, word="start"): ...


class PlayNow(CustomId, word="play-now"): ...


class DailyTopUp(CustomId, word="daily"): ...


@dataclass(frozen=True)
class Subscribe(CustomId, word="subscribe"):
    is_on: bool | None = None  # None turns it the other way, on a card that everyone shares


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
