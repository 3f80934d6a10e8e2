"""Posting what waits for a server's news and log channels, each once and in order."""

import logging
from collections.abc import Callable
from functools import partial

from bot.chat.message import Message
from bot.chat.pages.news import deed_message, result_news, season_news
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.context import Context, Shared
from bot.chat.sync.fallbacks import Fallbacks
from bot.chat.sync.kept_page import KeptPage
from bot.chat.sync.placement import Placement
from bot.store.community import notices, seasons
from bot.store.community.notices import Kind, Notice
from bot.store.games.games import GameKey
from bot.store.people import people
from bot.store.results import reading
from bot.words.language import Language

log = logging.getLogger(__name__)


async def post_notices(shared: Shared, guild_id: int) -> bool:
    """True once none can be posted. Trouble in one channel does not hold up the other."""
    database = shared.services.database
    trouble = None
    is_done = True
    for notice in await database.read(notices.oldest, guild_id):
        is_stale = shared.services.now() - notice.made_at > notices.KEPT_SECONDS
        try:
            if notice.kind is not Kind.REASON:
                await _post(shared, guild_id, notice)
            elif not is_stale:
                continue
        except ApiError as error:
            if not (is_stale or error.kind in (ErrorKind.CHANNEL_GONE, ErrorKind.AUTOMOD)):
                trouble = error
                continue
            log.warning("A notice for channel %s is dropped: %s.", notice.channel_id, error)
        await database.write(notices.remove, guild_id, notice.key)
        is_done = False
    if trouble and is_done:
        raise trouble
    return is_done


async def _post(shared: Shared, guild_id: int, notice: Notice) -> None:
    """The notice's row is all that is saved. Its key names the post, so a repeat arrives once."""

    async def store(_: Placement) -> None: ...

    context = Context(
        **vars(shared),
        key=GameKey(f"{guild_id}/{notice.key}", guild_id, notice.channel_id),
        placement=Placement(),
        store=store,
        is_new=True,  # it is never edited, so an earlier post of it is just as right
        is_stopped=lambda: False,
        changed=lambda: None,
    )
    page = await _page(shared, guild_id, notice)
    fallbacks = Fallbacks(set)
    await KeptPage(context, lambda: page(context.lang, fallbacks.has_names), fallbacks).update()


async def _page(
    shared: Shared, guild_id: int, notice: Notice
) -> Callable[[Language, bool], Message]:
    read = shared.services.database.read
    if notice.kind is Kind.RESULT:
        return partial(result_news, await read(reading.load, guild_id, notice.number))
    if notice.kind is Kind.SEASON:
        return partial(season_news, await read(seasons.finals, guild_id, notice.number))
    known = await read(people.identify, guild_id, [notice.number, notice.player or 0])
    return partial(deed_message, notice, known)
