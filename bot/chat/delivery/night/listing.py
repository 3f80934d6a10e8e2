"""A night among its server's events. Discord starts and ends the event by itself.

It is a courtesy, so a refusal is final until the night is edited.
"""

import logging
from hashlib import sha256

from bot.chat.delivery.night.place import NightPlace
from bot.chat.message import Json
from bot.chat.pages.night import event_details
from bot.chat.rest.errors import ApiError, Trouble
from engine.tournament.state import Stage

log = logging.getLogger(__name__)

_LEAST_NOTICE = 30  # seconds; Discord refuses a start that has passed


async def update_listing(place: NightPlace) -> None:
    placement, tournament, now = place.placement, place.director.tournament, place.services.now()
    night = tournament.night
    if night is None or not (night.is_listed or placement.event_id):
        return
    is_early = night.starts_at is not None and night.starts_at > now + _LEAST_NOTICE
    details = None
    if tournament.stage is Stage.SIGN_UP and is_early:
        details = event_details(place.lang, tournament, place.where)
    elif night.starts_at and not is_early and tournament.stage is not Stage.OVER:
        return
    digest = sha256(str(details).encode()).hexdigest()[:16] if details else ""
    if digest == placement.listed_as:
        return
    try:
        placement.event_id = await _write(place, details)
    except ApiError as error:
        if error.trouble is Trouble.PASSING:
            raise
        log.info("Night %s is not listed as an event: %s.", tournament.id, error)
    placement.listed_as = digest
    await place.save()
    place.changed()


async def _write(place: NightPlace, details: Json | None) -> int | None:
    api, guild_id, event_id = place.api, place.director.key.guild_id, place.placement.event_id

    if event_id is None and details:  # an earlier try may have made it
        event_id = await api.find_event(await place.limiter.slot(can_wait=True), guild_id, details)
    if event_id is None and details is None:
        return None
    return await api.write_event(
        await place.limiter.slot(can_wait=True), guild_id, event_id, details
    )
