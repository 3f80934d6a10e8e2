"""`/holdem help`."""

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.pictures.rankings import rankings_picture
from bot.words.extras import meanings
from bot.words.guide import BASICS, HOUSE_RULES, PAGES, RANKINGS, TABS, Topic, topic_text
from bot.words.language import Language
from engine.rules.house import Rules


def guide_message(
    lang: Language, number: int | None, has_picture: bool, rules: Rules | None = None
) -> Message:
    """With no number it opens at the `rules` of the channel's table, if they have any extras."""
    house_rules = meanings(lang, rules) if rules else []
    topic = HOUSE_RULES if number is None else PAGES[number % len(PAGES)]
    if topic is HOUSE_RULES and not house_rules:
        topic = BASICS

    def tab(other: Topic) -> Button:
        style = Style.BLUE if other is topic else Style.GREY
        return Button(lang.say(other.tab), ids.Help(PAGES.index(other)), style)

    files = [File.of(rankings_picture(lang))] if has_picture and topic is RANKINGS else []
    rows = [
        [tab(other) for other in row if house_rules or other is not HOUSE_RULES] for row in TABS
    ]
    return Message(topic_text(lang, topic, has_picture, house_rules), rows, files)
