"""Discord's own markup in a name that somebody typed.

Discord sends a server's emoji, a mention or a timestamp as an id between angle brackets. Threads,
events and pictures cannot show those, so a name keeps none.
"""

import re

MENTION = re.compile(
    r"<(?P<kind>@[!&]?|#)(?P<id>\d+)>"
    r"|https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(?P<channel>\d+)(?:/\d+)?"
)
_EMOJI = re.compile(r"<a?:(\w+):\d+>")
_COMMAND = re.compile(r"<(/[\w -]+):\d+>")
_UNSPEAKABLE = re.compile(rf"{MENTION.pattern}|<t:-?\d+(?::\w)?>|<id:[\w:-]+>")


def without_markup(name: str) -> str:
    """Emoji are left out, unless they are all there is: then their names stand in."""
    text = _COMMAND.sub(r"\1", _UNSPEAKABLE.sub(" ", name))
    return " ".join(_EMOJI.sub(" ", text).split() or _EMOJI.findall(text))


def would_lose_words(name: str) -> bool:
    """Whether it has a mention or a timestamp, which `without_markup` can only leave out."""
    return _UNSPEAKABLE.search(name) is not None
