"""Amounts of chips as people type them, and the usual sizes of a bet."""

import re
import unicodedata
from fractions import Fraction

from engine.hand.betting import Betting, legal_moves, raise_range
from engine.refusal import Reason, Refusal

_SEPARATORS = str.maketrans({"٫": ".", "٬": ",", "，": ",", "．": ".", "’": "'"})
_SIGNS = str.maketrans({"×": "x", "ｘ": "x", "х": "x", "％": "%", "٪": "%"})
_MULTIPLE = re.compile(r"([\d.,]+) ?x|x ?([\d.,]+)")
_PERCENTAGE = re.compile(r"([\d.,]+) ?%(?: ?(?:of )?(?:the )?pot)?|% ?([\d.,]+)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '])(?:\d{2,3}\1)*\d{3}")
_DECIMAL = re.compile(r"\d+|\d*[.,]\d{1,6}")
_LONGEST = 30


def plain(text: str) -> str:
    """Lower case, with single spaces, ASCII digits and no invisible direction marks."""
    kept = (char for char in text.translate(_SEPARATORS) if unicodedata.category(char) != "Cf")
    digits = (str(unicodedata.decimal(char)) if char.isdecimal() else char for char in kept)
    return " ".join("".join(digits).lower().split())


def parse_chips(text: str, big_blind: int | None = None) -> Fraction | None:
    """Read `1,000`, `1.2k` or, given a big blind, `2,5 bb`. None if it is no amount."""
    text = plain(text)
    found = re.fullmatch(r"(.+?) ?(k|m|bb|chips?)?", text)
    if not found or len(text) > _LONGEST:
        return None
    number, unit = found.groups()
    scale = {"k": 1000, "m": 1_000_000, "bb": big_blind}.get(unit, 1)
    if scale is None:
        return None
    if unit not in ("k", "m") and _GROUPED.fullmatch(number):
        # `2.500 bb` reads as well as a decimal, so it is not guessed at.
        return None if unit == "bb" else Fraction(re.sub(r"\D", "", number))
    return Fraction(number.replace(",", ".")) * scale if _DECIMAL.fullmatch(number) else None


def pot_sized(betting: Betting, share: Fraction = Fraction(1)) -> int:
    """The total of a raise by this share of the pot as it would be after a call."""
    assert betting.to_act is not None
    return betting.bet + int(share * betting.pot_after_call(betting.to_act))


def parse_raise(text: str, betting: Betting) -> int:
    """The total that the player to act means. The betting itself checks its range.

    A multiple of the bet or a share of the pot is rounded down to a whole chip.
    """
    legal, half_pot = legal_moves(betting), pot_sized(betting, Fraction(1, 2))
    assert betting.to_act is not None
    words = {
        "allin": legal.max_to if betting.stakes.limit else betting.all_in(betting.to_act),
        "max": legal.max_to,
        "min": legal.min_to,
        "pot": pot_sized(betting),
        "half": half_pot,
        "halfpot": half_pot,
        "1/2pot": half_pot,
        "½pot": half_pot,
    }
    if (word := re.sub(r"[ \-!]", "", plain(text))) in words:
        return words[word]
    if (multiple := _factor(_MULTIPLE, text)) is not None:
        if not betting.bet:
            raise Refusal(Reason.NO_BET_TO_MULTIPLY, allowed=raise_range(betting))
        return int(multiple * betting.bet)
    if (percentage := _factor(_PERCENTAGE, text)) is not None:
        return pot_sized(betting, percentage / 100)
    chips = parse_chips(text, betting.stakes.big_blind)
    if chips is None:
        raise Refusal(Reason.UNREADABLE_AMOUNT, allowed=raise_range(betting))
    if chips.denominator != 1:
        raise Refusal(Reason.FRACTION_OF_A_CHIP, allowed=raise_range(betting))
    return int(chips)


def _factor(pattern: re.Pattern[str], text: str) -> Fraction | None:
    text = plain(text).translate(_SIGNS)
    found = pattern.fullmatch(text) if len(text) <= _LONGEST else None
    number = found[1] or found[2] if found else ""
    if not _DECIMAL.fullmatch(number) or _GROUPED.fullmatch(number):  # `2.500x` reads two ways
        return None
    return Fraction(number.replace(",", "."))
