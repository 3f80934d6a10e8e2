"""A hand's replay as a file, and the buttons that lead to it."""

from bot.chat import ids
from bot.chat.message import Button, File
from bot.pictures.replay import replay_gif
from bot.words.catalogues import language
from bot.words.language import Language
from bot.words.records import replay as words
from engine.hand.moves import Position
from engine.hand.record import HandRecord
from engine.refusal import Refusal
from engine.views.replay import replay


def replay_button(lang: Language, game_id: str, number: int) -> Button:
    return Button(lang.say(words.REPLAY), ids.Replay(game_id, number))


def biggest_pot_button(lang: Language, game_id: str) -> Button:
    return Button(lang.say(words.BIGGEST_POT), ids.BiggestPot(game_id))


def replay_file(code: str, record: HandRecord, viewer: Position | None) -> File | None:
    """In the language of that code, or None if the hand cannot be played again. It runs in a
    worker process."""
    lang = language(code)
    try:
        data, ending = replay_gif(lang, replay(record, viewer))
    except Refusal:
        return None
    return File(f"hand-{record.number}.gif", data, lang.say(words.ALT, table=ending))
