"""What is said of planning a night: how its start was read, and what an edit changed."""

from collections.abc import Iterable

from babel.dates import format_date

from bot.times.zones import wall_time, zone_label
from bot.words.choices import choice_name
from bot.words.language import Language, phrase
from bot.words.layout import lines, small
from engine.rules.house import Rules
from engine.tournament.night import NIGHT_OPTIONS, Night, given_in

CREATED = phrase("Sign-up for **{title}** is open. To play yourself, click Register like anyone.")
NOT_LISTED = phrase(
    "I would also list it among this server's events, if I had **Create Events**. "
    "[This link](<{link}>) grants it."
)
NO_ZONE = phrase(
    "It repeats by UTC. To keep its time of day when your clocks change, give `/holdem-night edit` "
    "a `timezone`."
)
ZONE_KEPT = phrase(
    "Later nights will use `{zone}` too. Managers can change that in `/holdem-admin settings`."
)
EDITED = phrase("{name} changed **{title}**.")
MOVED = phrase("{name} moved **{title}**: {when}")
UNCHANGED = phrase("**{title}** is already like that.")
MAY_UNREGISTER = phrase("If that doesn't suit you, you can unregister until the start.")
PAY_RAISED_PRICE = phrase("Yes, register")
IN_A_WHILE = phrase("In {time}")
HAS_PASSED = phrase("That has passed. Choose a later time.")


def wall_text(lang: Language, at: float, zone: str) -> str:
    """A start by the clocks of a zone. It can be typed back in as it stands."""
    wall = wall_time(at, zone)
    return f"{format_date(wall, 'full', lang.locale)}, {wall:%H:%M} {zone_label(zone)}"


def zones_text(lang: Language, night: Night, named: str | None = None) -> str | None:
    """The start in the night's zone, after any other that it was typed in."""
    zones = [zone for zone in dict.fromkeys([named, night.timezone]) if zone]
    if night.starts_at is None:
        told = [lang.say("Time zone: `{zone}`", zone=zone_label(zone)) for zone in zones]
    else:
        told = [_brief_wall_text(lang, night.starts_at, zone) for zone in zones]
    return lines(*map(small, told))


def _brief_wall_text(lang: Language, at: float, zone: str) -> str:
    wall = wall_time(at, zone)
    return f"{format_date(wall, 'EEEE', lang.locale)}, {wall:%H:%M} `{zone_label(zone)}`"


def changes_text(
    lang: Language, titles: tuple[str, str], before: tuple[Night, Rules], after: tuple[Night, Rules]
) -> str:
    """Each option that differs, by its name in the command, with its old and new value."""
    old = {"name": titles[0]} | dict(_values(lang, *before))
    new = {"name": titles[1]} | dict(_values(lang, *after))
    changed = (name for name in old if old[name] != new[name])
    return lines(*(f"`{name}` {old[name]} → **{new[name]}**" for name in changed))


def _values(lang: Language, night: Night, rules: Rules) -> Iterable[tuple[str, str]]:
    for option in NIGHT_OPTIONS:
        value = given_in(option, night, rules)
        text = choice_name(lang, value) if isinstance(value, str) else lang.number(value)
        yield option.name, text
    yield "ping", f"<@&{night.ping}>" if night.ping else "–"
