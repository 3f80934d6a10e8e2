"""The house rules that PHH has no notation for, as our own `_` fields. See docs/histories.md."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.hand.record import HandRecord
from engine.hand.structure import Structure
from engine.history.notation import UNKNOWN, Unreadable, read_cards, write_cards

_ENDS_OF_A_BOARD = (1, 2, 5)


def extra_fields(record: HandRecord, seven_deuce: Sequence[int]) -> dict[str, Any]:
    """`seven_deuce` is what each player pays for that bounty after the pots."""
    hand, result = record.hand, record.result
    is_omaha = hand.variant is Variant.OMAHA
    structure = hand.betting.stakes.structure
    fields = {
        "_pot_limit": not is_omaha and structure is Structure.POT_LIMIT,
        "_betting": is_omaha and structure is not Structure.POT_LIMIT and structure.value,
        "_second_run": write_cards(hand.second_run),
        "_seven_deuce": list(seven_deuce),
        "_rabbit": write_cards(result.rabbit),
    }
    return {name: value for name, value in fields.items() if value}


def read_structure(fields: Mapping[str, Any], code: str) -> Structure:
    """`code` is the hand's `variant`. PHH has none for pot-limit hold'em, or for other Omaha."""
    if code == "PO":
        if (betting := fields.get("_betting", Structure.POT_LIMIT)) not in tuple(Structure):
            raise Unreadable("_betting must be no-limit, pot-limit or limit")
        return Structure(betting)
    if code == "FT":
        return Structure.LIMIT
    return Structure.POT_LIMIT if fields.get("_pot_limit") is True else Structure.NO_LIMIT


def read_board_end(fields: Mapping[str, Any], name: str) -> Cards:
    """The last cards of a board, or none if the field is absent."""
    if name not in fields:
        return ()
    cards = read_cards(fields[name].split()) if isinstance(fields[name], str) else ()
    if len(cards) not in _ENDS_OF_A_BOARD or UNKNOWN in cards:
        raise Unreadable(f"{name} must be the last one, two or five cards of a board")
    return cards
