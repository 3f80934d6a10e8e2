"""What a night tells people in its main channel, since they are not watching a table."""

from bot.chat.night.context import NightContext
from bot.chat.pages.night import no_show_notices, regular_notices
from engine.tournament import regulars
from engine.tournament.commands import ToldNoShows, ToldRegulars
from engine.tournament.state import Stage


async def tell_no_shows(context: NightContext, has_names: bool) -> None:
    director = context.director
    if not (untold := director.tournament.no_shows):
        return
    for message in no_show_notices(context.lang, director.tournament, has_names):
        await context.tell(director.key.channel_id, message, f"no-shows/{message.pings}")
    await director.submit(ToldNoShows(untold))


async def tell_regulars(context: NightContext, has_names: bool) -> None:
    """Only under a sign-up. What comes up later is carried over to the next."""
    director = context.director
    tournament = director.tournament
    if tournament.stage is not Stage.SIGN_UP or not (untold := regulars.untold(tournament)):
        return
    standings = {each.id: each.standing for each in untold}
    for message in regular_notices(context.lang, tournament, has_names):
        once_as = f"regulars/{standings[message.pings[0]]}/{message.pings}"
        await context.tell(director.key.channel_id, message, once_as)
    await director.submit(ToldRegulars(untold))
