"""A person's own settings."""

from bot.store.people.people import Pings, Preferences
from bot.words.language import Language, Term, phrase
from bot.words.layout import lines, small

# Each pair is for off, then on.
STATES = (Term("setting", "off"), Term("setting", "on"))
SWITCH_DMS = (Term("button", "Turn DMs on"), Term("button", "Turn DMs off"))
SWITCH_TEXT = (Term("button", "Text only"), Term("button", "Pictures"))
RETRY_DMS = Term("button", "Try my DMs again")
PING_BUTTONS = {
    Pings.ALWAYS: Term("button", "Ping always"),
    Pings.WHEN_SLOW: Term("button", "When slow"),
    Pings.NEVER: Term("button", "Never"),
}

_PINGS = {
    Pings.ALWAYS: phrase("Turn pings: **always**, as each of your turns starts."),
    Pings.WHEN_SLOW: phrase("Turn pings: **when slow**, if you have not tapped for a while."),
    Pings.NEVER: phrase("Turn pings: **never**."),
}
_DMS = phrase("Cards by DM: **{state}**. Your panel shows them either way.")
_TEXT = phrase("Text only: **{state}**. When on, your panel tells the whole table in words.")


def settings_text(lang: Language, now: Preferences, is_dm_closed: bool) -> str:
    return lines(
        "### " + lang.say("Your settings in this server"),
        lang.say(_PINGS[now.turn_pings]),
        lang.say(_DMS, state=lang.say(STATES[now.cards_by_dm])),
        small(lang.say("Your DMs were closed when I last tried.")) if is_dm_closed else None,
        lang.say(_TEXT, state=lang.say(STATES[now.text_only])),
    )
