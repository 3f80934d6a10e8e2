"""What an organiser chooses for a poker night."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.game.player import PlayerId
from engine.refusal import Reason, Refusal
from engine.rules.blinds import ChosenLevels
from engine.rules.house import Prizes, Rules
from engine.rules.options import OPTION_NAMED, SHORTEST_CLOCK, Choice, Number, Option, Options, Text
from engine.tournament.structure import levels_given, parse_levels, parse_payouts, payouts_given

LONGEST_NAME = 60
MOST_EMPTY_NIGHTS = 3  # in a row, before a night stops repeating
USUAL_RULES = Rules(seats=8, level_hands=0, hands=None, prizes=Prizes.LADDER, buy_in=1000)


class Repeat(StrEnum):
    NEVER = "never"
    DAILY = "daily"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"

    @property
    def days(self) -> int:
        return {Repeat.DAILY: 1, Repeat.WEEKLY: 7, Repeat.FORTNIGHTLY: 14}.get(self, 0)

    @classmethod
    def every(cls, days: int) -> "Repeat":
        return next(each for each in cls if each.days == days)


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
    levels: ChosenLevels | None = None
    payouts: tuple[int, ...] = ()  # hundredths of a percent; with none, they go by the entries
    ping: int | None = None  # a role
    is_listed: bool = False  # among its server's events
    was_price_raised: bool = False  # by an edit, of this night or an earlier one of its series
    empty_before: int = 0  # nights in a row that had too few players

    @property
    def late_minutes(self) -> int:
        return self.minutes // 3 if self.late is None else self.late


# Each sets the field of its name, in `Night` or else in `Rules`.
NIGHT_OPTIONS = (
    Option("repeat", Choice({each.value: each for each in Repeat})),
    OPTION_NAMED["buy_in"],
    OPTION_NAMED["chips"],
    OPTION_NAMED["seats"],
    Option("minutes", Number(10, 720)),
    Option("clock", Number(SHORTEST_CLOCK, 120)),
    Option("late", Number(0, 720)),
    Option("bounty", Number(0, 1_000_000)),
    Option("levels", Text(lambda text: (parse_levels(text),), levels_given, longest=600)),
    Option("payouts", Text(lambda text: (parse_payouts(text),), payouts_given, longest=200)),
    OPTION_NAMED["game"],
)


def given_in(option: Option, night: Night, rules: Rules) -> str | int:
    """What to give for the value that this night has."""
    night = replace(night, late=night.late_minutes)
    return option.given_in(night if hasattr(night, option.name) else rules) or 0


def with_options(night: Night, rules: Rules, given: Options) -> tuple[Night, Rules]:
    """With any of `NIGHT_OPTIONS` changed. Refuses the impossible."""
    if "game" in given:
        rules = rules.with_game(*OPTION_NAMED["game"].read(given["game"]))
    for option in NIGHT_OPTIONS:
        if option.name in given and hasattr(night, option.name):
            night = replace(night, **option.fields_for(given[option.name]))
        elif option.name in given:
            rules = replace(rules, **option.fields_for(given[option.name]))
    if night.bounty > rules.price:
        example = {"bounty": rules.price // 4}
        raise Refusal(Reason.BOUNTY_OVER_BUY_IN, buy_in=rules.price, example=example)
    if night.late_minutes > night.minutes:
        example = {"late": night.minutes // 3}
        raise Refusal(Reason.LATE_OVER_LENGTH, minutes=night.minutes, example=example)
    if night.levels and night.levels.blinds and night.levels.blinds[0].big > rules.chips:
        facts = {"big_blind": night.levels.blinds[0].big, "chips": rules.chips}
        raise Refusal(Reason.FIRST_LEVEL_OVER_STACK, **facts)
    if night.repeat is not Repeat.NEVER and night.starts_at is None:
        raise Refusal(Reason.REPEAT_NEEDS_START, example={"starts": "friday 20:00"})
    return night, rules
