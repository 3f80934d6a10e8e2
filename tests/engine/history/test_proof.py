import random
import re
import tomllib
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from engine.cards.deck import Deck, cut_key
from engine.hand.state import deal_cards
from engine.history.export import export_phh
from engine.history.proof import Unproven, check_proof, read_proof
from tests.engine.random_hands import random_past_hands

HANDS = random_past_hands(random.Random(1), 100)
TABLES = list(tomllib.loads(export_phh(HANDS)).values())
MANUAL = Path(__file__).parents[3] / "docs" / "shuffle.md"


def holds(fields):
    try:
        check_proof(read_proof(fields), fields)
    except Unproven:
        return False
    return True


def digest(text):
    return sha256(text.encode("utf-8")).hexdigest()


def holds_by_the_manual(hand):
    """The steps of docs/shuffle.md, with none of the engine's code."""
    seals = [digest(entry) if ":" in entry else entry for entry in hand["_slots"]]
    key = digest(":".join([hand["_fingerprint"], *hand["_cuts"]]))
    order = sorted(range(52), key=lambda slot: digest(f"{key}:{slot}"))
    players = len(hand["starting_stacks"])
    board = iter(range(2 * players, 2 * players + 5))
    written = set()
    for action in hand["actions"]:
        match action.split("#")[0].split():
            case ["d", "db", cards]:
                places = board
            case ["d", "dh", player, cards] | [player, "sm", cards]:
                first = 2 - int(player[1:]) if players == 2 else int(player[1:]) - 1
                places = (first, first + players)
            case _:
                continue
        for card, place in zip(re.findall("..", cards), places, strict=False):
            if card != "??":
                written.add((order[place], card))
    second, rabbit = (re.findall("..", hand.get(name, "")) for name in ("_second_run", "_rabbit"))
    written |= set(zip(order[2 * players + 5 :], second, strict=False))
    written |= set(zip(order[2 * players + 5 - len(rabbit) :], rabbit, strict=False))
    opened = {(slot, entry[-2:]) for slot, entry in enumerate(hand["_slots"]) if ":" in entry}
    return (
        len(seals) == 52
        and digest("".join(seals)) == hand["_fingerprint"]
        and key == hand["_cut_key"]
        and written == opened
        and len({card for _, card in opened}) == len(opened)
    )


def flipped(text):
    return ("1" if text[0] == "0" else "0") + text[1:]


def with_entry(fields, name, index, entry):
    return fields | {name: [*fields[name][:index], entry, *fields[name][index + 1 :]]}


def forgeries(fields):
    for slot, entry in enumerate(fields["_slots"]):
        yield with_entry(fields, "_slots", slot, flipped(entry))
        if ":" in entry:
            other = entry[:-1] + ("c" if entry[-1] == "s" else "s")
            yield with_entry(fields, "_slots", slot, other)
            yield with_entry(fields, "_slots", slot, digest(entry))
    for index, action in enumerate(fields["actions"]):
        for card in re.finditer(r"[2-9TJQKA][cdhs]|\?\?", action.split("#")[0]):
            other = "Ks" if card[0] == "As" else "As"
            changed = action[: card.start()] + other + action[card.end() :]
            yield with_entry(fields, "actions", index, changed)
    for name in fields.keys() & {"_second_run", "_rabbit"}:
        yield fields | {name: fields[name][:-2] + ("Ks" if fields[name].endswith("As") else "As")}
        yield {key: value for key, value in fields.items() if key != name}
    for index, cut in enumerate(fields["_cuts"]):
        yield with_entry(fields, "_cuts", index, cut + "x")
        yield fields | {"_cuts": fields["_cuts"][:index]}
    cuts = [*fields["_cuts"], "extra"]
    yield fields | {"_cuts": cuts}
    yield fields | {"_cuts": cuts, "_cut_key": cut_key(fields["_fingerprint"], cuts)}
    yield fields | {"_fingerprint": flipped(fields["_fingerprint"])}
    yield fields | {"_cut_key": flipped(fields["_cut_key"])}


@pytest.mark.parametrize("check", [holds, holds_by_the_manual])
def test_every_exported_proof_holds(check):
    assert all(map(check, TABLES))


@pytest.mark.parametrize("check", [holds, holds_by_the_manual])
def test_changing_any_card_salt_seal_or_cut_makes_it_fail(check):
    for fields in TABLES[:12]:
        assert not any(map(check, forgeries(fields)))


def test_two_cuts_cannot_pass_as_one():
    fields = next(fields for fields in TABLES if len(fields["_cuts"]) > 1)
    assert not holds(fields | {"_cuts": [":".join(fields["_cuts"])]})


def test_a_deck_of_one_card_is_caught():
    past, deck = HANDS[0], Deck.sealed([51] * 52, "secret")
    holes, board = deal_cards(deck.cards(), len(past.record.names), past.record.hand.variant)
    hand = replace(past.record.hand, holes=holes, full_board=board)
    rigged = replace(past, record=replace(past.record, hand=hand, deck=deck))
    [fields] = tomllib.loads(export_phh([rigged])).values()
    with pytest.raises(Unproven, match="one card twice"):
        check_proof(read_proof(fields), fields)


@pytest.mark.parametrize("name", ["_fingerprint", "_cuts", "_cut_key", "_slots", "actions"])
@pytest.mark.parametrize("value", [None, 7, "text", [7] * 52, ["p99 sm AhAd"]])
def test_a_malformed_proof_fails(name, value):
    assert not holds(TABLES[0] | {name: value})


def test_the_manuals_example_is_the_engines():
    deck = Deck.sealed(range(52), "example").cut("lucky").cut("7")
    manual = MANUAL.read_text(encoding="utf-8")
    for value in (deck.salt(0), deck.seals()[0], deck.fingerprint):
        assert value in manual
    assert cut_key(deck.fingerprint, deck.cuts) in manual
    assert ", ".join(map(str, deck.cards()[:5])) in manual
