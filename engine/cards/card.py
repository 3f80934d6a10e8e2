"""Cards are the numbers 0 to 51: rank * 4 + suit, with the deuce as rank 0."""

from collections.abc import Iterable

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
DECK: Cards = tuple(range(52))


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def parse_cards(text: str) -> Cards:
    """Read codes such as `AhTc` or `Ah Tc`."""
    codes = "".join(text.split())
    pairs = [codes[at : at + 2] for at in range(0, len(codes), 2)]
    for pair in pairs:
        if len(pair) != 2 or pair[0] not in RANKS or pair[1] not in SUITS:
            raise ValueError(f"{pair!r} is not a card")
    return tuple(RANKS.index(pair[0]) * 4 + SUITS.index(pair[1]) for pair in pairs)


def card_codes(cards: Iterable[Card]) -> str:
    """As files hold them: `AhTc`."""
    return "".join(RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in cards)


def rank_text(rank: int) -> str:
    return RANKS[rank].replace("T", "10")


def cards_text(cards: Iterable[Card]) -> str:
    """As people read them: `A♥ 10♣`."""
    return " ".join([_TEXTS[card] for card in cards])


_TEXTS = [rank_text(rank_of(card)) + SUIT_SIGNS[suit_of(card)] for card in DECK]
