"""Descriptions and choices of commands in each of Discord's locales. Names stay as they are."""

from discord import Locale
from discord.app_commands import TranslationContextLocation as Where
from discord.app_commands import TranslationContextTypes, Translator, locale_str

from bot.words.catalogues import TRANSLATED, language
from bot.words.choices import choice_name

_DESCRIPTIONS = (Where.group_description, Where.command_description, Where.parameter_description)


class CommandTranslator(Translator):
    """Looks up what discord.py asks for in the catalogues."""

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if locale.value not in TRANSLATED:
            return None
        if context.location is Where.choice_name:
            return choice_name(language(locale.value), string.message)
        is_described = context.location in _DESCRIPTIONS
        return language(locale.value).say(string.message) if is_described else None
