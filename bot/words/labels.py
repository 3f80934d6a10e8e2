"""How Discord's messages mark players, places and tables."""

from collections.abc import Callable

from bot.words.language import Language
from bot.words.poker import COMPUTERS
from engine.rules.house import Difficulty

# Makes a user's name safe to print.
Namer = Callable[[str], str]

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(lang: Language, place: int) -> str:
    return MEDALS.get(place) or f"**{lang.number(place)}.**"


def player_text(lang: Language, name: str, difficulty: Difficulty | None) -> str:
    return f"🤖 {name} ({lang.say(COMPUTERS[difficulty])})" if difficulty else name


def table_link(guild_id: int, channel_id: int) -> str:
    """To the channel, since the table's message is replaced as play goes on."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"
