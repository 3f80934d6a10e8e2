"""An organiser's own levels and payouts, as people type them."""

import re
from fractions import Fraction
from itertools import pairwise

from engine.hand.amounts import parse_chips, plain
from engine.refusal import Reason, Refusal
from engine.rules.blinds import Blinds, ChosenLevels
from engine.tournament.prizes import WHOLE

USUAL = "auto"
MOST_LEVELS = 40
MOST_PLACES = 30
LONGEST_LEVEL = 120  # minutes
_BIGGEST_BLIND = 200_000_000  # all the chips of the largest night
_USUAL_WORDS = (USUAL, "automatic", "default", "standard", "off", "none")
_LENGTH = re.compile(r"(?:every )?(\d{1,6}) ?(?:(m|mins?|minutes?)|(h|hours?|hrs?))?\.?")
_WITHIN_LEVEL = re.compile(r" ?[/\\\-–—／] ?")
_BETWEEN_LEVELS = re.compile(r"[,;> ]+")


def parse_levels(text: str) -> ChosenLevels | None:
    """`10`, `10: 10/20, 15/30` or `10/20, 15/30`. None leaves them to the night's length."""
    text = plain(text)
    if text in _USUAL_WORDS:
        return None
    if ":" in text or not _WITHIN_LEVEL.search(text):
        length, _, listed = text.partition(":")
        return ChosenLevels(_minutes(length.strip()), _blinds(listed) if listed else ())
    return ChosenLevels(None, _blinds(text))


def levels_given(levels: ChosenLevels | None) -> str:
    if levels is None:
        return USUAL
    listed = ", ".join(f"{small}/{big}" for small, big in levels.blinds)
    return ": ".join(str(part) for part in (levels.minutes, listed) if part)


def parse_payouts(text: str) -> tuple[int, ...]:
    """Hundredths of a percent, from first place. With none, they go by the number of entries."""
    text = plain(text)
    if text in _USUAL_WORDS:
        return ()
    spaced = text.replace("%", " ").strip(" ,;")
    parts = re.split(r"(?:[/;:\-– ]|, )+", spaced)  # so that a comma alone is a decimal mark
    shares = [_share(part) for part in parts]
    listed = [_share(part) for part in re.split(r"[/;:\-–, ]+", spaced)]
    if None in shares or len(parts) == 1 or sum(filter(None, listed)) == WHOLE:
        shares = listed
    whole = tuple(share for share in shares if share)
    if len(whole) != len(shares) or len(whole) > MOST_PLACES or text.startswith("-"):
        raise Refusal(Reason.UNREADABLE_PAYOUTS, most=MOST_PLACES, example={"payouts": "50/30/20"})
    if sum(whole) != WHOLE:
        raise Refusal(Reason.PAYOUTS_DO_NOT_ADD_UP, total=_percent(sum(whole)))
    for place, (better, worse) in enumerate(pairwise(whole), 1):
        if worse > better:
            raise Refusal(Reason.PAYOUTS_RISE, better=place, worse=place + 1)
    return whole


def payouts_given(shares: tuple[int, ...]) -> str:
    return "/".join(map(_percent, shares)) or USUAL


def _percent(hundredths: int) -> str:
    return f"{hundredths / 100:g}"


def _share(text: str) -> int | None:
    if not re.fullmatch(r"\d{1,3}(?:[.,]\d{1,2})?", text):
        return None
    return int(100 * Fraction(text.replace(",", ".")))


def _minutes(text: str) -> int:
    if not (found := _LENGTH.fullmatch(text)):
        raise _unreadable()
    minutes = int(found[1]) * (60 if found[3] else 1)
    if not 1 <= minutes <= LONGEST_LEVEL:
        raise Refusal(Reason.LEVEL_LENGTH, most=LONGEST_LEVEL, example={"levels": 10})
    return minutes


def _blinds(text: str) -> tuple[Blinds, ...]:
    """Between two slashes lie one level's big blind and the next one's small."""
    first, *rest = _WITHIN_LEVEL.split(text.strip(" ,;."))
    if not rest:
        raise _unreadable()
    amounts = [_chips(first), *(n for part in rest[:-1] for n in _two(part)), _chips(rest[-1])]
    if not all(amounts):
        raise _unreadable()
    blinds = tuple(map(Blinds, amounts[::2], amounts[1::2]))
    if len(blinds) > MOST_LEVELS:
        raise Refusal(Reason.TOO_MANY_LEVELS, most=MOST_LEVELS)
    for level, (small, big) in enumerate(blinds, 1):
        if small > big:
            raise Refusal(Reason.LEVEL_REVERSED, level=level, small=small, big=big)
    for level, (old, new) in enumerate(pairwise(blinds), 2):
        if new.small < old.small or new.big < old.big:
            facts = {"before": f"{old.small}/{old.big}", "after": f"{new.small}/{new.big}"}
            raise Refusal(Reason.BLINDS_FALL, level=level, **facts)
    return blinds


def _two(text: str) -> tuple[int, int]:
    """A comma or a space may also group thousands, so the longest gap that makes sense wins."""
    gaps = sorted(_BETWEEN_LEVELS.finditer(text), key=lambda gap: -len(gap[0]))
    readings = [(_chips(text[: gap.start()]), _chips(text[gap.end() :])) for gap in gaps]
    sound = [pair for pair in readings if all(pair)]
    return sound[0] if sound else (0, 0)


def _chips(text: str) -> int:
    """0 if it is no blind."""
    amount = parse_chips(text)
    is_blind = amount is not None and amount.denominator == 1 and amount <= _BIGGEST_BLIND
    return int(amount) if amount and is_blind and not text.startswith("0") else 0


def _unreadable() -> Refusal:
    return Refusal(
        Reason.UNREADABLE_STRUCTURE,
        by_time={"levels": 10},
        in_full={"levels": "10: 10/20, 15/30, 25/50"},
    )
