"""The options of `/holdem start`, spelt as flags."""

from bot.refusal import BotReason
from bot.words.reasons.refusals import Spelling
from engine.refusal import Refusal
from engine.rules.house import MAX_SEATS, Rules
from engine.rules.options import OPTION_NAMED, Options, parse_rules

USUAL_COMPUTERS = 5


def rules_from(given: Options) -> Rules:
    usual = min(USUAL_COMPUTERS, max(1, int(given.get("seats", MAX_SEATS)) - 1))
    computers, most = int(given.get("computers", usual)), MAX_SEATS - 1
    if not 1 <= computers <= most:
        example = {"computers": usual}
        raise Refusal(BotReason.NEEDS_COMPUTERS, option="computers", most=most, example=example)
    return parse_rules({**given, "computers": computers})


def differing(given: Options, saved: Rules) -> Options:
    """The flags that ask for something other than the saved game."""
    wanted = rules_from(given)
    return {
        name: value
        for name, value in given.items()
        if OPTION_NAMED[name].values_in(wanted) != OPTION_NAMED[name].values_in(saved)
    }


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def spelt(options: Options) -> str:
    """So that they can be pasted into a shell."""
    return " ".join(
        f'{flag(name)} "{value}"' if " " in str(value) else f"{flag(name)} {value}"
        for name, value in options.items()
    )


FLAGS = Spelling(flag, spelt)
