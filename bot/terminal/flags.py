"""The options of `/holdem start`, spelt as flags."""

import re

from engine.refusal import Refusal
from engine.rules.house import MAX_SEATS, Rules
from engine.rules.options import RANGES, Options, parse_rules

USUAL_COMPUTERS = 5
_FIELDS = {
    "blinds": ("small_blind", "big_blind"),
    "blinds_up": ("level_hands", "level_minutes"),
    "betting": ("limit",),
    "level": ("difficulty",),
}


def rules_from(given: Options) -> Rules:
    """Refuses the impossible, with an example that can be pasted into a shell."""
    room = max(1, int(given.get("seats", MAX_SEATS)) - 1)
    computers, most = (
        int(given.get("computers", min(USUAL_COMPUTERS, room))),
        RANGES["computers"][1],
    )
    if not 1 <= computers <= most:
        raise Refusal(
            f"Your opponents here are computer players, so `--computers` goes from 1 to {most}. "
            f"Try `--computers {min(USUAL_COMPUTERS, room)}`."
        )
    try:
        return parse_rules({**given, "computers": computers})
    except Refusal as refusal:
        raise Refusal(re.sub(r"(?<=`)\w[^`]*(?=`)", _respelt, str(refusal))) from None


def differing(given: Options, saved: Rules) -> Options:
    """The flags that ask for something other than the saved game."""
    wanted = rules_from(given)
    return {
        name: value
        for name, value in given.items()
        if any(getattr(wanted, f) != getattr(saved, f) for f in _FIELDS.get(name, (name,)))
    }


def spelt(options: Options) -> str:
    return " ".join(
        f'{_flag(name)} "{value}"' if " " in str(value) else f"{_flag(name)} {value}"
        for name, value in options.items()
    )


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _respelt(quoted: re.Match[str]) -> str:
    pairs = re.findall(r"(\w+): (.+?)(?= \w+: |$)", quoted[0])
    return spelt(dict(pairs)) if pairs else _flag(quoted[0])
