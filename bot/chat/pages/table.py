"""The table's message, whatever its phase."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.chat.escaping import escaped
from bot.chat.message import File, Message, fits
from bot.chat.pages import buttons
from bot.pictures.avatar import Avatar
from bot.pictures.recap import recap_picture
from bot.pictures.table import table_picture
from bot.words import poker
from bot.words import table as words
from bot.words.ending import ending_text
from bot.words.labels import Namer
from bot.words.language import Language
from bot.words.layout import lines
from bot.words.lobby import draw_text, lobby_text, waiting_text
from engine.game.state import Phase
from engine.views.public import TableView


@dataclass(frozen=True, slots=True)
class Look:
    deadline: float  # of the shot clock, as a Unix time
    has_picture: bool = True
    has_names: bool = True  # false where AutoMod objects to something that a player wrote
    avatars: Mapping[int, Avatar] = field(default_factory=dict)  # by player


def table_message(lang: Language, game_id: str, view: TableView, look: Look) -> Message:
    text = (
        _text(lang, view, look, lambda name: escaped(lang, name or lang.say(poker.SOMEONE)))
        if look.has_names
        else ""
    )
    if not text or not fits(text):
        text = _text(lang, view, look, _seat_numbers(lang, view))
    files = _pictures(lang, view, look) if look.has_picture else []
    return Message(text, buttons.table_rows(lang, game_id, view), files)


def _text(lang: Language, view: TableView, look: Look, name: Namer) -> str:
    if view.phase is Phase.OVER:
        return ending_text(lang, view, name, look.has_picture)
    if view.felt is None:
        page = {Phase.LOBBY: lobby_text, Phase.DRAW: draw_text, Phase.WAITING: waiting_text}
        body = page[view.phase](lang, view, name)
    elif view.felt.is_over:
        body = words.result_text(lang, view, view.felt, name)
    else:
        body = words.hand_text(lang, view, view.felt, name, look.deadline)
    return lines(
        body,
        words.paused_text(lang, name(view.host)) if view.paused else None,
        None if view.is_last_hand else words.next_deck_text(lang, view, name, look.has_names),
    )


def _seat_numbers(lang: Language, view: TableView) -> Namer:
    seats = view.recap.standings if view.recap else view.seats
    numbers = {seat.name: lang.say(poker.SEAT_NUMBER, n=seat.seat + 1) for seat in seats}
    return lambda name: numbers.get(name) or lang.say(words.A_PLAYER)


def _pictures(lang: Language, view: TableView, look: Look) -> list[File]:
    if view.recap:
        return [File.of(recap_picture(lang, view.recap))]
    felt = view.felt
    if felt is None or (felt.is_over and not any(seat.shown for seat in felt.seats)):
        return []  # a pot that nobody called is told in a line
    return [File.of(table_picture(lang, felt, look.avatars))]
