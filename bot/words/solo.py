"""A private game's panel, and the daily challenge's result."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from bot.store.ledger.bankrolls import DAY_SECONDS
from bot.store.solo.challenges import ends_at
from bot.tables.solo.results import Scorecard
from bot.words.coach.review import mistake_text
from bot.words.labels import Namer
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.table.hand import moves_text, title, turn_text
from bot.words.table.panel import outcome_text
from bot.words.table.result import winners_text
from engine.cards.card import cards_text
from engine.solo.challenge import HANDS
from engine.views.felt import Felt
from engine.views.private import PrivateView
from engine.views.public import TableView

PRACTISE = Term("button", "Practise")
DAILY_CHALLENGE = Term("button", "Daily challenge")
CONTINUE = Term("button", "Continue")
YESTERDAY = Term("button", "Yesterday's hands")

ASK_TO_END_PRACTICE = phrase("End this practice game? Its finished hands stay in your history.")
ASK_TO_END_CHALLENGE = phrase(
    "End this challenge? You get no score for it, and no second try. You can also leave it as it "
    "is, and finish it by the end of the next day."
)
ABOUT_PRACTICE = phrase("Only you see this game. It waits for you, and moves no bankroll.")
ABOUT_CHALLENGE = phrase(
    "Everyone here plays the same ten hands, each from 100 big blinds. You have one try, and no "
    "hints."
)
FORGET_ENDS = phrase(
    "Your private games and your streak go too. If you have begun today's challenge, a token "
    "remembers that for the rest of the day."
)
_CHALLENGE = phrase("Daily challenge")


def waiting_text(lang: Language, view: TableView, own: PrivateView, felt: Felt, name: Namer) -> str:
    """As many lines as on the person's turn, so that the buttons stay where they are."""
    last = [(who, move) for who, move in view.recent[-1:] if who != _own_name(felt, own)]
    told = moves_text(lang, last, last[0][1].street, felt, name) if last else None
    return lines(
        _heading(lang, own),
        dotted(cards_text(felt.board), told) or lang.say("Pot **{chips}**", chips=felt.pot),
        turn_text(lang, view.turn, name, 0, False) if own.is_live else lang.say("You folded."),
    )


def ended_text(lang: Language, view: TableView, own: PrivateView, felt: Felt, name: Namer) -> str:
    """The person's own result, and who won if they had folded."""
    assert own.outcome is not None
    return lines(
        dotted(_heading(lang, own), cards_text(felt.board)),
        outcome_text(lang, own.outcome),
        f"🏆 {winners_text(lang, view, felt, name)}" if own.outcome.has_folded else None,
    )


def new_stack_text(lang: Language, chips: int) -> str:
    return lang.say("You're out of chips. **Next hand** gives you {chips} more.", chips=chips)


def by_equity_text(lang: Language, chips: int) -> str:
    words = phrase("An all-in counts by its odds, and not its luck: **{chips}**.")
    return lang.say(words, chips=lang.signed(chips))


def progress_text(lang: Language, hand_number: int, chips: Sequence[int], late: int | None) -> str:
    """`late` is the try's day, if that has passed."""
    return dotted(
        lang.say(_CHALLENGE) if late is None else _dated(lang, late),
        f"{lang.number(hand_number)}/{lang.number(HANDS)}",
        lang.say("so far {chips}", chips=lang.signed(sum(chips))) if chips else None,
    )


def scorecard_text(lang: Language, card: Scorecard) -> str:
    tried = card.tried
    place = lang.say(
        "Place: **{place}** of {n}",
        place=lang.ordinal(card.standing.place),
        n=card.standing.players,
    )
    streak = Plural("🔥 Streak: **{n}** day", "🔥 Streak: **{n}** days")
    costliest = card.verdict.costliest
    again = phrase("The next challenge opens <t:{at}:R>, and you can then review these hands.")
    return lines(
        f"### {_dated(lang, tried.day)}",
        _against_par(lang, sum(tried.chips), sum(card.verdict.pars)),
        dotted(place, lang.say(streak, n=tried.streak)),
        lang.say("**Your costliest decision**") if costliest else None,
        mistake_text(lang, costliest, "**{}**".format)
        if costliest
        else lang.say("Well played: I found no clear mistake."),
        lang.say("**To share**"),
        f"`{_to_share(lang, card)}`",
        small(
            paragraph(
                lang.say("Par is what Hard made from your seat. All-ins count by their odds."),
                lang.say(again, at=str(ends_at(tried.day))) if tried.day == card.today else None,
            )
        ),
    )


def hands_text(lang: Language, card: Scorecard) -> str:
    played = zip(card.hands, card.tried.chips, card.verdict.pars, strict=True)
    return lines(
        f"### {_dated(lang, card.tried.day)}",
        *(
            dotted(
                f"`{past.record.number:>2}` {cards_text(past.record.hand.holes[past.viewer])}",
                _against_par(lang, chips, par),
            )
            for past, chips, par in played
        ),
        small(lang.say("Tap a number to review that hand.")),
    )


def _against_par(lang: Language, chips: int, par: int) -> str:
    return lang.say("You **{chips}** · Par {par}", chips=lang.signed(chips), par=lang.signed(par))


def _to_share(lang: Language, card: Scorecard) -> str:
    """It has no card and no hand's chips, and its marks are in this try's own order."""
    pairs = list(zip(card.tried.chips, card.verdict.pars, strict=True))
    marks = "".join("🟩" if chips > par else "🟥" if chips < par else "⬜" for chips, par in pairs)
    lead = lang.signed(sum(chips - par for chips, par in pairs))
    told = lang.say("{chips} against par", chips=lead)
    return dotted(f"🃏 {_dated(lang, card.tried.day)}", told, f"🔥 {card.tried.streak}", marks)


def _dated(lang: Language, day: int) -> str:
    date = datetime.fromtimestamp(day * DAY_SECONDS, UTC)
    return dotted(lang.say(_CHALLENGE), format_date(date, "medium", lang.locale))


def _heading(lang: Language, own: PrivateView) -> str:
    return dotted(title(lang, None, own.hand_number), f"**{cards_text(own.hole)}**")


def _own_name(felt: Felt, own: PrivateView) -> str:
    return next(seat.name for seat in felt.seats if seat.player == own.player)
