"""Why a result cannot be shown."""

from enum import Enum

from bot.refusal import BotReason
from bot.words.language import Words, phrase

RESULT_REASONS: dict[Enum, Words] = {
    BotReason.NO_RESULTS: phrase(
        "There's no finished game to show you yet. `/holdem start` opens one."
    ),
    BotReason.ENDED_WITHOUT_RESULT: phrase(
        "That game was called off, so it has no places. `/holdem results` shows those that do."
    ),
    BotReason.RESULT_IS_PRIVATE: phrase(
        "That game was private, so only its players and the server's managers see its result."
    ),
}
