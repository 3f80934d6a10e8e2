"""Moving the champion's role to whoever reigns."""

from collections.abc import Callable

from bot.chat.rest.errors import ApiError
from bot.chat.sync.context import Shared
from bot.store.community import crowns
from bot.store.community.crowns import Crown
from bot.store.upkeep.scrubbing import CROWNS, Scrubber
from bot.tables.job import TryLater

# Given a server and a role, whether it is known to carry no power.
IsHarmless = Callable[[int, int], bool]

_UNKNOWN = (10004, 10007, 10011)  # the server, the member or the role has gone


async def crown(shared: Shared, scrubber: Scrubber, is_harmless: IsHarmless, guild_id: int) -> bool:
    """A role is checked again before each giving, since it may have gained a power since it was
    chosen. One that cannot be taken back does not keep the new champion from theirs."""
    database = shared.services.database
    old, new = await database.read(crowns.changes, guild_id)
    organisers = (await shared.settings.of(guild_id)).organiser_role
    trouble = None
    for each in old:
        try:
            await _set(shared, guild_id, each, is_held=False)
        except ApiError as error:
            trouble = error
        else:
            await scrubber.erase([CROWNS], crowns.drop, guild_id, each)
    for each in new:
        if each.role_id == organisers or not is_harmless(guild_id, each.role_id):
            raise _Withheld("the role carries a power, or has gone")
        await database.write(crowns.keep, guild_id, each, False)
        await _set(shared, guild_id, each, is_held=True)
        await database.write(crowns.keep, guild_id, each, True)
    if trouble:
        raise trouble
    return True


class _Withheld(TryLater):
    """The role is not safe to give as it stands."""

    least_pause = 3


async def _set(shared: Shared, guild_id: int, held: Crown, *, is_held: bool) -> None:
    try:
        await shared.api.set_role(guild_id, held.user_id, held.role_id, is_held=is_held)
    except ApiError as error:
        if error.code not in _UNKNOWN:
            raise
