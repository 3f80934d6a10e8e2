"""What each option of a game means, and a game's rules in words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.words.language import Language, Plural, Words, phrase
from bot.words.layout import dotted, lines
from bot.words.poker import CHIPS, stakes_text
from bot.words.table import omaha
from bot.words.table.extras import extras_text
from engine.cards.variant import Variant
from engine.hand.betting import Stakes
from engine.hand.structure import Structure
from engine.rules.house import Prizes, Rules
from engine.rules.options import OPTIONS, Option, parse_rules


@dataclass(frozen=True, slots=True)
class OptionWords:
    meaning: str
    # What the rules text says. Plain words are given the value as `n`, and are left out for 0.
    summary: Words | Callable[[Language, Rules], str] | None = None
    place: tuple[int, int] = (2, 9)  # the summary's line, and its turn in that line
    placeholder: str = "N"  # in `holdem play --help`


def _blinds(lang: Language, rules: Rules) -> str:
    stakes = stakes_text(lang, Stakes.of(rules.small_blind, rules.big_blind, rules.ante))
    if rules.level_hands:
        rising = Plural(
            "Blinds {stakes}, rising every {n} hand", "Blinds {stakes}, rising every {n} hands"
        )
    elif rules.level_minutes:
        rising = Plural(
            "Blinds {stakes}, rising every {n} minute", "Blinds {stakes}, rising every {n} minutes"
        )
    else:
        return lang.say("Blinds {stakes}, fixed", stakes=stakes)
    return lang.say(rising, stakes=stakes, n=rules.level_hands or rules.level_minutes)


def _clock(lang: Language, rules: Rules) -> str:
    if rules.clock:
        return lang.say("Clock: {time}", time=lang.duration(rules.clock))
    return lang.say("No clock")


def _rebuys(lang: Language, rules: Rules) -> str:
    if rules.rebuys:
        return lang.say(Plural("{n} rebuy each", "{n} rebuys each"), n=rules.rebuys)
    return lang.say("Unlimited rebuys") if rules.rebuys is None else lang.say("No rebuys")


def _chips(lang: Language, rules: Rules) -> str:
    if rules.has_buy_in_range:
        return lang.say("Buy-in {least} to {most}", least=rules.least_chips, most=rules.chips)
    return lang.say(CHIPS, n=rules.chips)


OPTION_WORDS = {
    "mode": OptionWords(
        phrase("A tournament plays to one winner. In a cash game, people come and go")
    ),
    "chips": OptionWords(phrase("Each player's starting stack (2,000)"), _chips, (1, 1)),
    "blinds": OptionWords(phrase("The small and big blind (10/20)"), _blinds, (1, 2), "SMALL/BIG"),
    "blinds_up": OptionWords(
        phrase("When blinds rise: 10 hands, 15 minutes or off (10 hands; off in cash)"),
        placeholder="WHEN",
    ),
    "hands": OptionWords(
        phrase("End after this many hands (500; no limit in cash)"),
        Plural("Up to {n} hand", "Up to {n} hands"),
    ),
    "clock": OptionWords(
        phrase("Seconds for each move, or 0 for no clock (30)"), _clock, (2, 1), "SECONDS"
    ),
    "seats": OptionWords(phrase("The most players (10)")),
    "betting": OptionWords(phrase("No-limit, pot-limit, or limit with fixed bets (no-limit)")),
    "ante": OptionWords(phrase("Paid by everyone before each hand, up to the big blind (0)")),
    "rebuys": OptionWords(
        phrase("How often a busted player may buy back in (0; unlimited in cash)"), _rebuys, (2, 2)
    ),
    "computers": OptionWords(
        phrase("Computer players. With any, the game is practice and costs nothing (0)")
    ),
    "level": OptionWords(phrase("How well the computer players play (normal)")),
    "prizes": OptionWords(
        phrase("Keep your stack, pay the top places, or pay the winner (stacks; ladder if buy_in)")
    ),
    "buy_in": OptionWords(phrase("What a seat costs, when playing for prizes (as much as chips)")),
    "private": OptionWords(phrase("Only people with an invitation or the code may sit (no)")),
    "extras": OptionWords(
        phrase("Any of: straddle, run it twice, bomb pot, 7-2, big blind ante, rabbit hunt (none)"),
        extras_text,
        (3, 1),
        "LIST",
    ),
    "min_chips": OptionWords(
        phrase("Cash: players choose their buy-in, from this up to chips (no choice)")
    ),
    "game": OptionWords(phrase("Hold'em, pot-limit Omaha, or an orbit of each in turn (holdem)")),
}


def brief_rules_text(lang: Language, rules: Rules) -> str:
    """One line: the stack, the blinds, and whatever else is unusual."""
    usual = parse_rules({"mode": rules.mode.value})
    telling = [
        option
        for option in OPTIONS
        if option.name in ("chips", "blinds") or option.values_in(rules) != option.values_in(usual)
    ]
    return dotted(*rules_text(lang, rules, telling).splitlines())


def rules_text(lang: Language, rules: Rules, options: Iterable[Option] = OPTIONS) -> str:
    by_line: dict[int, list[str]] = {}
    for option in sorted(options, key=lambda option: OPTION_WORDS[option.name].place):
        words, [value, *_] = OPTION_WORDS[option.name], option.values_in(rules)
        line = by_line.setdefault(words.place[0], [])
        if callable(words.summary):
            line.append(words.summary(lang, rules))
        elif words.summary and value:
            line.append(lang.say(words.summary, n=value))
    return lines(*(dotted(*line) for line in by_line.values()))


def game_name(lang: Language, rules: Rules) -> str:
    if rules.has_omaha:
        words = phrase("{game} cash game") if rules.is_cash else phrase("{game} tournament")
        return lang.say(words, game=omaha.game_text(lang, rules))
    names = {
        (Structure.NO_LIMIT, False): phrase("No-limit hold'em tournament"),
        (Structure.POT_LIMIT, False): phrase("Pot-limit hold'em tournament"),
        (Structure.NO_LIMIT, True): phrase("No-limit hold'em cash game"),
        (Structure.POT_LIMIT, True): phrase("Pot-limit hold'em cash game"),
        (Structure.LIMIT, False): phrase("Limit hold'em tournament"),
        (Structure.LIMIT, True): phrase("Limit hold'em cash game"),
    }
    return lang.say(names[rules.structure_of(Variant.HOLDEM), rules.is_cash])


def buy_in_text(lang: Language, rules: Rules) -> str:
    words = phrase("**For prizes.** The buy-in is **{chips}**, and the top places share them all.")
    if not rules.price:
        words = phrase("**Free to enter.**")
    elif rules.prizes is Prizes.WINNER:
        words = phrase("**For prizes.** The buy-in is **{chips}**, and the winner takes them all.")
    return lang.say(words, chips=rules.price)
