"""Phrases that Discord and the terminal share. None holds markup."""

from collections.abc import Sequence

from engine.hand.betting import Stakes
from engine.rules.house import Rules


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: int) -> str:
    for unit, length in (("hour", 3600), ("minute", 60)):
        if seconds > 60 and seconds % length == 0:
            return counted(seconds // length, unit)
    return counted(seconds, "second")


def signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"


def stakes_text(stakes: Stakes) -> str:
    ante = f", ante {stakes.ante:,}" if stakes.ante else ""
    return f"{stakes.small_blind:,}/{stakes.big_blind:,}{ante}"


def rules_text(rules: Rules) -> str:
    stakes = Stakes.of(rules.small_blind, rules.big_blind, rules.ante)
    if rules.level_hands:
        rising = f", rising every {counted(rules.level_hands, 'hand')}"
    elif rules.level_minutes:
        rising = f", rising every {counted(rules.level_minutes, 'minute')}"
    else:
        rising = ", fixed"
    if rules.rebuys is None:
        rebuys = "Unlimited rebuys"
    else:
        rebuys = f"{counted(rules.rebuys, 'rebuy')} each" if rules.rebuys else "No rebuys"
    return lines(
        dotted(f"{rules.chips:,} chips", f"Blinds {stakes_text(stakes)}{rising}"),
        dotted(
            f"Clock: {duration(rules.clock)}" if rules.clock else "No clock",
            rebuys,
            f"Up to {counted(rules.hands, 'hand')}" if rules.hands else None,
        ),
    )


def game_name(rules: Rules) -> str:
    kind = "cash game" if rules.is_cash else "tournament"
    return f"{'Limit' if rules.limit else 'No-limit'} hold'em {kind}"
