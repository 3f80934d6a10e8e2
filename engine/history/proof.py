"""The proof of one hand's shuffle: writing it, and checking it. See docs/shuffle.md."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from engine.cards.card import DECK, Card, card_codes, parse_cards
from engine.cards.deck import Deck, cut_key, dealing_order, fingerprint, seal
from engine.hand.state import deal_cards, second_run
from engine.history.notation import UNKNOWN, Kind, Unreadable, Unsupported
from engine.history.written import WrittenHand, read_hand

_HASH = re.compile(r"[0-9a-f]{64}")
_OPENING = re.compile(r"([0-9a-f]{32}):([2-9TJQKA][cdhs])")
_CUT = re.compile(r"[^\s:]+")


class Unproven(Exception):
    """A hand's proof is missing, or does not hold."""


@dataclass(frozen=True, slots=True)
class Proof:
    fingerprint: str
    cuts: tuple[str, ...]
    cut_key: str
    seals: tuple[str, ...]
    opened: dict[int, Card]  # by slot


def proof_fields(deck: Deck, known: Collection[Card]) -> dict[str, Any]:
    """The PHH fields that open the `known` cards and no others."""
    return {
        "_fingerprint": deck.fingerprint,
        "_cuts": list(deck.cuts),
        "_cut_key": cut_key(deck.fingerprint, deck.cuts),
        "_slots": [
            f"{deck.salt(slot)}:{card_codes([card])}" if card in known else sealed
            for slot, (card, sealed) in enumerate(zip(deck.slots, deck.seals(), strict=True))
        ],
    }


def read_proof(fields: Mapping[str, Any]) -> Proof:
    if "_fingerprint" not in fields:
        raise Unproven("the hand has no shuffle proof")
    for name in ("_fingerprint", "_cut_key"):
        if not _matches(_HASH, fields.get(name)):
            raise Unproven(f"{name} must be 64 hex digits")
    cuts, slots = fields.get("_cuts"), fields.get("_slots")
    if not isinstance(cuts, list) or not all(_matches(_CUT, cut) for cut in cuts):
        raise Unproven("_cuts must be an array of single words")
    if not isinstance(slots, list) or len(slots) != len(DECK):
        raise Unproven(f"_slots must be an array of {len(DECK)} entries")
    seals, opened = [], {}
    for slot, entry in enumerate(slots):
        if opening := _matches(_OPENING, entry):
            [opened[slot]] = parse_cards(opening[2])
            seals.append(seal(opening[1], opened[slot]))
        elif _matches(_HASH, entry):
            seals.append(entry)
        else:
            raise Unproven(f"slot {slot} is neither a seal nor a salt with its card")
    return Proof(fields["_fingerprint"], tuple(cuts), fields["_cut_key"], tuple(seals), opened)


def check_proof(proof: Proof, fields: Mapping[str, Any]) -> None:
    """Raises Unproven unless the cards in `actions` are the ones that the sealed deck dealt."""
    if fingerprint(proof.seals) != proof.fingerprint:
        raise Unproven("the seals, salts and cards do not give the fingerprint")
    if cut_key(proof.fingerprint, proof.cuts) != proof.cut_key:
        raise Unproven("the fingerprint and the cuts do not give the cut key")
    if len(set(proof.opened.values())) < len(proof.opened):
        raise Unproven("the deck holds one card twice")
    try:
        written = read_hand(fields)
    except (Unreadable, Unsupported) as fault:
        raise Unproven(f"the hand cannot be read: {fault}") from None

    unused = set(proof.opened)
    for label, card, slot in _dealt_from(written, dealing_order(proof.fingerprint, proof.cuts)):
        if card == UNKNOWN:
            continue
        if slot not in proof.opened:
            raise Unproven(f"{label}: {card_codes([card])} has no opening at its place in the deal")
        if proof.opened[slot] != card:
            dealt = card_codes([proof.opened[slot]])
            raise Unproven(f"{label}: the deck dealt {dealt} there, not {card_codes([card])}")
        unused.discard(slot)
    if unused:
        raise Unproven(f"slot {min(unused)} is opened, and its card is not in the actions")


def _matches(pattern: re.Pattern[str], value: object) -> re.Match[str] | None:
    return pattern.fullmatch(value) if isinstance(value, str) else None


def _dealt_from(written: WrittenHand, order: list[int]) -> Iterator[tuple[str, Card, int]]:
    """Each card of the hand, with the slot that it must have come from."""
    holes, board = deal_cards(order, len(written.stacks), written.variant)
    undealt_holes, undealt_board = [list(hole) for hole in holes], list(board)
    for step in written.steps:
        if not 0 <= step.position < len(holes):
            raise Unproven(f"{step.label}: there are only {len(holes)} players")
        if step.kind is Kind.BOARD:
            slots = undealt_board
        elif step.kind is Kind.HOLE:
            slots = undealt_holes[step.position]
        else:
            slots = list(holes[step.position])
        if len(step.cards) > len(slots):
            raise Unproven(f"{step.label}: more cards than the deal has")
        for card in step.cards:
            yield step.label, card, slots.pop(0)
    again = second_run(order, len(holes), len(written.second_run), written.variant)
    for card, slot in zip(written.second_run, again, strict=True):
        yield "_second_run", card, slot
    for card, slot in zip(written.rabbit[::-1], board[::-1], strict=False):
        yield "_rabbit", card, slot
