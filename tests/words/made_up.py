"""A language in which every translated letter is Greek, so that any English stands out."""

import re
from gettext import NullTranslations
from string import ascii_letters

from bot.words.language import Language

_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)


class _Greeked(NullTranslations):
    def gettext(self, message):
        return re.sub(r"(\{\w+\}|<t:|:R>)|.", lambda at: at[1] or at[0].translate(_GREEK), message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


MADE_UP = Language("el", _Greeked())


def english_in(text):
    """Less links, timestamps, hashes, codes and cards."""
    return set(
        re.findall(r"[A-Za-z]{2,}", re.sub(r"https\S+|\b[0-9a-f]{32,}|[A-Z\d]{6}", "", text))
    )
