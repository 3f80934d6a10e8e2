"""The leaderboards, and one person's stats."""

from functools import partial

from bot.chat import ids
from bot.chat.escaping import escaped
from bot.chat.message import Button, File, Message
from bot.pictures.bankroll import bankroll_picture
from bot.store.scores import Page
from bot.store.stats import PEOPLE, Profile
from bot.words import buttons as labels
from bot.words.language import Language, Words
from bot.words.standings import TABS, leaderboard_text, stats_text
from engine.game.state import User


def leaderboard_message(lang: Language, page: Page, asker: User, is_past: bool = False) -> Message:
    def turn(label: Words, number: int) -> Button:
        to = ids.LeaderboardPage(page.kind, number, page.season if is_past else 0, asker.id)
        return Button(lang.say(label), to, disabled=not 1 <= number <= page.pages)

    paging = [turn(labels.PREVIOUS, page.number - 1), turn(labels.NEXT, page.number + 1)]
    tabs = [
        Button(lang.say(label), ids.LeaderboardPage(kind, 1, 0, asker.id))
        for kind, label in TABS.items()
        if kind is not page.kind
    ]
    text = leaderboard_text(lang, page, asker.name, is_past, partial(escaped, lang))
    return Message(text, [paging if page.pages > 1 else [], tabs])


def stats_message(lang: Language, who: User, profile: Profile, has_picture: bool) -> Message:
    text = stats_text(lang, escaped(lang, who.name), profile)
    if not (has_picture and PEOPLE in profile.totals):
        return Message(text)
    return Message(text, files=[File.of(bankroll_picture(lang, profile.wealth))])
