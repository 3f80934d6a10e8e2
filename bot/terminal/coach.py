"""Hints, reviews and the hand rankings, as both displays show them."""

from rich.text import Text

from bot.refusal import BotReason
from bot.tables.reviews import review_for
from bot.tables.services import Services
from bot.terminal.ink import ACCENT, QUIET, painted
from bot.terminal.player_view import YOU
from bot.terminal.screen import TerminalScreen
from bot.words import guide
from bot.words.coach.hints import advice, reason
from bot.words.coach.review import review_note, review_paragraphs, review_title
from bot.words.language import Language
from bot.words.layout import dotted
from bot.words.table import pictures
from engine.cards.card import cards_text, parse_cards
from engine.refusal import Refusal


async def hint(screen: TerminalScreen, services: Services) -> Text:
    given = await services.hint(screen.table.game, YOU.id)
    return Text.assemble((advice(screen.lang, given), ACCENT), " ", reason(screen.lang, given))


async def review(screen: TerminalScreen, services: Services, is_of_game: bool) -> list[Text]:
    """Of the game so far, or of the last hand that has ended."""
    lang, key = screen.lang, screen.table.key
    number = None if is_of_game else screen.table.game.hands_played
    found = number != 0 and await review_for(services, key.guild_id, key.id, YOU.id, number)
    if not found:
        raise Refusal(BotReason.NOTHING_TO_REVIEW)
    told = "\n".join(review_paragraphs(lang, found, str)).splitlines()
    title = Text(review_title(lang, found, number), "bold")
    return [title, *map(painted, told), Text(review_note(lang, found), QUIET)]


def rankings(lang: Language) -> list[Text]:
    rows = [
        painted(
            f"{n:>2}. {cards_text(parse_cards(cards)):<16} "
            + dotted(lang.say(hand), lang.say(meaning))
        )
        for n, ((hand, meaning), (cards, _)) in enumerate(
            zip(pictures.RANKINGS, pictures.EXAMPLES, strict=True), 1
        )
    ]
    notes = lang.say(guide.RANKINGS.text).splitlines()
    return [Text(lang.say(guide.RANKINGS.title), "bold"), *rows, *map(Text, notes)]
