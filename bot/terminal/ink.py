"""Colours, cards, and stand-ins for the characters that a terminal lacks."""

from rich.text import Text

from engine.cards.card import SUIT_SIGNS, Card, rank_of, rank_text, suit_of

# White on the suit's own colour, so that a card does not depend on the terminal's background.
SUIT_STYLES = [f"bold color(231) on color({shade})" for shade in (28, 26, 160, 239)]
GOOD, BAD, ACCENT, QUIET = "bold color(34)", "bold color(196)", "bold color(32)", "dim"
CARD_ROWS = 3
# One character for one, so that columns and styles stay where they are.
_FANCY, _ASCII = "♣♦♥♠·…▸░━─│╭╮╰╯", "cdhs|.>#=-|++++"


def painted(words: str, style: str = "") -> Text:
    """With any cards in it coloured."""
    text = Text(words, style)
    for sign, suit_style in zip(SUIT_SIGNS, SUIT_STYLES, strict=True):
        text.highlight_regex(rf"(10|[2-9JQKA]){sign}", f"not dim {suit_style}")
    return text


def large_card(card: Card | None, has_colour: bool) -> list[Text]:
    """Its rows. None is the place of a card to come."""
    if card is None:
        return [Text(row, QUIET) for row in ("╭───╮", "│   │", "╰───╯")]
    rank, sign = rank_text(rank_of(card)), SUIT_SIGNS[suit_of(card)]
    if not has_colour:
        return [
            Text("╭───╮"),
            Text.assemble("│", (f"{rank + sign:>3}", "bold"), "│"),
            Text("╰───╯"),
        ]
    rows = (f"{rank:<5}", f"{sign:^5}", f"{rank:>5}")
    return [Text(row, SUIT_STYLES[suit_of(card)]) for row in rows]


def encodable(text: Text, encoding: str) -> Text:
    words = text.plain
    if "?" in _FANCY.encode(encoding, "replace").decode(encoding):
        words = words.translate(str.maketrans(_FANCY, _ASCII))
    fitted = text.copy()
    fitted.plain = words.encode(encoding, "replace").decode(encoding)
    return fitted
