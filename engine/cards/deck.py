"""A deck that is fixed before the hand and can be checked after it. See docs/shuffle.md.

The caller shuffles 52 cards into numbered slots. Each slot is sealed with its own salt, and one
fingerprint covers all the seals. The players' cuts then decide in which order slots are dealt.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from engine.cards.card import DECK, Card, Cards, card_codes

SHOWN_DIGITS = 32  # of a fingerprint, in the channel: 128 bits


@dataclass(frozen=True, slots=True)
class Deck:
    slots: Cards
    secret: str  # the source of the salts; never published
    fingerprint: str
    cuts: tuple[str, ...] = ()

    @classmethod
    def sealed(cls, shuffled: Sequence[Card], secret: str) -> "Deck":
        deck = cls(tuple(shuffled), secret, "")
        return replace(deck, fingerprint=fingerprint(deck.seals()))

    def salt(self, slot: int) -> str:
        return _digest(f"{self.secret}:{slot}")[:32]

    def seals(self) -> list[str]:
        return [seal(self.salt(slot), card) for slot, card in enumerate(self.slots)]

    def cut(self, word: str) -> "Deck":
        return replace(self, cuts=(*self.cuts, word))

    def cards(self) -> Cards:
        """In the order of the deal."""
        return tuple(self.slots[slot] for slot in dealing_order(self.fingerprint, self.cuts))


def seal(salt: str, card: Card) -> str:
    return _digest(f"{salt}:{card_codes([card])}")


def fingerprint(seals: Sequence[str]) -> str:
    return _digest("".join(seals))


def cut_key(deck_fingerprint: str, cuts: Sequence[str]) -> str:
    return _digest(":".join([deck_fingerprint, *cuts]))


def dealing_order(deck_fingerprint: str, cuts: Sequence[str]) -> list[int]:
    """The slots, from the first dealt to the last."""
    key = cut_key(deck_fingerprint, cuts)
    return sorted(range(len(DECK)), key=lambda slot: _digest(f"{key}:{slot}"))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
