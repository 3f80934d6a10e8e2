"""The languages that we speak, each read from its `.po` file when it is first needed."""

from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.words.language import ENGLISH, Language

FOLDER = files("bot.words") / "po"
DEFAULT = "en"
# By Discord's name for each: its catalogue, and how its numbers and dates are written.
TRANSLATED = {
    "de": ("de", "de"),
    "es-ES": ("es", "es_ES"),
    "es-419": ("es", "es_419"),
    "fr": ("fr", "fr"),
    "pt-BR": ("pt_BR", "pt_BR"),
    "ru": ("ru", "ru"),
}


def code_for(locale: str | None) -> str:
    """The language for one of Discord's locales, or a system's such as `fr_CA`."""
    wanted = (locale or "").replace("_", "-")
    if wanted in TRANSLATED:
        return wanted
    if wanted.startswith("es"):
        return "es-419"
    spoken = wanted.partition("-")[0]
    return next((code for code in TRANSLATED if code.partition("-")[0] == spoken), DEFAULT)


@cache
def language(code: str) -> Language:
    """A message that is untranslated, or marked as fuzzy, is said in English."""
    if code not in TRANSLATED:
        return ENGLISH
    catalogue, locale = TRANSLATED[code]
    return Language(locale, _translations(catalogue))


def every_language() -> list[Language]:
    return [ENGLISH, *map(language, TRANSLATED)]


@cache
def _translations(catalogue: str) -> GNUTranslations:
    """Compiled in memory, so that no kind of installation needs a build step."""
    compiled = BytesIO()
    with (FOLDER / f"{catalogue}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)
