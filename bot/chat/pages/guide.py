"""`/holdem help`."""

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.pictures.rankings import rankings_picture
from bot.words.guide import PAGES, RANKINGS, TABS, Topic, topic_text
from bot.words.language import Language


def guide_message(lang: Language, number: int, has_picture: bool) -> Message:
    topic = PAGES[number % len(PAGES)]

    def tab(other: Topic) -> Button:
        style = Style.BLUE if other is topic else Style.GREY
        return Button(lang.say(other.tab), ids.Help(PAGES.index(other)), style)

    files = [File.of(rankings_picture(lang))] if has_picture and topic is RANKINGS else []
    rows = [[tab(other) for other in row] for row in TABS]
    return Message(topic_text(lang, topic, has_picture), rows, files)
