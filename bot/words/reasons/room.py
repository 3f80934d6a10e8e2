"""Why a table cannot be opened beside another, and why players cannot be called."""

from enum import Enum

from bot.refusal import BotReason
from bot.words.language import Words, phrase

ROOM_REASONS: dict[Enum, Words] = {
    BotReason.CHANNEL_BUSY: phrase(
        "There's already a game in this channel. {why} Try another channel, or `/holdem play`."
    ),
    BotReason.NO_THREADS_HERE: phrase("I can't make a thread for a second table here."),
    BotReason.THREAD_NEEDS: phrase("To put yours in a thread, I need {permissions}."),
    BotReason.THREADS_LIMITED: phrase("Discord lets me make a thread for yours only <t:{at}:R>."),
    BotReason.NO_ALLOWED_CHANNEL_SEEN: phrase(
        "This server keeps poker to channels that you can't see. Ask a server manager."
    ),
    BotReason.ALREADY_PLAYING: phrase("You already have a seat in <#{channel}>."),
    BotReason.NOBODY_TO_CALL: phrase(
        "There is nobody to call just now. People ask for calls in `/holdem play`, and get one an "
        "hour at most."
    ),
    BotReason.CALLED_LATELY: phrase(
        "Players have just been called. You can call again <t:{at}:R>."
    ),
    BotReason.CALL_IN_PRIVATE: phrase("I call nobody to a private game. Use `/holdem invite`."),
    BotReason.CALL_REFUSED: phrase("Discord would not let me post the call here."),
}
