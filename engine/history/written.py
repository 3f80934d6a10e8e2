"""The fields of one PHH hand, checked and turned into whole chips."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.hand.betting import Stakes
from engine.hand.posts import Due, Forced
from engine.hand.structure import Structure
from engine.history import limits
from engine.history.extras import read_board_end, read_structure
from engine.history.forced import ante_dues, blind_dues
from engine.history.notation import (
    Kind,
    Step,
    Unreadable,
    Unsupported,
    excerpt,
    read_amount,
    read_step,
)
from engine.rules.house import MAX_SEATS

# Stands in for a stack of `inf`. No amount that a file may hold comes near it.
BOTTOMLESS = 10**40
_MOVES = (Kind.FOLD, Kind.CHECK_OR_CALL, Kind.BET_OR_RAISE)
_BET_FIELDS = {
    "NT": ("min_bet", "min_bet"),
    "FT": ("small_bet", "big_bet"),
    "PO": ("min_bet", "min_bet"),
}
_PLAYED = "Texas hold'em (NT or FT) or Omaha high (PO)"
_OTHER_VARIANTS = {
    "NS": "no-limit short-deck hold'em",
    "FO/8": "limit Omaha hi-lo",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud hi-lo",
    "FR": "razz",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "limit deuce-to-seven triple draw",
    "FB": "badugi",
}


@dataclass(frozen=True, slots=True)
class Denomination:
    """What one chip is worth in a file: 1, a cent, or less."""

    places: int = 0

    def chips(self, amount: Decimal) -> int:
        return int(amount.scaleb(self.places))

    def amount(self, chips: int) -> Decimal | None:
        """None is a stack of unknown size."""
        return None if chips > BOTTOMLESS // 2 else Decimal(chips).scaleb(-self.places)

    def text(self, chips: int) -> str:
        amount = self.amount(chips)
        return "unknown" if amount is None else f"{amount:,f}"

    def is_near(self, chips: int, amount: Decimal | None) -> bool:
        """Whether they are less than one chip apart, as a file that splits chips leaves them."""
        if amount is None or self.amount(chips) is None:
            return True
        return abs(Fraction(amount.scaleb(self.places)) - chips) < 1


@dataclass(frozen=True, slots=True)
class WrittenHand:
    names: tuple[str, ...]
    stakes: Stakes  # with a small blind of 0 if it is dead, and the file does not give its size
    stacks: tuple[int, ...]
    dues: tuple[Due, ...]
    is_button_dead: bool
    steps: tuple[Step, ...]
    finishing: tuple[Decimal | None, ...] | None
    denomination: Denomination
    second_run: Cards
    bounty_dues: tuple[int, ...]  # what each pays for a winning 7-2
    rabbit: Cards
    variant: Variant


def read_hand(fields: Mapping[str, Any]) -> WrittenHand:
    """Raises Unreadable or Unsupported."""
    variant = _variant(fields)
    stacks = _stacks(fields, "starting_stacks")
    players = len(stacks)
    if players < 2 or 0 in stacks:
        raise Unreadable("starting_stacks must give chips to each of two or more players")
    if players > MAX_SEATS:
        raise Unsupported(f"{players} players: a table seats {MAX_SEATS}")
    blinds = _per_player(fields, "blinds_or_straddles", players)
    small = read_amount(fields.get("_small_blind", 0), "_small_blind")
    bets = [read_amount(_required(fields, name), name) for name in _BET_FIELDS[variant]]
    if min(bets) <= 0:
        raise Unreadable(f"{_BET_FIELDS[variant][bets.index(min(bets))]} must be more than 0")
    trims_antes = fields.get("ante_trimming_status", False)
    if not isinstance(trims_antes, bool):
        raise Unreadable("ante_trimming_status must be true or false")
    antes = _per_player(fields, "antes", players)
    dead_blinds = _per_player({"_dead_blinds": 0, **fields}, "_dead_blinds", players)
    if any(dead > ante for dead, ante in zip(dead_blinds, antes, strict=True)):
        raise Unreadable("each of _dead_blinds must be part of that player's ante")
    bounty_dues = _per_player({"_seven_deuce": 0, **fields}, "_seven_deuce", players)
    steps = _steps(fields)
    finishing = _stacks(fields, "finishing_stacks") if "finishing_stacks" in fields else None
    if finishing is not None and len(finishing) != players:
        raise Unreadable(f"finishing_stacks must have {players} entries, one for each player")

    amounts = [*filter(None, stacks), *blinds, small, *bets, *antes, *dead_blinds, *bounty_dues]
    amounts += [step.amount for step in steps]
    places = max(-min(0, int(amount.as_tuple().exponent)) for amount in amounts)
    # Money is counted in cents, even in a hand whose amounts are all tenths.
    denomination = Denomination(2 if places == 1 else places)
    chips = denomination.chips
    small_bet, big_bet = map(chips, bets)
    dues = ante_dues([*map(chips, antes)], [*map(chips, dead_blinds)], trims_antes)
    common_ante = min(chips(ante - dead) for ante, dead in zip(antes, dead_blinds, strict=True))
    opener = next((step.position for step in steps if step.kind in _MOVES), None)
    dues += blind_dues([*map(chips, blinds)], "_small_blind" in fields, opener)
    sizes = {kind: due for kind, _, due in dues}
    big_blind = sizes.get(Forced.BIG_BLIND, small_bet)
    if not 0 <= chips(small) <= big_blind:
        raise Unreadable("_small_blind must be between 0 and the big blind")
    small_blind = sizes.get(Forced.SMALL_BLIND, chips(small))
    if _is_bomb_pot([due for due in dues if due[0] is not Forced.DEAD_BLIND], players, steps):
        dues = [
            (Forced.BOMB_ANTE if kind is Forced.ANTE else kind, at, due) for kind, at, due in dues
        ]
        common_ante = 0
    structure = read_structure(fields, variant)
    if variant == "PO" and structure is Structure.LIMIT:
        big_bet *= 2
    return WrittenHand(
        names=_names(fields, players),
        stakes=Stakes(small_blind, big_blind, common_ante, structure, small_bet, big_bet),
        stacks=tuple(denomination.chips(stack) if stack else BOTTOMLESS for stack in stacks),
        dues=tuple(dues),
        is_button_dead=fields.get("_dead_button") is True,
        steps=steps,
        finishing=finishing,
        denomination=denomination,
        second_run=read_board_end(fields, "_second_run"),
        bounty_dues=tuple(map(chips, bounty_dues)),
        rabbit=read_board_end(fields, "_rabbit"),
        variant=Variant.OMAHA if variant == "PO" else Variant.HOLDEM,
    )


def _required(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise Unreadable(f"the field {name} is missing")
    return fields[name]


def _array(fields: Mapping[str, Any], name: str) -> list[Any]:
    values = _required(fields, name)
    if not isinstance(values, list):
        raise Unreadable(f"{name} must be an array")
    return values


def _variant(fields: Mapping[str, Any]) -> str:
    variant = _required(fields, "variant")
    if not isinstance(variant, str):
        raise Unreadable("variant must be a string")
    if variant not in _BET_FIELDS:
        if name := _OTHER_VARIANTS.get(variant):
            raise Unsupported(f"this is {name} ({variant}), not {_PLAYED}")
        raise Unsupported(f"the variant {excerpt(variant)} is not {_PLAYED}")
    return variant


def _stacks(fields: Mapping[str, Any], name: str) -> tuple[Decimal | None, ...]:
    stacks = tuple(
        None if value == Decimal("inf") else read_amount(value, f"each of {name}")
        for value in _array(fields, name)
    )
    if any(stack is not None and stack < 0 for stack in stacks):
        raise Unreadable(f"{name} must not be negative")
    return stacks


def _per_player(fields: Mapping[str, Any], name: str, players: int) -> list[Decimal]:
    """A list may stop after the two blinds, and a single number is everyone's."""
    written = _required(fields, name)
    is_blinds = name == "blinds_or_straddles"
    values = _array(fields, name) if is_blinds or isinstance(written, list) else [written] * players
    amounts = [read_amount(value, f"each of {name}") for value in values]
    if is_blinds and len(amounts) == 2:
        return amounts + [Decimal(0)] * (players - 2)
    if len(amounts) != players:
        raise Unreadable(f"{name} must have {players} entries, one for each player")
    if not is_blinds and min(amounts) < 0:
        raise Unreadable(f"{name} must have {players} entries of 0 or more, one for each player")
    return amounts


def _is_bomb_pot(dues: list[Due], players: int, steps: tuple[Step, ...]) -> bool:
    """Everyone antes alike, and nothing but checks comes before the flop."""
    if len(dues) != players or {due[::2] for due in dues} != {(Forced.ANTE, dues[0][2])}:
        return False
    kinds = (step.kind for step in steps if step.kind not in (Kind.HOLE, Kind.CHECK_OR_CALL))
    return next(kinds, None) in (Kind.BOARD, Kind.SHOW)


def _steps(fields: Mapping[str, Any]) -> tuple[Step, ...]:
    actions = _array(fields, "actions")
    if len(actions) > limits.ACTIONS:
        raise Unreadable(f"the hand is over the limit of {limits.ACTIONS:,} actions")
    if not all(isinstance(action, str) for action in actions):
        raise Unreadable("each of actions must be a string")
    steps = (read_step(number, action) for number, action in enumerate(actions, 1))
    return tuple(step for step in steps if step)


def _names(fields: Mapping[str, Any], players: int) -> tuple[str, ...]:
    """Names change no result, so a faulty list is passed over, and a long name cut short."""
    names = fields.get("players")
    if not isinstance(names, list) or len(names) != players:
        names = [""] * players
    return tuple(
        name[: limits.WORD_CHARACTERS] if isinstance(name, str) and name.strip() else f"p{number}"
        for number, name in enumerate(names, 1)
    )
