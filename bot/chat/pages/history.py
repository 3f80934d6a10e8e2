"""A person's past hands: the list, one hand move by move, and the exported file."""

from dataclasses import replace
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.chat import ids
from bot.chat.escaping import escaped
from bot.chat.message import Button, File, Message, in_messages
from bot.store.games.hands import History, Row
from bot.words.language import Language
from bot.words.records.history import hand_labels, list_text, played_text
from bot.words.records.story import Teller
from bot.words.table import buttons as labels
from engine.hand.record import PastHand
from engine.history.export import export_phh
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.history.story import story_of

# What fits a phone's screen beside the file.
LISTED, LISTED_GAMES, PER_ROW = 8, 3, 4
EXPORTED = 1000


class ExportFormat(StrEnum):
    PHH = "phh"
    POKERSTARS = "pokerstars"


def export_file(history: History, kind: ExportFormat) -> tuple[File, int]:
    """The file, and how many hands it holds. Slow enough to belong in a worker process."""
    hands = history.hands()
    if kind is ExportFormat.POKERSTARS:
        name, text = "holdem-hands.txt", export_pokerstars(hands, ZoneInfo(TIME_ZONE))
    else:
        name, text = "holdem-hands.phhs", export_phh(hands)
    return File(name, text.encode(), ""), len(hands)


def list_message(lang: Language, history: History, is_newest: bool) -> Message:
    """`history` has one more than `LISTED`, if there are as many."""
    rows = _one_page(history.rows)
    readable = {past.id: past for past in replace(history, rows=rows).hands()}
    by_game: dict[str, list[PastHand]] = {}
    for row in rows:
        if row.id in readable:
            by_game.setdefault(row.game_id, []).append(readable[row.id])
    games = list(by_game.values())
    stories = [Button(label, ids.Story(id)) for id, label in hand_labels(lang, games).items()]
    paging = [] if is_newest else [Button(lang.say(labels.NEWEST), ids.HistoryPage())]
    if older := history.rows[len(rows) :]:
        paging.append(Button(lang.say(labels.OLDER), ids.HistoryPage(older[0].id)))
    text = list_text(lang, games, unreadable=len(rows) - len(readable))
    return Message(text, [stories[:PER_ROW], stories[PER_ROW:], paging])


def story_texts(lang: Language, past: PastHand) -> list[str]:
    """As many messages as the hand needs."""
    record = replace(past.record, names=tuple(escaped(lang, name) for name in past.record.names))
    told = Teller(lang, story_of(record, past.viewer)).lines()
    return in_messages([played_text(lang, past), *told])


def _one_page(rows: list[Row]) -> list[Row]:
    page = rows[:LISTED]
    while len({row.game_id for row in page}) > LISTED_GAMES:
        page.pop()
    return page
