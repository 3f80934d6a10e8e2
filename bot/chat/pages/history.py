"""A person's past hands: the list, one hand move by move, and the exported file."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from bot.chat.escaping import escaped
from bot.chat.message import Button, File, Message, custom_id, fits
from bot.store.hands import History
from bot.wording import counted, dotted, lines, signed
from engine.cards.card import cards_text
from engine.hand.record import PastHand
from engine.history.export import export_phh
from engine.history.pokerstars import export_pokerstars
from engine.history.story import tell

LISTED = 10
EXPORTED = 1000


class ExportFormat(StrEnum):
    PHH = "phh"
    POKERSTARS = "pokerstars"


def export_file(history: History, kind: ExportFormat) -> File:
    """Slow enough to belong in a worker process."""
    hands = history.hands()
    which = counted(len(hands), "practice hand" if hands[0].record.practice else "bankroll hand")
    about = f"The file has your latest {which}, with only the cards that you could see."
    if kind is ExportFormat.POKERSTARS:
        return File("holdem-hands.txt", export_pokerstars(hands).encode(), about)
    return File("holdem-hands.phhs", export_phh(hands).encode(), about)


def list_message(hands: Sequence[PastHand], is_newest: bool) -> Message:
    """`hands` run oldest first. One more than `LISTED` means that there is another page."""
    shown = hands[::-1][:LISTED]
    text = lines(
        "### Your hands in this server, newest first",
        *(_line(number, past) for number, past in enumerate(shown, 1)),
        "Click a number to read that hand move by move.",
    )
    numbers = [Button(str(n), custom_id("story", past.id)) for n, past in enumerate(shown, 1)]
    paging = [] if is_newest else [Button("Newest", custom_id("history"))]
    if len(hands) > LISTED:
        paging.append(Button("Older", custom_id("history", hands[0].id)))
    return Message(text, [numbers, paging])


def story_texts(past: PastHand) -> list[str]:
    """As many messages as the hand needs."""
    record = replace(past.record, names=tuple(map(escaped, past.record.names)))
    texts = [f"-# Played <t:{past.ended_at}:f> · Deck {record.deck.fingerprint}"]
    for line in tell(record, past.viewer):
        if fits(longer := f"{texts[-1]}\n{line}"):
            texts[-1] = longer
        else:
            texts.append(line)
    return texts


def _line(number: int, past: PastHand) -> str:
    record = past.record
    return dotted(
        f"**{number}.** Hand #{record.number:,}",
        cards_text(record.hand.holes[past.viewer]),
        f"**{signed(record.net(past.viewer))}**",
        "practice" if record.practice else None,
        f"<t:{past.ended_at}:R>",
    )
