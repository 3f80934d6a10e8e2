"""`/holdem help`."""

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.pictures.cards import rankings_picture
from bot.words.guide import FOOTER, PAGES, RANKINGS
from bot.words.language import Language
from bot.words.layout import lines, small


def guide_message(lang: Language, number: int, has_picture: bool) -> Message:
    title = list(PAGES)[number % len(PAGES)]
    tabs = [
        Button(lang.say(other), ids.Help(n), Style.BLUE if other == title else Style.GREY)
        for n, other in enumerate(PAGES)
    ]
    files = [File.of(rankings_picture(lang))] if has_picture and title == RANKINGS else []
    text = lines(f"### {lang.say(title)}", lang.say(PAGES[title]), small(lang.say(FOOTER)))
    return Message(text, [tabs[:3], tabs[3:]], files)
