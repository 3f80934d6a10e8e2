"""Help, a person's own settings, and being forgotten."""

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.handlers.records import may_picture
from bot.chat.message import Button, Message, Style, custom_id
from bot.chat.pages.guide import guide_message
from bot.store import people
from bot.wording import lines


async def guide(app: App, ask: Ask, page: str = "0") -> None:
    await ask.turn_page(guide_message(int(page), await may_picture(app, ask)))


async def settings(app: App, ask: Ask, cards_by_dm: bool | None, turn_pings: bool | None) -> None:
    guild_id = ask.origin.guild_id
    now = await app.database.write(people.choose, guild_id, ask.user, cards_by_dm, turn_pings)
    is_closed = now.cards_by_dm and now.dm_closed_at is not None
    text = lines(
        "### Your settings in this server",
        f"Cards by DM: **{_on(now.cards_by_dm)}**. When off, they appear privately in the channel.",
        "-# Your DMs were closed when I last tried." if is_closed else None,
        f"Turn pings: **{_on(now.turn_pings)}**. A ping comes when you have not moved for a while.",
    )

    def switch(name: str, label: str, is_on: bool) -> Button:
        return Button(f"Turn {label} {_on(not is_on)}", custom_id("setting", name, int(not is_on)))

    row = [switch("dm", "DMs", now.cards_by_dm), switch("pings", "pings", now.turn_pings)]
    if is_closed:
        row.append(Button("Try my DMs again", custom_id("setting", "dm", 1)))
    await ask.turn_page(Message(text, [row]))


async def switch_setting(app: App, ask: Ask, name: str, value: str) -> None:
    is_on = value == "1"
    await settings(app, ask, is_on if name == "dm" else None, is_on if name == "pings" else None)


async def ask_to_forget(app: App, ask: Ask) -> None:
    text = (
        "This deletes your id, name, bankroll, ranks, stats, history and settings for this server. "
        "In other people's histories you become “Former player”. It can't be undone."
    )
    await ask.reply(question(text, "Yes, forget me", custom_id("forget")))


async def forget(app: App, ask: Ask) -> None:
    await app.room.forget(ask.origin.guild_id, ask.user.id)
    await ask.turn_page(Message("Done. I have forgotten you in this server."))


async def cancel(app: App, ask: Ask) -> None:
    await ask.turn_page(Message("Nothing was changed."))


def question(text: str, yes: str, yes_id: str) -> Message:
    return Message(text, [[Button(yes, yes_id, Style.RED), Button("Cancel", custom_id("cancel"))]])


def _on(is_on: bool) -> str:
    return "on" if is_on else "off"
