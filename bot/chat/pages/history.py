"""A person's past hands: the list, one hand move by move, and the exported file."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.chat import ids
from bot.chat.escaping import escaped
from bot.chat.message import Button, File, Message, fits
from bot.store.hands import History
from bot.words import buttons as labels
from bot.words.history import list_text, played_text
from bot.words.language import Language
from bot.words.story import Teller
from engine.hand.record import PastHand
from engine.history.export import export_phh
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.history.story import story_of

LISTED = 10
EXPORTED = 1000


class ExportFormat(StrEnum):
    PHH = "phh"
    POKERSTARS = "pokerstars"


def export_file(history: History, kind: ExportFormat) -> File:
    """Slow enough to belong in a worker process."""
    if kind is ExportFormat.POKERSTARS:
        text = export_pokerstars(history.hands(), ZoneInfo(TIME_ZONE))
        return File("holdem-hands.txt", text.encode(), "")
    return File("holdem-hands.phhs", export_phh(history.hands()).encode(), "")


def list_message(lang: Language, hands: Sequence[PastHand], is_newest: bool) -> Message:
    """`hands` run oldest first. One more than `LISTED` means that there is another page."""
    shown = hands[::-1][:LISTED]
    numbers = [Button(str(n), ids.Story(past.id)) for n, past in enumerate(shown, 1)]
    paging = [] if is_newest else [Button(lang.say(labels.NEWEST), ids.HistoryPage())]
    if len(hands) > LISTED:
        paging.append(Button(lang.say(labels.OLDER), ids.HistoryPage(hands[0].id)))
    return Message(list_text(lang, shown), [numbers, paging])


def story_texts(lang: Language, past: PastHand) -> list[str]:
    """As many messages as the hand needs."""
    record = replace(past.record, names=tuple(escaped(lang, name) for name in past.record.names))
    texts = [played_text(lang, past)]
    for line in Teller(lang, story_of(record, past.viewer)).lines():
        if fits(longer := f"{texts[-1]}\n{line}"):
            texts[-1] = longer
        else:
            texts.append(line)
    return texts
