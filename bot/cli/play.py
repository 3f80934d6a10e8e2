"""`holdem play`."""

import asyncio
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from babel import default_locale

from bot.cli.failing import explained, fail
from bot.settings import load_settings
from bot.terminal.flags import FLAGS, USUAL_COMPUTERS, flag, rules_from
from bot.words.catalogues import code_for, language
from bot.words.reasons.refusals import explain
from bot.words.table.options import OPTION_WORDS
from bot.words.terminal import screen as words
from bot.words.typed import BY_OPTION, option_in_english
from engine.refusal import Refusal
from engine.rules.options import OPTIONS, Choice, Number, Option, Switch

_LANG = language(code_for(default_locale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))))
_OWN_HELP = {
    "computers": words.COMPUTERS_FLAG,
    **dict.fromkeys(("private", "prizes", "buy_in"), words.UNUSED_FLAG),
}


def play(new: bool = False, private: bool = False, **flags: str | int | None) -> None:
    given = {name: value for name, value in flags.items() if value is not None}
    given |= {
        name: option_in_english(name, str(given[name])) for name in BY_OPTION if name in given
    }
    try:
        rules_from(given)  # before a saved game is dropped for it
    except Refusal as refusal:
        fail(explain(_LANG, refusal, FLAGS))
    # Not at the top: other commands, and every worker process, do without the display.
    from bot.terminal.sitting import play_file, sit

    with explained():
        settings = load_settings()
        try:
            asyncio.run(sit(_LANG, play_file(settings.database), settings.pace, given, new))
        except Refusal as refusal:
            fail(explain(_LANG, refusal, FLAGS), 1)


def _parameter(name: str, kind: type, meaning: str, placeholder: str | None) -> Parameter:
    typed = typer.Option(
        *dict.fromkeys([flag(name), f"--{name}"]),
        help=_LANG.say(meaning, usual=USUAL_COMPUTERS),
        metavar=placeholder,
        show_default=False,
    )
    annotation: Any = Annotated[kind | None, typed]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _flag_for(option: Option) -> Parameter:
    name, about = option.name, OPTION_WORDS[option.name]
    meaning = _OWN_HELP.get(name, about.meaning)
    match option.kind:
        case Switch():
            return _parameter(name, bool, meaning, None)
        case Choice(values):
            return _parameter(name, str, meaning, "|".join(values))
    kind = int if isinstance(option.kind, Number) else str
    return _parameter(name, kind, meaning, about.placeholder)


# Typer reads a command's flags and help from its function.
play.__doc__ = _LANG.say(words.ABOUT)
_FLAGS = [*map(_flag_for, OPTIONS), _parameter("new", bool, words.NEW_FLAG, None)]
play.__signature__ = Signature(_FLAGS)  # type: ignore[attr-defined]
play.__annotations__ = {each.name: each.annotation for each in _FLAGS}
