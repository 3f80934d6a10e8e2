"""A player's own messages: the private panel, and the DM with their cards."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.chat import ids
from bot.chat.message import Button, File, Message
from bot.chat.pages import buttons, panel_buttons
from bot.chat.pages.buttons import plain
from bot.chat.pages.table import namer
from bot.pictures.avatar import Avatar
from bot.pictures.cards import hole_picture
from bot.pictures.panel import panel_picture
from bot.store.games.games import GameKey
from bot.words.labels import table_link
from bot.words.language import ENGLISH, Language
from bot.words.layout import lines, small
from bot.words.night.farewell import farewell_text
from bot.words.night.replies import ARRIVED
from bot.words.table import buttons as labels
from bot.words.table import panel as words
from bot.words.table.cash import seat_notes
from bot.words.table.ending import ending_text
from bot.words.table.hand import pause_ends_text, seats_text, stakes_line
from engine.game.state import Phase
from engine.views.outcome import Outcome
from engine.views.private import PrivateView
from engine.views.public import TableView

_LONGEST_ON_TURN = 14  # of a name, which shares a short line with the board


class PanelLook(NamedTuple):
    """What a panel shows that is no part of the game."""

    has_picture: bool = True
    has_seats: bool = False  # in words, in place of a picture
    has_names: bool = True
    is_open: bool = False  # at More
    last_hand: Outcome | None = None
    note: str | None = None
    hint: str | None = None
    lang: Language = ENGLISH  # the reader's


def dm_message(lang: Language, key: GameKey, view: PrivateView, has_picture: bool) -> Message:
    """It has no buttons, since a DM's clicks reach only the first shard."""
    text = words.dm_text(lang, view, table_link(key.guild_id, key.channel_id))
    return Message(text, files=[File.of(hole_picture(lang, view.hole))] if has_picture else [])


def panel_message(
    game_id: str,
    table: TableView,
    own: PrivateView,
    look: PanelLook,
    deadline: float,
    avatars: Mapping[int, Avatar] = MappingProxyType({}),
) -> Message:
    """`deadline` is when the shot clock ends, as a Unix time."""
    lang = look.lang
    felt = table.felt
    if table.phase is Phase.OVER:
        return Message(_ended_text(table, own, look), panel_buttons.farewell_rows(lang, table, own))
    name = namer(lang, table, look.has_names)
    text = lines(
        _state_text(table, own, look, deadline),
        look.hint,
        seats_text(lang, table, felt, name) if felt and look.has_seats else None,
        _about(table, own, look) if look.is_open else None,
        small(look.note),
    )
    files = []
    if felt and look.has_picture:
        files = [File.of(panel_picture(lang, felt, own.player, own.hole, avatars, own.marked))]
    return Message(text, panel_buttons.rows(lang, game_id, table, own, look.is_open), files)


def resting_message(lang: Language, game_id: str) -> Message:
    return Message(
        lang.say(words.RESTING), [[Button(lang.say(labels.REFRESH), ids.MyCards(game_id))]]
    )


def anchor_message(lang: Language) -> Message:
    """What an old panel shrinks to, if later ones are headed by its text."""
    return Message(f"-# {lang.say(words.ANCHOR)}")


def watcher_message(lang: Language, game_id: str, table: TableView, may_host: bool) -> Message:
    felt = table.felt
    text = lines(lang.say(words.WATCHING), small(stakes_line(lang, table, felt)) if felt else None)
    review = [buttons.review(lang, game_id, felt.number)] if felt else []
    review += plain(lang, game_id, ids.Ledger if table.rules.is_cash else None)
    last = plain(lang, game_id, ids.FairDeal, ids.Host if may_host else None)
    return Message(text, [review, [Button(lang.say(labels.HELP), ids.OpenHelp()), *last]])


def _state_text(table: TableView, own: PrivateView, look: PanelLook, deadline: float) -> str:
    lang = look.lang
    if table.felt and table.turn and own.turn and not table.paused:
        name = namer(lang, table, look.has_names, _LONGEST_ON_TURN)
        ends = deadline if table.turn.clock else None
        return words.turn_text(lang, own, own.turn, table.felt, name, ends)
    if table.is_at_night and not (own.hand_number or own.farewell or own.away):
        return lang.say(ARRIVED, chips=own.stack)
    last_hand = None if own.outcome or own.board or own.turn else look.last_hand
    if table.paused:
        still = own._replace(early=own.early._replace(choices=()))
        waiting = words.off_turn_text(lang, still, last_hand)
        return lines(waiting, lang.say(words.PAUSED), pause_ends_text(lang, table))
    return words.off_turn_text(lang, own, last_hand)


def _ended_text(table: TableView, own: PrivateView, look: PanelLook) -> str:
    lang = look.lang
    name = namer(lang, table, look.has_names)
    ended = ending_text(lang, table, name) if look.has_seats else lang.say(words.ENDED)
    last = words.outcome_text(lang, look.last_hand) if look.last_hand else None
    return lines(
        None if own.farewell else words.bust_text(lang, own),
        farewell_text(lang, own.farewell) if own.farewell else ended,
        last and lang.say(words.LAST_HAND, result=last),
        small(look.note),
    )


def _about(table: TableView, own: PrivateView, look: PanelLook) -> str:
    lang = look.lang
    host = lang.say(words.HOST, name=namer(lang, table, look.has_names)(table.host))
    return lines(
        seat_notes(lang, own) if own.turn and not table.paused else None,
        small(stakes_line(lang, table, table.felt)) if table.felt and not look.has_seats else None,
        None
        if table.is_at_night
        else small(lang.say(words.CODE, code=own.code) if own.code else host),
    )
