"""Reviews of practice hands. They are read from the store and judged in a worker."""

from bot.refusal import BotReason
from bot.store.games import hands
from bot.tables.services import Services
from bot.tables.worker import WorkerFailed
from engine.coach.review import Review, review
from engine.refusal import Refusal

# The hands that a game's review judges, and those that are read for the opponents' habits.
JUDGED, READ = 100, 300
_SECONDS = 60


async def review_for(
    services: Services, guild_id: int, game_id: str, user_id: int, hand_number: int | None
) -> Review | None:
    """Of one hand, or with None of the game. None if the person has no such practice hand."""
    key = (guild_id, game_id, user_id, hand_number or hands.NEWEST, READ)
    history = await services.database.read(hands.practice_in, *key)
    if not history.rows:
        return None
    if user_id in services.reviewing:
        raise Refusal(BotReason.REVIEW_RUNNING)
    services.reviewing.add(user_id)
    try:
        return await services.exporter.run(_judge, history, hand_number, seconds=_SECONDS)
    except WorkerFailed:
        raise Refusal(BotReason.REVIEW_FAILED) from None
    finally:
        services.reviewing.remove(user_id)


def _judge(history: hands.History, hand_number: int | None) -> Review | None:
    past = history.hands()
    if not past or hand_number not in (None, past[-1].record.number):
        return None
    return review(past, 1 if hand_number else JUDGED)
