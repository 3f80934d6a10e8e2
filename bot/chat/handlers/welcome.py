"""What a person is told once, when they first take part."""

from contextlib import suppress

from bot.chat.app import App
from bot.chat.interaction import Interaction
from bot.store.database import StorageError
from bot.store.people import people
from bot.words import guide
from bot.words.layout import lines, paragraph


async def welcome(app: App, interaction: Interaction, *, has_seat: bool = True) -> None:
    """A newcomer is pointed to the help. Whoever reads another language is told why, once."""
    key = (interaction.guild_id, interaction.user.id)
    say = interaction.say
    told = []
    with suppress(StorageError):  # the seat is saved, and these can wait for the next one
        if has_seat and await app.database.write(people.is_first_time, *key, "has_joined"):
            told.append(say(guide.FIRST_JOIN))
        is_other = interaction.lang is not interaction.public_lang
        if is_other and not has_seat:  # an organiser may never have played
            await app.database.write(people.register, interaction.guild_id, interaction.user)
        if is_other and await app.database.write(people.is_first_time, *key, "knows_language"):
            name = interaction.public_lang.locale.get_language_name(interaction.lang.locale)
            cure = guide.YOU_CAN_CHANGE if interaction.is_manager else guide.MANAGER_CAN_CHANGE
            told.append(paragraph(say(guide.OTHER_LANGUAGE, language=name), say(cure)))
    if told:
        await interaction.reply_afterwards(lines(*told))
