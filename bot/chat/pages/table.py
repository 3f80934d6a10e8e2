"""The table's message, whatever its phase."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.chat.escaping import escaped
from bot.chat.message import File, Message, clipped, fits
from bot.chat.pages import buttons
from bot.chat.pages.lobby import computers_menu
from bot.pictures.avatar import Avatar
from bot.pictures.podium import podium_picture
from bot.pictures.recap import recap_picture
from bot.pictures.table import table_picture
from bot.words import poker
from bot.words.labels import Namer
from bot.words.language import Language
from bot.words.layout import lines, small
from bot.words.night.farewell import closed_text, hold_text
from bot.words.night.public import PAUSED
from bot.words.table import fair_deal
from bot.words.table import hand as words
from bot.words.table.cash import waiting_list_text
from bot.words.table.ending import ending_text
from bot.words.table.lobby import OVER_SEASON_CAP, draw_text, lobby_text, waiting_text
from bot.words.table.result import result_text, summary_text
from engine.game.state import Phase
from engine.views.public import TableView


@dataclass(frozen=True, slots=True)
class Look:
    """What a table's message shows that is no part of the game."""

    deadline: float = 0  # of the shot clock, as a Unix time
    has_picture: bool = True
    has_names: bool = True  # false where AutoMod objects to something that a player wrote
    avatars: Mapping[int, Avatar] = field(default_factory=dict)  # by player
    lacks_cards: bool = False  # the player to act, whom we could not reach
    is_over_cap: bool = False  # on the stakes that count toward the season


def table_message(
    lang: Language, game_id: str, view: TableView, look: Look, ping: int | None = None
) -> Message:
    """Names that would make it too long give way to seat numbers."""
    text = _text(lang, view, look, namer(lang, view, look.has_names))
    if not fits(text):
        text = _text(lang, view, look, namer(lang, view, has_names=False))
    files = _pictures(lang, view, look) if look.has_picture else []
    rows = buttons.table_rows(lang, game_id, view)
    menu = computers_menu(lang, game_id, view) if view.phase is Phase.LOBBY else None
    return Message(text, rows, files, [ping] if ping else [], menu=menu)


def placeholder_message(lang: Language, ping: int | None) -> Message:
    """Stands for an instant where a table is about to be."""
    if ping:
        return Message(lang.say(words.YOUR_TURN, mention=f"<@{ping}>"), pings=[ping])
    return Message(f"-# {lang.say(words.SHUFFLING)}")


def old_hand_message(lang: Language, game_id: str, view: TableView, has_names: bool) -> Message:
    """What a result shrinks to. It keeps the cuts, which players may check much later."""
    assert view.felt is not None
    name = namer(lang, view, has_names)
    text = lines(
        summary_text(lang, view, view.felt, name), fair_deal.cuts_text(lang, view, name, has_names)
    )
    return Message(text, [buttons.after_hand(lang, game_id, view.felt)])


def namer(lang: Language, view: TableView, has_names: bool, longest: int = 100) -> Namer:
    if has_names:
        return lambda name: escaped(lang, clipped(name or lang.say(poker.SOMEONE), longest))
    seats = view.recap.standings if view.recap else view.seats
    numbers = {seat.name: lang.say(poker.SEAT_NUMBER, n=seat.seat + 1) for seat in seats}
    return lambda name: numbers.get(name) or lang.say(words.A_PLAYER)


def _text(lang: Language, view: TableView, look: Look, name: Namer) -> str:
    if view.phase is Phase.OVER and view.direction:
        return closed_text(lang, view, name, look.has_picture)
    if view.phase is Phase.OVER:
        return ending_text(lang, view, name, look.has_picture)
    felt, has_seats = view.felt, not look.has_picture
    deck = None if view.is_last_hand else fair_deal.cuts_text(lang, view, name, look.has_names)
    deck = lines(waiting_list_text(lang, view), deck)
    paused = hold_text(lang, view.direction)
    if view.waits_for_player:
        paused = small(lang.say(words.WAITS_FOR_PLAYER))
    if view.paused:
        paused = lang.say(PAUSED) if view.is_at_night else words.paused_text(lang, name(view.host))
    if felt is None:
        page = {Phase.LOBBY: lobby_text, Phase.DRAW: draw_text, Phase.WAITING: waiting_text}
        capped = lang.say(OVER_SEASON_CAP) if look.is_over_cap and not view.practice else None
        return lines(page[view.phase](lang, view, name), small(capped), paused, deck)
    if felt.is_over:
        return lines(result_text(lang, view, felt, name, deck, has_seats=has_seats), paused)
    turn = paused or words.turn_text(lang, view.turn, name, look.deadline, look.lacks_cards)
    return lines(
        words.hand_text(lang, view, felt, name, deck, has_seats=has_seats),
        turn,
        words.pause_ends_text(lang, view),
    )


def _pictures(lang: Language, view: TableView, look: Look) -> list[File]:
    if view.placings:
        return [File.of(podium_picture(lang, "", len(view.placings), view.placings, look.avatars))]
    if view.recap:
        return [File.of(recap_picture(lang, view.recap))]
    return [File.of(table_picture(lang, view.felt, look.avatars))] if view.felt else []
