"""What the choices of commands and rules are called. Their values stay English."""

from bot.words.catalogues import DEFAULT, TRANSLATED, language
from bot.words.language import Language, Term

_TERMS = (
    Term("choice of mode", "tournament"),
    Term("choice of mode", "cash"),
    Term("choice of betting", "no-limit"),
    Term("choice of betting", "pot-limit"),
    Term("choice of betting", "limit"),
    Term("choice of game", "holdem"),
    Term("choice of game", "omaha"),
    Term("choice of game", "mixed"),
    Term("choice of level", "easy"),
    Term("choice of level", "normal"),
    Term("choice of level", "hard"),
    Term("choice of prizes", "stacks"),
    Term("choice of prizes", "ladder"),
    Term("choice of prizes", "winner"),
    Term("choice of leaderboard", "bankroll"),
    Term("choice of leaderboard", "season"),
    Term("choice of leaderboard", "wins"),
    Term("choice of leaderboard", "league"),
    Term("choice of pings", "always"),
    Term("choice of pings", "when slow"),
    Term("choice of pings or repeat", "never"),
    Term("choice of repeat", "daily"),
    Term("choice of repeat", "weekly"),
    Term("choice of repeat", "fortnightly"),
    Term("choice of channels", "allow"),
    Term("choice of channels", "disallow"),
    Term("choice of channels", "allow everywhere"),
    Term("choice of language: the one set in Discord", "automatic"),
    Term("choice of blinds_up", "off"),
    Term("choice of extras", "all"),
    Term("choice of extras", "none"),
    Term("choice of seasons", "by hand"),
    Term("choice of seasons", "monthly"),
    Term("choice of seasons", "quarterly"),
    Term("choice of what to turn off", "champion_role"),
    Term("choice of what to turn off", "news"),
    Term("choice of what to turn off", "log"),
    Term("choice of what to turn off", "everything"),
)
CHOICES = {term.text: term for term in _TERMS}
AUTOMATIC = "automatic"


def choice_name(lang: Language, value: str) -> str:
    """A name, such as a file format's or a language's own, is the same for everyone."""
    return lang.say(CHOICES[value]) if value in CHOICES else value


def language_names() -> dict[str, str]:
    """By code, each in its own language."""
    return {code: language_name(code) for code in (DEFAULT, *TRANSLATED)}


def language_name(code: str) -> str:
    locale = language(code).locale
    name = (locale.language_name if code == DEFAULT else locale.display_name) or code
    return name[0].upper() + name[1:]
