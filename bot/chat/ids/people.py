"""The ids of a member's own pages, and of a manager's."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.ids.codec import CustomId
from bot.store.people.people import Pings

_ROOM_FOR_NAME = 38  # of an id's 100 characters

CheckStepName = Literal["tap", "open", "typed"]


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


@dataclass(frozen=True)
class ChoosePings(CustomId, word="pings"):
    when: Pings


@dataclass(frozen=True)
class PlayerLedger(CustomId, word="statement"):
    person: int
    page: int
    only_managers: bool
