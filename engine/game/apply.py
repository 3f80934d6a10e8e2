"""The only way to change a game: a command in, the next game and its events out."""

from dataclasses import replace
from typing import assert_never

from engine.cards.deck import Deck
from engine.game import (
    cash_blinds,
    chips,
    dealing,
    extras,
    forgetting,
    hands,
    hosting,
    leavers,
    lobby,
    missed_blinds,
    price,
    seating,
    turns,
    variants,
    waiting_list,
)
from engine.game import commands as do
from engine.game.ending import end, natural_ending
from engine.game.events import BoughtIn, Event, Events
from engine.game.player import PlayerId, User
from engine.game.state import Access, Ending, Game, Phase
from engine.hand.amounts import parse_raise
from engine.hand.moves import raise_to
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules


def open_game(
    rules: Rules,
    host: User,
    deck: Deck,
    access: Access,
    stack: int | None = None,
    now: float = 0,
) -> tuple[Game, tuple[Event, ...]]:
    """The host sits with `stack`, which is a full one if None. With 0 they take no seat."""
    game = Game(rules, host.id, deck, access, host_name=host.name)
    game = replace(game, host_seen_at=int(now), active_at=int(now), now=int(now))
    if stack != 0:
        game = seating.join(game, do.Join(host, access.code, stack or rules.chips), [])
    for difficulty in rules.lineup or (rules.difficulty,) * rules.computers:
        game = seating.with_computer(game, difficulty)
    return game, tuple(BoughtIn(player, stake) for player, stake in game.staked.items())


def apply(
    game: Game, command: do.Command, seconds: float = 0, now: float = 0
) -> tuple[Game, tuple[Event, ...]]:
    """`seconds` have passed since the last command. Only those spent playing raise the blinds.
    `now` is the Unix time.

    An invitation or a pardon that changes nothing gives back the very same game.
    """
    check_stands(game, command, now)
    events: Events = []
    begun = counted(game, seconds, now)
    after = _handle(begun, command, events)
    if after is begun and isinstance(command, do.Invite | do.Forgive):
        return game, ()
    if after.phase is Phase.WAITING and (ending := natural_ending(after)):
        after = end(after, ending, events)  # no deal is coming that would find this out
    if after.phase is Phase.LOBBY and (after.host != game.host or _is_from(command, game.host)):
        after = replace(after, host_seen_at=after.now)
    # Otherwise whoever is stalling a game for prizes could keep it from ever having waited a day.
    is_stalling = game.direction and game.actor and after.decision == game.decision
    if after.active_at != after.now and _is_from_person(command) and not is_stalling:
        after = replace(after, active_at=after.now)
    after = waiting_list.offer_seats(after, events)
    after = leavers.set_aside(game, after, events)
    return after, tuple(events)


def check_stands(game: Game, command: do.Command, now: float = 0) -> None:
    if game.phase is Phase.OVER and not isinstance(command, do.Forget):
        raise Refusal(Reason.GAME_OVER)
    if isinstance(command, do.ByTimer) and command.version != game.version:
        raise Refusal(Reason.MOVED_ON)
    if isinstance(command, do.ByHost) and command.player != game.host and not command.is_manager:
        if not isinstance(command, do.Start):
            raise Refusal(Reason.NOT_HOST)
        hosting.check_may_deal(game, command.player, now)


def counted(game: Game, seconds: float, now: float = 0) -> Game:
    is_running = not game.paused and game.phase in (Phase.PLAYING, Phase.BETWEEN)
    played = game.seconds_played + (seconds if is_running else 0)
    return replace(game, version=game.version + 1, seconds_played=played, now=int(now) or game.now)


def _is_from(command: do.Command, player_id: PlayerId) -> bool:
    if isinstance(command, do.Join):
        return command.user.id == player_id
    return isinstance(command, do.ByPlayer | do.ByHost) and command.player == player_id


def _is_from_person(command: do.Command) -> bool:
    is_asked = isinstance(command, do.ByPlayer | do.ByHost) and command.player > 0
    return isinstance(command, do.Join) or (is_asked and not isinstance(command, do.TimeOut))


def _check_is_alone(game: Game, player_id: PlayerId) -> None:
    game.at_table(player_id)
    if not game.has_lone_player:
        raise Refusal(Reason.NOT_ALONE)


def _handle(game: Game, command: do.Command, events: Events) -> Game:
    match command:
        case do.Act(player, decision, move):
            if isinstance(move, str):
                move = raise_to(parse_raise(move, turns.check_turn(game, player, decision)))
            if game.is_reading and player > 0:
                game = replace(game, is_reading=False)
            return turns.play(game, player, decision, move, events)
        case do.Read(player):
            _check_is_alone(game, player)
            return replace(game, is_reading=True)
        case do.EndPractice(player):
            _check_is_alone(game, player)
            ending = natural_ending(game) if game.phase is Phase.BETWEEN else None
            return end(game, ending or Ending.STOPPED, events)
        case do.UsePreset(player, _, preset):
            return lobby.use_preset(game, player, preset, events)
        case do.TimeOut(player, decision, clock):
            return turns.time_out(game, player, decision, clock, events)
        case do.NoteClock(decision, seconds):
            return turns.note_clock(game, decision, seconds)
        case do.ChooseEarly(player, choice):
            return turns.choose_early(game, player, choice, events)
        case do.SitOut(player) | do.ComeBack(player):
            return turns.set_away(game, player, isinstance(command, do.SitOut), events)
        case do.ExtraTime(player):
            return turns.take_extra_time(game, player)
        case do.RunOut():
            return turns.run_out(game, events)
        case do.NextHand(_, next_deck):
            return dealing.next_hand(game, next_deck, events)
        case do.Start(player, _, shuffled):
            return dealing.draw_for_button(game, player, shuffled, events)
        case do.HuntRabbit(player, hand_number):
            return extras.hunt_rabbit(game, player, hand_number, events)
        case do.Agree(player, extra, is_on):
            return extras.choose(game, player, extra, is_on)
        case do.Cut(player, word, deck):
            return dealing.cut(game, player, word, deck)
        case do.Show(player, hand_number):
            return hands.show(game, player, hand_number, events)
        case do.Join():
            game = forgetting.remember(game, command.user.id, command.stand_in)
            return seating.join(game, command, events)
        case do.StopKeepingSeat(_, player):
            return waiting_list.stop_keeping_seat(game, player)
        case do.LeaveWaitingList(player) | do.ReleaseSeat(_, player):
            if not waiting_list.place_of(game, player):
                raise Refusal(Reason.NOT_WAITING)
            return waiting_list.without(game, player)
        case do.WaitForBigBlind(player, is_on):
            return missed_blinds.choose_to_wait(game, player, is_on)
        case do.SitOutAtBigBlind(player, is_on):
            return missed_blinds.choose_to_sit_out(game, player, is_on)
        case do.Kick(player, _, target):
            game = hosting.kick(game, player, target, events)
            return game if game.host else hosting.unpaused(game, events)
        case do.HandOver(_, _, target):
            return hosting.hand_over(game, target)
        case do.ChangeBlinds(player, _, typed) if game.phase is Phase.LOBBY:
            return lobby.change_rule(game, player, "blinds", typed, {}, events)
        case do.ChangeBlinds(player, _, typed):
            return cash_blinds.ask_for(game, player, typed)
        case do.Invite():
            return seating.invite(game, command)
        case do.Forgive(guest, stand_in):
            return seating.forgive(game, guest, stand_in)
        case do.LeaveLobby() if game.phase is not Phase.LOBBY:
            raise Refusal(Reason.ALREADY_STARTED)
        case do.Leave(player):
            game = seating.leave(game, player, events)
            can_be_resumed = game.host or game.is_at_night
            return game if can_be_resumed else hosting.unpaused(game, events)
        case do.Forget(player):
            return forgetting.forget(game, player, events)
        case do.AddComputer(_, _, difficulty):
            return lobby.add_computer(game, difficulty, events)
        case do.RemoveComputer(player):
            return lobby.remove_computer(game, player, events)
        case do.ChangeRule(player, _, option, given, defaults, deck):
            changed = lobby.change_rule(game, player, option, given, defaults, events)
            return variants.with_fitting_deck(game, changed, deck)
        case do.Rebuy(player, to, bankroll):
            return chips.rebuy(game, player, events, to, bankroll)
        case do.TopUp(player, to, bankroll, most_seen):
            is_unpaid = to is None and game.at_table(player) in price.yet_to_agree(game)
            price.check_full_price(game, 0 if is_unpaid else most_seen)
            return chips.top_up(game, player, to, bankroll, events)
        case do.Pause(player):
            return hosting.pause(game, is_by_player=game.find(player) is not None)
        case do.PlayOutHand():
            return hosting.play_out_hand(game, events)
        case do.Resume():
            if not game.pause:
                raise Refusal(Reason.NOT_PAUSED)
            return hosting.unpaused(game, events)
        case do.Stop():
            return hosting.stop(game, events)
        case do.Expire():
            return end(game, Ending.IDLE, events)
        case do.CloseIdle():
            if not hosting.is_idle_practice(game, game.now):
                raise Refusal(Reason.NOT_IDLE)
            return end(game, Ending.CLOSED, events)
        case do.Close():
            return end(game, Ending.CLOSED, events)
    assert_never(command)
