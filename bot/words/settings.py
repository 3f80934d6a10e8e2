"""A person's own settings."""

from bot.store.people import Preferences
from bot.words.language import Language, Term, phrase
from bot.words.layout import lines, small

# Each pair is for off, then on.
STATES = (Term("setting", "off"), Term("setting", "on"))
SWITCH_DMS = (Term("button", "Turn DMs on"), Term("button", "Turn DMs off"))
SWITCH_PINGS = (Term("button", "Turn pings on"), Term("button", "Turn pings off"))
RETRY_DMS = Term("button", "Try my DMs again")

_DMS = phrase("Cards by DM: **{state}**. When off, they appear privately in the channel.")
_PINGS = phrase("Turn pings: **{state}**. A ping comes when you have not moved for a while.")


def settings_text(lang: Language, now: Preferences, is_dm_closed: bool) -> str:
    return lines(
        "### " + lang.say("Your settings in this server"),
        lang.say(_DMS, state=lang.say(STATES[now.cards_by_dm])),
        small(lang.say("Your DMs were closed when I last tried.")) if is_dm_closed else None,
        lang.say(_PINGS, state=lang.say(STATES[now.turn_pings])),
    )
