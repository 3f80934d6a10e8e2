"""The one clock of a night's tables: levels, breaks, and the close of late entry."""

from dataclasses import replace
from math import ceil

from engine.rules.blinds import Levels
from engine.tournament.state import Tournament

PLAY_SECONDS = 55 * 60
BREAK_SECONDS = 5 * 60


def run(tournament: Tournament, seconds: float, now: float) -> Tournament:
    """`seconds` have passed in which the tables could be played."""
    if tournament.break_ends_at is not None:
        is_over = now >= tournament.break_ends_at
        return replace(tournament, break_ends_at=None) if is_over else tournament
    if tournament.paused or tournament.night is None:
        return tournament
    break_at = PLAY_SECONDS * (tournament.breaks + 1)
    played = min(tournament.seconds_played + seconds, break_at)
    is_open = tournament.is_entry_open and played < 60 * tournament.night.late_minutes
    tournament = replace(tournament, seconds_played=played, is_entry_open=is_open)
    if played < break_at:
        return tournament
    ends_at = ceil(now) + BREAK_SECONDS
    return replace(tournament, breaks=tournament.breaks + 1, break_ends_at=ends_at)


def planned_levels(tournament: Tournament) -> Levels:
    """For the entries that it has now."""
    night = tournament.night
    assert night is not None
    return Levels.planned(tournament.rules.chips, tournament.buy_ins, night.minutes, night.levels)


def keeps_its_length(tournament: Tournament) -> bool:
    """Whether `minutes` says how long it takes. It does not with the organiser's own blinds, nor
    with levels so short that the least rises take the blinds far past their plan."""
    night = tournament.night
    assert night is not None
    if night.levels is None or night.levels.blinds:
        return night.levels is None
    usual = Levels.planned(tournament.rules.chips, tournament.buy_ins, night.minutes)
    end = 60 * night.minutes
    return planned_levels(tournament).stakes_at(end).big_blind <= 2 * usual.stakes_at(end).big_blind


def with_levels(tournament: Tournament) -> Tournament:
    """Late entries bring more chips, so the plan is made again, unless the blinds would fall."""
    old = tournament.levels
    played = tournament.seconds_played
    new = planned_levels(tournament)
    if old and new.stakes_at(played).big_blind < old.stakes_at(played).big_blind:
        return tournament
    return replace(tournament, levels=new)
