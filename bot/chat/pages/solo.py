"""A private game's panel, the daily challenge's result, and the buttons that lead to them."""

from typing import NamedTuple

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.chat.pages import buttons
from bot.chat.pages.buttons import Rows, plain
from bot.chat.pages.panel_buttons import size_row
from bot.pictures.panel import panel_picture
from bot.store.solo.challenges import Try
from bot.tables.solo.results import Scorecard
from bot.words import solo as words
from bot.words.language import ENGLISH, Language
from bot.words.layout import lines, small
from bot.words.table import buttons as labels
from bot.words.table import panel as panel_words
from bot.words.table import pictures
from bot.words.table.hand import seats_text
from engine.solo.challenge import HANDS
from engine.solo.table import YOU
from engine.views.private import PrivateView
from engine.views.public import TableView


class SoloLook(NamedTuple):
    """What a private game's panel shows that is no part of the game."""

    lang: Language = ENGLISH
    has_picture: bool = True
    is_open: bool = False  # at More
    note: str | None = None
    hint: str | None = None
    today: int = 0
    has_yesterday: bool = False  # a finished challenge, which can be reviewed


def doors(lang: Language) -> list[Button]:
    return [
        Button(lang.say(words.PRACTISE), ids.Practise()),
        Button(lang.say(words.DAILY_CHALLENGE), ids.DailyChallenge()),
    ]


def continue_button(lang: Language) -> Button:
    return Button(lang.say(words.CONTINUE), ids.Continue(), Style.BLUE)


def solo_message(
    game_id: str, table: TableView, own: PrivateView, tried: Try | None, look: SoloLook
) -> Message:
    """`tried` is None for practice."""
    lang = look.lang
    felt = table.felt
    assert felt is not None

    def name(given: str) -> str:
        return lang.say(pictures.YOU) if given == YOU.name else given

    if own.outcome:
        state = words.ended_text(lang, table, own, felt, name)
    elif own.turn:
        state = panel_words.turn_text(lang, own, own.turn, felt, name, None)
    else:
        state = words.waiting_text(lang, table, own, felt, name)
    about = words.ABOUT_CHALLENGE if tried else words.ABOUT_PRACTICE
    text = lines(
        state,
        look.hint,
        _challenge_text(own, tried, look) if tried else None,
        words.new_stack_text(lang, table.rules.chips) if own.may_rebuy and not tried else None,
        None if look.has_picture else seats_text(lang, table, felt, name),
        small(lang.say(about)) if look.is_open or (tried and not tried.chips) else None,
        small(look.note),
    )
    files = [File.of(panel_picture(lang, felt, YOU.id, own.hole, {}))] if look.has_picture else []
    return Message(text, _rows(game_id, table, own, tried, look), files)


def ended_message(lang: Language, practice_id: str | None) -> Message:
    """`practice_id` names the game, if it has hands to review."""
    review = [buttons.review_game(lang, practice_id)] if practice_id else []
    return Message(lang.say(panel_words.ENDED), [review, doors(lang)])


def scorecard_message(lang: Language, card: Scorecard) -> Message:
    practise, challenge = doors(lang)
    row = [practise] if card.tried.day == card.today else [challenge]
    row += [yesterday(lang, card.today)] if card.has_yesterday else []
    return Message(words.scorecard_text(lang, card), [row])


def hands_message(lang: Language, card: Scorecard) -> Message:
    row = [Button(str(n), ids.ChallengeHands(card.tried.day, n)) for n in range(1, HANDS + 1)]
    return Message(words.hands_text(lang, card), [row[:4], row[4:7], row[7:]])


def _challenge_text(own: PrivateView, tried: Try, look: SoloLook) -> str:
    is_by_equity = own.outcome is not None and own.outcome.net != tried.chips[-1]
    late = tried.day if tried.day < look.today else None
    return lines(
        words.by_equity_text(look.lang, tried.chips[-1]) if is_by_equity else None,
        small(words.progress_text(look.lang, own.hand_number, tried.chips, late)),
    )


def _rows(
    game_id: str, table: TableView, own: PrivateView, tried: Try | None, look: SoloLook
) -> Rows:
    """As on any panel, the last row starts with More, and never holds a move."""
    lang = look.lang
    turn = table.turn if own.turn else None
    moves = [buttons.move_row(lang, game_id, turn, is_limit=False)] if turn else []
    if look.is_open:
        return [*moves, *_more(game_id, tried, look)]
    last = plain(lang, game_id, ids.More)
    if turn:
        last += plain(lang, game_id, None if tried else ids.Hint)
        return [*moves, size_row(lang, game_id, turn), last]
    if own.outcome and not (tried and tried.is_finished):
        last += [] if tried else [buttons.review(lang, game_id, own.hand_number)]
        return [[*last, buttons.next_hand(lang, game_id, own.hand_number)]]
    # A restart leaves the panel as it is, and this takes the game up again.
    return [[*last, Button(lang.say(labels.REFRESH), ids.MyCards(game_id))]]


def _more(game_id: str, tried: Try | None, look: SoloLook) -> Rows:
    lang = look.lang
    past = [] if tried else [buttons.review_game(lang, game_id)]
    past += [yesterday(lang, look.today)] if tried and look.has_yesterday else []
    back = Button(lang.say(labels.BACK), ids.MyCards(game_id))
    return [
        [*plain(lang, game_id, ids.EndGame), *past],
        [back, Button(lang.say(labels.HELP), ids.OpenHelp())],
    ]


def yesterday(lang: Language, today: int) -> Button:
    return Button(lang.say(words.YESTERDAY), ids.ChallengeHands(today - 1))
