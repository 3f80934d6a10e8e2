"""What an organiser chooses for a poker night."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.game.state import PlayerId
from engine.refusal import Reason, Refusal
from engine.rules.house import MAX_SEATS, Prizes, Rules
from engine.rules.options import SHORTEST_CLOCK, Number

LONGEST_NAME = 60
MOST_EMPTY_NIGHTS = 3  # in a row, before a night stops repeating
NUMBERS = {
    "buy_in": Number(0, 1_000_000),
    "chips": Number(100, 1_000_000),
    "seats": Number(2, MAX_SEATS),
    "minutes": Number(10, 720),
    "clock": Number(SHORTEST_CLOCK, 120),
    "late": Number(0, 720),
    "bounty": Number(0, 1_000_000),
}
USUAL_RULES = Rules(seats=8, level_hands=0, hands=None, prizes=Prizes.LADDER, buy_in=1000)


class Repeat(StrEnum):
    NEVER = "never"
    DAILY = "daily"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"

    @property
    def days(self) -> int:
        return {Repeat.DAILY: 1, Repeat.WEEKLY: 7, Repeat.FORTNIGHTLY: 14}.get(self, 0)


@dataclass(frozen=True, slots=True)
class Night:
    name: str  # empty for the usual one
    organiser: PlayerId  # 0 once they are forgotten
    starts_at: int | None = None  # a Unix time; None waits for Start
    first_at: int | None = None  # of a repeating night, whose time of day the later ones keep
    timezone: str | None = None
    repeat: Repeat = Repeat.NEVER
    minutes: int = 90
    late: int | None = None  # minutes
    bounty: int = 0
    ping: int | None = None  # a role
    is_listed: bool = False  # among its server's events
    empty_before: int = 0  # nights in a row that had too few players

    @property
    def late_minutes(self) -> int:
        return self.minutes // 3 if self.late is None else self.late


def with_numbers(night: Night, rules: Rules, given: Mapping[str, int]) -> tuple[Night, Rules]:
    """With any of `NUMBERS` changed. Refuses the impossible."""
    for name, number in given.items():
        least, most = NUMBERS[name].least, NUMBERS[name].most
        if not least <= number <= most:
            facts = {"option": name, "least": least, "most": most}
            raise Refusal(Reason.OUT_OF_RANGE, **facts, example={name: least})
    night = replace(
        night,
        minutes=given.get("minutes", night.minutes),
        late=given.get("late", night.late),
        bounty=given.get("bounty", night.bounty),
    )
    rules = replace(
        rules,
        buy_in=given.get("buy_in", rules.buy_in),
        chips=given.get("chips", rules.chips),
        seats=given.get("seats", rules.seats),
        clock=given.get("clock", rules.clock),
    )
    if night.bounty > rules.price:
        example = {"bounty": rules.price // 4}
        raise Refusal(Reason.BOUNTY_OVER_BUY_IN, buy_in=rules.price, example=example)
    if night.late_minutes > night.minutes:
        example = {"late": night.minutes // 3}
        raise Refusal(Reason.LATE_OVER_LENGTH, minutes=night.minutes, example=example)
    if night.repeat is not Repeat.NEVER and night.starts_at is None:
        raise Refusal(Reason.REPEAT_NEEDS_START, example={"starts": "friday 20:00"})
    return night, rules
