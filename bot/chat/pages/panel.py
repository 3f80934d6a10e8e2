"""A player's own cards: the DM, and the private My cards panel."""

from bot.chat.message import Button, File, Message, Style, custom_id
from bot.chat.pages import buttons
from bot.chat.pages.labels import table_link
from bot.pictures.cards import hole_picture
from bot.store.games import GameKey
from bot.wording import dotted, lines
from engine.cards.card import cards_text
from engine.cards.ranking import describe, strength
from engine.game.state import EarlyMove
from engine.views.private import PrivateView


def dm_message(key: GameKey, view: PrivateView, has_picture: bool) -> Message:
    """It has no buttons, since a DM's clicks reach only the first shard."""
    text = lines(_cards(view), f"Back to the table: {table_link(key.guild_id, key.channel_id)}")
    return Message(text, files=[File.of(hole_picture(view.hole))] if has_picture else [])


def panel_message(game_id: str, view: PrivateView) -> Message:
    made = f"You have {describe(strength(view.hole + view.board))}." if view.hole else None
    waiting = f"{view.top_up_waiting:,} more from the next hand" if view.top_up_waiting else None
    text = lines(
        _cards(view) if view.hole else "You have no cards right now.",
        f"Board: {cards_text(view.board)}" if view.board and view.hole else None,
        made,
        dotted(f"Stack {view.stack:,}", waiting),
        _status(view),
        f"-# You're the host. This game's code is {view.code}." if view.code else None,
    )
    return Message(text, [_early_moves(game_id, view), _seat_buttons(game_id, view)])


def _cards(view: PrivateView) -> str:
    return f"**Hand #{view.hand_number:,}** · Your cards: **{cards_text(view.hole)}**"


def _status(view: PrivateView) -> str | None:
    if view.away:
        return (
            "You're sitting out, and will give up any hand that you hold. Click I'm back to play."
        )
    if view.is_turn:
        return "It's your turn. Use the buttons under the table."
    if view.chosen:
        return f"When your turn comes: **{_label(view.chosen, view.owed)}**."
    return "-# You can choose your move now, before your turn." if view.early_choices else None


def _label(move: EarlyMove, owed: int) -> str:
    return f"Call {owed:,}" if move is EarlyMove.CALL else move.capitalize()


def _early_moves(game_id: str, view: PrivateView) -> list[Button]:
    row = [
        Button(
            _label(choice.move, view.owed),
            custom_id("early", game_id, choice.move, choice.hand_number, choice.street, choice.bet),
            Style.BLUE if choice.move is view.chosen else Style.GREY,
        )
        for choice in view.early_choices
    ]
    return [*row, Button("Cancel", custom_id("early", game_id))] if view.chosen else row


def _seat_buttons(game_id: str, view: PrivateView) -> list[Button]:
    sit_out = Button("Sit out", custom_id("away", game_id))
    row = [buttons.come_back(game_id) if view.away else sit_out]
    if view.has_extra_time:
        row.append(Button("Extra time", custom_id("time", game_id)))
    if view.top_up:
        row.append(Button(f"Top up {view.top_up:,}", custom_id("top-up", game_id)))
    if view.may_rebuy:
        row.append(buttons.rebuy(game_id))
    if view.practice and view.is_turn:
        row.append(buttons.hint(game_id))
    return [*row, Button("Refresh", custom_id("cards", game_id))]
