"""The commands that steer the game in this channel."""

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.escaping import escaped
from bot.chat.handlers.seats import code_text
from bot.refusal import BotReason
from bot.words import replies
from engine.game import commands
from engine.game.state import Phase
from engine.refusal import Refusal


async def show_table(app: App, ask: Ask) -> None:
    table = app.table_here(ask)
    if table.is_frozen:
        raise Refusal(BotReason.FROZEN)
    table.screen.post_for(ask)
    if code := code_text(ask, table.game):
        await ask.reply_afterwards(code)


async def pause(app: App, ask: Ask) -> None:
    await app.table_here(ask).submit(commands.Pause(ask.user.id, ask.origin.is_manager))
    await ask.reply(ask.say(replies.PAUSED, name=escaped(ask.lang, ask.user.name)), public=True)


async def resume(app: App, ask: Ask) -> None:
    table = app.table_here(ask)
    await table.submit(commands.Resume(ask.user.id, ask.origin.is_manager))
    table.screen.post_for(ask)


async def stop(app: App, ask: Ask) -> None:
    table = app.table_here(ask)
    if table.is_frozen and (ask.origin.is_manager or ask.user.id == table.game.host):
        await table.close()
    else:
        await table.submit(commands.Stop(ask.user.id, ask.origin.is_manager))
    words = replies.STOPPING if table.game.phase is Phase.PLAYING else replies.STOPPED
    await ask.reply(ask.say(words, name=escaped(ask.lang, ask.user.name)), public=True)
