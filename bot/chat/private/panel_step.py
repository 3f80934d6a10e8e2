"""What to do next about a player's panel.

    a post may have arrived unheard              POST    at once, to lie below it
    their turn has begun, or been buried
        it is last on a screen that is in use    EDIT
        otherwise                                POST    anew, at the foot of their screen
    it has changed
        it is out of sight, or a hand begins     POST
        otherwise                                EDIT
    the table has come down past their cards     POST    if a follow-up can be spared
    its token is about to die                    POST, or with no newer token, REST

Where follow-ups are limited, a panel that can be edited stays where it is.

A phone that slept or reloaded has lost its ephemeral messages, and we cannot tell. So only a panel
that was clicked lately is trusted to be there. A turn or a post waits until the table is in place,
so as to land below it, unless the panel has old moves to lose.
"""

from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.game.context import BURIED_BY
from bot.chat.sync.follow_ups import Allowance


class Step(Enum):
    POST = auto()
    EDIT = auto()
    REST = auto()


@dataclass(slots=True)
class Situation:
    """All that the choice depends on."""

    is_turn: bool = False
    is_new_turn: bool = False  # not yet put at the foot of their screen
    is_stale: bool = False
    has_news: bool = False  # a new hand, or that they were sat out
    has_old_moves: bool = False
    may_have_stray: bool = False
    is_last: bool = False  # their game is over
    is_in_use: bool = False
    is_above_table: bool = False
    is_above_reply: bool = False
    is_worth_following: bool = False  # it has live cards, or an offer
    allowance: Allowance = Allowance.SPARE
    messages_below: int = 0
    is_table_in_place: bool = True
    can_post: bool = True
    can_edit: bool = True
    exists: bool = True


def choose_step(now: Situation) -> Step | None:
    needed = Allowance.USUAL if now.can_edit else Allowance.NEEDED
    can_post = now.can_post and now.allowance >= needed
    if now.may_have_stray and can_post:
        return Step.POST
    if now.is_turn:
        is_trusted = now.is_in_use and not (now.messages_below or now.is_above_reply)
        wants_post = now.is_above_table or (now.is_new_turn and not is_trusted)
    else:
        is_buried = now.is_above_table or now.messages_below >= BURIED_BY
        follows = now.is_worth_following and now.allowance is Allowance.SPARE
        wants_post = (now.is_stale and (is_buried or now.has_news)) or (
            now.is_above_table and follows
        )
    will_post = (wants_post or not now.can_edit) and can_post and not now.is_last
    if will_post and now.is_table_in_place:
        return Step.POST
    if (will_post or now.is_new_turn) and not (now.is_table_in_place or now.has_old_moves):
        return None
    if now.can_edit:
        return Step.EDIT if now.is_stale else None
    return Step.REST if now.exists and not now.is_last else None
