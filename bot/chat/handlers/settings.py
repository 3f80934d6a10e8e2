"""A person's own settings."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.message import Button, Message, Style
from bot.store import people
from bot.store.people import Preference
from bot.words import settings as words

SWITCHES: dict[str, Preference] = {"dm": "cards_by_dm", "pings": "turn_pings", "text": "text_only"}


async def choose(app: App, ask: Ask, choices: dict[Preference, int | None]) -> None:
    """With nothing chosen, this only shows the settings."""
    guild_id = ask.origin.guild_id
    given = {name: value for name, value in choices.items() if value is not None}
    now = await app.database.write(people.choose, guild_id, ask.user, given)
    for table in app.room.in_server(guild_id):
        table.screen.chose(ask.user.id, now)
    is_closed = now.cards_by_dm and now.dm_closed_at is not None
    pings = [
        Button(
            ask.say(label),
            ids.ChoosePings(when),
            Style.BLUE if when is now.turn_pings else Style.GREY,
        )
        for when, label in words.PING_BUTTONS.items()
    ]
    switches = [
        Button(ask.say(words.SWITCH_DMS[now.cards_by_dm]), ids.Setting("dm", not now.cards_by_dm)),
        Button(ask.say(words.SWITCH_TEXT[now.text_only]), ids.Setting("text", not now.text_only)),
    ]
    if is_closed:
        switches.append(Button(ask.say(words.RETRY_DMS), ids.Setting("dm", True)))
    await ask.turn_page(Message(words.settings_text(ask.lang, now, is_closed), [pings, switches]))
