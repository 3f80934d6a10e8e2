"""The way by which a table's next drawing reaches its channel.

Calls with an interaction's token are free of Discord's global limit, so they come first. Calls with
the bot's own token always work, so they come last. What matters above either is that a crash or a
lost reply must never leave two messages with buttons:

    a reply to a command went unheard           FIND_ANSWER   edit it by its saved token
    the message can stay where it is
        a command waits                         ANSWER        which brings the table down
        a click on it waits                     CLICK
        the token that made it is fresh         EDIT_BY_TOKEN
        otherwise                               EDIT, or FOLLOW_UP if that would be slow
    a new message is needed
        one may have been sent already          SEND          with the same nonce, to find it
        a command waits                         ANSWER
        otherwise                               SEND, or FOLLOW_UP if that would be slow

A route that fails takes away the fact that chose it, and the choice is made again.
"""

from dataclasses import dataclass
from enum import Enum, auto


class Route(Enum):
    CLICK = auto()
    EDIT_BY_TOKEN = auto()
    EDIT = auto()
    ANSWER = auto()
    FIND_ANSWER = auto()
    FOLLOW_UP = auto()
    SEND = auto()

    @property
    def needs_slot(self) -> bool:
        return self in (Route.EDIT, Route.SEND)


@dataclass(frozen=True, slots=True)
class Situation:
    is_answer_lost: bool = False
    needs_new_message: bool = False
    may_have_sent: bool = False  # by a try whose reply was lost, or before a restart
    has_command: bool = False
    has_click: bool = False
    has_editor: bool = False
    can_follow_up: bool = False
    is_edit_slow: bool = False
    is_send_slow: bool = False


def choose_route(now: Situation) -> Route:
    if now.is_answer_lost:
        return Route.FIND_ANSWER
    if now.needs_new_message and now.may_have_sent:
        return Route.SEND
    if now.has_command:
        return Route.ANSWER
    if now.needs_new_message:
        return Route.FOLLOW_UP if now.can_follow_up and now.is_send_slow else Route.SEND
    if now.has_click:
        return Route.CLICK
    if now.has_editor:
        return Route.EDIT_BY_TOKEN
    is_worth_moving = now.can_follow_up and now.is_edit_slow and not now.may_have_sent
    return Route.FOLLOW_UP if is_worth_moving else Route.EDIT
