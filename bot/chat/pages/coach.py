"""The coach's review of a practice hand or game."""

from bot.chat.message import Message
from bot.chat.pages import buttons
from bot.words.coach.review import review_note, review_paragraphs, review_title
from bot.words.language import Language
from bot.words.layout import lines, small
from engine.coach.review import Review


def review_message(
    lang: Language, game_id: str, review: Review, hand_number: int | None
) -> Message:
    text = lines(
        f"### {review_title(lang, review, hand_number)}",
        "\n\n".join(review_paragraphs(lang, review, "**{}**".format)),
        small(review_note(lang, review)),
    )
    return Message(text, [[buttons.review_game(lang, game_id)]] if hand_number else [])
