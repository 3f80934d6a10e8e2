"""The options that set a game's rules, and how any option is read. `OPTIONS` lists a table's."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.hand.amounts import parse_chips, plain
from engine.hand.structure import Structure
from engine.refusal import Reason, Refusal
from engine.rules.extras import FOR_PRIZES, Extra, extras_given, parse_extras
from engine.rules.house import MAX_SEATS, Difficulty, GameChoice, Mode, Prizes, Rules

Options = Mapping[str, str | int]
Values = tuple[Any, ...]  # one for each of an option's fields

SHORTEST_CLOCK = 5
LONGEST_GIVEN = 40  # characters
_STEP = re.compile(
    r"(?:(?:every )?(\d{1,6}) ?|every )(?:(hands?)|(m|mins?|minutes?)|(h|hours?|hrs?))\.?"
)


@dataclass(frozen=True, slots=True)
class Number:
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Choice:
    values: Mapping[str, object]  # by what is typed


@dataclass(frozen=True, slots=True)
class Text:
    parse: Callable[[str], Values]
    write: Callable[..., str]  # the reverse, given each of the values
    longest: int = LONGEST_GIVEN


class Switch: ...


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    kind: Number | Choice | Text | Switch
    sets: tuple[str, ...] = ()  # fields of `Rules`, if not just the one of the same name
    in_cash: Values | None = None  # a cash game's own default
    suggestions: tuple[str | int, ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        return self.sets or (self.name,)

    def values_in(self, rules: object) -> Values:
        return tuple(getattr(rules, field) for field in self.fields)

    def given_in(self, rules: object) -> str | int | None:
        """What to give for the value that these rules have. None for one that is not set."""
        values = self.values_in(rules)
        match self.kind:
            case Choice(choices):
                return next((word for word in choices if (choices[word],) == values), None)
            case Text(_, write):
                return write(*values)
        return None if values[0] is None else int(values[0])

    def fields_for(self, given: str | int) -> dict[str, Any]:
        return dict(zip(self.fields, self.read(given), strict=True))

    def read(self, given: str | int) -> Values:
        match self.kind:
            case Number(least, most):
                number = parse_chips(given) if isinstance(given, str) else given
                if number is not None and number.denominator == 1 and least <= number <= most:
                    return (int(number),)
                facts = {"option": self.name, "least": least, "most": most}
                raise Refusal(Reason.OUT_OF_RANGE, **facts, example={self.name: least})
            case Choice(values):
                if (word := plain(str(given)).replace(" ", "-")) in values:
                    return (values[word],)
                usual = self.given_in(Rules()) if self in OPTIONS else next(iter(values))
                facts = {"option": self.name, "choices": tuple(values)}
                raise Refusal(Reason.NOT_A_CHOICE, **facts, example={self.name: usual})
            case Text(parse):
                return parse(str(given))
        return (given not in (0, "0"),)


def _blinds(text: str) -> tuple[int, int]:
    parts = re.split(r"[/\\:\-–—／]", text)
    amounts = [parse_chips(part) for part in (parts if len(parts) > 1 else text.split())]
    whole = [int(amount) for amount in amounts if amount and amount.denominator == 1]
    if len(amounts) != 2 or len(whole) != 2:
        raise Refusal(Reason.UNREADABLE_BLINDS, example={"blinds": "25/50"})
    small, big = whole
    if small > big:
        raise Refusal(Reason.BLINDS_REVERSED, example={"blinds": f"{big}/{small}"})
    return small, big


def _level_length(text: str) -> tuple[int, int]:
    """As (hands, minutes)."""
    text = plain(text)
    if text in ("off", "never", "no", "none", "0"):
        return 0, 0
    found = _STEP.fullmatch(text)
    if not found or not (count := int(found[1] or 1)):
        by_hands, by_time, off = ({"blinds_up": when} for when in ("10 hands", "15 minutes", "off"))
        raise Refusal(Reason.UNREADABLE_LEVELS, by_hands=by_hands, by_time=by_time, off=off)
    return (count, 0) if found[2] else (0, count * (60 if found[4] else 1))


def _level_length_given(hands: int, minutes: int) -> str:
    count, unit = (hands, "hand") if hands else (minutes, "minute")
    return f"{count} {unit}{'s' * (count > 1)}" if count else "off"


# The most used come first, since Discord lists them in this order.
OPTIONS = (
    Option("mode", Choice({mode.value: mode for mode in Mode})),
    Option("computers", Number(0, MAX_SEATS - 1)),
    Option("level", Choice({each.value: each for each in Difficulty}), ("difficulty",)),
    Option("chips", Number(100, 1_000_000), suggestions=(500, 1000, 2000, 5000)),
    Option(
        "blinds",
        Text(_blinds, "{}/{}".format),
        ("small_blind", "big_blind"),
        suggestions=("10/20", "25/50"),
    ),
    Option("clock", Number(0, 86_400), suggestions=(15, 30, 60, 0)),
    Option("buy_in", Number(0, 1_000_000), in_cash=(None,), suggestions=(0, 500, 1000, 2000)),
    Option("private", Switch()),
    Option("seats", Number(2, MAX_SEATS)),
    Option(
        "blinds_up",
        Text(_level_length, _level_length_given),
        ("level_hands", "level_minutes"),
        in_cash=(0, 0),
        suggestions=("10 hands", "5 hands", "15 minutes", "off"),
    ),
    Option("rebuys", Number(0, 10), in_cash=(None,)),
    Option("hands", Number(1, 500), in_cash=(None,), suggestions=(25, 30, 50)),
    Option("betting", Choice({each.value: each for each in Structure}), ("structure",)),
    Option("ante", Number(0, 1_000_000)),
    Option("prizes", Choice({each.value: each for each in Prizes}), in_cash=(Prizes.STACKS,)),
    Option(
        "extras",
        Text(lambda text: (parse_extras(text),), extras_given, longest=120),
        suggestions=(*map(str, Extra), "all", "none"),
    ),
    Option("min_chips", Number(1, 1_000_000), in_cash=(None,), suggestions=(400, 800, 1000)),
    Option("game", Choice({each.value: each for each in GameChoice})),
)
OPTION_NAMED = {option.name: option for option in OPTIONS}


def parse_rules(given: Options, defaults: Options | None = None) -> Rules:
    """The rules for these options, which override a server's `defaults`. Refuses the impossible."""
    options = merged_options(given, defaults or {})
    fields: dict[str, Any] = {}
    for option in OPTIONS:  # the mode comes first
        if option.name in options:
            fields.update(option.fields_for(options[option.name]))
        elif option.in_cash and fields.get("mode") is Mode.CASH:
            fields.update(zip(option.fields, option.in_cash, strict=True))
    fields.setdefault("structure", fields.get("game", GameChoice.HOLDEM).usual_structure)
    rules = Rules(**fields)
    _check_together(rules)
    return rules


def changed_rules(rules: Rules, name: str, given: str | int | None, defaults: Options) -> Rules:
    """These rules with one option changed. None lifts a limit that a cash game can do without.

    With a change of mode, what depends on the mode starts again from a server's `defaults`.
    """
    now = {option.name: option.given_in(rules) for option in OPTIONS}
    if name == "mode" and given is not None and OPTION_NAMED[name].read(given) != (rules.mode,):
        usual = merged_options({name: given}, defaults)
        now |= {option.name: usual.get(option.name) for option in OPTIONS if option.in_cash}
    if name == "game" and rules.structure is rules.game.usual_structure:
        now["betting"] = None
    now[name] = given
    if name == "buy_in" and given is not None and not rules.has_prizes:
        now["prizes"] = Prizes.LADDER.value
    if name == "prizes" and given == Prizes.STACKS:
        now["buy_in"] = None
    return parse_rules({key: value for key, value in now.items() if value is not None})


def merged_options(given: Options, defaults: Options) -> Options:
    """Defaults that were meant for one mode do not carry over to the other, nor one game's
    betting to another, and a buy-in goes with prizes."""
    usual_mode = defaults.get("mode", Mode.TOURNAMENT)
    if given.get("mode", usual_mode) != usual_mode:
        defaults = {name: defaults[name] for name in defaults if not OPTION_NAMED[name].in_cash}
    usual_game = defaults.get("game", GameChoice.HOLDEM)
    if given.get("game", usual_game) != usual_game:
        defaults = {name: defaults[name] for name in defaults if name != "betting"}
    merged = {**defaults, **given}
    if merged.get("prizes", Prizes.STACKS) == Prizes.STACKS:
        if "buy_in" not in given:
            merged.pop("buy_in", None)
        elif "prizes" not in given:
            merged["prizes"] = Prizes.LADDER.value
    return merged


def _check_together(rules: Rules) -> None:
    _check_prizes(rules)
    if 0 < rules.clock < SHORTEST_CLOCK:
        raise Refusal(
            Reason.CLOCK_TOO_SHORT, least=SHORTEST_CLOCK, example={"clock": 30}, off={"clock": 0}
        )
    if rules.is_cash and (rules.level_hands or rules.level_minutes):
        raise Refusal(
            Reason.CASH_BLINDS_RISE,
            fixed={"mode": "cash", "blinds_up": "off"},
            rising={"mode": "tournament", "blinds_up": "10 hands"},
        )
    if rules.min_chips and not rules.is_cash:
        example = {"mode": "cash", "min_chips": rules.min_chips}
        raise Refusal(Reason.RANGE_NEEDS_CASH, option="min_chips", example=example)
    if rules.min_chips and not rules.big_blind <= rules.min_chips <= rules.chips:
        facts = {"option": "min_chips", "big_blind": rules.big_blind, "chips": rules.chips}
        raise Refusal(Reason.RANGE_OUT_OF_BOUNDS, **facts, least=rules.min_chips)
    if rules.big_blind > rules.chips:
        raise Refusal(
            Reason.BLIND_OVER_STACK,
            big_blind=rules.big_blind,
            chips=rules.chips,
            example={"chips": 2000, "blinds": "10/20"},
        )
    if rules.ante > rules.big_blind:
        ante = max(1, rules.big_blind // 10)
        raise Refusal(Reason.ANTE_OVER_BLIND, big_blind=rules.big_blind, example={"ante": ante})
    if rules.ante and Extra.BIG_BLIND_ANTE in rules.extras:
        raise Refusal(Reason.TWO_ANTES, example={"ante": 0, "extras": extras_given(rules.extras)})
    if rules.computers >= rules.seats:
        raise Refusal(
            Reason.ONLY_COMPUTERS,
            computers=rules.computers,
            seats=rules.seats,
            example={"seats": rules.seats, "computers": rules.seats - 1},
        )


def _check_prizes(rules: Rules) -> None:
    stacks = {"prizes": Prizes.STACKS.value}
    if rules.is_cash and (rules.has_prizes or rules.buy_in is not None):
        raise Refusal(Reason.PRIZES_NEED_TOURNAMENT, example={"mode": Mode.TOURNAMENT.value})
    if rules.buy_in is not None and not rules.has_prizes:
        example = {"prizes": Prizes.LADDER.value}
        raise Refusal(Reason.BUY_IN_NEEDS_PRIZES, stacks=stacks, example=example)
    unfit = [str(extra) for extra in rules.extras if extra not in FOR_PRIZES]
    if unfit and rules.has_prizes:
        raise Refusal(Reason.EXTRA_NOT_FOR_PRIZES, extras=unfit, example=stacks)
