"""Every button and modal, by the first word of its custom id. The rest are the handler's arguments.

Messages outlive releases, so an id that was once sent keeps its meaning.
"""

from collections.abc import Awaitable, Callable

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.handlers import admin, personal, play, records, seats
from engine.refusal import Refusal

Handler = Callable[..., Awaitable[None]]

# The first argument of these is the id of a game that must still be running.
_AT_A_TABLE: dict[str, Handler] = {
    "join": seats.join,
    "leave": seats.leave,
    "deal": seats.deal,
    "computer": seats.add_computer,
    "no-computer": seats.remove_computer,
    "move": play.move,
    "raise": play.ask_amount,
    "amount": play.typed_amount,
    "cards": play.my_cards,
    "early": play.choose_early,
    "away": play.sit_out,
    "back": play.come_back,
    "time": play.extra_time,
    "top-up": play.top_up,
    "rebuy": play.rebuy,
    "hint": play.hint,
    "cut": play.ask_cut,
    "word": play.typed_cut,
    "close": admin.close,
}
_ANYWHERE: dict[str, Handler] = {
    "rematch": seats.rematch,
    "show": play.show,
    "board": records.leaderboard,
    "history": records.history_page,
    "story": records.story,
    "help": personal.guide,
    "setting": personal.switch_setting,
    "forget": personal.forget,
    "cancel": personal.cancel,
    "reset-rules": admin.reset_rules,
    "take": admin.take,
    "season": admin.end_season,
}


async def route(app: App, ask: Ask, custom_id: str, *typed: str) -> None:
    """`typed` is what a modal's box holds."""
    action, *details = custom_id.split(":")
    if action in _AT_A_TABLE and details:
        await _AT_A_TABLE[action](app, ask, app.table(ask, details[0]), *details[1:], *typed)
    elif action in _ANYWHERE:
        await _ANYWHERE[action](app, ask, *details)
    else:
        raise Refusal("That button no longer works. See the game with `/holdem table`.")
