"""The table's message, whatever its phase."""

from dataclasses import dataclass

from bot.chat.escaping import escaped
from bot.chat.message import File, Message, fits
from bot.chat.pages import buttons
from bot.chat.pages.ending import ending_text
from bot.chat.pages.hand import hand_text, result_text
from bot.chat.pages.labels import Namer
from bot.chat.pages.lobby import draw_text, lobby_text, waiting_text
from bot.pictures.recap import recap_picture
from bot.pictures.table import table_picture
from bot.wording import lines
from engine.game.state import Phase
from engine.views.public import TableView


@dataclass(frozen=True, slots=True)
class Look:
    deadline: float  # of the shot clock, as a Unix time
    has_picture: bool = True
    has_names: bool = True  # false where AutoMod objects to something that a player wrote


def table_message(game_id: str, view: TableView, look: Look) -> Message:
    text = _text(view, look, escaped) if look.has_names else ""
    if not text or not fits(text):
        text = _text(view, look, _seat_numbers(view))
    files = _pictures(view) if look.has_picture else []
    return Message(text, buttons.table_rows(game_id, view), files)


def _text(view: TableView, look: Look, name: Namer) -> str:
    if view.phase is Phase.OVER:
        return ending_text(view, name)
    if view.felt is None:
        page = {Phase.LOBBY: lobby_text, Phase.DRAW: draw_text, Phase.WAITING: waiting_text}
        body = page[view.phase](view, name)
    elif view.felt.is_over:
        body = result_text(view, view.felt, name)
    else:
        body = hand_text(view, view.felt, name, look.deadline)
    paused = f"⏸️ **Paused.** The host, {name(view.host)}, can carry on with `/holdem resume`."
    return lines(body, paused if view.paused else None, _next_deck(view, name, look.has_names))


def _next_deck(view: TableView, name: Namer, has_words: bool) -> str | None:
    if view.is_last_hand:
        return None
    cuts = ", ".join(
        f"`{word}` by {name(who)}" if has_words else name(who) for who, word in view.cuts
    )
    return f"-# Next deck: {view.fingerprint}" + (f" · Cut: {cuts}" if cuts else "")


def _seat_numbers(view: TableView) -> Namer:
    seats = view.recap.standings if view.recap else view.seats
    numbers = {seat.name: f"Seat {seat.seat + 1}" for seat in seats}
    return lambda name: numbers.get(name, "A player")


def _pictures(view: TableView) -> list[File]:
    if view.recap:
        return [File.of(recap_picture(view.recap))]
    felt = view.felt
    if felt is None or (felt.is_over and not any(seat.shown for seat in felt.seats)):
        return []  # a pot that nobody called is told in a line
    return [File.of(table_picture(felt))]
