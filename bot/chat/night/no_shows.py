"""Telling no-shows of their refund, in the main channel, since they are not watching a table."""

from bot.chat.night.context import NightContext
from bot.chat.pages.night import no_show_notices
from engine.tournament.commands import ToldNoShows


async def tell_no_shows(context: NightContext, has_names: bool) -> None:
    director = context.director
    if not (untold := director.tournament.no_shows):
        return
    for message in no_show_notices(context.lang, director.tournament, has_names):
        await context.tell(director.key.channel_id, message, f"no-shows/{message.pings}")
    await director.submit(ToldNoShows(untold))
