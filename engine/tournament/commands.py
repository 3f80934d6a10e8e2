"""Everything that can be asked of a tournament without one of its tables.

Whether someone may organise is for the caller to say.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from engine.game.hosting import has_waited_a_day
from engine.game.names import FORGOTTEN
from engine.game.player import PlayerId, User
from engine.game.state import Game
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules
from engine.tournament import clock, entering, no_shows, offers, regulars
from engine.tournament.balancing import without_table
from engine.tournament.events import Event, Events
from engine.tournament.night import MOST_EMPTY_NIGHTS, Night, Repeat
from engine.tournament.standings import end, ended_if_due
from engine.tournament.state import Chance, Conclusion, Regular, Stage, Standing, Tournament

REMINDER_SECONDS = 10 * 60
LATEST_START_SECONDS = 30 * 60
UNTOUCHED_SECONDS = 7 * 86_400  # before a sign-up that has no time closes
_MOST_LOST = 3  # for each table, with no hand played between


@dataclass(frozen=True, slots=True)
class Enter:
    user: User
    price: int | None = None  # that they were shown


@dataclass(frozen=True, slots=True)
class ByPlayer:
    player: PlayerId


class Unregister(ByPlayer): ...


class Forfeit(ByPlayer): ...


class Forget(ByPlayer): ...


@dataclass(frozen=True, slots=True)
class Stop(ByPlayer):
    """Stop for fair shares, at a manager's word, or a player's after a day's pause. Otherwise it
    is an offer to."""

    is_manager: bool
    is_organiser: bool = False


@dataclass(frozen=True, slots=True)
class AnswerOffer(ByPlayer):
    number: int
    agrees: bool  # or else takes that back


@dataclass(frozen=True, slots=True)
class ToldNoShows:
    players: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class ChooseRegular(ByPlayer):
    """Ask to be entered in every night of the series, or no longer."""

    is_on: bool


class EnterRegular(Enter):
    """Buy in for a regular whose entry is due."""


class RefuseRegular(ByPlayer):
    """End a standing entry that could not be bought."""


@dataclass(frozen=True, slots=True)
class ToldRegulars:
    heard: tuple[Regular, ...]


@dataclass(frozen=True, slots=True)
class Clicked:
    players: frozenset[PlayerId]


@dataclass(frozen=True, slots=True)
class Edit:
    night: Night
    rules: Rules


@dataclass(frozen=True, slots=True)
class Tick:
    seconds: float  # since the last, in which the tables could be played


@dataclass(frozen=True, slots=True)
class LoseTable:
    """Its hand is void, and its players are given other seats."""

    number: int


@dataclass(frozen=True, slots=True)
class Cancel:
    keeps_repeating: bool = False
    by: User | None = None  # None if its channel has gone
    is_manager: bool = False


class Start: ...


@dataclass(frozen=True, slots=True)
class Pause:
    by: PlayerId = 0


class Resume: ...


Command = (
    Enter | Unregister | Forfeit | Forget | Stop | AnswerOffer | Clicked | ToldNoShows
    | Edit | Start | Pause | Resume | Cancel | Tick | LoseTable
    | ChooseRegular | RefuseRegular | ToldRegulars
)  # fmt: skip


def open_night(tournament_id: str, night: Night, rules: Rules, now: float) -> Tournament:
    return Tournament(
        tournament_id, rules, night, remind_at=_reminder(night, now), touched_at=int(now)
    )


def following_night(ended: Tournament) -> Night | None:
    """The one after a night that has ended, still to be given its date. None after the last."""
    night = ended.night
    if night is None or night.repeat is Repeat.NEVER or ended.stage is not Stage.OVER:
        return None
    empty = night.empty_before + (ended.conclusion is Conclusion.TOO_FEW)
    if ended.conclusion and ended.conclusion.is_paid:
        empty = 0
    return replace(night, empty_before=empty) if empty < MOST_EMPTY_NIGHTS else None


def apply(
    tournament: Tournament, command: Command, now: float, chance: Chance, games: Sequence[Game] = ()
) -> tuple[Tournament, tuple[Event, ...]]:
    """`now` is a Unix time, and `games` are its tables. A command that changes nothing gives back
    the very same tournament."""
    if tournament.stage is Stage.OVER and not isinstance(command, Forget | ToldNoShows):
        raise Refusal(Reason.NIGHT_OVER)
    events: Events = []
    after = _handle(offers.unless_lapsed(tournament, games), command, now, chance, games, events)
    if after.stage is Stage.SIGN_UP and isinstance(command, Enter | Unregister | Edit):
        after = replace(after, touched_at=int(now))
    after = offers.reviewed(ended_if_due(after, events), games, events)
    return counted(tournament, after), tuple(events)


def counted(before: Tournament, after: Tournament) -> Tournament:
    return before if after == before else replace(after, version=before.version + 1)


def check_may_cancel(tournament: Tournament, command: Cancel) -> None:
    """Otherwise an organiser who was losing could have their buy-in back."""
    has_entered = command.by is not None and tournament.find(command.by.id) is not None
    if tournament.stage is Stage.PLAYING and has_entered and not command.is_manager:
        raise Refusal(Reason.ENTRANT_CANNOT_CANCEL)


def lose_table(tournament: Tournament, number: int, chance: Chance, events: Events) -> Tournament:
    if tournament.table(number) is None:
        return tournament
    if tournament.night is None:
        return end(tournament, Conclusion.CANCELLED, events)
    if tournament.tables_lost >= _MOST_LOST * len(tournament.tables):
        return end(tournament, Conclusion.FAILED, events)
    tournament = replace(tournament, tables_lost=tournament.tables_lost + 1)
    return without_table(tournament, number, chance)


def _handle(
    tournament: Tournament,
    command: Command,
    now: float,
    chance: Chance,
    games: Sequence[Game],
    events: Events,
) -> Tournament:
    match command:
        case EnterRegular(user):
            return _enter_regular(tournament, user, chance, events)
        case RefuseRegular(player):
            return regulars.marked(tournament, [player], Standing.REFUSED)
        case ChooseRegular(player, is_on):
            return regulars.choose(tournament, player, is_on)
        case ToldRegulars(heard):
            return regulars.told(tournament, heard)
        case Enter(user, price):
            _check_price(tournament, user, price)
            return entering.enter(tournament, user, chance, events)
        case Unregister(player):
            return entering.unregister(tournament, player, events)
        case Forfeit(player):
            return no_shows.after_forfeit(entering.forfeit(tournament, player), player, events)
        case Forget(player):
            return _forget(tournament, player)
        case Stop():
            return _stop(tournament, games, command, now)
        case AnswerOffer(player, number, agrees):
            return (offers.agree if agrees else offers.take_back)(tournament, number, player)
        case ToldNoShows(players):
            untold = tuple(who for who in tournament.no_shows if who not in players)
            return replace(tournament, no_shows=untold)
        case Clicked(players):
            here = (entry for entry in tournament.entries if entry.id in players and entry.table)
            return tournament.with_entries(replace(entry, has_clicked=True) for entry in here)
        case Edit(night, rules):
            return _edit(tournament, night, rules, now)
        case Start():
            return _start(tournament, chance)
        case Pause(by):
            is_by_player = tournament.find(by) is not None
            return replace(_set_paused(tournament, True), is_paused_by_player=is_by_player)
        case Resume():
            return _set_paused(tournament, False)
        case Cancel():
            return _cancel(tournament, command, events)
        case Tick(seconds) if tournament.stage is Stage.PLAYING:
            return clock.run(tournament, seconds, now)
        case Tick():
            return _wait_for_start(tournament, now, chance, events)
        case LoseTable(number):
            return lose_table(tournament, number, chance, events)
    assert_never(command)


def _enter_regular(
    tournament: Tournament, user: User, chance: Chance, events: Events
) -> Tournament:
    """They may have stopped it, or registered by hand, since it fell due."""
    if user.id not in regulars.due(tournament):
        return tournament
    if tournament.find(user.id) or tournament.stage is not Stage.SIGN_UP:
        return regulars.marked(tournament, [user.id], Standing.SETTLED)
    tournament = entering.enter(tournament, user, chance, events)
    return regulars.marked(tournament, [user.id], Standing.ENTERED)


def _reminder(night: Night, now: float) -> int | None:
    """A night that is announced at short notice is reminded half way."""
    if night.starts_at is None:
        return None
    return night.starts_at - int(min(REMINDER_SECONDS, (night.starts_at - now) / 2))


def _wait_for_start(
    tournament: Tournament, now: float, chance: Chance, events: Events
) -> Tournament:
    starts_at = tournament.night.starts_at if tournament.night else None
    if tournament.touched_at is None:
        tournament = replace(tournament, touched_at=int(now))
    elif starts_at is None and now - tournament.touched_at >= UNTOUCHED_SECONDS:
        return end(tournament, Conclusion.LAPSED, events)
    if starts_at is None or now < starts_at:
        is_near = tournament.remind_at is not None and now >= tournament.remind_at
        return replace(tournament, is_near=is_near)
    if now - starts_at >= LATEST_START_SECONDS:
        return end(tournament, Conclusion.MISSED, events)
    if len(tournament.entries) < 2:
        return end(tournament, Conclusion.TOO_FEW, events)
    return _start(tournament, chance)


def _start(tournament: Tournament, chance: Chance) -> Tournament:
    if tournament.stage is not Stage.SIGN_UP or tournament.night is None:
        raise Refusal(Reason.NIGHT_STARTED)
    if len(tournament.entries) < 2:
        raise Refusal(Reason.TOO_FEW_ENTRIES)
    is_open = tournament.night.late_minutes > 0
    tournament = replace(tournament, stage=Stage.PLAYING, is_entry_open=is_open)
    return entering.with_stacks(tournament, list(tournament.entries), chance)


def _edit(tournament: Tournament, night: Night, rules: Rules, now: float) -> Tournament:
    if tournament.stage is not Stage.SIGN_UP or tournament.night is None:
        raise Refusal(Reason.NIGHT_STARTED)
    is_more_often = night.repeat.days < tournament.night.repeat.days
    if tournament.entries and rules.price != tournament.rules.price:
        raise Refusal(Reason.BUY_IN_IS_PAID, buy_in=tournament.rules.price)
    if tournament.night.was_price_raised or rules.price > tournament.rules.price:
        night = replace(night, was_price_raised=True)
    if night.starts_at != tournament.night.starts_at:
        tournament = replace(tournament, remind_at=_reminder(night, now), is_near=False)
    if rules.price > tournament.rules.price:
        everyone = [each.id for each in tournament.regulars]
        tournament = regulars.marked(tournament, everyone, Standing.PRICE_RAISED)
    if night.repeat is Repeat.NEVER or is_more_often:  # than the regulars agreed to pay
        tournament = replace(tournament, regulars=())
    return replace(tournament, night=night, rules=rules)


def _check_price(tournament: Tournament, user: User, shown: int | None) -> None:
    """Nobody pays a raised buy-in without having seen it. A message may still show the old one."""
    is_raised = tournament.night is not None and tournament.night.was_price_raised
    is_unseen = (shown or 0) < tournament.rules.price
    if is_raised and is_unseen and tournament.is_entry_open and not tournament.find(user.id):
        raise Refusal(Reason.PRICE_RAISED, buy_in=tournament.rules.price)


def _set_paused(tournament: Tournament, paused: bool) -> Tournament:
    if tournament.stage is Stage.SIGN_UP:
        raise Refusal(Reason.NIGHT_NOT_STARTED)
    if tournament.stopping:
        raise Refusal(Reason.ALREADY_STOPPING)
    if tournament.paused == paused:
        raise Refusal(Reason.NIGHT_IS_PAUSED if paused else Reason.NOT_PAUSED)
    return replace(tournament, paused=paused)


def _stop(tournament: Tournament, games: Sequence[Game], command: Stop, now: float) -> Tournament:
    if tournament.stage is Stage.SIGN_UP:
        raise Refusal(Reason.NIGHT_NOT_STARTED)
    if tournament.stopping:
        raise Refusal(Reason.ALREADY_STOPPING)
    is_in = any(entry.id == command.player for entry in tournament.alive)
    is_outwaited = bool(games) and all(has_waited_a_day(game, now) for game in games)
    if command.is_manager or (is_in and is_outwaited):
        return replace(tournament, stopping=Conclusion.STOPPED, paused=False, is_entry_open=False)
    if not (is_in or command.is_organiser):
        raise Refusal(Reason.NOT_THEIRS_TO_STOP)
    if tournament.offer is None:
        return offers.make(tournament, games, command.player)
    if tournament.night:  # it may have been shown in another thread, so they see it first
        return tournament
    return offers.agree(tournament, tournament.offer.number, command.player)


def _cancel(tournament: Tournament, command: Cancel, events: Events) -> Tournament:
    check_may_cancel(tournament, command)
    if tournament.night and not command.keeps_repeating:
        tournament = replace(tournament, night=replace(tournament.night, repeat=Repeat.NEVER))
    return end(replace(tournament, cancelled_by=command.by), Conclusion.CANCELLED, events)


def _forget(tournament: Tournament, player_id: PlayerId) -> Tournament:
    """A result that has yet to be shown keeps their place, under another id and name."""
    if tournament.night and tournament.night.organiser == player_id:
        tournament = replace(tournament, night=replace(tournament.night, organiser=0))
    if tournament.cancelled_by and tournament.cancelled_by.id == player_id:
        tournament = replace(tournament, cancelled_by=None)
    untold = tuple(who for who in tournament.no_shows if who != player_id)
    tournament = regulars.without(replace(tournament, no_shows=untold), player_id)
    if tournament.find(player_id) is None:
        return tournament
    if tournament.stage is not Stage.OVER:
        raise Refusal(Reason.STILL_SEATED)
    former = User(min(0, *(entry.id for entry in tournament.entries)) - 1, FORGOTTEN, FORGOTTEN)
    entries = (replace(e, user=former) if e.id == player_id else e for e in tournament.entries)
    return replace(tournament, entries=tuple(entries))
