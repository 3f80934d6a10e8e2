"""Names that no two players of a game share, even at a glance."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, count

from engine.game.player import Player

COMPUTER_NAMES = ("Byte", "Chip", "Dot", "Echo", "Flux", "Gizmo", "Hex", "Iris", "Jolt")
FORGOTTEN = "Former player"

_GLANCE = 10  # letters; a seat in the picture may show no more
_BLANKS = "\u115f\u1160\u2800"  # letters and symbols that show nothing
# Cyrillic and Greek letters that pass for Latin ones, and the l that passes for an I.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχl", "abekmhopctyxijsabezhikmnoptyxi")


def free_name(wishes: Iterable[str], others: Iterable[Player]) -> str:
    """The first wish that can be told from the others' names, or else one with a number."""
    taken = {"", _glance(FORGOTTEN)}
    for other in others:
        taken.add(_glance(other.name))
        if not other.name.isascii():  # a picture that cannot draw a name draws the username
            taken.add(_glance(other.username))
    wishes = list(wishes)
    numbered = _numbered(next(filter(_glance, wishes), ""))
    return next(name for name in chain(wishes, numbered) if _glance(name) not in taken)


def forgotten_name(others: Iterable[Player]) -> str:
    taken = {other.name for other in others}
    names = chain([FORGOTTEN], (f"{FORGOTTEN} {number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def forgotten_number(name: str) -> int | None:
    """Which of a game's forgotten players has this name, counting from 1."""
    found = re.fullmatch(rf"{FORGOTTEN}(?: ([0-9]{{1,6}}))?", name)
    return int(found[1] or 1) if found else None


def _numbered(name: str) -> Iterator[str]:
    name = unicodedata.normalize("NFKC", name)
    for number in map(str, count(2)):
        yield f"{name[: _GLANCE - len(number)].strip()} {number}".strip()


def _glance(name: str) -> str:
    return likeness(name)[:_GLANCE]


def likeness(name: str) -> str:
    """What is left without case, spacing and decoration. Empty for a name that shows nothing."""
    text = unicodedata.normalize("NFKC", name).lower().translate(_LOOK_ALIKES)
    seen = [char for char in text if unicodedata.category(char)[0] in "LNPS"]
    seen = [char for char in seen if char not in _BLANKS]
    return "".join([char for char in seen if char.isalnum()] or seen)
