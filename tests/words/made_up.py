"""A language in which every translated letter is Greek, so that any English stands out."""

import re
from gettext import NullTranslations
from string import ascii_letters

from bot.words.language import Language
from tests.words.update import template

_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)


class Checked(NullTranslations):
    """Fails on a sentence that Babel would not have found for the translators."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        assert template().get(message, context), message
        return self.translated(message)

    def ngettext(self, one, many, n):
        assert template().get(one), one
        return self.translated(one if n == 1 else many)

    def translated(self, message):
        return message


class Greeked(Checked):
    def translated(self, message):
        return _greeked(message)


def _greeked(message):
    return re.sub(r"(\{\w+\}|<t:|:\w>)|.", lambda at: at[1] or at[0].translate(_GREEK), message)


MADE_UP = Language("el", Greeked())


def english_in(text):
    """Less links, timestamps, hashes, codes and cards."""
    return set(
        re.findall(r"[A-Za-z]{2,}", re.sub(r"https\S+|\b[0-9a-f]{32,}|[A-Z\d]{6}", "", text))
    )
