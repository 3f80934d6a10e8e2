"""The ids of a poker night's buttons."""

from dataclasses import dataclass

from bot.chat.ids.codec import CustomId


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
