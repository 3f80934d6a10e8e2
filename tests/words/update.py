"""Brings every `.po` file in line with the sentences in bot/words: `python -m tests.words.update`.

A new message arrives empty. One whose English changed keeps its old translation, marked as fuzzy.
"""

import sys
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.words.catalogues import FOLDER, TRANSLATED
from bot.words.language import KEYWORDS

PO = Path(str(FOLDER))
CATALOGUES = sorted({catalogue for catalogue, _ in TRANSLATED.values()})
_ABOUT = "# Model-translated, and not yet checked by a native speaker. See docs/languages.md."


@cache
def template():
    found = Catalog()
    for path, _, text, notes, context in extract_from_dir(
        PO.parent, keywords=KEYWORDS, comment_tags=("Translators:",), strip_comment_tags=True
    ):
        found.add(text, None, [(Path(path).as_posix(), None)], auto_comments=notes, context=context)
    for message in found:
        message.flags.discard("python-format")  # a percent sign is only that
    return found


def read(name):
    if not (path := PO / f"{name}.po").exists():
        about = {"project": "discord-holdem", "version": "1", "msgid_bugs_address": " "}
        return Catalog(name, None, _ABOUT, **about, last_translator=" ", language_team=" ")
    with path.open("rb") as file:
        return read_po(file)


def save(name, catalogue):
    catalogue.fuzzy = False
    for message in catalogue:
        message.flags.discard("python-format")
    with (PO / f"{name}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_previous=True)


def unfinished(catalogue):
    def forms(message):
        return message.string if message.pluralizable else [message.string]

    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each)))]


if __name__ == "__main__":
    for name in sys.argv[1:] or CATALOGUES:
        catalogue = read(name)
        catalogue.update(template(), update_creation_date=False)
        save(name, catalogue)
        print(f"{name}: {len(unfinished(catalogue))} of {len(catalogue)} to translate")
