"""A person's own settings."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, Style
from bot.store.people import people
from bot.store.people.people import Preference
from bot.words import settings as words

SWITCHES: dict[str, Preference] = {"dm": "cards_by_dm", "text": "text_only"}


async def choose(app: App, interaction: Interaction, choices: dict[Preference, int | None]) -> None:
    """With nothing chosen, this only shows the settings."""
    guild_id = interaction.guild_id
    given = {name: value for name, value in choices.items() if value is not None}
    now = await app.database.write(people.choose, guild_id, interaction.user, given)
    for table in app.room.in_server(guild_id):
        table.screen.chose(interaction.user.id, now)
    is_closed = now.cards_by_dm and now.dm_closed_at is not None
    pings = [
        Button(
            interaction.say(label),
            ids.ChoosePings(when),
            Style.BLUE if when is now.turn_pings else Style.GREY,
        )
        for when, label in words.PING_BUTTONS.items()
    ]
    switches = [
        Button(
            interaction.say(words.SWITCH_DMS[now.cards_by_dm]),
            ids.Setting("dm", not now.cards_by_dm),
        ),
        Button(
            interaction.say(words.SWITCH_TEXT[now.text_only]),
            ids.Setting("text", not now.text_only),
        ),
    ]
    if is_closed:
        switches.append(Button(interaction.say(words.RETRY_DMS), ids.Setting("dm", True)))
    await interaction.turn_page(
        Message(words.settings_text(interaction.lang, now, is_closed), [pings, switches])
    )
