"""Help, and being forgotten."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.handlers.records import may_picture
from bot.chat.message import Button, Message, Style
from bot.chat.pages.guide import HOUSE_RULES_PAGE, guide_message
from bot.store import tokens
from bot.words import buttons as labels
from bot.words import replies
from bot.words.language import Words


async def open_guide(app: App, ask: Ask) -> None:
    await ask.reply(await _guide(app, ask, HOUSE_RULES_PAGE))


async def guide(app: App, ask: Ask, page: int) -> None:
    await ask.turn_page(await _guide(app, ask, page))


async def _guide(app: App, ask: Ask, page: int) -> Message:
    table = app.room.in_channel(ask.origin.channel_id)
    rules = table.game.rules if table else None
    return guide_message(ask.lang, page, await may_picture(app, ask), rules)


async def ask_to_forget(app: App, ask: Ask) -> None:
    kept = ask.say(replies.FORGET_KEEPS, days=tokens.KEPT_DAYS)
    text = f"{ask.say(replies.FORGET_QUESTION)}\n\n{kept}"
    await ask.reply(question(ask, text, replies.FORGET_YES, ids.Forget()))


async def forget(app: App, ask: Ask) -> None:
    await app.room.forget(ask.origin.guild_id, ask.user.id)
    app.avatars.forget(ask.origin.guild_id, ask.user.id)
    app.locales.forget(ask.origin.guild_id, ask.user.id)
    await ask.turn_page(Message(ask.say(replies.FORGOTTEN)))


async def cancel(ask: Ask) -> None:
    await ask.turn_page(Message(ask.say(replies.CANCELLED)))


def question(ask: Ask, text: str, yes: Words, yes_id: ids.CustomId) -> Message:
    no = Button(ask.say(labels.CANCEL), ids.Cancel())
    return Message(text, [[Button(ask.say(yes), yes_id, Style.RED), no]])
