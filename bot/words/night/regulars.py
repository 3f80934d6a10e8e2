"""What is said of a standing entry in a series."""

from bot.words.language import Language, Term, phrase
from bot.words.layout import lines, paragraph, small
from bot.words.night.public import when_text
from engine.tournament.night import Repeat
from engine.tournament.state import Standing, Tournament

ASK = {
    Repeat.DAILY: Term("button", "Enter me every day"),
    Repeat.WEEKLY: Term("button", "Enter me every week"),
    Repeat.FORTNIGHTLY: Term("button", "Enter me every time"),
}
STOP = Term("button", "Stop entering me")
STOPPED = phrase("I won't enter you in the next ones. That doesn't unregister you from this one.")
SKIPS_ONE = phrase("You're skipping this one. I'll still enter you in the next.")
MORE_OFTEN = phrase("It now repeats more often, so I've stopped entering its regulars.")
_NEWS = {
    Standing.ENTERED: phrase("🔁 You're entered in **{title}**, as you asked."),
    Standing.REFUSED: phrase(
        "I couldn't buy you into **{title}**, so I've stopped entering you. You can still try "
        "**Register**."
    ),
    Standing.NO_SHOW: phrase(
        "You missed the last **{title}**, so I've stopped entering you. **Register** if you'd "
        "like to play."
    ),
    Standing.PRICE_RAISED: phrase(
        "The buy-in of **{title}** has gone up to {chips}, so I've stopped entering you. "
        "**Register** if you'd like to play."
    ),
}


def standing_text(lang: Language, tournament: Tournament) -> str:
    """To a regular, of what they have asked for."""
    price = tournament.rules.price
    return paragraph(
        lang.say("🔁 I'll enter you as each sign-up opens, and tell you. A no-show ends that."),
        lang.say("Each takes {chips} from your bankroll.", chips=price) if price else None,
    )


def news_text(lang: Language, tournament: Tournament, title: str, standing: Standing) -> str:
    """Above the mentions of those whom it is for."""
    assert tournament.night is not None
    price = tournament.rules.price
    paid = phrase("The buy-in of {chips} comes back if you unregister.")
    is_charged = standing is Standing.ENTERED and price
    return lines(
        paragraph(
            lang.say(_NEWS[standing], title=title, chips=price),
            lang.say(paid, chips=price) if is_charged else None,
        ),
        small(when_text(lang, tournament.night)),
    )
