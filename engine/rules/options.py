"""From the options that a host types to the rules of a game."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from engine.hand.amounts import parse_chips, plain
from engine.refusal import Refusal
from engine.rules.house import MAX_SEATS, Mode, Rules

Options = Mapping[str, str | int]

MEANINGS = {
    "mode": "A tournament plays to one winner. In a cash game, people come and go",
    "chips": "Each player's starting stack (2,000)",
    "blinds": "The small and big blind (10/20)",
    "blinds_up": "When blinds rise: 10 hands, 15 minutes or off (10 hands; off in cash)",
    "hands": "End after this many hands (500; no limit in cash)",
    "clock": "Seconds for each move, or 0 for no clock (30)",
    "seats": "The most players (10)",
    "betting": "No-limit, or limit with fixed bets (no-limit)",
    "ante": "Paid by everyone before each hand, up to the big blind (0)",
    "rebuys": "How often a busted player may buy back in (0; unlimited in cash)",
    "computers": "Computer players. With any, the game is practice and costs nothing (0)",
    "level": "How well the computer players play (normal)",
    "private": "Only people with an invitation or the code may sit (no)",
}
RANGES = {
    "chips": (100, 1_000_000),
    "hands": (1, 500),
    "clock": (0, 86_400),
    "seats": (2, MAX_SEATS),
    "ante": (0, 1_000_000),
    "rebuys": (0, 10),
    "computers": (0, MAX_SEATS - 1),
}
SHORTEST_CLOCK = 5
_DEPEND_ON_MODE = ("blinds_up", "hands", "rebuys")
_STEP = re.compile(r"(?:every )?(\d{1,6}) ?(?:(hands?)|(m|mins?|minutes?)|(h|hours?|hrs?))\.?")
Choice = TypeVar("Choice", bound=StrEnum)


class BettingStyle(StrEnum):
    NO_LIMIT = "no-limit"
    LIMIT = "limit"


def parse_rules(given: Options, defaults: Options | None = None) -> Rules:
    """The rules for these options, which override a server's `defaults`. Refuses the impossible."""
    options = merged_options(given, defaults or {})
    _check_ranges(options)
    usual = Rules()
    mode = _choice(options, "mode", usual.mode)
    is_cash = mode is Mode.CASH
    small, big = _blinds(str(options.get("blinds", f"{usual.small_blind}/{usual.big_blind}")))
    usual_step = "off" if is_cash else f"{usual.level_hands} hands"
    level_hands, level_minutes = _level_step(str(options.get("blinds_up", usual_step)))
    numbers = {name: int(options[name]) for name in RANGES if name in options}
    rules = Rules(
        mode=mode,
        chips=numbers.get("chips", usual.chips),
        small_blind=small,
        big_blind=big,
        level_hands=level_hands,
        level_minutes=level_minutes,
        hands=numbers.get("hands", None if is_cash else usual.hands),
        clock=numbers.get("clock", usual.clock),
        seats=numbers.get("seats", usual.seats),
        limit=_choice(options, "betting", BettingStyle.NO_LIMIT) is BettingStyle.LIMIT,
        ante=numbers.get("ante", usual.ante),
        rebuys=numbers.get("rebuys", None if is_cash else usual.rebuys),
        computers=numbers.get("computers", usual.computers),
        difficulty=_choice(options, "level", usual.difficulty),
        private=bool(options.get("private", usual.private)),
    )
    _check_together(rules)
    return rules


def merged_options(given: Options, defaults: Options) -> Options:
    """Defaults that were meant for one mode do not carry over to the other."""
    usual_mode = defaults.get("mode", Mode.TOURNAMENT)
    if given.get("mode", usual_mode) != usual_mode:
        defaults = {name: defaults[name] for name in defaults if name not in _DEPEND_ON_MODE}
    return {**defaults, **given}


def _check_ranges(options: Options) -> None:
    for name, (least, most) in RANGES.items():
        if not least <= int(options.get(name, least)) <= most:
            raise Refusal(f"`{name}` goes from {least:,} to {most:,}. Try `{name}: {least}`.")
    if 0 < int(options.get("clock", 0)) < SHORTEST_CLOCK:
        raise Refusal(
            f"The clock needs at least {SHORTEST_CLOCK} seconds. "
            "Try `clock: 30`, or `clock: 0` for none."
        )


def _check_together(rules: Rules) -> None:
    if rules.is_cash and (rules.level_hands or rules.level_minutes):
        raise Refusal(
            "A cash game has fixed blinds. Try `mode: cash blinds_up: off`, "
            "or `mode: tournament blinds_up: 10 hands`."
        )
    if rules.big_blind > rules.chips:
        raise Refusal(
            f"A big blind of {rules.big_blind:,} is more than a stack of {rules.chips:,}. "
            "Try `chips: 2000 blinds: 10/20`."
        )
    if rules.ante > rules.big_blind:
        raise Refusal(
            f"The ante can be at most the big blind, {rules.big_blind:,}. "
            f"Try `ante: {max(1, rules.big_blind // 10)}`."
        )
    if rules.computers >= rules.seats:
        raise Refusal(
            f"{rules.computers} computer players leave you none of the {rules.seats} seats. "
            f"Try `seats: {rules.seats} computers: {rules.seats - 1}`."
        )


def _choice(options: Options, name: str, usual: Choice) -> Choice:
    choices = type(usual)
    try:
        return choices(plain(str(options.get(name, usual))).replace(" ", "-"))
    except ValueError:
        raise Refusal(f"`{name}` is one of {', '.join(choices)}. Try `{name}: {usual}`.") from None


def _blinds(text: str) -> tuple[int, int]:
    parts = re.split(r"[/\\:\-–—／]", text)
    amounts = [parse_chips(part) for part in (parts if len(parts) > 1 else text.split())]
    whole = [int(amount) for amount in amounts if amount and amount.denominator == 1]
    if len(amounts) != 2 or len(whole) != 2:
        raise Refusal("The blinds are two whole amounts above zero. Try `blinds: 25/50`.")
    small, big = whole
    if small > big:
        raise Refusal(f"The small blind comes first. Try `blinds: {big}/{small}`.")
    return small, big


def _level_step(text: str) -> tuple[int, int]:
    """The length of a level, as (hands, minutes)."""
    text = plain(text)
    if text in ("off", "never", "no", "none", "0"):
        return 0, 0
    found = _STEP.fullmatch(text)
    if not found or not (count := int(found[1])):
        raise Refusal(
            "Blinds rise after some hands or some minutes, or not at all. "
            "Try `blinds_up: 10 hands`, `blinds_up: 15 minutes` or `blinds_up: off`."
        )
    return (count, 0) if found[2] else (0, count * (60 if found[4] else 1))
