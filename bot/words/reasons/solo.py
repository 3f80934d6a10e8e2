"""Why something cannot be done in a private game."""

from enum import Enum

from bot.refusal import BotReason
from bot.words.language import Words, phrase

SOLO_REASONS: dict[Enum, Words] = {
    BotReason.CHALLENGE_TAKEN: phrase(
        "You've had your one try today. The next challenge opens <t:{again_at}:R>."
    ),
    BotReason.CHALLENGE_GONE: phrase(
        "That challenge is no longer kept. `/holdem play` has today's."
    ),
    BotReason.CHALLENGE_NO_COACH: phrase(
        "The daily challenge has no hints, and its hands can be reviewed only the next day."
    ),
    BotReason.CHALLENGE_NOT_JUDGED: phrase(
        "Your score is saved, but I couldn't work out par just now. Try again in a moment."
    ),
    BotReason.NOTHING_TO_CONTINUE: phrase(
        "You have no unfinished private game. **Practise** in `/holdem play` starts one."
    ),
}
