"""Changing a game's rules from its lobby."""

from bot.words.choices import CHOICES, choice_name
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import lines, small
from bot.words.poker import HANDS, stakes_text
from bot.words.replies import CODE
from bot.words.table.extras import NAMES
from bot.words.table.options import OPTION_WORDS
from engine.hand.betting import Stakes
from engine.rules.house import Rules
from engine.rules.options import Option, Switch
from engine.rules.presets import Preset

PICK = phrase("Or change a single rule")
ANOTHER = phrase("Pick another rule")
TYPE = Term("button", "Type a value")
PRESETS = {
    Preset.QUICK: Term("button", "Quick"),
    Preset.EVENING: Term("button", "Evening"),
    Preset.CASH: Term("button", "Cash"),
    Preset.PRIZES: Term("button", "For prizes"),
}

COSTS = phrase(
    "{players}: {name} changed the rules, and your seat now holds {chips} from your bankroll. "
    "Leave returns them."
)
COSTS_IN_RANGE = phrase(
    "{players}: {name} changed the rules, and your seat now holds from {least} to {chips} of your "
    "bankroll, as the lobby shows. Leave returns them."
)
MUST_AGREE = phrase(
    "{players}: the stakes have risen. A seat now takes {price} from your bankroll, at blinds of "
    "{stakes}. You pay nothing, and are not dealt in, unless you tap **Join**."
)
IS_PRACTICE = phrase(
    "{players}: {name} changed the rules. This is a practice game with stacks of {chips}, and "
    "takes nothing from your bankroll."
)
IS_PRIVATE = phrase("{players}: {name} made your game private. Its code is under Change rules.")

# An option that is not here goes by its name in `/holdem start`.
_TITLES = {
    "mode": Term("option", "Game"),
    "chips": Term("option", "Chips"),
    "blinds": Term("option", "Blinds"),
    "blinds_up": Term("option", "Rising blinds"),
    "hands": Term("option", "Hands"),
    "clock": Term("option", "Clock"),
    "seats": Term("option", "Seats"),
    "betting": Term("option", "Betting"),
    "ante": Term("option", "Ante"),
    "rebuys": Term("option", "Rebuys"),
    "computers": Term("option", "Computer players"),
    "level": Term("option", "Computer level"),
    "prizes": Term("option", "Prizes"),
    "buy_in": Term("option", "Buy-in"),
    "private": Term("option", "Private"),
    "extras": Term("option", "House rules"),
    "min_chips": Term("option", "Least buy-in"),
    "game": Term("option", "Variant"),
}
_MINUTES = Plural("{n} minute", "{n} minutes")
_UNLIMITED = phrase("unlimited")
_UNSET = {
    "min_chips": phrase("a full stack"),
    "buy_in": phrase("none"),
    "betting": phrase("each game's own"),
}


def title(lang: Language, option: Option) -> str:
    return lang.say(_TITLES[option.name]) if option.name in _TITLES else option.name


def value(lang: Language, option: Option, given: str | int | None) -> str:
    if given is None:
        return lang.say(_UNSET.get(option.name, _UNLIMITED))
    if isinstance(option.kind, Switch):
        return lang.say("yes") if given else lang.say("no")
    if not isinstance(given, str):
        return lang.number(given)
    if given not in CHOICES and option.name == "blinds_up":
        hands, minutes = option.read(given)
        return lang.say(HANDS if hands else _MINUTES, n=hands or minutes)
    if given not in CHOICES and option.name == "extras":
        return lang.series([lang.say(NAMES[extra]) for extra in option.read(given)[0]])
    return choice_name(lang, given)


def setting(lang: Language, option: Option, rules: Rules) -> str:
    now = present_value(lang, option, rules)
    return lang.say("{option}: {value}", option=title(lang, option), value=now)


def present_value(lang: Language, option: Option, rules: Rules) -> str:
    is_price = option.name == "buy_in" and rules.has_prizes  # unset, it is as much as the chips
    return value(lang, option, rules.price if is_price else option.given_in(rules))


def page_text(lang: Language, rules: Rules, code: str, option: Option | None) -> str:
    told = lines(
        lang.say(
            "**Quick**: blinds rise every 5 hands.\n"
            "**Evening**: every 15 minutes, with one rebuy.\n"
            "**Cash**: come and go as you like.\n"
            "**For prizes**: a buy-in of 500, which the top places share."
        ),
        small(lang.say("You can change the rules until the deal. The lobby shows each change.")),
    )
    if option:
        meaning = lang.say(OPTION_WORDS[option.name].meaning)
        told = lines(f"**{setting(lang, option, rules)}**", small(meaning))
    return lines(lang.say(CODE, code=code) if rules.private else None, told)


NOW_FOR_PRIZES = phrase(
    "This game is now for prizes, with a buy-in of **{chips}**. Tap **Join** here if you agree."
)
NOW_STEEP = phrase(
    "The blinds are now **{stakes}**, for stacks of {chips}. Tap **Join** here if you agree."
)


def price_text(lang: Language, rules: Rules) -> str:
    """What a seat takes from a bankroll."""
    if rules.has_buy_in_range:
        return lang.say("{least} to {most}", least=rules.least_chips, most=rules.chips)
    return lang.number(rules.price)


def invitation_price(lang: Language, rules: Rules) -> str:
    """An invitation's Join pays at once, and may be tapped far from the lobby."""
    if rules.has_prizes:
        return lang.say("It is for prizes, with a buy-in of **{chips}**.", chips=rules.price)
    return lang.say(
        "A seat takes **{chips}** from your bankroll, at blinds of {stakes}.",
        chips=price_text(lang, rules),
        stakes=stakes_text(lang, Stakes.of(rules.small_blind, rules.big_blind)),
    )
