"""How large a written hand may be. docs/histories.md states these limits.

TOML's parser needs memory in the square of a key's parts, a number's conversion takes time in the
square of its digits, and a replay in the square of the actions. So each is bounded beforehand.
"""

import re
from itertools import accumulate

HANDS_IN_A_FILE = 1_000_000
HAND_CHARACTERS = 500_000
ACTIONS = 20_000
ITEMS = 1_000  # keys, each of their parts, arrays, tables and decimals
KEY_PARTS = 16
DEPTH = 16
WORD_CHARACTERS = 100  # of a number, an unquoted key or a name

# Every ending is optional, so that no text is looked at twice.
_QUOTED_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_LONG_WORD = re.compile(rf"(?<![\w.+-])[\w.+-]{{{WORD_CHARACTERS + 1}}}")
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{KEY_PARTS}}}")
_BRACKET = re.compile(r"[][{}]")


def excess(hand: str) -> str | None:
    """The limit that this TOML is past, if any."""
    if len(hand) > HAND_CHARACTERS:
        return f"the hand is over the limit of {HAND_CHARACTERS:,} characters"
    bare = _QUOTED_OR_COMMENT.sub("_", hand)
    if _LONG_KEY.search(bare):
        return f"a key is over the limit of {KEY_PARTS} parts"
    if _LONG_WORD.search(bare):
        return f"a number or key is over the limit of {WORD_CHARACTERS} characters"
    steps = (1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(bare))
    if max(accumulate(steps), default=0) > DEPTH:
        return f"arrays or tables are nested over the limit of {DEPTH} deep"
    if sum(map(bare.count, "=.[{")) > ITEMS:
        return f"the hand is over the limit of {ITEMS:,} keys, arrays, tables and decimals"
    return None
