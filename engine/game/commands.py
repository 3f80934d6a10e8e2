"""Everything that can be asked of a game."""

from dataclasses import dataclass, replace
from typing import assert_never

from engine.cards.card import Cards
from engine.cards.deck import Deck
from engine.game import (
    chips,
    dealing,
    extras,
    hands,
    hosting,
    lobby,
    missed_blinds,
    seating,
    turns,
    waiting_list,
)
from engine.game.ending import end, natural_ending
from engine.game.events import BoughtIn, Event, Events
from engine.game.state import EarlyChoice, Ending, Game, Phase, PlayerId, User
from engine.hand.amounts import parse_raise
from engine.hand.moves import Move, raise_to
from engine.refusal import Reason, Refusal
from engine.rules.extras import Extra
from engine.rules.house import Difficulty, Rules
from engine.rules.options import Options


@dataclass(frozen=True, slots=True)
class ByPlayer:
    player: PlayerId


class Leave(ByPlayer): ...


class LeaveWaitingList(ByPlayer): ...


class Forget(ByPlayer): ...


@dataclass(frozen=True, slots=True)
class Rebuy(ByPlayer):
    to: str | None = None  # a stack as it was typed; None is a full one


@dataclass(frozen=True, slots=True)
class TopUp(ByPlayer):
    to: str | None = None


@dataclass(frozen=True, slots=True)
class WaitForBigBlind(ByPlayer):
    is_on: bool  # or else they post


@dataclass(frozen=True, slots=True)
class SitOutAtBigBlind(ByPlayer):
    is_on: bool


class SitOut(ByPlayer): ...


class ComeBack(ByPlayer): ...


class ExtraTime(ByPlayer): ...


@dataclass(frozen=True, slots=True)
class Join:
    user: User
    code: str = ""
    chips: str | int | None = None  # needed only where there is a choice
    bankroll: int | None = None  # of someone who comes back


@dataclass(frozen=True, slots=True)
class Invite(ByPlayer):
    guest: PlayerId


@dataclass(frozen=True, slots=True)
class Act(ByPlayer):
    decision: int
    move: Move | str  # text is a typed total to raise to


@dataclass(frozen=True, slots=True)
class TimeOut(ByPlayer):
    decision: int
    clock: int  # the seconds that were allowed


@dataclass(frozen=True, slots=True)
class NoteClock:
    """Lets a long clock outlive a restart."""

    decision: int
    seconds: int  # spent so far


@dataclass(frozen=True, slots=True)
class ChooseEarly(ByPlayer):
    choice: EarlyChoice | None


@dataclass(frozen=True, slots=True)
class Show(ByPlayer):
    hand_number: int


@dataclass(frozen=True, slots=True)
class HuntRabbit(ByPlayer):
    hand_number: int


@dataclass(frozen=True, slots=True)
class Agree(ByPlayer):
    """A standing choice to straddle, or to run it twice."""

    extra: Extra
    is_on: bool


@dataclass(frozen=True, slots=True)
class Cut(ByPlayer):
    word: str


@dataclass(frozen=True, slots=True)
class ByHost:
    player: PlayerId
    is_manager: bool


class Pause(ByHost): ...


class Resume(ByHost): ...


class Stop(ByHost): ...


class RemoveComputer(ByHost): ...


@dataclass(frozen=True, slots=True)
class AddComputer(ByHost):
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class ChangeRule(ByHost):
    option: str
    given: str | int | None  # None is no limit
    defaults: Options  # the server's


@dataclass(frozen=True, slots=True)
class ChangeBlinds(ByHost):
    typed: str


@dataclass(frozen=True, slots=True)
class Kick(ByHost):
    target: PlayerId


@dataclass(frozen=True, slots=True)
class HandOver(ByHost):
    target: PlayerId


@dataclass(frozen=True, slots=True)
class Start(ByHost):
    shuffled: Cards  # for the draw


@dataclass(frozen=True, slots=True)
class ByTimer:
    """Stands only if nothing else has happened since `version`."""

    version: int


class RunOut(ByTimer): ...


class Expire(ByTimer): ...


@dataclass(frozen=True, slots=True)
class ReleaseSeat(ByTimer):
    held_for: PlayerId


@dataclass(frozen=True, slots=True)
class NextHand(ByTimer):
    next_deck: Deck


@dataclass(frozen=True, slots=True)
class Close:
    """Ends the game at once, voiding a hand in progress."""


Command = (
    Join | Invite | Leave | Forget | Rebuy | TopUp | SitOut | ComeBack | ExtraTime
    | Act | TimeOut | NoteClock | ChooseEarly | Show | Cut | HuntRabbit | Agree
    | Pause | Resume | Stop | AddComputer | RemoveComputer | ChangeRule | Start
    | WaitForBigBlind | SitOutAtBigBlind | ChangeBlinds | Kick | HandOver
    | LeaveWaitingList | ReleaseSeat
    | RunOut | NextHand | Expire | Close
)  # fmt: skip


def open_game(
    rules: Rules,
    host: User,
    deck: Deck,
    code: str,
    invited: tuple[PlayerId, ...] = (),
    stack: int | None = None,
    now: float = 0,
) -> tuple[Game, tuple[Event, ...]]:
    """The host sits with `stack`, which is a full one if None. With 0 they take no seat."""
    game = Game(rules, host.id, deck, code, invited=invited, host_name=host.name)
    game = replace(game, host_seen_at=int(now), now=int(now))
    if stack != 0:
        game = seating.join(game, host, code, [], stack or rules.chips)
    for difficulty in rules.lineup or (rules.difficulty,) * rules.computers:
        game = seating.add_computer(game, difficulty, [])
    return game, tuple(BoughtIn(player, stake) for player, stake in game.staked.items())


def apply(
    game: Game, command: Command, seconds: float = 0, now: float = 0
) -> tuple[Game, tuple[Event, ...]]:
    """`seconds` have passed since the last command. Only those spent playing raise the blinds.
    `now` is the Unix time.

    An invitation that changes nothing gives back the very same game.
    """
    check_stands(game, command, now)
    events: Events = []
    begun = counted(game, seconds, now)
    after = _handle(begun, command, events)
    if after is begun and isinstance(command, Invite):
        return game, ()
    if after.phase is Phase.WAITING and (ending := natural_ending(after)):
        after = end(after, ending, events)  # no deal is coming that would find this out
    if after.phase is Phase.LOBBY and (after.host != game.host or _is_from(command, game.host)):
        after = replace(after, host_seen_at=after.now)
    after = waiting_list.offer_seats(after, events)
    return after, tuple(events)


def check_stands(game: Game, command: Command, now: float = 0) -> None:
    if game.phase is Phase.OVER and not isinstance(command, Forget):
        raise Refusal(Reason.GAME_OVER)
    if isinstance(command, ByTimer) and command.version != game.version:
        raise Refusal(Reason.MOVED_ON)
    if isinstance(command, ByHost) and command.player != game.host and not command.is_manager:
        if not isinstance(command, Start):
            raise Refusal(Reason.NOT_HOST)
        hosting.check_may_deal(game, command.player, now)


def counted(game: Game, seconds: float, now: float = 0) -> Game:
    is_running = not game.paused and game.phase in (Phase.PLAYING, Phase.BETWEEN)
    played = game.seconds_played + (seconds if is_running else 0)
    return replace(game, version=game.version + 1, seconds_played=played, now=int(now) or game.now)


def _is_from(command: Command, player_id: PlayerId) -> bool:
    if isinstance(command, Join):
        return command.user.id == player_id
    return isinstance(command, ByPlayer | ByHost) and command.player == player_id


def _handle(game: Game, command: Command, events: Events) -> Game:
    match command:
        case Act(player, decision, move):
            if isinstance(move, str):
                move = raise_to(parse_raise(move, turns.check_turn(game, player, decision)))
            return turns.play(game, player, decision, move, events)
        case TimeOut(player, decision, clock):
            return turns.time_out(game, player, decision, clock, events)
        case NoteClock(decision, seconds):
            return turns.note_clock(game, decision, seconds)
        case ChooseEarly(player, choice):
            return turns.choose_early(game, player, choice, events)
        case SitOut(player) | ComeBack(player):
            return turns.set_away(game, player, isinstance(command, SitOut), events)
        case ExtraTime(player):
            return turns.take_extra_time(game, player)
        case RunOut():
            return turns.run_out(game, events)
        case NextHand(_, next_deck):
            return dealing.next_hand(game, next_deck, events)
        case Start(_, _, shuffled):
            return dealing.draw_for_button(game, shuffled)
        case HuntRabbit(player, hand_number):
            return extras.hunt_rabbit(game, player, hand_number, events)
        case Agree(player, extra, is_on):
            return extras.choose(game, player, extra, is_on)
        case Cut(player, word):
            return dealing.cut(game, player, word)
        case Show(player, hand_number):
            return hands.show(game, player, hand_number, events)
        case Join(user, code, stack, bankroll):
            return seating.join(game, user, code, events, stack, bankroll)
        case LeaveWaitingList(player) | ReleaseSeat(_, player):
            if not waiting_list.place_of(game, player):
                raise Refusal(Reason.NOT_WAITING)
            return waiting_list.without(game, player)
        case WaitForBigBlind(player, is_on):
            return missed_blinds.choose_to_wait(game, player, is_on)
        case SitOutAtBigBlind(player, is_on):
            return missed_blinds.choose_to_sit_out(game, player, is_on)
        case Kick(player, _, target):
            game = hosting.kick(game, player, target, events)
            return game if game.host else hosting.unpaused(game, events)
        case HandOver(_, _, target):
            return hosting.hand_over(game, target)
        case ChangeBlinds(_, _, typed):
            return hosting.change_blinds(game, typed)
        case Invite(player, guest):
            return seating.invite(game, player, guest)
        case Leave(player):
            game = seating.leave(game, player, events)
            can_be_resumed = game.host or game.is_at_night
            return game if can_be_resumed else hosting.unpaused(game, events)
        case Forget(player):
            return seating.forget(game, player, events)
        case AddComputer(_, _, difficulty):
            return seating.add_computer(game, difficulty, events)
        case RemoveComputer():
            return seating.remove_computer(game, events)
        case ChangeRule(_, _, option, given, defaults):
            return lobby.change_rule(game, option, given, defaults, events)
        case Rebuy(player, to):
            return chips.rebuy(game, player, events, to)
        case TopUp(player, to):
            return chips.top_up(game, player, to, events)
        case Pause():
            return hosting.pause(game)
        case Resume():
            if not game.paused:
                raise Refusal(Reason.NOT_PAUSED)
            return hosting.unpaused(game, events)
        case Stop():
            return hosting.stop(game, events)
        case Expire():
            return end(game, Ending.IDLE, events)
        case Close():
            return end(game, Ending.CLOSED, events)
    assert_never(command)
