"""A night among its server's events. Discord starts and ends the event by itself.

It is a courtesy, so a refusal is final until the night is edited.
"""

import logging
from hashlib import sha256

from bot.chat.message import Json
from bot.chat.night.context import NightContext
from bot.chat.pages.night import event_details
from bot.chat.rest.errors import ApiError, ErrorKind
from engine.tournament.state import Stage

log = logging.getLogger(__name__)

_LEAST_NOTICE = 30  # seconds; Discord refuses a start that has passed
_UNKNOWN = "?"  # saved before the event is made, since that takes no nonce


async def update_event(context: NightContext) -> None:
    placement = context.placement
    tournament = context.director.tournament
    now = context.services.now()
    night = tournament.night
    if night is None or not ((night.is_listed and night.starts_at) or placement.listed_as):
        return
    is_early = night.starts_at is not None and night.starts_at > now + _LEAST_NOTICE
    if not is_early and tournament.stage is not Stage.OVER:
        return
    details = event_details(context.lang, tournament, context.where) if night.starts_at else None
    wanted = details if tournament.stage is Stage.SIGN_UP else None
    digest = sha256(str(wanted).encode()).hexdigest()[:16] if wanted else ""
    if digest == placement.listed_as:
        return
    try:
        await _write(context, wanted, details)
    except ApiError as error:
        if error.kind is ErrorKind.PASSING:
            raise
        log.info("Night %s is not listed as an event: %s.", tournament.id, error)
    placement.listed_as = digest
    await context.save()
    context.changed()


async def _write(context: NightContext, wanted: Json | None, details: Json | None) -> None:
    placement = context.placement
    guild_id = context.director.key.guild_id
    if placement.listed_as == _UNKNOWN and details:
        placement.event_id = await context.api.find_event(guild_id, details)
    if wanted and not placement.event_id:
        placement.listed_as = _UNKNOWN
        await context.save()
    if wanted or placement.event_id:
        made = await context.api.write_event(guild_id, placement.event_id, wanted)
        placement.event_id = made
