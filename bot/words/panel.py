"""A player's own cards: the DM, and the private panel."""

from bot.words import buttons
from bot.words.cards import hand_name
from bot.words.language import Language, phrase
from bot.words.layout import dotted, lines, small
from engine.cards.card import cards_text
from engine.cards.ranking import strength
from engine.views.private import PrivateView

DM_CLOSED = phrase(
    "I can't DM you, so your cards will appear here, where only you can see them. If you open "
    "your DMs, tell me with `/holdem settings`."
)
_AWAY = phrase(
    "You're sitting out, and will give up any hand that you hold. Click I'm back to play."
)


def dm_text(lang: Language, view: PrivateView, link: str) -> str:
    return lines(_cards(lang, view), lang.say("Back to the table: {link}", link=link))


def panel_text(lang: Language, view: PrivateView) -> str:
    made = view.hole and hand_name(lang, strength(view.hole + view.board))
    waiting = lang.say("{chips} more from the next hand", chips=view.top_up_waiting)
    code = lang.say("You're the host. This game's code is {code}.", code=view.code)
    return lines(
        _cards(lang, view) if view.hole else lang.say("You have no cards right now."),
        lang.say("Board: {cards}", cards=cards_text(view.board)) if view.board and made else None,
        lang.say("You have {hand}.", hand=made) if made else None,
        dotted(
            lang.say("Stack {chips}", chips=view.stack), waiting if view.top_up_waiting else None
        ),
        _status(lang, view),
        small(code) if view.code else None,
    )


def _cards(lang: Language, view: PrivateView) -> str:
    return lang.say(
        "**Hand #{n}** · Your cards: **{cards}**", n=view.hand_number, cards=cards_text(view.hole)
    )


def _status(lang: Language, view: PrivateView) -> str | None:
    if view.away:
        return lang.say(_AWAY)
    if view.is_turn:
        return lang.say("It's your turn. Use the buttons under the table.")
    if view.chosen:
        move = lang.say(buttons.EARLY[view.chosen], chips=view.owed)
        return lang.say("When your turn comes: **{move}**.", move=move)
    if view.early_choices:
        return small(lang.say("You can choose your move now, before your turn."))
    return None
