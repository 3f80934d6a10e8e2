"""A player's own cards: the DM, and the private My cards panel."""

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.chat.pages.buttons import plain
from bot.pictures.cards import hole_picture
from bot.store.games import GameKey
from bot.words import buttons as labels
from bot.words.labels import table_link
from bot.words.language import Language
from bot.words.panel import dm_text, panel_text
from engine.views.private import PrivateView


def dm_message(lang: Language, key: GameKey, view: PrivateView, has_picture: bool) -> Message:
    """It has no buttons, since a DM's clicks reach only the first shard."""
    text = dm_text(lang, view, table_link(key.guild_id, key.channel_id))
    return Message(text, files=[File.of(hole_picture(lang, view.hole))] if has_picture else [])


def panel_message(lang: Language, game_id: str, view: PrivateView) -> Message:
    return Message(
        panel_text(lang, view),
        [_early_moves(lang, game_id, view), _seat_buttons(lang, game_id, view)],
    )


def _early_moves(lang: Language, game_id: str, view: PrivateView) -> list[Button]:
    row = [
        Button(
            lang.say(labels.EARLY[choice.move], chips=view.owed),
            ids.Early(game_id, choice.move, choice.hand_number, choice.street, choice.bet),
            Style.BLUE if choice.move is view.chosen else Style.GREY,
        )
        for choice in view.early_choices
    ]
    return [*row, Button(lang.say(labels.CANCEL), ids.Early(game_id))] if view.chosen else row


def _seat_buttons(lang: Language, game_id: str, view: PrivateView) -> list[Button]:
    row = plain(
        lang,
        game_id,
        ids.ComeBack if view.away else ids.SitOut,
        ids.ExtraTime if view.has_extra_time else None,
    )
    if view.top_up:
        row.append(Button(lang.say(labels.TOP_UP, chips=view.top_up), ids.TopUp(game_id)))
    row += plain(
        lang,
        game_id,
        ids.Rebuy if view.may_rebuy else None,
        ids.Hint if view.practice and view.is_turn else None,
    )
    return [*row, Button(lang.say(labels.REFRESH), ids.MyCards(game_id))]
