"""A few whole sets of rules, for a host who does not want to choose each one."""

from dataclasses import replace
from enum import StrEnum

from engine.rules.house import Rules
from engine.rules.options import Options, parse_rules


class Preset(StrEnum):
    """One of the ready-made games."""

    QUICK = "quick"
    EVENING = "evening"
    CASH = "cash"
    PRIZES = "prizes"


_OPTIONS: dict[Preset, Options] = {
    Preset.QUICK: {"blinds": "25/50", "blinds_up": "5 hands", "clock": 20},
    Preset.EVENING: {"blinds_up": "15 minutes", "rebuys": 1},
    Preset.CASH: {"mode": "cash"},
    Preset.PRIZES: {"buy_in": 500},
}


def with_preset(rules: Rules, preset: Preset) -> Rules:
    """It sets how the game is played, and leaves alone which it is and who plays it."""
    return replace(
        parse_rules(_OPTIONS[preset]).with_game(rules.game),
        seats=rules.seats,
        private=rules.private,
        computers=rules.computers,
        difficulty=rules.difficulty,
        lineup=rules.lineup,
    )
