"""Why a result or a replay cannot be shown, or a server's community cannot be set up as asked."""

from enum import Enum

from bot.refusal import BotReason
from bot.words.language import Words, phrase

RESULT_REASONS: dict[Enum, Words] = {
    BotReason.NO_RESULTS: phrase(
        "There's no finished game to show you yet. `/holdem play` opens one."
    ),
    BotReason.ENDED_WITHOUT_RESULT: phrase(
        "That game was called off, so it has no places. `/holdem results` shows those that do."
    ),
    BotReason.RESULT_IS_PRIVATE: phrase(
        "That game was private, so only its players and the server's managers see its result."
    ),
    BotReason.TOO_MANY_REPLAYS: phrase("You can have {most} replays a minute. Try again shortly."),
    BotReason.BUSY_REPLAYING: phrase("I'm still drawing a replay. Try again in a few seconds."),
    BotReason.REPLAY_FAILED: phrase("I couldn't draw that hand. Its story still has every move."),
    BotReason.MAY_NOT_SHARE_HERE: phrase("You can share a replay only where you may write."),
    BotReason.SHARING_FAILED: phrase(
        "Discord gave an error, so the replay may not have been posted."
    ),
    BotReason.REPLAY_NEEDS_PICTURES: phrase(
        "A replay is a picture, and pictures are off here, or I lack Attach Files."
    ),
    BotReason.CANNOT_POST_THERE: phrase(
        "I can't write in <#{channel}>. Give me View Channel and Send Messages there, or choose "
        "another."
    ),
    BotReason.ROLE_HAS_POWER: phrase(
        "Anyone can become champion, so the role must carry no power. Make a new one, with no "
        "permissions in the server or in any channel, that doesn't run poker nights."
    ),
    BotReason.ROLE_NOT_THEIRS_TO_GIVE: phrase(
        "You couldn't give <@&{role}> by hand, so I won't for you. That takes **Manage Roles**, "
        "and a role of your own above it."
    ),
    BotReason.CANNOT_GIVE_ROLE: phrase(
        "To give <@&{role}>, I need **Manage Roles**, which [this link](<{link}>) grants, and my "
        "own role must be above it in the server's list."
    ),
    BotReason.ROLE_IS_CHAMPIONS: phrase(
        "That is the champion's role, which anyone can win, so it can't run poker nights."
    ),
}
