"""The leaderboards, and one person's stats."""

from collections.abc import Mapping
from functools import partial

from bot.chat import ids
from bot.chat.escaping import escaped
from bot.chat.message import Button, File, Message
from bot.pictures.avatar import Avatar
from bot.pictures.bankroll import bankroll_picture
from bot.pictures.leaderboard import leaderboard_picture
from bot.store.ledger.scores import Page
from bot.store.people.stats import PEOPLE, Profile, row_name
from bot.words.coach.review import style_text
from bot.words.language import Language, Words
from bot.words.layout import lines
from bot.words.records.standings import TABS, leaderboard_text, places, stats_text, title_text
from bot.words.table import buttons as labels
from engine.game.player import User
from engine.habits.style import Rate, Trait
from engine.rules.house import GameChoice


def leaderboard_message(
    lang: Language,
    page: Page,
    asker: User,
    is_past: bool = False,
    avatars: Mapping[int, Avatar] | None = None,
) -> Message:
    """It has a picture if it is given `avatars`, which are by user."""

    def turn(label: Words, number: int) -> Button:
        to = ids.LeaderboardPage(page.kind, number, page.season if is_past else 0, asker.id)
        return Button(lang.say(label), to, disabled=not 1 <= number <= page.pages)

    paging = [turn(labels.PREVIOUS, page.number - 1), turn(labels.NEXT, page.number + 1)]
    tabs = [
        Button(lang.say(label), ids.LeaderboardPage(kind, 1, 0, asker.id))
        for kind, label in TABS.items()
        if kind is not page.kind
    ]
    files = []
    if avatars is not None and page.entries:
        rows = places(lang, page)
        title = title_text(lang, page, is_past, str)
        listed = [rows[entry] for entry in page.entries]
        own = rows[page.own] if page.own else None
        files = [File.of(leaderboard_picture(lang, title, listed, own, avatars))]
    text = leaderboard_text(lang, page, asker.name, is_past, partial(escaped, lang), bool(files))
    return Message(text, [paging if page.pages > 1 else [], tabs], files)


def stats_message(
    lang: Language, who: User, profile: Profile, style: Mapping[Trait, Rate], has_picture: bool
) -> Message:
    """Real games fill a phone's screen, so beside them the practice style is behind a button."""
    text = stats_text(lang, escaped(lang, who.name), profile)
    if not any(row_name(PEOPLE, game) in profile.totals for game in GameChoice):
        return Message(lines(text, style_text(lang, style) if style else None))
    button = Button(lang.say(labels.PRACTICE_STYLE), ids.PracticeStyle(who.id))
    files = [File.of(bankroll_picture(lang, profile.wealth))] if has_picture else []
    return Message(text, [[button]] if style else [], files)
