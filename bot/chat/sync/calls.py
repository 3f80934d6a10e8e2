"""Calling a server's subscribers to a lobby or a sign-up."""

from collections.abc import Iterable

from bot.chat.pages.room import call_message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.context import Shared
from bot.store.games.games import GameKey
from bot.store.people import subscribers
from bot.tables.room import Room
from bot.tables.table import ScreenT
from bot.words.language import Language
from engine.tournament.state import Stage

_TRIES = 3


def playing(room: Room[ScreenT], guild_id: int) -> set[int]:
    """Everyone who has a seat, or is between a night's tables."""
    seated = {player.id for table in room.in_server(guild_id) for player in table.game.humans}
    running = (each.tournament for each in room.directors_in(guild_id))
    return seated.union(
        entry.id for each in running if each.stage is Stage.PLAYING for entry in each.alive
    )


async def call_subscribers(
    shared: Shared, key: GameKey, lang: Language, text: str, but: Iterable[int]
) -> int | None:
    """Gives the id of the call, or None if there was nobody to call. Raises `ApiError`.

    They are marked before it is sent, so a crash can lose a call but never repeats one.
    """
    now = shared.services.now()
    called = await shared.services.database.write(subscribers.call, key.guild_id, set(but), now)
    if not called:
        return None
    message = call_message(lang, text, called)
    tries_left = _TRIES
    may_have_arrived = False
    while True:
        try:
            return await shared.api.send(key.channel_id, message, f"{key.id}/call/{now}")
        except ApiError as error:
            tries_left -= 1
            may_have_arrived |= not 400 <= error.status < 500
            if not tries_left or error.kind is not ErrorKind.PASSING:
                if not may_have_arrived:
                    await shared.services.database.write(subscribers.uncall, key.guild_id, called)
                raise
