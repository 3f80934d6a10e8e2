"""A finished daily challenge, read from the store and judged in a worker."""

from typing import NamedTuple

from bot.refusal import BotReason
from bot.store.solo import challenges
from bot.store.solo.challenges import Standing, Try
from bot.tables.services import Services
from bot.tables.worker import WorkerFailed
from engine.coach.review import Review, review
from engine.hand.record import PastHand
from engine.refusal import Refusal
from engine.solo.challenge import Verdict, as_past, judge

_SECONDS = 60


class Scorecard(NamedTuple):
    """All that is told of a finished try."""

    tried: Try
    hands: list[PastHand]
    verdict: Verdict
    standing: Standing
    today: int
    has_yesterday: bool  # a finished try, which can be reviewed


async def scorecard(services: Services, user_id: int, tried: Try) -> Scorecard:
    read = services.database.read
    now = services.now()
    records = await read(challenges.records, tried)
    try:
        verdict = await services.exporter.run(judge, tried.draw, records, seconds=_SECONDS)
    except WorkerFailed:
        raise Refusal(BotReason.CHALLENGE_NOT_JUDGED) from None
    today = challenges.day_of(now)
    before = (await read(challenges.recent, tried.key.guild_id, user_id, now)).get(today - 1)
    return Scorecard(
        tried,
        [as_past(tried.draw, record) for record in records],
        verdict,
        await read(challenges.standing, tried),
        today,
        before is not None and before.is_finished,
    )


async def reviewed(services: Services, tried: Try, hand_number: int) -> tuple[PastHand, Review]:
    records = await services.database.read(challenges.records, tried)
    past = as_past(tried.draw, records[hand_number - 1])
    try:
        return past, await services.exporter.run(review, [past], 1, seconds=_SECONDS)
    except WorkerFailed:
        raise Refusal(BotReason.REVIEW_FAILED) from None
