"""`/holdem help`."""

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.pictures.rankings import rankings_picture
from bot.words.guide import (
    BASICS,
    HOUSE_RULES,
    OMAHA,
    PAGES,
    RANKINGS,
    START_GAME,
    TABS,
    Topic,
    topic_text,
)
from bot.words.language import Language
from bot.words.table.extras import meanings
from engine.rules.house import Rules

HOUSE_RULES_PAGE = -1  # opens the basics, unless the channel's table has Omaha or house rules
OMAHA_PAGE = -2
_OF_A_TABLE = {HOUSE_RULES: HOUSE_RULES_PAGE, OMAHA: OMAHA_PAGE}


def guide_message(
    lang: Language, number: int, has_picture: bool, rules: Rules | None = None
) -> Message:
    house_rules = meanings(lang, rules) if rules else []
    topic = OMAHA if number == OMAHA_PAGE else PAGES[number % len(PAGES)]
    has_omaha = rules is not None and rules.has_omaha
    if number == HOUSE_RULES_PAGE:
        topic = HOUSE_RULES if house_rules else OMAHA if has_omaha else BASICS

    def tab(other: Topic) -> Button:
        style = Style.BLUE if other is topic else Style.GREY
        page = _OF_A_TABLE[other] if other in _OF_A_TABLE else PAGES.index(other)
        return Button(lang.say(other.tab), ids.Help(page), style)

    files = [File.of(rankings_picture(lang))] if has_picture and topic is RANKINGS else []
    rows = [[tab(other) for other in row] for row in TABS]
    if house_rules:
        min(rows, key=len).append(tab(HOUSE_RULES))
    if has_omaha or topic is OMAHA:
        rows.append([tab(OMAHA)])
    if topic is BASICS:
        rows.append([Button(lang.say(START_GAME), ids.StartGame(), Style.GREEN)])
    return Message(topic_text(lang, topic, has_picture, house_rules, has_omaha), rows, files)
