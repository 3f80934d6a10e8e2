"""Phrases that several pages share."""

from collections.abc import Callable, Sequence

from engine.betting import Stakes
from engine.rules import Level, Rules

# Makes a user's name, or word, safe to print.
Namer = Callable[[str], str]
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"


def place_mark(place: int) -> str:
    return MEDALS.get(place, f"**{place:,}.**")


def player_text(name: str, level: Level | None) -> str:
    return f"🤖 {name} ({level.title()} computer)" if level else name


def stakes_text(stakes: Stakes) -> str:
    ante = f", ante {stakes.ante:,}" if stakes.ante else ""
    return f"{stakes.small_blind:,}/{stakes.big_blind:,}{ante}"


def table_link(guild_id: int, channel_id: int) -> str:
    """To the channel, since the table's message is replaced as play goes on."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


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
            f"{rules.clock:,}-second clock" if rules.clock else "No clock",
            rebuys,
            f"Up to {counted(rules.hands, 'hand')}" if rules.hands else None,
        ),
    )


def game_name(rules: Rules) -> str:
    kind = "cash game" if rules.is_cash else "tournament"
    return f"{'Limit' if rules.limit else 'No-limit'} hold'em {kind}"
