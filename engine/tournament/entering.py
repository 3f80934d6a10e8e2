"""Buying in, before the start or late, and pulling out."""

from dataclasses import replace

from engine.game.events import BoughtIn, CashedOut
from engine.game.player import PlayerId, User
from engine.refusal import Reason, Refusal
from engine.tournament.balancing import seat
from engine.tournament.clock import with_levels
from engine.tournament.events import Events
from engine.tournament.state import (
    MOST_ENTRIES,
    Chance,
    Entry,
    Moving,
    Out,
    Registered,
    Stage,
    Tournament,
)

MOST_BUY_INS = 2  # for each person


def enter(tournament: Tournament, user: User, chance: Chance, events: Events) -> Tournament:
    check_may_enter(tournament, user.id)
    entry = Entry(user, Registered(), entered_at=tournament.seconds_played)
    if before := tournament.find(user.id):
        entry = replace(
            entry,
            buy_ins=before.buy_ins + 1,
            bounties=before.bounties,
            has_clicked=True,
            has_played=before.has_played,
        )
    if price := tournament.rules.price:
        events.append(BoughtIn(user.id, price))
    if tournament.stage is Stage.SIGN_UP:
        return tournament.with_entries([entry])
    return with_stacks(tournament.with_entries([entry]), [entry], chance)


def with_stacks(tournament: Tournament, entries: list[Entry], chance: Chance) -> Tournament:
    """Give each a full stack and a table."""
    chips = tournament.rules.chips
    tournament = replace(tournament, chips_in_play=tournament.chips_in_play + chips * len(entries))
    stacked = [replace(entry, where=Moving(0, chips, False)) for entry in entries]
    return with_levels(seat(tournament, stacked, chance))


def check_may_enter(tournament: Tournament, player_id: PlayerId) -> None:
    if reason := _why_not(tournament, tournament.find(player_id)):
        raise Refusal(reason, entries=MOST_ENTRIES)


def may_enter_again(tournament: Tournament, entry: Entry) -> bool:
    return _why_not(tournament, entry) is None


def _why_not(tournament: Tournament, before: Entry | None) -> Reason | None:
    if before and not isinstance(before.where, Out):
        return Reason.ALREADY_ENTERED
    if not tournament.is_entry_open:
        return Reason.ENTRY_CLOSED
    if before and isinstance(before.where, Out) and before.where.has_forfeited:
        return Reason.HAS_FORFEITED
    if before and before.buy_ins >= MOST_BUY_INS:
        return Reason.NO_MORE_ENTRIES
    return Reason.NIGHT_FULL if tournament.buy_ins >= MOST_ENTRIES else None


def unregister(tournament: Tournament, player_id: PlayerId, events: Events) -> Tournament:
    if (entry := tournament.find(player_id)) is None:
        raise Refusal(Reason.NOT_ENTERED)
    if tournament.stage is not Stage.SIGN_UP:
        raise Refusal(Reason.TOO_LATE_TO_UNREGISTER)
    return refunded(tournament, entry, events)


def refunded(tournament: Tournament, entry: Entry, events: Events) -> Tournament:
    """As if they had never entered."""
    if chips := tournament.staked.get(entry.id):
        events.append(CashedOut(entry.id, chips))
    return tournament.without(entry)


def forfeit(tournament: Tournament, player_id: PlayerId) -> Tournament:
    """For someone between tables. Anyone with a seat leaves by their table."""
    entry = tournament.find(player_id)
    if entry is None or not isinstance(entry.where, Moving):
        raise Refusal(Reason.MOVED_ON)
    return forfeited(tournament, entry)


def forfeited(tournament: Tournament, entry: Entry) -> Tournament:
    """They take the lowest open place, and their stack goes out of play."""
    tournament = next_round(tournament)
    out = replace(entry, where=Out((tournament.round, -1, entry.stack), has_forfeited=True))
    tournament = replace(tournament, chips_in_play=tournament.chips_in_play - entry.stack)
    return after_exits(tournament.with_entries([out]))


def next_round(tournament: Tournament) -> Tournament:
    """In hand-for-hand, all who go out before the next deal count as in one hand."""
    return replace(tournament, round=tournament.round + (not tournament.is_hand_for_hand))


def after_exits(tournament: Tournament) -> Tournament:
    if len(tournament.alive) <= len(tournament.ladder):
        tournament = replace(tournament, is_entry_open=False)
    if is_on_bubble(tournament) and not tournament.is_hand_for_hand:
        tournament = replace(next_round(tournament), is_hand_for_hand=True)
    return tournament


def is_on_bubble(tournament: Tournament) -> bool:
    """Whether one more bust, at any of several tables, reaches the prizes."""
    is_near = len(tournament.alive) == len(tournament.ladder) + 1
    return is_near and len(tournament.tables) > 1 and tournament.pool > 0
