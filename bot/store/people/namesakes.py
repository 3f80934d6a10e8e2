"""Telling apart the people in one list or file, whose names may be alike."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from itertools import count

from engine.game.names import likeness
from engine.game.player import User

LONGEST_NAME = 32


def told_apart(
    named: Mapping[int, User | None],
    former: str,
    longest: int = LONGEST_NAME,
    taken: Collection[str] = (),
    size: Callable[[str], int] = len,
) -> dict[int, str]:
    """A name of its own for each person's number, and none that is `taken`.

    Namesakes gain their usernames. Those who were forgotten are None, and are called `former`.
    Whoever is still not alone is numbered, in the order in which they first came.
    """

    def cut(name: str, room: int) -> str:
        while size(name) > room:
            name = name.removesuffix("…")[:-1].rstrip() + "…"
        return name

    names = {person: cut(who.name, longest) if who else former for person, who in named.items()}
    uses = Counter(map(likeness, [*names.values(), *taken]))
    for person, who in named.items():
        if who and who.username and uses[likeness(names[person])] > 1:
            both = f"{who.name} @{who.username}"
            names[person] = both if size(both) <= longest else cut(f"@{who.username}", longest)
    uses = Counter(map(likeness, [*names.values(), *taken]))
    for person, name in sorted(names.items()):
        if uses[likeness(name)] > 1:
            numbered = (f"{cut(name, longest - 1 - len(str(n)))} {n}" for n in count(1))
            names[person] = next(each for each in numbered if not uses[likeness(each)])
            uses[likeness(names[person])] += 1
    return names
