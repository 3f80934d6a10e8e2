"""Help, and being forgotten."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.past.records import may_picture
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, Style
from bot.chat.pages.guide import HOUSE_RULES_PAGE, guide_message
from bot.store.people import tokens
from bot.words import replies, solo
from bot.words.language import Words
from bot.words.table import buttons as labels
from engine.rules.options import parse_rules


async def open_guide(app: App, interaction: Interaction) -> None:
    await interaction.reply(await _guide(app, interaction, HOUSE_RULES_PAGE))


async def guide(app: App, interaction: Interaction, page: int) -> None:
    await interaction.turn_page(await _guide(app, interaction, page))


async def _guide(app: App, interaction: Interaction, page: int) -> Message:
    table = app.room.in_channel(interaction.channel_id)
    nights = app.nights_in(interaction.guild_id)
    here = (
        n.director.tournament.rules for n in nights if n.where.channel_id == interaction.channel_id
    )
    rules = table.game.rules if table else next(here, None)
    if rules is None and (defaults := (await app.settings.of(interaction.guild_id)).rules):
        rules = parse_rules({"game": defaults["game"]}) if "game" in defaults else None
    return guide_message(interaction.lang, page, await may_picture(app, interaction), rules)


async def ask_to_forget(app: App, interaction: Interaction) -> None:
    kept = interaction.say(replies.FORGET_KEEPS, days=tokens.KEPT_DAYS)
    asked = interaction.say(replies.FORGET_QUESTION)
    text = f"{asked}\n\n{kept} {interaction.say(replies.FORGET_LIFTS_NOTHING)}"
    text += f"\n\n{interaction.say(solo.FORGET_ENDS)}"
    await interaction.reply(question(interaction, text, replies.FORGET_YES, ids.Forget()))


async def forget(app: App, interaction: Interaction) -> None:
    await app.room.forget(interaction.guild_id, interaction.user.id)
    await app.solo.forget(interaction.guild_id, interaction.user.id)
    app.keepers.changed(interaction.guild_id)  # a champion's role goes too
    app.avatars.forget(interaction.guild_id, interaction.user.id)
    app.profiles.doubt(interaction.guild_id, interaction.user.id)
    await interaction.turn_page(Message(interaction.say(replies.FORGOTTEN)))


async def cancel(interaction: Interaction) -> None:
    await interaction.turn_page(Message(interaction.say(replies.CANCELLED)))


def question(interaction: Interaction, text: str, yes: Words, yes_id: ids.CustomId) -> Message:
    no = Button(interaction.say(labels.CANCEL), ids.Cancel())
    return Message(text, [[Button(interaction.say(yes), yes_id, Style.RED), no]])
